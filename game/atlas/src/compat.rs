//! Names of earlier releases.

/// Whether a sprite is in one of the folders that an export once left until after the first swap.
/// An export now works that out from the scenes and tables.
pub fn is_for_later(sprite: &str) -> bool {
    ["coats/", "accessories/", "helpers/", "room_"].iter().any(|start| sprite.starts_with(start))
}
