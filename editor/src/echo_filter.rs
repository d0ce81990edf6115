//! Keeps redo working for script fields.
//!
//! When an undo changes a script's field, FyroxEd 1.0.1 takes the Inspector's own refresh for an
//! edit. That becomes a new command, which throws away everything that could have been redone.

use fyrox::{
    core::pool::Handle,
    engine::ApplicationLoopController,
    gui::{inspector::InspectorMessage, message::UiMessage},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// The artist's input is all handled before an update's first refresh, so a change that follows one
/// within the same update is an echo. It must see each message before the Inspector's plugin does.
#[derive(Default)]
pub struct EchoFilter {
    refreshed: bool,
}

impl EditorPlugin for EchoFilter {
    fn on_update(&mut self, _editor: &mut Editor, _controller: ApplicationLoopController) {
        self.refreshed = false;
    }

    fn on_sync_to_model(&mut self, _editor: &mut Editor) {
        self.refreshed = true;
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, _editor: &mut Editor) {
        if self.refreshed && matches!(message.data(), Some(InspectorMessage::PropertyChanged(_))) {
            message.destination = Handle::NONE;
        }
    }
}
