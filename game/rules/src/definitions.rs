//! What designers write: generators, stations and the numbers that apply to every room.

use crate::{Colours, Mood, NeedLevel, Reaction, Willingness};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, time::Duration};
use strum_macros::Display;

/// Something that the cat can want.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Need {
    Hunger,
    Thirst,
    Hygiene,
    Play,
}

/// A length of time as a designer types it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Seconds(pub f32);

impl From<Seconds> for Duration {
    fn from(seconds: Seconds) -> Self {
        Self::try_from_secs_f32(seconds.0).unwrap_or_default()
    }
}

/// A timed interaction that turns colours into willingness.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generator {
    pub id: String,
    /// The sprite on its card.
    pub icon: String,
    #[serde(deserialize_with = "crate::table::unique_keys")]
    pub costs: Colours,
    pub reward: Willingness,
    /// The reward for particular needs, where it differs.
    #[serde(default, deserialize_with = "crate::table::unique_keys")]
    pub suits: BTreeMap<Need, Willingness>,
    pub duration: Seconds,
    pub reactions: Vec<Reaction>,
    pub uses_turn: bool,
    pub cancellable: bool,
    /// Sprites that its reactions show, which must exist before it is offered.
    #[serde(default)]
    pub assets: Vec<String>,
}

impl Generator {
    pub fn reward_for(&self, need: Need) -> Willingness {
        self.suits.get(&need).copied().unwrap_or(self.reward)
    }
}

/// A thing in the room where willingness buys a lower need.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Station {
    pub id: String,
    pub need: Need,
    pub cost: Willingness,
    pub reduction: NeedLevel,
    pub duration: Seconds,
    pub refusals: Vec<Reaction>,
    pub successes: Vec<Reaction>,
    pub uses_turn: bool,
    pub cancellable: bool,
}

/// The numbers that no room changes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// How long past its duration an interaction may wait for its marker, or for its clip to end.
    pub marker_grace: Seconds,
    /// How long one wave of a cascade may take to show before the colours are banked regardless.
    pub wave_timeout: Seconds,
    pub starting_mood: Mood,
    pub mood_per_care: Mood,
    pub best_mood: Mood,
}
