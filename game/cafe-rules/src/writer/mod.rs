//! What a writer plays and reads the story with, outside the game.

mod start;
mod terminal;

pub use start::start_at;
pub use terminal::play_in_terminal;
