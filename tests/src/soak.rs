//! Long tests run short in the suite, and at their full length under `cargo xtask soak`.

use crate::Project;

pub fn is_soak() -> bool {
    std::env::var_os("SOAK").is_some()
}

/// The first room of the game, or in a soak every room.
pub fn rooms_to_try(project: &Project) -> Vec<String> {
    let mut rooms = project.rooms();
    rooms.truncate(if is_soak() { usize::MAX } else { 1 });
    rooms
}
