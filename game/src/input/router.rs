//! Deciding which node a press belongs to, and sending it the rest of the gesture.

use super::PointerAction;
use fyrox::{
    core::pool::Handle,
    scene::node::Node,
    script::{ScriptMessagePayload, ScriptMessageSender},
};
use matchy_sprites::plane::Point;

/// How far a tap may wander, in design pixels.
const TAP_SLOP: f32 = 9.0;

/// To the node that a press landed on, until the pointer is up again.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct Gesture {
    pub action: PointerAction,
    /// In the flat world.
    pub at: Point,
    pub pressed_at: Point,
    /// Whether the pointer has strayed too far for this to be a tap.
    pub is_drag: bool,
    /// Whether a key or a gamepad stands in for the pointer, with a tap on the middle of an action.
    pub is_by_key: bool,
}

impl Gesture {
    pub fn is_tap(&self) -> bool {
        self.action == PointerAction::Release && !self.is_drag
    }
}

/// To everyone.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub enum Touch {
    /// The pointer went down on this node, or on none.
    Pressed(Handle<Node>),
    Released,
}

#[derive(Clone, Debug, Default)]
pub struct Router {
    held: Option<(Handle<Node>, Gesture)>,
}

impl Router {
    /// Taps a node for a key.
    pub fn tap(target: Handle<Node>, at: Point, sender: &ScriptMessageSender) {
        sender.send_global(Touch::Pressed(target));
        for action in [PointerAction::Press, PointerAction::Release] {
            let gesture = Gesture { action, at, pressed_at: at, is_drag: false, is_by_key: true };
            sender.send_to_target(target, gesture);
        }
        sender.send_global(Touch::Released);
    }

    pub fn route(
        &mut self,
        action: PointerAction,
        at: Point,
        target_at: impl FnOnce(Point) -> Handle<Node>,
        sender: &ScriptMessageSender,
    ) {
        if action == PointerAction::Press {
            let target = target_at(at);
            let gesture = Gesture { action, at, pressed_at: at, is_drag: false, is_by_key: false };
            self.held = Some((target, gesture));
            sender.send_global(Touch::Pressed(target));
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
            sender.send_global(Touch::Released);
        }
    }
}
