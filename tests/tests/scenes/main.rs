//! The committed room, played through its real scripts with no window.

mod acceptance;
mod accessibility;
mod authoring;
mod bad_input;
mod checks;
mod clips;
mod committed;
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
mod saving;
mod settings;
mod sound;
mod tables;
mod whole_game;
