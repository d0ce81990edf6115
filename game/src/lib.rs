//! Matchy Cat as a Fyrox plugin.
//!
//! Input takes one way through it: pointer, script, command, rules, events, scripts, nodes, screen.
//! [`Game`] loads a scene and draws it, and the [`scripts`] on the scene's nodes do the rest.
//! docs/architecture.md has the map of these modules, and the order in which they may use each other.

mod assets;
mod audio;
mod compat;
mod fault;
mod host;
mod input;
mod kit;
mod motion;
mod nodes;
mod places;
mod plugin;
mod prelude;
mod render;
mod services;
mod shell;
mod ui;
mod words;

pub use assets::clips;
pub use audio::SOUND_SIGNAL;
pub use compat::{check, content, menu, scripts};
pub use fault::Fault;
pub use host::{Host, Launch, Outline, OutlinedAction, snapshot};
pub use input::{Direction, Intent, PointerAction, PointerId};
pub use kit::puppet::COMPLETION_SIGNAL;
pub use places::care::Rehearsal;
pub use plugin::executor;
pub use render::{Insets, Orientation, View};
pub use services::Game;
#[cfg(not(target_arch = "wasm32"))]
pub use shell::{GameStage, Start};
