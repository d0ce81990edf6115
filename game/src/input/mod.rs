//! From the window's events to messages for the node that was pressed.

mod pointer;
mod router;

pub use pointer::{PointerAction, PointerId, PointerQueue};
pub use router::{Gesture, Router, Touch};
