//! Faults that the game would pass over in silence.

use super::{Door, SceneCheck, door::ListedPlace};
use crate::{fault::Fault, nodes};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::{
        decal::Decal, dim2::rectangle::Rectangle, mesh::Mesh, node::Node,
        particle_system::ParticleSystem, sprite::Sprite, terrain::Terrain, tilemap::TileMap,
    },
    script::{Script, ScriptTrait},
};
use matchy_sprites::plane;
use std::collections::BTreeMap;

/// The engine drops a script that it cannot read, so look for each node's scripts in the file's text.
pub fn check_scripts_loaded(room: &SceneCheck, text: &str) {
    let nodes = room.graph.pair_iter().map(|it| (it.1.instance_id().0.to_string(), it));
    let nodes = BTreeMap::from_iter(nodes);
    for section in text.split("InstanceId<uuid:").skip(1) {
        let Some(&(handle, node)) = section.split('>').next().and_then(|id| nodes.get(id)) else {
            continue;
        };
        let loaded = Vec::from_iter(node.scripts().map(|script| script.id().to_string()));
        let ids = section
            .match_indices("ScriptData[")
            .filter_map(|(at, _)| section[..at].rsplit_once("TypeUuid<uuid:")?.1.split('>').next());
        for id in ids.filter(|id| !loaded.iter().any(|it| it == id)) {
            let cause = format!(
                "one of its scripts failed to load: the one with the id {id}. Saving would drop it for \
                 good. Close the scene unsaved and update the editor, or add the script again"
            );
            room.report(handle, cause);
        }
    }
}

/// The game would play on with these hidden, and the player could not. `body` gives the part that matters.
pub fn check_shown<S: ScriptTrait>(room: &SceneCheck, body: fn(&S) -> Handle<Node>) {
    for (node, script) in nodes::scripts::<S>(room.graph) {
        let mut above =
            plane::ancestry(room.graph, body(script)).chain(plane::ancestry(room.graph, node));
        if let Some(hidden) = above.find(|it| !it.visibility()) {
            let cause =
                format!("the player cannot see it. Tick the Visibility of {:?}", hidden.name());
            room.report(node, cause);
        }
    }
}

/// Any handle field of any script. `known` faults are not repeated.
pub fn check_links(room: &SceneCheck, known: &[Fault]) {
    for (owner, node) in room.graph.pair_iter() {
        for script in node.scripts() {
            script.fields_ref(&mut |fields| {
                for field in fields {
                    let mut dangles = false;
                    let mut look = |part: &dyn Reflect| {
                        part.downcast_ref::<Handle<Node>>(&mut |link| {
                            dangles |= link.is_some_and(|&link| link.is_some() && !room.graph.is_valid_handle(link));
                        });
                    };
                    field.value.field_value_as_reflect().apply_recursively(&mut look, &[]);
                    let subject = format!("its {} ", field.display_name);
                    if dangles && !known.iter().any(|fault| fault.node == owner && fault.cause.starts_with(&subject)) {
                        room.report(owner, format!("{subject}points at a deleted node. Pick another in the Inspector, or clear it"));
                    }
                }
            });
        }
    }
}

/// The Inspector keeps typed numbers within their limits, but a file can hold anything. Whole
/// numbers are the rules' to check, and so are the scripts that `is_left_out`.
pub fn check_limits(room: &SceneCheck, is_left_out: fn(&Script) -> bool) {
    for (owner, node) in room.graph.pair_iter() {
        for script in node.scripts().filter(|script| !is_left_out(script)) {
            script.fields_ref(&mut |fields| {
                for field in fields {
                    let (Some(least), Some(most)) = (field.min_value, field.max_value) else {
                        continue;
                    };
                    let (value, mut numbers) = (field.value.field_value_as_reflect(), Vec::new());
                    value.downcast_ref::<f32>(&mut |number| numbers.extend(number.copied()));
                    value.downcast_ref::<Vector2<f32>>(&mut |pair| {
                        numbers.extend(pair.into_iter().flatten().copied())
                    });
                    if let Some(number) = numbers
                        .into_iter()
                        .find(|&number| !(least..=most).contains(&f64::from(number)))
                    {
                        room.report(
                            owner,
                            format!(
                                "its {} is {number}, but must be from {least} to {most}. Change it",
                                field.display_name
                            ),
                        );
                    }
                }
            });
        }
    }
}

pub fn check_drawable(room: &SceneCheck) {
    for (handle, node) in room.graph.pair_iter() {
        let kinds = [
            (node.cast::<Rectangle>().is_some(), "Rectangle"),
            (node.cast::<Sprite>().is_some(), "Sprite"),
            (node.cast::<Mesh>().is_some(), "Mesh"),
            (node.cast::<ParticleSystem>().is_some(), "Particle System"),
            (node.cast::<TileMap>().is_some(), "Tile Map"),
            (node.cast::<Terrain>().is_some(), "Terrain"),
            (node.cast::<Decal>().is_some(), "Decal"),
        ];
        if let Some((_, kind)) = kinds.into_iter().find(|&(is_it, _)| is_it) {
            room.report(handle, format!("the editor shows this {kind}, but the game draws only Pictures. Use Create > 2D > Picture instead"));
        }
    }
}

/// Adds all of these checks and that of the doors to what has been noted of a scene of the place `here`.
pub fn check_place(
    noted: SceneCheck,
    bytes: &[u8],
    here: &str,
    places: &[ListedPlace],
) -> Vec<Fault> {
    let scene = SceneCheck::new(noted.graph, noted.file);
    check_scripts_loaded(&scene, &String::from_utf8_lossy(bytes));
    let known = noted.into_faults();
    Door::check_all(&scene, here, places);
    check_links(&scene, &known);
    check_limits(&scene, |_| false);
    check_drawable(&scene);
    [scene.into_faults(), known].concat()
}
