//! The committed room, played through its real scripts with no window.

mod acceptance;
mod authoring;
mod bad_input;
mod checks;
mod committed;
mod guidance;
mod input;
mod layout;
mod saving;
mod tables;
