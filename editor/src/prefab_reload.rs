//! Makes a saved prefab show in the open scenes.

use fyrox::{
    asset::event::ResourceEvent,
    core::{algebra::Vector3, reflect::Reflect},
    engine::ApplicationLoopController,
    graph::SceneGraph,
    scene::transform::Transform,
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::sync::mpsc::{Receiver, channel};

pub struct PrefabReload {
    events: Receiver<ResourceEvent>,
    /// The engine passes a reload on to the scenes within one update of telling of it.
    is_due: bool,
}

impl PrefabReload {
    pub fn register(editor: &Editor) -> Self {
        let (sender, events) = channel();
        editor.engine.resource_manager.state().event_broadcaster.add(sender);
        Self { events, is_due: false }
    }
}

/// Fyrox 1.0.1 gives a copy its prefab's new position, but goes on drawing it with the old matrix.
fn forget_matrix(transform: &mut Transform) {
    let is_own = transform.position().is_modified();
    transform.offset(Vector3::zeros());
    transform.field_mut("local_position", &mut |position| {
        if let Some(position) = position.filter(|_| !is_own) {
            position.as_inheritable_variable_mut(&mut |it| {
                it.into_iter().for_each(|it| it.reset_modified_flag())
            });
        }
    });
}

impl EditorPlugin for PrefabReload {
    fn on_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        let reloads = self.events.try_iter().filter(|it| matches!(it, ResourceEvent::Reloaded(_)));
        if std::mem::replace(&mut self.is_due, reloads.count() > 0) {
            let nodes = editor.engine.scenes.iter_mut().flat_map(|it| it.graph.linear_iter_mut());
            nodes
                .filter(|node| node.resource().is_some())
                .for_each(|it| forget_matrix(it.local_transform_mut()));
            editor.message_sender.send(Message::ForceSync);
        }
    }

    fn is_in_preview_mode(&self, _editor: &Editor) -> bool {
        self.is_due
    }
}
