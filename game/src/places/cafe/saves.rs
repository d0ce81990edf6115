//! The café's part of the save: three stories, and how the player likes to read.

use crate::services::Part;
use matchy_cafe_rules::Save;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

pub const SLOTS: usize = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Saves {
    current: usize,
    pub slots: [Option<Story>; SLOTS],
    pub speed: Speed,
    pub size: Size,
    pub is_auto: bool,
    /// The fingerprints of the lines that have been read, in any slot.
    pub read: BTreeSet<u32>,
    /// The ids of those that have been seen, in any slot.
    pub endings: BTreeSet<String>,
}

impl Part for Saves {
    const NAME: &'static str = "cafe";
    const VERSION: u32 = 2;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub now: Save,
    /// Whether the day's title is still up.
    pub is_at_title: bool,
    /// How each day began, for replaying it. Their journals are the start of `now`'s, and are left out.
    pub mornings: Vec<Save>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Fast,
    Instant,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Size {
    #[default]
    Normal,
    Large,
    Largest,
}

impl Saves {
    /// The slot that is being played.
    pub fn current(&self) -> usize {
        self.current.min(SLOTS - 1)
    }

    pub fn choose(&mut self, slot: usize) {
        self.current = slot;
    }

    pub fn free_slot(&self) -> Option<usize> {
        (0..SLOTS).find(|&slot| slot != self.current() && self.slots[slot].is_none())
    }
}

impl Story {
    pub fn beginning_at(morning: Save, earlier: Vec<Save>) -> Self {
        Self { now: morning, is_at_title: true, mornings: earlier }
    }

    /// The same story as it stood on the morning of a day.
    pub fn rewound_to(&self, day: usize) -> Option<Self> {
        let place = self.mornings.iter().position(|morning| morning.day() == day)?;
        let morning = self.mornings[place].clone().with_journal_of(&self.now);
        Some(Self::beginning_at(morning, self.mornings[..=place].to_vec()))
    }
}

impl Speed {
    pub fn letters_a_second(self) -> f32 {
        match self {
            Self::Slow => 24.0,
            Self::Steady => 48.0,
            Self::Fast => 110.0,
            Self::Instant => 1e6,
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Slow => Self::Steady,
            Self::Steady => Self::Fast,
            Self::Fast => Self::Instant,
            Self::Instant => Self::Slow,
        }
    }
}

impl Size {
    /// What the talk box's own size of text is multiplied by.
    pub fn zoom(self) -> f32 {
        match self {
            Self::Normal => 1.0,
            Self::Large => 1.18,
            Self::Largest => 1.36,
        }
    }

    pub fn next(self) -> Self {
        match self {
            Self::Normal => Self::Large,
            Self::Large => Self::Largest,
            Self::Largest => Self::Normal,
        }
    }
}
