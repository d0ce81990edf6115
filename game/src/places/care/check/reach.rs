//! Whether a player can see and touch what the room asks them to.

use crate::{
    fault::Fault,
    kit::{
        CatAnchor, Door, DropArea, SceneCheck,
        reach::{Layout, Part, check_apart},
    },
    nodes,
    places::care::scripts::{Board, CareStation, Cat, Ending, GeneratorCard, Meter},
    render::Orientation,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use matchy_sprites::plane;
use std::path::Path;

/// Arranges the room for each station's challenge in turn. A station that is waiting out of the
/// way need not be within reach.
pub fn check_arrangements(graph: &mut Graph, file: &Path) -> Vec<Fault> {
    let mut stations: Vec<_> =
        nodes::scripts::<CareStation>(graph).map(|(node, it)| (node, it.clone())).collect();
    let count = stations.len().max(1);
    let mut arrange = |graph: &mut Graph, live: usize| {
        let mut waiting = Vec::new();
        for (index, (node, station)) in stations.iter_mut().enumerate() {
            station.take_place(graph, *node, f32::from(index == live));
            waiting.extend((index != live && station.has_two_places()).then_some(*node));
        }
        waiting
    };
    let (mut found, mut faults) = (Vec::new(), Vec::new());
    // These come first, because the layouts move the stage and so change every node's path.
    for live in 0..count {
        let waiting = arrange(graph, live);
        let room = SceneCheck::new(graph, file);
        check_drop_areas(&room, &waiting);
        found.extend(room.into_faults());
    }
    // Making way for the rail would only repeat a fault with other figures.
    for aside in [0.0, 1.0] {
        if aside > 0.0 && !found.is_empty() {
            break;
        }
        for live in 0..count {
            let waiting = arrange(graph, live);
            found.extend(check_layouts(graph, file, &waiting, aside));
        }
    }
    for fault in found {
        faults.extend((!faults.contains(&fault)).then_some(fault));
    }
    faults
}

fn check_drop_areas(room: &SceneCheck, waiting: &[Handle<Node>]) {
    let graph = room.graph;
    let areas: Vec<_> = nodes::scripts::<CareStation>(graph)
        .filter(|(node, _)| !waiting.contains(node))
        .map(|(_, station)| *station.drop_area)
        .collect();
    check_apart(room, &areas);
    for &area in &areas {
        for (node, cat) in nodes::scripts::<Cat>(graph)
            .filter(|(_, cat)| nodes::script::<CatAnchor>(graph, *cat.home).is_some())
        {
            let home = plane::world_position(graph, *cat.home);
            let middle = home + plane::world_position(graph, *cat.touch_area)
                - plane::world_position(graph, node);
            if [home, middle].into_iter().any(|point| DropArea::holds(graph, area, point)) {
                room.report(area, "this drop area covers the cat at its idle anchor. Move one away from the other");
            }
        }
    }
}

/// Arranges the scene for each orientation in turn.
fn check_layouts(
    graph: &mut Graph,
    file: &Path,
    waiting: &[Handle<Node>],
    aside: f32,
) -> Vec<Fault> {
    let mut faults = Vec::new();
    for orientation in [Orientation::Landscape, Orientation::Portrait] {
        let mut layout = Layout::of(graph, orientation);
        layout.arrange(graph, aside);
        let room = SceneCheck::new(graph, file);
        let is_waiting = |part: &Part| {
            plane::ancestry(graph, part.node).any(|it| waiting.contains(&it.handle()))
        };
        for part in parts(graph).into_iter().filter(|part| !is_waiting(part)) {
            part.check(&room, orientation);
        }
        check_doors(&room, orientation);
        faults.extend(room.into_faults());
        layout.arrange(graph, 0.0);
    }
    faults
}

/// A press goes to anything else before it goes to a door.
fn check_doors(room: &SceneCheck, orientation: Orientation) {
    let graph = room.graph;
    let others = parts(graph).into_iter().filter(|part| part.targets.is_some());
    let others = others.filter(|part| nodes::script::<Ending>(graph, part.node).is_none());
    for part in others.filter(|part| nodes::script::<Door>(graph, part.node).is_none()) {
        let doors = nodes::scripts::<Door>(graph).map(|(door, _)| door);
        for door in doors.filter(|&it| part.bounds.contains(nodes::bounds(graph, it).center())) {
            let (name, other) =
                (orientation.as_ref().to_lowercase(), nodes::path(graph, part.node));
            room.report(door, format!("in {name} a tap on it goes to {other}. Move it clear"));
        }
    }
}

fn parts(graph: &Graph) -> Vec<Part> {
    let one = Some(Vector2::repeat(1.0));
    let picture = |node, picture, targets| {
        nodes::picture(graph, picture).map(|_| Part {
            node,
            bounds: nodes::bounds(graph, picture),
            targets,
        })
    };
    let grid = |board: &Board| Some(Vector2::new(*board.columns as f32, *board.rows as f32));
    let mut parts = Vec::new();
    parts.extend(
        nodes::scripts::<Board>(graph)
            .filter_map(|(node, board)| picture(node, *board.cells, grid(board))),
    );
    parts.extend(
        nodes::scripts::<Cat>(graph).filter_map(|(node, cat)| picture(node, *cat.touch_area, one)),
    );
    parts.extend(
        nodes::scripts::<GeneratorCard>(graph)
            .filter_map(|(node, card)| picture(node, *card.touch_area, one)),
    );
    parts.extend(
        nodes::scripts::<Ending>(graph)
            .filter_map(|(node, ending)| picture(node, *ending.button, one)),
    );
    parts.extend(
        nodes::scripts::<Meter>(graph).filter_map(|(node, meter)| picture(node, *meter.body, None)),
    );
    parts.extend(
        nodes::scripts::<CareStation>(graph)
            .filter_map(|(node, station)| picture(node, *station.bubble, None)),
    );
    parts.extend(nodes::scripts::<Door>(graph).filter_map(|(node, _)| picture(node, node, one)));
    parts.extend(nodes::scripts::<DropArea>(graph).map(|(node, _)| Part {
        node,
        bounds: DropArea::bounds(graph, node),
        targets: one,
    }));
    for (cat, script) in nodes::scripts::<Cat>(graph).take(1) {
        let sitting =
            nodes::bounds(graph, *script.touch_area).translate(-plane::world_position(graph, cat));
        let seated_at = |node| Part {
            node,
            bounds: sitting.translate(plane::world_position(graph, node)),
            targets: None,
        };
        parts.extend(nodes::scripts::<CatAnchor>(graph).map(|(node, _)| seated_at(node)));
    }
    parts
}
