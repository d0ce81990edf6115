//! The committed room, played through its real scripts with no window.

mod acceptance;
mod accessibility;
mod authoring;
mod bad_input;
mod checks;
mod clips;
mod committed;
mod double_taps;
mod guidance;
mod handling;
mod helper_checks;
mod helpers;
mod imports;
mod input;
mod layout;
mod levels;
mod monkey;
mod promises;
mod reactions;
mod returning;
mod saving;
mod settings;
mod small_windows;
mod sound;
mod tables;
mod whole_game;
