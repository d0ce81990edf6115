//! Refuses to take a part out of a prefab's copy, since the engine would put it back at the next load.

use crate::{open_room, report};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{Editor, message::Message, plugin::EditorPlugin};
use std::collections::HashSet;

/// A part that the copy of a prefab lacks.
struct Gap {
    copy: Handle<Node>,
    part: String,
}

fn gaps(graph: &Graph) -> Vec<Gap> {
    let mut gaps = Vec::new();
    for (copy, top) in graph.pair_iter().filter(|(_, node)| node.is_resource_instance_root()) {
        let Some(prefab) = top.resource() else { continue };
        let own = graph.traverse_iter(copy).filter(|it| it.1.resource().as_ref() == Some(&prefab));
        let present: HashSet<_> = own.map(|it| it.1.original_handle_in_resource()).collect();
        let mut state = prefab.state();
        let Some(original) = state.data().map(|model| &model.get_scene().graph) else { continue };
        if original.is_valid_handle(top.original_handle_in_resource()) {
            let parts = original.traverse_iter(top.original_handle_in_resource());
            let lost = parts.filter(|(handle, _)| !present.contains(handle));
            gaps.extend(lost.map(|(_, part)| Gap { copy, part: part.name().into() }));
        }
    }
    gaps
}

/// A command does not say what it deletes, so this looks before and after.
#[derive(Default)]
pub struct PrefabParts {
    gaps_before: Option<usize>,
}

impl EditorPlugin for PrefabParts {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        if open_room::is_edit(message) && !matches!(message, Message::UndoCurrentSceneCommand) {
            self.gaps_before = open_room::graph(editor).map(|graph| gaps(graph).len());
        }
    }

    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let Some((before, graph)) = self.gaps_before.take().zip(open_room::graph(editor)) else {
            return;
        };
        let gaps = gaps(graph);
        let Some(Gap { copy, part }) = gaps.first().filter(|_| gaps.len() > before) else { return };
        let resources = &editor.engine.resource_manager;
        let file = graph[*copy].resource().and_then(|it| resources.resource_path(it));
        let file = file.unwrap_or_default();
        let advice = format!(
            "{part:?} is a part of the prefab {}, and would be back when this scene is next opened. \
             To be rid of it here, untick its Visibility, or link the station to another node. To be \
             rid of it everywhere, open that prefab and delete it there.",
            file.display()
        );
        editor.message_sender.send(Message::UndoCurrentSceneCommand);
        report::warn(editor, "Not Removed", &advice);
    }
}
