//! The rules of Matchy Cat's café.
//!
//! A [`Cafe`] takes a [`Command`] and answers with [`Event`]s or a [`Refusal`]. It knows no node,
//! clock, file system or global random source, so a seed and a list of commands replay a story
//! exactly. `docs/writers.md` describes the tables and the Ink that it reads.

mod bot;
mod cafe;
mod chance;
#[cfg(feature = "compiler")]
mod check;
mod command;
mod drinks;
mod memory;
mod problem;
mod prompt;
mod save;
mod scene;
mod tables;
mod talk;
mod transcript;
#[cfg(feature = "compiler")]
mod writer;

pub use bot::{Bot, Route};
pub use cafe::Cafe;
#[cfg(feature = "compiler")]
pub use check::{Exploration, Words, check, compile, compile_opening, explore, includes};
pub use command::{Command, Event, Refusal};
pub use drinks::{Drink, Ingredient, Kind, Outcome, Recipe, Taste};
pub use memory::{Acquaintance, Find};
pub use problem::Problem;
pub use prompt::{DayEnd, Prompt, Request};
pub use save::Save;
pub use scene::{Staging, Tune};
pub use tables::{Cast, Day, Ending, Files, Special, Tables, TimeOfDay, Visitor, Weather};
pub use talk::{Answer, Line, MAIN_STORY, Manner, OPENING, Speaker};
pub use transcript::transcript;
#[cfg(feature = "compiler")]
pub use writer::{play_in_terminal, start_at};

/// Where the tables and the story are, from the project's root.
pub const FOLDER: &str = "data/cafe";
/// Where the baker puts the compiled story.
pub const BAKED_FOLDER: &str = "baked/cafe";
pub const BAKED_STORY: &str = "baked/cafe/story.json";
pub const BAKED_OPENING: &str = "baked/cafe/opening.json";
