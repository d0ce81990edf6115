//! What lasts between visits, and its text form.

use crate::{
    Board, Challenge, Collection, Colours, Event, Gift, Household, MischiefState, Mood, Need,
    NeedLevel, Settings, Tally,
    table::{self, TableError},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// A player's progress. Willingness is never part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    version: u32,
    pub needs: BTreeMap<Need, NeedLevel>,
    pub mood: Mood,
    pub guidance_seen: bool,
    pub settings: Settings,
    /// How many challenges have been won.
    pub affection: u32,
    /// In the order that they were given.
    pub unlocks: Vec<Gift>,
    /// Generators by id, oldest pick first.
    pub loadout: Vec<String>,
    pub coat: Option<String>,
    pub accessory: Option<String>,
    /// The clips that have been seen.
    pub album: BTreeSet<String>,
    /// Up to when the needs have drifted, in seconds since 1970.
    pub clock: Option<u64>,
    /// The need of the last challenge that was won.
    pub last_need: Option<Need>,
    /// The room to open in, outside a run.
    pub room: Option<String>,
    pub under_way: Option<UnderWay>,
    #[serde(default)]
    pub helpers: Collection,
    #[serde(default, skip_serializing_if = "Household::is_new")]
    pub household: Household,
    /// For each challenge under way, by its level. `None` is the one at home.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) stakes: BTreeMap<Option<String>, Stake>,
    /// The latest gift, until it has been shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) unseen_gift: Option<Gift>,
    /// The id of each room's scene by its path, so that the room is found again if it moves.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) room_ids: BTreeMap<String, String>,
    /// Only in an exported file: the text of each other part of the player's progress, by its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    parts: BTreeMap<String, String>,
}

/// What the player has put into a challenge under way.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Stake {
    /// The generators that it is played with.
    pub loadout: Vec<String>,
    /// What bought the willingness that has not been spent. It comes back in place of that.
    pub colours: Colours,
}

/// A challenge that has been begun and not won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct UnderWay {
    pub need: Need,
    pub board: Option<Board>,
    pub bank: Colours,
    pub scheme: Option<MischiefState>,
    #[serde(default)]
    pub tally: Tally,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    #[serde(rename = "version")]
    _version: u32,
    needs: BTreeMap<Need, NeedLevel>,
    mood: Mood,
    guidance_seen: bool,
}

