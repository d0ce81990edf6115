//! What the tests across crates share: copies of the project, a game with no window, and a display
//! for the programs that need one.

mod barista;
mod display;
mod hands;
mod play;
mod porch;
mod prefab_pool;
mod project;
mod soak;
mod storage;

pub use display::{Display, Running, screenshot_folder};
pub use hands::{best_swap, cell_centre, centre, holds, overlap, pictured_board};
pub use play::{Drawn, Play, Setting};
pub use porch::PORCH;
pub use project::{CAFE, FIRST_ROOM, Project, RELEASED, TOAST, count_scripts, find, script_mut};
pub use room_tools::FRAME;
pub use soak::{is_soak, rooms_to_try};
pub use storage::{Storage, collector, veteran};
