//! Makes long drop-down lists scroll. FyroxEd 1.0.1 lets them run off the screen, where most of the
//! cat's clips could not be picked.

use fyrox::{
    core::algebra::Vector2,
    graph::SceneGraph,
    gui::{
        dropdown_list::{DropdownList, DropdownListMessage},
        message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Of the editor's window.
const LARGEST_SHARE: f32 = 0.6;

pub struct ShortLists;

impl EditorPlugin for ShortLists {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Some(DropdownListMessage::Open) = message.data()
            && let Ok(list) = ui.try_get_of_type::<DropdownList>(message.destination)
        {
            let largest = Vector2::new(f32::INFINITY, ui.screen_size().y * LARGEST_SHARE);
            ui.send(*list.list_view, WidgetMessage::MaxSize(largest));
        }
    }
}