impl From<Version1> for Save {
    /// It was written only at a care, so a need that is not zero was in the middle of its challenge.
    fn from(Version1 { needs, mood, guidance_seen, .. }: Version1) -> Self {
        let unfinished = needs.iter().find(|(_, level)| **level > NeedLevel::ZERO);
        let under_way = unfinished.map(|(&need, _)| UnderWay {
            need,
            board: None,
            bank: Colours::new(),
            scheme: None,
            tally: Tally::default(),
        });
        Self { needs, guidance_seen, under_way, ..Self::new(mood) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("{0}")]
    Damaged(#[from] TableError),
    #[error("it has format version {0}, and this game reads up to version {current}", current = Save::VERSION)]
    UnknownVersion(u32),
    #[error("it is larger than 1 MB, which no save is")]
    TooLarge,
}

impl SaveError {
    /// Whether the save may be sound, and only needs a later release to read it.
    pub fn is_from_newer_release(&self) -> bool {
        matches!(*self, Self::UnknownVersion(version) if version > Save::VERSION)
    }
}

impl Save {
    pub const VERSION: u32 = 4;
    pub const MOST_BYTES: usize = 1_000_000;

    /// The save of a player who has done nothing yet.
    pub fn new(mood: Mood) -> Self {
        Self { version: Self::VERSION, mood, ..Self::default() }
    }

    #[must_use]
    pub fn with_settings(self, settings: Settings) -> Self {
        Self { settings, ..self }
    }

    /// For an exported file, which holds the other places' parts too.
    #[must_use]
    pub fn with_other_parts(self, parts: BTreeMap<String, String>) -> Self {
        Self { parts, ..self }
    }

    pub fn take_other_parts(&mut self) -> BTreeMap<String, String> {
        std::mem::take(&mut self.parts)
    }

    /// Takes in how a challenge stands. Other needs stay as they were, and so does the challenge at
    /// home while a run is played.
    pub fn record(&mut self, challenge: &Challenge) {
        let (need, bookmark) = (challenge.setup().need, challenge.bookmark());
        self.mood = challenge.mood();
        let stake = self.stakes.entry(self.helpers.playing.clone()).or_default();
        stake.loadout = challenge.setup().generators.iter().map(|it| it.id.clone()).collect();
        stake.colours.retain(|_, _| challenge.willingness().0 > 0);
        if challenge.need() == NeedLevel::ZERO {
            self.stakes.remove(&self.helpers.playing);
        }
        let under_way = (challenge.need() > NeedLevel::ZERO).then_some(UnderWay {
            need,
            board: bookmark.board,
            bank: bookmark.bank,
            scheme: bookmark.scheme,
            tally: bookmark.tally,
        });
        let Some(run) = self.helpers.run_mut() else {
            self.needs.insert(need, challenge.need());
            self.under_way = under_way;
            return;
        };
        run.under_way = under_way.map(|under_way| (under_way, challenge.need()));
        if run.under_way.is_none() && self.under_way.as_ref().is_none_or(|it| it.need != need) {
            self.needs.insert(need, NeedLevel::ZERO);
        }
    }

    /// [`Save::record`], given the events that have just happened. With them it also keeps what the
    /// cat's willingness has cost.
    pub fn record_events(&mut self, challenge: &Challenge, events: &[Event]) {
        let colours = &mut self.stakes.entry(self.helpers.playing.clone()).or_default().colours;
        let willingness = challenge.willingness();
        for event in events {
            match event {
                Event::Charmed { spent, gained } => {
                    // Whatever was kept from before a reload has come back already.
                    colours.retain(|_, _| willingness > *gained);
                    for (&colour, &amount) in spent {
                        let kept = colours.entry(colour).or_default();
                        *kept = kept.plus(amount);
                    }
                }
                Event::Cared { spent, .. } => {
                    let [left, all] =
                        [willingness, willingness.plus(*spent)].map(|it| u64::from(it.0));
                    for kept in colours.values_mut() {
                        kept.0 = (u64::from(kept.0) * left / all.max(1)) as u32;
                    }
                }
                _ => {}
            }
        }
        self.record(challenge);
    }

    /// Whether the next check-in resumes a challenge, of a run or at home.
    pub fn has_begun_challenge(&self) -> bool {
        self.helpers.run().map_or(self.under_way.is_some(), |run| run.under_way.is_some())
    }

    /// The room to open in.
    pub fn whereabouts(&self) -> Option<&str> {
        self.helpers.run().map(|run| run.room.as_str()).or(self.room.as_deref())
    }

    /// Whether a challenge begun from one save can carry on with the other. Settings, the album,
    /// the cat's outfit, the deck and needs that have only drifted make no difference.
    pub fn is_at_same_point_as(&self, other: &Self) -> bool {
        let need = |save: &Self| save.needs.get(&save.under_way.as_ref()?.need).copied();
        (&self.under_way, need(self), self.affection, &self.unlocks, &self.loadout, &self.room)
            == (
                &other.under_way,
                need(other),
                other.affection,
                &other.unlocks,
                &other.loadout,
                &other.room,
            )
            && (&self.helpers.playing, self.helpers.run())
                == (&other.helpers.playing, other.helpers.run())
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, SaveError> {
        if bytes.len() > Self::MOST_BYTES {
            return Err(SaveError::TooLarge);
        }
        match table::version(bytes)? {
            1 => Ok(table::parse::<Version1>(bytes)?.into()),
            2 | 3 => {
                // Their other missing fields start empty.
                let mut save = Self { version: Self::VERSION, ..table::parse(bytes)? };
                save.household.knows_every_trick = save.unlocks.contains(&Gift::Mischief);
                Ok(save)
            }
            Self::VERSION => Ok(table::parse(bytes)?),
            other => Err(SaveError::UnknownVersion(other)),
        }
    }

    pub fn to_text(&self) -> Result<String, ron::Error> {
        table::to_text(self)
    }
}
