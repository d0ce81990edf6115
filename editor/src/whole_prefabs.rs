//! Treats a prefab as one thing until the artist looks inside it.

use crate::open_room;
use fyrox::{core::pool::Handle, graph::SceneGraph, scene::node::Node};
use fyroxed_base::{
    Editor, message::Message, plugin::EditorPlugin, scene::Selection, settings::scene::NodeInfo,
    world::selection::GraphSelection,
};
use matchy_sprites::plane;

pub struct WholePrefabs;

fn only_node(selection: &Selection) -> Option<Handle<Node>> {
    match selection.as_graph()?.nodes() {
        &[node] => Some(node),
        _ => None,
    }
}

/// A click in the viewport lands on one picture of a prefab. It selects the prefab instead, unless
/// that was selected already.
fn widen(editor: &mut Editor, before: &Selection) -> Option<()> {
    let ui = editor.engine.user_interfaces.first();
    let is_over_viewport = ui.hit_test(ui.cursor_position())
        == editor.scene_viewer.frame().to_base::<fyrox::gui::UiNode>();
    let graph = open_room::graph(editor).filter(|_| is_over_viewport)?;
    let prefab_of = |node| {
        Some(plane::ancestry(graph, node).find(|node| node.is_resource_instance_root())?.handle())
    };
    let prefab = prefab_of(only_node(&editor.scenes.current_scene_entry_ref().selection)?)?;
    if only_node(before).and_then(prefab_of) != Some(prefab) {
        editor.scenes.current_scene_entry_mut().selection =
            Selection::new(GraphSelection::single_or_empty(prefab));
    }
    Some(())
}

impl EditorPlugin for WholePrefabs {
    fn on_message(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            Message::SelectionChanged { old_selection } => _ = widen(editor, old_selection),
            Message::AddScene { scene, path } => {
                let known =
                    &mut editor.settings.scene_settings.entry(path.clone()).or_default().node_infos;
                for (prefab, _) in
                    scene.graph.pair_iter().filter(|(_, node)| node.is_resource_instance_root())
                {
                    known.entry(prefab.into()).or_insert(NodeInfo { is_expanded: false });
                }
            }
            _ => {}
        }
    }
}
