//! What designers write about the long game: how needs drift, and what affection unlocks.

use crate::{Generator, HelperTable, Level, Mischief, Mood, Need, NeedLevel, Setup, Willingness};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, num::NonZeroU32};

/// Something new to do or to see.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Gift {
    Need(Need),
    /// By its id.
    Generator(String),
    /// By its scene's path.
    Room(String),
    BigMatches,
    Mischief,
    Album,
    Coat(String),
    Accessory(String),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Unlock {
    /// The challenges that must have been won.
    pub affection: u32,
    pub gift: Gift,
    /// The sprite that presents it.
    pub icon: String,
}

/// What four or more tiles in one match bring, beside an extra turn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BigMatches {
    /// Added to the match's tiles.
    pub bonus: crate::ColourAmount,
    pub wildcard_multiplier: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progression {
    /// Real minutes for each point that a need rises by.
    #[serde(deserialize_with = "crate::table::unique_keys")]
    pub drift_minutes: BTreeMap<Need, NonZeroU32>,
    /// Time alone takes no need higher.
    pub drift_cap: NeedLevel,
    /// The mood of a cat whose every need has drifted to the cap.
    pub lowest_mood: Mood,
    /// Hours away after which the cat welcomes the player back.
    pub welcome_hours: u32,
    /// What a station costs beyond its own price, with one generator, with two, and so on. A
    /// loadout holds as many generators as this has entries.
    pub stubbornness: Vec<Willingness>,
    pub big_matches: BigMatches,
    pub unlocks: Vec<Unlock>,
}

/// The tables that a room is combined with to make a challenge.
#[derive(Clone, Debug, PartialEq)]
pub struct Catalogue {
    pub generators: Vec<Generator>,
    pub mischief: Mischief,
    pub progression: Progression,
    pub helpers: HelperTable,
    /// From one star upwards.
    pub levels: Vec<Level>,
}

/// What one challenge adds to its room.
#[derive(Clone, Debug)]
pub struct ChallengeOptions {
    pub need: Need,
    /// `None` keeps the generators that the room has cards for.
    pub loadout: Option<Vec<String>>,
    pub big_matches: bool,
    pub mischief: bool,
}

impl Catalogue {
    pub fn generator(&self, id: &str) -> Option<&Generator> {
        self.generators.iter().find(|generator| generator.id == id)
    }

    pub fn setup(&self, room: &Setup, options: &ChallengeOptions) -> Setup {
        let mut setup = Setup {
            need: options.need,
            big_matches: options.big_matches.then_some(self.progression.big_matches),
            mischief: options.mischief.then(|| self.mischief.clone()),
            ..room.clone()
        };
        if let Some(loadout) = &options.loadout {
            setup.generators =
                loadout.iter().filter_map(|id| self.generator(id)).cloned().collect();
            let extra = self.progression.stubbornness.iter().take(loadout.len()).next_back();
            for station in &mut setup.stations {
                station.cost = station
                    .cost
                    .plus(*extra.unwrap_or(&Willingness::ZERO))
                    .min(room.max_willingness);
            }
        }
        for generator in &mut setup.generators {
            generator.reward = generator.reward_for(options.need);
        }
        setup
    }
}
