//! The cat's rooms: the board, the stations, the helpers, and their menus and checks.

pub mod check;
pub mod content;
pub mod fields;
pub mod loading;
pub mod menus;
pub mod messages;
mod parts;
mod place;
mod rehearsal;
pub mod scripts;
mod snapshot;
mod state;
pub mod tables;

pub use place::KIND;
pub use rehearsal::Rehearsal;
pub use state::Care;
