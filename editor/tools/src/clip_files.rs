//! Opening and saving the clip files of a scene that is being edited.

use crate::tables;
use fyrox::{
    core::{futures::executor::block_on, pool::Handle, variable::VariableFlags},
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node},
};
use matchy_cat::{
    Fault,
    clips::{Clips, clip_fault, lend_clips, load_clips},
};
use matchy_clips::{CLIPS, Clip, Rig, clip_file, list_file};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// By name.
type Known = BTreeMap<String, Clip>;

/// What one scene's clip files held when they were last read or written. A save touches only the
/// clips that differ from that, so the others keep their comments and any change made meanwhile.
pub struct ClipFiles {
    root: PathBuf,
    folders: BTreeMap<String, Known>,
}

impl ClipFiles {
    /// Gives each player the clips of its folder. A faulty clip is left out, and its file alone.
    pub fn open(root: &Path, graph: &mut Graph) -> (Self, Vec<Fault>) {
        let (io, mut folders, mut faults) =
            (crate::files_of(root, None), BTreeMap::new(), Vec::new());
        for (player, folder) in Clips::players(graph) {
            let (clips, found) = block_on(load_clips(&*io, graph, player, &folder));
            let rig = Rig::new(graph, player);
            let known = clips.iter().filter_map(|it| Some((it.name().into(), rig.clip(it).ok()?)));
            folders.insert(folder, known.collect());
            faults.extend(found);
            lend_clips(graph, player, clips);
        }
        (Self { root: root.into(), folders }, faults)
    }

    /// Call it just before the scene is saved. A player whose clips cannot all be written keeps them
    /// in the scene instead, so nothing is lost.
    pub fn save(&mut self, graph: &mut Graph) -> Vec<Fault> {
        let mut faults = Vec::new();
        for (handle, folder) in Clips::players(graph) {
            let saved = clips_of(graph, handle, &folder).and_then(|it| self.write(&folder, it));
            if let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(handle) {
                let clips = player.animations_mut();
                let flags =
                    if saved.is_ok() { VariableFlags::NONE } else { VariableFlags::MODIFIED };
                let held = std::mem::take(clips.get_value_mut_silent());
                clips.set_value_with_flags(held, flags);
            }
            faults.extend(saved.err());
        }
        faults
    }

    pub(crate) fn write(&mut self, folder: &str, clips: Vec<(String, Clip)>) -> Result<(), Fault> {
        let (root, known) = (&self.root, self.folders.entry(folder.into()).or_default());
        let list = list_file(folder).map_err(|error| clip_fault(CLIPS, error))?;
        let file_of = |name: &str| clip_file(folder, name).map_err(|it| clip_fault(&list, it));
        let listed: Vec<String> =
            if root.join(&list).exists() { tables::read(root, &list)? } else { Vec::new() };
        let mut changed = Vec::new();
        for (name, clip) in clips.iter().filter(|(name, clip)| known.get(name) != Some(clip)) {
            let file = file_of(name)?;
            let is_another = |bytes: Vec<u8>| Clip::parse(&bytes).ok().as_ref() != Some(clip);
            if !known.contains_key(name) && fs::read(root.join(&file)).is_ok_and(is_another) {
                return Err(Fault::new(
                    file,
                    "it holds another clip. Rename one, or delete the file",
                ));
            }
            changed.push((file, name, clip));
        }
        for (file, name, clip) in changed {
            replace(root, &file, &clip.to_string())?;
            known.insert(name.clone(), clip.clone());
        }

        let is_kept = |name: &String| clips.iter().any(|(kept, _)| kept == name);
        let mut names = listed.clone();
        names.retain(|name| is_kept(name) || !known.contains_key(name));
        names.extend(clips.iter().map(|it| it.0.clone()).filter(|name| !listed.contains(name)));
        if names != listed || !root.join(&list).exists() {
            let lines = String::from_iter(names.iter().map(|name| format!("    {name:?},\n")));
            replace(root, &list, &format!("// The clips in {CLIPS}/{folder}.\n[\n{lines}]\n"))?;
        }
        for (name, _) in known.extract_if(.., |name, _| !is_kept(name)) {
            // It is no longer listed, so one that stays does no harm.
            fs::remove_file(root.join(file_of(&name)?)).ok();
        }
        Ok(())
    }
}

/// A player's clips in order, by name.
pub(crate) fn clips_of(
    graph: &Graph,
    player: Handle<Node>,
    folder: &str,
) -> Result<Vec<(String, Clip)>, Fault> {
    let (rig, mut clips) = (Rig::new(graph, player), Vec::<(String, Clip)>::new());
    let player = graph.try_get_of_type::<AnimationPlayer>(player);
    for animation in player.iter().flat_map(|player| player.animations().iter()) {
        let name = animation.name();
        let file = clip_file(folder, name).map_err(|error| clip_fault(CLIPS, error))?;
        // Some systems take two such names for one file.
        if clips.iter().any(|(other, _)| other.to_lowercase() == name.to_lowercase()) {
            return Err(Fault::new(file, "two clips have this name. Rename one"));
        }
        clips.push((name.into(), rig.clip(animation).map_err(|error| clip_fault(&file, error))?));
    }
    Ok(clips)
}

/// Writes beside the file and renames, so that a running game never reads half of it.
pub(crate) fn replace(root: &Path, file: &str, text: &str) -> Result<(), Fault> {
    let path = root.join(file);
    let draft = path.with_added_extension("new");
    fs::create_dir_all(path.parent().unwrap_or(root))
        .and_then(|()| fs::write(&draft, text))
        .and_then(|()| fs::rename(&draft, &path))
        .map_err(|error| Fault::new(file, format!("it cannot be written ({error})")))
}
