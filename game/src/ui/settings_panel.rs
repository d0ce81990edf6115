//! The settings panel: which of its sheets is showing.

use super::{Control, ControlKind, UiEvent};
use crate::{prelude::*, services::Services};
use fyrox::{core::log::Log, graph::SceneGraph};
use matchy_rules::{Save, SaveError};

/// Opens and closes the settings. Each thing in it that can be touched has a Control script.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9015")]
#[visit(optional)]
pub struct SettingsPanel {
    /// The buttons that open the panel and the album.
    pub button: Link,
    /// The picture that dims the room. The sheets are its children.
    pub veil: Link,
    /// The sheet with the settings.
    pub sheet: Link,
    /// The sheet that asks whether to start over.
    pub question: Link,
    /// The album's sheet.
    pub album: Link,
    /// A picture that shows for a while when an import is refused.
    pub refusal: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum OpenSheet {
    #[default]
    Closed,
    Settings,
    Question,
    Album,
}

#[derive(Clone, Debug, Default)]
struct Live {
    open: OpenSheet,
    /// Seconds since the page changed.
    clock: f32,
    dimness: f32,
    /// A save that waits for the player to confirm that it replaces theirs.
    import: Option<Box<Save>>,
    refusal: Timer,
    /// Where the artist put the buttons.
    button_home: Option<Point>,
}

/// The buttons stand at the window's left edge and keep their size as it shrinks, so they grow to the
/// right.
fn enlarge(graph: &mut Graph, group: Handle<Node>, home: Point, zoom: f32) {
    let parts = nodes::children(graph, group).into_iter().chain([group]);
    let width = parts.map(|part| nodes::size(graph, part).x).fold(0.0, f32::max);
    plane::set_zoom(graph, group, zoom);
    plane::set_position(graph, group, home + Point::x() * width * (zoom - 1.0) / 2.0);
}

/// How far a sheet and its controls extend from its middle, at its own scale.
fn reach(graph: &Graph, sheet: Handle<Node>) -> Point {
    let own = Placement::of(graph, sheet);
    let parts =
        graph.traverse_iter(sheet).filter(|it| it.0 == sheet || it.1.has_script::<Control>());
    let boxes = parts.map(|(part, _)| nodes::bounds(graph, part));
    let corners = boxes.flat_map(|it| [it.position, it.right_bottom_corner()]);
    corners.filter_map(|it| own.undo(it)).fold(Point::zeros(), |most, it| most.sup(&it.abs()))
}

fn why_not(error: &SaveError) -> &'static str {
    match error {
        _ if error.is_from_newer_release() => {
            "That save comes from a newer Matchy Cat. Update the game, then import it again."
        }
        SaveError::TooLarge => {
            "That file is too large to be a Matchy Cat save. Choose one that the game has exported."
        }
        _ => {
            "That file is not a Matchy Cat save, or it is damaged. Choose one that the game has exported."
        }
    }
}

impl Live {
    fn turn_to(&mut self, open: OpenSheet) {
        (self.open, self.clock) = (open, 0.0);
    }

    fn receive(&mut self, file: &[u8], services: &mut Services, sender: &ScriptMessageSender) {
        match Save::parse(file) {
            Ok(save) if services.progress.has_something_to_lose() => {
                self.import = Some(save.into());
                self.turn_to(OpenSheet::Question);
            }
            Ok(save) => {
                sender.send_global(UiEvent::StartOver(Some(save.into())));
                self.turn_to(OpenSheet::Closed);
            }
            Err(error) => {
                Log::warn(format!("An import was refused: {error}"));
                services.host.warn(why_not(&error));
                self.refusal = Timer::lasting(4.0);
            }
        }
    }
}

impl ScriptTrait for SettingsPanel {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        if let Some(file) = services.host.take_import() {
            live.receive(&file, services, context.message_sender);
        }
        live.refusal.tick(context.dt);
        plane::set_visible(graph, *self.refusal, live.refusal.is_active());
        live.clock += context.dt;
        glide(&mut live.dimness, f32::from(live.open != OpenSheet::Closed), 0.15, context.dt);
        plane::set_visible(graph, *self.veil, live.open != OpenSheet::Closed);
        nodes::set_opacity(graph, *self.veil, live.dimness);
        let view = services.screen.view;
        let home = *live.button_home.get_or_insert_with(|| plane::position(graph, *self.button));
        enlarge(graph, *self.button, home, view.finger_zoom());
        let spring = 1.0 - 0.2 * services.motion().amount() * (1.0 - overshoot(live.clock / 0.25));
        let sheets = [
            (OpenSheet::Settings, *self.sheet),
            (OpenSheet::Question, *self.question),
            (OpenSheet::Album, *self.album),
        ];
        for (open, sheet) in sheets {
            plane::set_visible(graph, sheet, live.open == open);
            if live.open == open && graph.is_valid_handle(sheet) {
                plane::set_zoom(graph, sheet, view.sheet_zoom(reach(graph, sheet)) * spring);
            }
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (Some(event), Some(services)) =
            (message.downcast_ref(), Services::of(&mut context.plugins))
        else {
            return Ok(());
        };
        if let &UiEvent::Adjusted(settings) = event {
            services.adjust(settings);
        }
        let &UiEvent::Operated(control) = event else { return Ok(()) };
        let live = &mut self.live;
        match (control, live.open) {
            (ControlKind::Open | ControlKind::Decline, _) => live.turn_to(OpenSheet::Settings),
            (ControlKind::OpenAlbum, _) => live.turn_to(OpenSheet::Album),
            (ControlKind::StartOver, _) => live.turn_to(OpenSheet::Question),
            (ControlKind::Close, _) => live.turn_to(OpenSheet::Closed),
            (ControlKind::Confirm, OpenSheet::Question) => {
                context.message_sender.send_global(UiEvent::StartOver(live.import.take()));
                live.turn_to(OpenSheet::Closed);
            }
            (ControlKind::Import, _) => services.host.ask_for_save(),
            (ControlKind::Export, _) => match services.progress.save.to_text() {
                Ok(text) => services.host.hand_out_save(&text),
                Err(error) => services.host.warn(&format!("The save cannot be exported: {error}")),
            },
            _ => {}
        }
        live.import = None;
        Ok(())
    }
}
