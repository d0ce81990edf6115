//! Matchy Cat as a Fyrox plugin.
//!
//! Input takes one way through it: pointer, script, command, rules, events, scripts, nodes, screen.
//! [`Game`] loads a room and draws it, and the [`scripts`] on the room's nodes do the rest.

pub mod check;
pub mod content;
mod fault;
mod full_screen;
mod host;
mod kit;
mod loading;
pub mod menu;
mod messages;
mod pages;
mod plugin;
mod pointer;
mod progress;
mod rehearsal;
mod roster;
mod screen;
pub mod scripts;
mod services;
pub mod snapshot;
mod view;

pub use fault::Fault;
pub use host::{Host, Launch};
pub use kit::puppet::{COMPLETION_SIGNAL, SOUND_SIGNAL};
pub use plugin::{Game, executor};
pub use pointer::{PointerAction, PointerId};
pub use rehearsal::Rehearsal;
pub use view::{Insets, Orientation, View};
