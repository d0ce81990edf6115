//! Reading the clips of a scene's rigs from their files.

use super::files::{load_table, read};
use crate::fault::Fault;
use fyrox::{
    asset::io::ResourceIo,
    core::{futures::future::join_all, pool::Handle, variable::VariableFlags},
    graph::SceneGraph,
    scene::{
        animation::{AnimationContainer, AnimationPlayer, prelude::Animation},
        graph::Graph,
        node::Node,
    },
};
use fyrox::{
    core::{
        reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable,
        visitor::prelude::*,
    },
    script::ScriptTrait,
};
use matchy_clips::{CLIPS, Clip, ClipError, Rig, clip_file, list_file};
use std::collections::BTreeSet;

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

pub fn clip_fault(file: &str, error: ClipError) -> Fault {
    Fault { place: error.place, ..Fault::new(file, error.cause) }
}

/// The clips of a folder that can be played, and why the others cannot.
pub async fn load_clips(
    io: &dyn ResourceIo,
    graph: &mut Graph,
    player: Handle<Node>,
    folder: &str,
) -> (Vec<Animation>, Vec<Fault>) {
    let names = match read_list(io, folder).await {
        Ok(names) => names,
        Err(fault) => return (Vec::new(), vec![fault]),
    };
    let parse = async |(_, file): &(String, String)| {
        Clip::parse(&read(io, file.as_ref()).await?).map_err(|error| clip_fault(file, error))
    };
    let parsed = join_all(names.iter().map(parse)).await;
    let (rig, mut clips, mut faults) = (Rig::new(graph, player), Vec::new(), Vec::new());
    for ((name, file), clip) in names.iter().zip(parsed) {
        let bind = |clip: Clip| rig.animation(name, &clip).map_err(|error| clip_fault(file, error));
        match clip.and_then(bind) {
            Ok(clip) => clips.push(clip),
            Err(fault) => faults.push(fault),
        }
    }
    (clips, faults)
}

/// Each clip's name and file.
async fn read_list(io: &dyn ResourceIo, folder: &str) -> Result<Vec<(String, String)>, Fault> {
    let list = list_file(folder).map_err(|error| clip_fault(CLIPS, error))?;
    let names: Vec<String> = load_table(io, &list).await?;
    let mut seen = BTreeSet::new();
    let with_file = |name: String| {
        if !seen.insert(name.clone()) {
            return Err(Fault::new(&list, format!("{name:?} is listed twice. Delete one")));
        }
        let file = clip_file(folder, &name).map_err(|error| clip_fault(&list, error))?;
        Ok((name, file))
    };
    names.into_iter().map(with_file).collect()
}

/// Hands a player the clips of its folder, unless the scene holds clips for it already. They are not
/// marked as modified, so saving the scene leaves them out.
pub fn lend_clips(graph: &mut Graph, player: Handle<Node>, clips: Vec<Animation>) {
    if let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(player)
        && player.animations().iter().next().is_none()
    {
        let mut all = AnimationContainer::new();
        clips.into_iter().for_each(|clip| _ = all.add(clip));
        player.animations_mut().set_value_with_flags(all, VariableFlags::NONE);
    }
}

pub(super) async fn load_all(io: &dyn ResourceIo, graph: &mut Graph) -> Result<(), Fault> {
    for (player, folder) in Clips::players(graph) {
        let held = graph.try_get_of_type::<AnimationPlayer>(player).map(|it| it.animations());
        if held.is_ok_and(|held| held.iter().next().is_some()) {
            continue;
        }
        let (clips, faults) = load_clips(io, graph, player, &folder).await;
        faults.into_iter().next().map_or(Ok(()), Err)?;
        lend_clips(graph, player, clips);
    }
    Ok(())
}
