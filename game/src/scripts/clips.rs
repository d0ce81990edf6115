//! Says where an animation player's clips are kept.

use super::prelude::*;
use fyrox::{graph::SceneGraph, scene::animation::AnimationPlayer};

/// On an animation player: its clips are files of their own, which the editor opens and saves.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9040")]
#[visit(optional)]
#[non_exhaustive]
pub struct Clips {
    /// The name of their folder in data/clips. Give each rig its own.
    pub folder: InheritableVariable<String>,
}

impl ScriptTrait for Clips {}

impl Clips {
    pub fn new(folder: &str) -> Self {
        Self { folder: folder.to_owned().into() }
    }

    /// Each player that has a folder, with its name. An instance is left out: it inherits its clips.
    pub fn players(graph: &Graph) -> Vec<(Handle<Node>, String)> {
        let folder_of = |node: &Node| {
            let script = node.scripts().find(|script| script.id() == Self::type_uuid())?;
            // By reflection, since the editor may have been built from an older layout of it.
            let mut folder = None;
            script.get_resolve_path::<String>("folder", &mut |it| folder = it.ok().cloned());
            folder.filter(|folder| !folder.is_empty())
        };
        graph
            .pair_iter()
            .filter(|(_, node)| node.cast::<AnimationPlayer>().is_some())
            .filter(|(_, node)| node.resource().is_none())
            .filter_map(|(handle, node)| Some((handle, folder_of(node)?)))
            .collect()
    }
}
