//! What the tests across crates share: copies of the project, a game with no window, and a display
//! for the programs that need one.

mod display;
mod hands;
mod play;
mod project;
mod storage;

pub use display::{Display, Running, screenshot_folder};
pub use hands::{best_swap, cell_centre, centre, holds, overlap, pictured_board};
pub use play::{Drawn, Play, Setting};
pub use project::{FIRST_ROOM, Project, count_scripts, find, script_mut};
pub use storage::{Storage, collector, veteran};
