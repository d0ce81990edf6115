//! The parts of the game. Each has a folder of its own, and none uses another.

pub mod cafe;
pub mod care;
pub mod porch;
pub mod toast;
