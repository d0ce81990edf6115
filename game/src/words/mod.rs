//! What the game says, in the player's language. The messages are Fluent files in data/words.

mod check;
mod files;
mod language;
mod phrase;
mod speech;

pub use check::letter_fault;
pub use files::{STRINGS, WordFiles};
pub use language::Language;
pub use phrase::Phrase;
pub use speech::Words;
