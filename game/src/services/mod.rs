//! What outlives a scene, and how a script borrows it.

mod full_screen;
mod game;
mod place;
mod saving;
mod shared;
mod surroundings;
mod travel;

pub use game::Game;
pub use place::{Kind, Loading, Place, for_tools};
pub use saving::{CARE, Part};
pub use shared::Services;
pub use surroundings::Surroundings;
pub use travel::{Arrival, Arrived, Journey, Leg};
