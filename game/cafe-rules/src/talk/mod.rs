//! Running the Ink story, and understanding what it prints.

mod answer;
mod direction;
mod ink;
mod line;

pub use answer::{Answer, Manner};
pub use line::{Line, Speaker};

pub(crate) use direction::Direction;
#[cfg(feature = "compiler")]
pub(crate) use ink::NO_DIVISION;
pub(crate) use ink::{Beat, Ink, Value};
pub(crate) use line::hash_line;

/// The Ink file that includes the others.
pub const MAIN_STORY: &str = "story/main.ink";
/// The part of it that the first day needs.
pub const OPENING: &str = "story/opening.ink";
