//! Older rooms make way for a rail that stood beside the board. With an overlay whose rail lies under
//! the stage, their slots are given today's values as they load. Their files are left alone.

use crate::{
    kit::LayoutSlot,
    nodes,
    places::care::scripts::{Board, Cat, Meter},
    prelude::*,
    render::Orientation,
};

fn holds<S: ScriptTrait>(graph: &Graph, group: Handle<Node>, is_it: impl Fn(&S) -> bool) -> bool {
    let mut found = nodes::scripts::<S>(graph).filter(|(_, script)| is_it(script));
    found.any(|(node, _)| plane::ancestry(graph, node).any(|it| it.handle() == group))
}

/// Whether its board moves sideways for the rail.
pub fn is_older_room(graph: &Graph) -> bool {
    nodes::scripts::<LayoutSlot>(graph)
        .any(|(_, slot)| slot.rail_shift.x != 0.0 && holds::<Board>(graph, *slot.group, |_| true))
}

/// The rail shift, rail zoom and slack share that the template has for such a slot.
fn todays_values(graph: &Graph, slot: &LayoutSlot) -> ([f32; 2], f32, f32) {
    let (group, is_portrait) = (*slot.group, *slot.orientation == Orientation::Portrait);
    match is_portrait {
        true if holds::<Cat>(graph, group, |_| true) => ([0.0, -35.0], 0.82, 1.0),
        false if holds::<Cat>(graph, group, |_| true) => ([0.0, -35.0], 0.86, 0.0),
        true if holds::<Board>(graph, group, |_| true) => ([0.0, 0.0], 1.0, 0.5),
        true if holds::<Meter>(graph, group, |it| it.shows.colour().is_some()) => {
            ([-16.0, 0.0], 0.98, 1.0)
        }
        _ => ([0.0, 0.0], 1.0, 0.0),
    }
}

pub fn bring_up_to_date(graph: &mut Graph) {
    let slots =
        nodes::scripts::<LayoutSlot>(graph).map(|(node, it)| (node, todays_values(graph, it)));
    for (node, (shift, zoom, slack)) in Vec::from_iter(slots) {
        if let Some(slot) = nodes::script_mut::<LayoutSlot>(graph, node) {
            (*slot.rail_shift, *slot.rail_zoom, *slot.slack_share) = (shift.into(), zoom, slack);
        }
    }
}
