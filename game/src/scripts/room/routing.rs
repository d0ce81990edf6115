//! Deciding which node a press belongs to, and sending it the rest of the gesture.

use crate::{
    PointerAction,
    roster::Roster,
    scripts::{DropArea, prelude::*},
};

/// How far a tap may wander, in design pixels.
const TAP_SLOP: f32 = 9.0;

#[derive(Clone, Debug, Default)]
pub struct Router {
    held: Option<(Handle<Node>, Gesture)>,
}

impl Router {
    pub fn route(
        &mut self,
        action: PointerAction,
        at: Point,
        graph: &Graph,
        roster: &Roster,
        sender: &ScriptMessageSender,
    ) {
        if action == PointerAction::Press {
            let target = target_at(graph, roster, at);
            self.held = Some((target, Gesture { action, at, pressed_at: at, is_drag: false }));
            sender.send_global(Cue::Pressed(target));
        }
        let Some((target, gesture)) = &mut self.held else { return };
        if action != PointerAction::Cancel {
            gesture.at = at;
            gesture.is_drag |= at.metric_distance(&gesture.pressed_at) > TAP_SLOP;
        }
        if action == PointerAction::Release {
            // A quick flick can arrive as a press and a release with no move between them.
            sender.send_to_target(*target, Gesture { action: PointerAction::Move, ..*gesture });
        }
        sender.send_to_target(*target, Gesture { action, ..*gesture });
        if matches!(action, PointerAction::Release | PointerAction::Cancel) {
            self.held = None;
            sender.send_global(Cue::Released);
        }
    }
}

fn target_at(graph: &Graph, roster: &Roster, at: Point) -> Handle<Node> {
    let touched = roster.touchables().find(|touchable| {
        nodes::is_shown(graph, touchable.area) && nodes::covers(graph, touchable.area, at)
    });
    let station = || {
        roster
            .stations_in_sight(graph)
            .find(|station| DropArea::holds(graph, station.drop_area, at))
    };
    touched.map(|touchable| touchable.node).or_else(|| Some(station()?.node)).unwrap_or_default()
}
