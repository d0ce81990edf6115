//! Makes save, undo and redo work wherever the keyboard's focus is.
//!
//! In FyroxEd 1.0.1 a text field keeps every key to itself, and once the focused widget has been
//! removed or hidden, no key reaches anything.

use crate::widgets::Widget;
use fyrox::{
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{
        key::HotKey,
        message::{MessageDirection, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};

#[derive(Default)]
pub struct HotKeys {
    focus: Widget,
    /// It waits until what was being typed has been taken up.
    pending: Option<Message>,
}

fn focus_viewport(editor: &Editor) {
    editor.engine.user_interfaces.first().send(editor.scene_viewer.frame(), WidgetMessage::Focus);
}

fn meaning(key: &HotKey, editor: &Editor) -> Option<Message> {
    let (keys, scene) = (&editor.settings.key_bindings, editor.scenes.current_scene_entry_ref());
    Some(match &scene.path {
        _ if *key == keys.undo => Message::UndoCurrentSceneCommand,
        _ if *key == keys.redo => Message::RedoCurrentSceneCommand,
        _ if *key == keys.save_all_scenes => Message::SaveAllScenes,
        _ if *key != keys.save_scene => return None,
        Some(path) => Message::SaveScene { id: scene.id, path: path.clone() },
        None => Message::OpenSaveSceneDialog { default_file_info: scene.default_file_info() },
    })
}

impl EditorPlugin for HotKeys {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        match message.data() {
            Some(WidgetMessage::Focus) if message.direction() == MessageDirection::FromWidget => {
                self.focus = message.destination();
            }
            Some(&WidgetMessage::KeyDown(code)) if message.handled() => {
                let modifiers = editor.engine.user_interfaces.first().keyboard_modifiers();
                if let Some(meant) = meaning(&HotKey::Some { code, modifiers }, editor) {
                    self.pending = Some(meant);
                    focus_viewport(editor);
                }
            }
            _ => {}
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        self.pending.take().into_iter().for_each(|message| editor.message_sender.send(message));
        let focused = editor.engine.user_interfaces.first().try_get_node(self.focus);
        if self.focus.is_some() && !focused.is_ok_and(|widget| widget.is_globally_visible()) {
            self.focus = Widget::NONE;
            focus_viewport(editor);
        }
    }
}
