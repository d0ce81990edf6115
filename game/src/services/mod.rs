//! What outlives a scene, and how a script borrows it.

mod full_screen;
mod game;
mod place;
mod progress;
mod shared;
mod surroundings;
mod travel;

pub use game::Game;
pub use place::Place;
pub use shared::Services;
pub use surroundings::Surroundings;
pub use travel::{Arrival, Arrived};
