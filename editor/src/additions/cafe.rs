//! What is added to a café.

use super::{Outcome, add_marker, commit, give_own_id, instantiate};
use crate::open_room::{self, all, get, set};
use fyrox::{
    core::{pool::Handle, type_traits::TypeUuidProvider},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::Editor;
use matchy_cat::scripts::{Anchor, CafeMeter, DrinkStation, DropArea, Measure, Seat};
use matchy_sprites::plane::{self, Point};
use strum::VariantArray;

const NO_CAFE: &str = "Open a café first, such as data/places/cafe.rgs.";

/// Adds a prefab of data/prefabs/cafe at `step` from the last node with its script, and then lets
/// `finish` set it up.
fn add_beside<S: TypeUuidProvider>(
    editor: &mut Editor,
    prefab: &str,
    step: Point,
    finish: impl FnOnce(&mut Graph, Handle<Node>),
) -> Outcome {
    let graph = open_room::graph(editor).filter(|it| open_room::is_cafe(it)).ok_or(NO_CAFE)?;
    let (parent, position) = match all::<S>(graph).last() {
        Some(&last) => (graph[last].parent(), plane::position(graph, last) + step),
        None => (open_room::home_of_stations(graph).ok_or(NO_CAFE)?, Point::zeros()),
    };
    let node = instantiate(editor, &format!("data/prefabs/cafe/{prefab}.rgs"))?;
    let graph = open_room::graph_mut(editor).ok_or(NO_CAFE)?;
    graph.link_nodes(node, parent);
    plane::set_position(graph, node, position);
    finish(graph, node);
    commit(editor, node, None)
}

/// The shelf is full, so it stands on the worktop, where it can be seen and dragged.
pub fn add_station(editor: &mut Editor) -> Outcome {
    add_beside::<DrinkStation>(
        editor,
        "station",
        Point::new(0.0, 96.0),
        give_own_id::<DrinkStation>,
    )
}

pub fn add_drop_area(editor: &mut Editor) -> Outcome {
    add_marker::<DrinkStation, DropArea>(editor, "DropArea", "drop_area", Point::new(0.0, -42.0))
}

pub fn add_anchor(editor: &mut Editor) -> Outcome {
    open_room::graph(editor).filter(|it| open_room::is_cafe(it)).ok_or(NO_CAFE)?;
    add_marker::<DrinkStation, Anchor>(editor, "Anchor", "anchor", Point::new(0.0, 96.0))
}

/// It is the last to be taken.
pub fn add_seat(editor: &mut Editor) -> Outcome {
    add_beside::<Seat>(editor, "seat", Point::new(-60.0, 0.0), |graph, seat| {
        let orders =
            all::<Seat>(graph).into_iter().filter_map(|it| get::<Seat, u32>(graph, it, "order"));
        set::<Seat, _>(graph, seat, "order", orders.max().unwrap_or(0).saturating_add(1));
    })
}

/// Adds the first kind of meter that the café lacks.
pub fn add_meter(editor: &mut Editor) -> Outcome {
    let graph = open_room::graph(editor).ok_or(NO_CAFE)?;
    let shows = |meter| get::<CafeMeter, Measure>(graph, meter, "shows");
    let present = Vec::from_iter(all::<CafeMeter>(graph).into_iter().filter_map(shows));
    let lacking = Measure::VARIANTS.iter().find(|it| !present.contains(it));
    let &measure =
        lacking.ok_or("This café has a meter for each taste and for closeness already.")?;
    let prefab = format!("{}_meter", measure.as_ref().to_lowercase());
    add_beside::<CafeMeter>(editor, &prefab, Point::new(0.0, -40.0), |_, _| {})
}
