//! What is added to one of the cat's rooms.

use super::{NO_ROOM, Outcome, add_marker, commit, give_own_id, instantiate};
use crate::open_room::{self, all, get, set};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::Editor;
use matchy_cat::scripts::{CareStation, CatAnchor, DropArea, Meter, MeterKind, NeedKind, Room};
use matchy_sprites::plane::{self, Point};
use strum::VariantArray;

/// Where the first station stands in the stage, and how far each further one is from the last.
const FIRST_STATION: Point = Point::new(98.0, 4.0);
const STATION_STEP: Point = Point::new(0.0, -126.0);

pub fn add_station(editor: &mut Editor) -> Outcome {
    let graph = open_room::graph(editor).ok_or(NO_ROOM)?;
    let (stage, count) = (open_room::stage(graph).ok_or(NO_ROOM)?, all::<CareStation>(graph).len());
    let prefab = match unserved_need(graph, Handle::NONE).unwrap_or_default() {
        NeedKind::Hunger => "food",
        NeedKind::Thirst => "water",
        NeedKind::Hygiene => "brush",
        NeedKind::Play => "play",
    };
    let station = instantiate(editor, &format!("data/prefabs/{prefab}_station.rgs"))?;
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    graph.link_nodes(station, stage);
    plane::set_position(graph, station, FIRST_STATION + STATION_STEP * count as f32);
    make_distinct(graph, station);
    commit(editor, station, None)
}

/// A need that no station other than `except` serves: the room's, if that is free.
fn unserved_need(graph: &Graph, except: Handle<Node>) -> Option<NeedKind> {
    let others = all::<CareStation>(graph).into_iter().filter(|&other| other != except);
    let served: Vec<NeedKind> =
        others.filter_map(|it| get::<CareStation, _>(graph, it, "need")).collect();
    let own = all::<Room>(graph).into_iter().filter_map(|room| get::<Room, _>(graph, room, "need"));
    own.chain(NeedKind::VARIANTS.iter().copied()).find(|need| !served.contains(need))
}

/// Gives a station an id of its own, and another need if its own is served already.
pub fn make_distinct(graph: &mut Graph, station: Handle<Node>) {
    let others: Vec<_> =
        all::<CareStation>(graph).into_iter().filter(|&other| other != station).collect();
    let need_of = |node| get::<CareStation, NeedKind>(graph, node, "need");
    let has_rival = others.iter().any(|&other| need_of(other) == need_of(station));
    let need = unserved_need(graph, station).filter(|_| has_rival);
    give_own_id::<CareStation>(graph, station);
    if let Some(need) = need {
        set::<CareStation, _>(graph, station, "need", need);
    }
}

pub fn add_drop_area(editor: &mut Editor) -> Outcome {
    add_marker::<CareStation, DropArea>(editor, "DropArea", "drop_area", Point::new(0.0, -42.0))
}

pub fn add_anchor(editor: &mut Editor) -> Outcome {
    add_marker::<CareStation, CatAnchor>(editor, "CatAnchor", "anchor", Point::new(-78.0, -6.0))
}

/// Adds the first kind of meter that the room lacks, beside its own sort.
pub fn add_meter(editor: &mut Editor) -> Outcome {
    let graph = open_room::graph(editor).ok_or(NO_ROOM)?;
    let stage = open_room::stage(graph).ok_or(NO_ROOM)?;
    let present: Vec<(_, MeterKind)> = all::<Meter>(graph)
        .into_iter()
        .filter_map(|node| Some((node, get::<Meter, _>(graph, node, "shows")?)))
        .collect();
    let lacking = MeterKind::VARIANTS
        .iter()
        .copied()
        .find(|kind| present.iter().all(|(_, other)| other != kind));
    let kind =
        lacking.ok_or("This room has all eight meters already, and can have only one of each.")?;
    let (prefab, spacing) = match kind {
        MeterKind::Willingness => ("willingness_meter", 150.0),
        MeterKind::Need => ("need_meter", 150.0),
        _ => ("colour_meter", 54.0),
    };
    let sibling =
        present.iter().find(|(_, other)| other.colour().is_some() == kind.colour().is_some());
    let (parent, position) = sibling.map_or((stage, Point::new(0.0, -220.0)), |&(node, other)| {
        (
            graph[node].parent(),
            plane::position(graph, node)
                + Point::x() * spacing * (kind as i32 - other as i32) as f32,
        )
    });
    let meter = instantiate(editor, &format!("data/prefabs/{prefab}.rgs"))?;
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    graph.link_nodes(meter, parent);
    plane::set_position(graph, meter, position);
    graph[meter].set_name(format!("{}Meter", kind.as_ref()));
    set::<Meter, _>(graph, meter, "shows", kind);
    commit(editor, meter, None)
}
