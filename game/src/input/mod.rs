//! From the window's events to messages for the node that was pressed.

mod intent;
mod queue;
mod router;
mod second_tap;

pub use intent::{Direction, Intent};
pub use queue::{Input, InputQueue, PointerId};
pub use router::{Gesture, Router, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerAction {
    Press,
    Move,
    Release,
    Cancel,
}
