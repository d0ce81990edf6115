//! Animation clips as text that a person can read, compare and edit. `docs/clips.md` gives the format.
//!
//! A [`Clip`] is what one file holds. A [`Rig`] turns it into the engine's animation, and back.

mod channel;
mod clip;
mod pose;
mod rig;
mod text;
mod thin;

pub use clip::Clip;
pub use pose::Pose;
pub use rig::Rig;

use std::fmt;

/// Where each rig's folder of clips is, from the project's root.
pub const CLIPS: &str = "data/clips";

/// What is wrong with a clip.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClipError {
    /// A line or a part. `None` when the whole clip is at fault.
    pub place: Option<String>,
    pub cause: String,
}

impl ClipError {
    fn new(cause: impl fmt::Display) -> Self {
        Self { place: None, cause: cause.to_string() }
    }

    fn of_part(part: &str, cause: impl fmt::Display) -> Self {
        Self { place: Some(format!("part {part:?}")), ..Self::new(cause) }
    }
}

/// The file that names the clips of a folder, in order. The web cannot look for files.
pub fn list_file(folder: &str) -> Result<String, ClipError> {
    Ok(format!("{CLIPS}/{}.ron", file_name(folder)?))
}

pub fn clip_file(folder: &str, clip: &str) -> Result<String, ClipError> {
    Ok(format!("{CLIPS}/{}/{}.ron", file_name(folder)?, file_name(clip)?))
}

fn file_name(name: &str) -> Result<&str, ClipError> {
    let is_plain = |letter: char| letter.is_alphanumeric() || "_- ".contains(letter);
    if name.is_empty() || name.len() > 100 || name.trim() != name || !name.chars().all(is_plain) {
        return Err(ClipError::new(format!(
            "{name:?} cannot name a file. Use 1 to 100 letters, digits, spaces, `_` and `-`"
        )));
    }
    Ok(name)
}
