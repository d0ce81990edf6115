//! The settings panel: which of its sheets is showing.

mod control;

pub use control::{Control, ControlKind};

use super::prelude::*;
use crate::Game;

/// Opens and closes the settings. Each thing in it that can be touched has a Control script.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9015")]
#[visit(optional)]
pub struct SettingsPanel {
    /// The button that opens the panel.
    pub button: Link,
    /// The picture that dims the room. The two sheets are its children.
    pub veil: Link,
    /// The sheet with the settings.
    pub sheet: Link,
    /// The sheet that asks whether to start over.
    pub question: Link,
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
}

#[derive(Clone, Debug, Default)]
struct Live {
    page: Page,
    /// Seconds since the page changed.
    clock: f32,
    dimness: f32,
}

impl ScriptTrait for SettingsPanel {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen(context);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(Game { services, .. }) = context.plugins.of_type_ref() else { return Ok(()) };
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        live.clock += context.dt;
        glide(&mut live.dimness, f32::from(live.page != Page::Closed), 0.15, context.dt);
        plane::set_visible(graph, *self.veil, live.page != Page::Closed);
        nodes::set_opacity(graph, *self.veil, live.dimness);
        // The room shrinks in a small window, but a finger does not.
        let full_size = services.view.zoom().recip().max(1.0);
        plane::set_zoom(graph, *self.button, full_size);
        let spring = 1.0 - 0.2 * services.verve().amount() * (1.0 - overshoot(live.clock / 0.25));
        for (page, sheet) in [(Page::Settings, *self.sheet), (Page::Question, *self.question)] {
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
        self.live.page = match (control, self.live.page) {
            (ControlKind::Open | ControlKind::Decline, _) => Page::Settings,
            (ControlKind::StartOver, _) => Page::Question,
            (ControlKind::Confirm, Page::Question) => {
                context.message_sender.send_global(Cue::StartOver);
                Page::Closed
            }
            _ => Page::Closed,
        };
        self.live.clock = 0.0;
        Ok(())
    }
}
