//! Moving the clips that a prefab holds into files of their own.

use crate::{
    ClipFiles,
    clip_files::{clips_of, replace},
    headless_engine,
};
use fyrox::{
    core::{
        futures::executor::block_on, pool::Handle, variable::InheritableVariable, visitor::Visitor,
    },
    graph::SceneGraph,
    scene::{
        animation::{AnimationContainer, AnimationPlayer},
        graph::Graph,
        node::Node,
    },
};
use matchy_cat::{Fault, Game, clips::Clips};
use matchy_clips::{CLIPS, Rig};
use matchy_sprites::{
    Picture,
    plane::{Placement, Point},
};
use std::path::Path;

/// Clips enlarge small props, and move empty nodes' children out.
const LEAST_REACH: f32 = 20.0;

/// How far a part's pictures extend from its pivot, at its own scale.
fn reach(graph: &Graph, part: Handle<Node>) -> f32 {
    let own = Placement::of(graph, part);
    let corners = graph.traverse_iter(part).filter_map(|(handle, node)| {
        let (picture, placement) = (node.cast::<Picture>()?, Placement::of(graph, handle));
        let corner =
            |side: [f32; 2]| picture.top_left() + picture.size.component_mul(&Point::from(side));
        Some([[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]].map(|it| placement.apply(corner(it))))
    });
    corners.flatten().filter_map(|it| Some(own.undo(it)?.norm())).fold(LEAST_REACH, f32::max)
}

/// Gives each of its players a folder named after it, and returns a line about each.
pub fn extract_clips(root: &Path, prefab: &Path) -> Result<Vec<String>, Fault> {
    let (_engine, loader) = headless_engine(root, Game::default())?;
    let mut scene = block_on(loader.load_scene(prefab))?;
    let (graph, mut lines) = (&mut scene.graph, Vec::new());
    let (mut files, _) = ClipFiles::open(root, graph);
    let players = graph.pair_iter().filter(|(_, node)| {
        let clips = node.cast::<AnimationPlayer>().map(|player| player.animations());
        node.resource().is_none()
            && clips.is_some_and(|it| it.is_modified() && it.iter().next().is_some())
    });
    let players: Vec<_> = players.map(|(handle, _)| handle).collect();
    let stem = prefab.file_stem().unwrap_or_default().to_string_lossy();
    for (index, &player) in players.iter().enumerate() {
        let named = Clips::players(graph).into_iter().find(|it| it.0 == player).map(|it| it.1);
        let folder = named.unwrap_or_else(|| {
            let folder =
                if index == 0 { stem.to_string() } else { format!("{stem}_{}", index + 1) };
            match graph[player].try_get_script_mut::<Clips>() {
                Some(script) => *script = Clips::new(&folder),
                None => graph[player].add_script(Clips::new(&folder)),
            }
            folder
        });
        let (mut clips, mut keys) = (clips_of(graph, player, &folder)?, [0, 0]);
        let rig = Rig::new(graph, player);
        for (_, clip) in &mut clips {
            keys[0] += clip.key_count();
            *clip = clip.clone().thinned(|part| rig.part(part).map_or(0.0, |it| reach(graph, it)));
            keys[1] += clip.key_count();
        }
        let [before, after] = keys;
        let count = clips.len();
        lines.push(format!(
            "{count} clips in {CLIPS}/{folder}, with {after} of their {before} keys"
        ));
        files.write(&folder, clips)?;
        if let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(player) {
            *player.animations_mut() =
                InheritableVariable::new_non_modified(AnimationContainer::new());
        }
    }
    if players.is_empty() {
        return Ok(vec!["it holds no clips of its own".into()]);
    }
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| Fault::new(prefab, error))?;
    replace(root, &prefab.to_string_lossy(), &visitor.save_ascii_to_string())?;
    Ok(lines)
}
