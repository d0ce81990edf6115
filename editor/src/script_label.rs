//! Keeps the Inspector's Script list right. FyroxEd 1.0.1 reuses the list, with the name that it
//! showed, when the selection moves to a node of the same type that has another script.

use crate::open_room;
use fyrox::{core::uuid::Uuid, graph::SceneGraph};
use fyroxed_base::{Editor, plugin::EditorPlugin, plugins::inspector::InspectorPlugin};
use std::any::TypeId;

/// It must come before the Inspector's plugin.
#[derive(Default)]
pub struct ScriptLabel {
    shown: Vec<Uuid>,
}

impl EditorPlugin for ScriptLabel {
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let selected = open_room::selected(editor).first().copied().unwrap_or_default();
        let node = open_room::graph(editor).and_then(|graph| graph.try_get_node(selected).ok());
        let scripts = Vec::from_iter(node.iter().flat_map(|it| it.scripts()).map(|it| it.id()));
        if std::mem::replace(&mut self.shown, scripts) != self.shown {
            // An Inspector that seems to show another type is built afresh.
            let inspector = editor.plugins.get::<InspectorPlugin>().inspector;
            editor.engine.user_interfaces.first_mut()[inspector].context.object_type_id =
                TypeId::of::<Self>();
        }
    }
}
