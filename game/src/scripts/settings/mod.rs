//! The settings panel: which of its sheets is showing.

mod control;

pub use control::{Control, ControlKind};

use super::prelude::*;
use crate::{Game, services::Services};
use matchy_rules::Save;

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
enum Page {
    #[default]
    Closed,
    Settings,
    Question,
    Album,
}

#[derive(Clone, Debug, Default)]
struct Live {
    page: Page,
    /// Seconds since the page changed.
    clock: f32,
    dimness: f32,
    /// A save that waits for the player to confirm that it replaces theirs.
    import: Option<Box<Save>>,
    refusal: Jolt,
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

impl Live {
    fn turn_to(&mut self, page: Page) {
        (self.page, self.clock) = (page, 0.0);
    }

    fn receive(&mut self, file: &[u8], services: &mut Services, sender: &ScriptMessageSender) {
        match Save::parse(file) {
            Ok(save) if services.progress.save.guidance_seen => {
                self.import = Some(save.into());
                self.turn_to(Page::Question);
            }
            // Before the first care there is nothing to lose.
            Ok(save) => {
                sender.send_global(Cue::StartOver(Some(save.into())));
                self.turn_to(Page::Closed);
            }
            Err(error) => {
                services.host.warn(&format!("That file cannot be imported as a save: {error}."));
                self.refusal = Jolt::lasting(4.0);
            }
        }
    }
}

impl ScriptTrait for SettingsPanel {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen(context);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(Game { services, .. }) = context.plugins.of_type_mut() else { return Ok(()) };
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        if let Some(file) = services.host.take_import() {
            live.receive(&file, services, context.message_sender);
        }
        live.refusal.tick(context.dt);
        plane::set_visible(graph, *self.refusal, live.refusal.is_active());
        live.clock += context.dt;
        glide(&mut live.dimness, f32::from(live.page != Page::Closed), 0.15, context.dt);
        plane::set_visible(graph, *self.veil, live.page != Page::Closed);
        nodes::set_opacity(graph, *self.veil, live.dimness);
        let full_size = services.view.finger_zoom();
        let home = *live.button_home.get_or_insert_with(|| plane::position(graph, *self.button));
        enlarge(graph, *self.button, home, full_size);
        let spring = 1.0 - 0.2 * services.verve().amount() * (1.0 - overshoot(live.clock / 0.25));
        let sheets = [
            (Page::Settings, *self.sheet),
            (Page::Question, *self.question),
            (Page::Album, *self.album),
        ];
        for (page, sheet) in sheets {
            plane::set_visible(graph, sheet, live.page == page);
            plane::set_zoom(graph, sheet, full_size * spring);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(&Cue::Operated(control)) = message.downcast_ref() else { return Ok(()) };
        let live = &mut self.live;
        match (control, live.page) {
            (ControlKind::Open | ControlKind::Decline, _) => live.turn_to(Page::Settings),
            (ControlKind::OpenAlbum, _) => live.turn_to(Page::Album),
            (ControlKind::StartOver, _) => live.turn_to(Page::Question),
            (ControlKind::Close, _) => live.turn_to(Page::Closed),
            (ControlKind::Confirm, Page::Question) => {
                context.message_sender.send_global(Cue::StartOver(live.import.take()));
                live.turn_to(Page::Closed);
            }
            _ => {}
        }
        live.import = None;
        if let Some(game) =
            context.plugins.of_type_mut::<Game>().filter(|_| control == ControlKind::Import)
        {
            game.services.host.ask_for_save();
        }
        Ok(())
    }
}
