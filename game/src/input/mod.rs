//! From the window's events to messages for the node that was pressed.

mod pointer;
mod router;
mod second_tap;

pub use pointer::{PointerId, PointerQueue};
pub use router::{Gesture, Router, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerAction {
    Press,
    Move,
    Release,
    Cancel,
}
