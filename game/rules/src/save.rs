//! What lasts between visits, and its text form.

use crate::{
    Challenge, Mood, Need, NeedLevel, Settings,
    table::{self, TableError},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A player's progress. Willingness is never part of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    pub needs: BTreeMap<Need, NeedLevel>,
    pub mood: Mood,
    pub guidance_seen: bool,
    /// Version 1 had none.
    #[serde(default)]
    pub settings: Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("{0}")]
    Damaged(#[from] TableError),
    #[error("it has format version {0}, and this game reads up to version {current}", current = Save::VERSION)]
    UnknownVersion(u32),
}

impl Save {
    pub const VERSION: u32 = 2;

    /// The save of a player who has done nothing yet.
    pub fn new(mood: Mood) -> Self {
        Self {
            version: Self::VERSION,
            needs: BTreeMap::new(),
            mood,
            guidance_seen: false,
            settings: Settings::default(),
        }
    }

    /// Takes in the need and mood of a challenge. Other needs stay as they were.
    pub fn record(&mut self, challenge: &Challenge) {
        self.needs.insert(challenge.setup().need, challenge.need());
        self.mood = challenge.mood();
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        match table::version(bytes)? {
            1..=Self::VERSION => Ok(Self { version: Self::VERSION, ..table::parse(bytes)? }),
            other => Err(SaveError::UnknownVersion(other)),
        }
    }

    pub fn to_text(&self) -> Result<String, ron::Error> {
        table::to_text(self)
    }
}
