//! The cat's own turn: what designers write, and how things stand in a challenge.

use crate::{Cell, Colour, ColourAmount, Seconds};
use serde::{Deserialize, Serialize};
use strum_macros::Display;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum TrickKind {
    /// Repaints `strength` tiles of the colour that is needed most.
    Convert,
    /// Drops `strength` blockers.
    Block,
    /// Takes `strength` of the fullest colour that is of use, but never more than half.
    Steal,
    /// Shuffles a square of the board, `strength` cells across.
    Shuffle,
    /// Adds `strength` to each cost of the nearest generator, until it is used or the next trick.
    Sulk,
    /// Multiplies one colour by `strength`, until the next trick.
    Crave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub kind: TrickKind,
    pub strength: u32,
    /// How often it comes, relative to the others.
    pub weight: u32,
    /// The sprite that announces it.
    pub icon: String,
    /// The cat's animation. The trick lands on its marker.
    pub clip: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mischief {
    /// Used turns from one trick to the next.
    pub countdown: u32,
    /// What each trick's clip is fitted to.
    pub duration: Seconds,
    pub tricks: Vec<Trick>,
}

impl Mischief {
    /// The most turns that a table may put between tricks, or have one helper add.
    pub const LONGEST_COUNTDOWN: u32 = 12;

    pub fn trick(&self, kind: TrickKind) -> Option<&Trick> {
        self.tricks.iter().find(|trick| trick.kind == kind)
    }
}

/// What the cat has in mind, and what lingers from its last trick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MischiefState {
    pub countdown: u32,
    pub next: TrickKind,
    /// The id of the generator that costs more.
    pub sulk: Option<String>,
    pub craving: Option<Colour>,
}

/// What a trick did.
#[derive(Clone, Debug, PartialEq)]
pub enum TrickOutcome {
    /// `reshuffled` if it left no move, so that the whole board has changed.
    Meddled {
        kind: TrickKind,
        cells: Vec<Cell>,
        reshuffled: bool,
    },
    Stole(Colour, ColourAmount),
    Sulked(String),
    Craved(Colour),
}
