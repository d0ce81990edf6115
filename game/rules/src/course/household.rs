//! What makes the cat and its home the player's own: paws, furniture, a name and keepsakes.

use super::{Course, DayPlan, DayResult};
use crate::{Catalogue, Level, Save};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Furniture {
    /// Its name is the message `furniture-ID`.
    pub id: String,
    /// The paws that unlock it. They are counted, and never spent.
    pub paws: u32,
    pub sprite: String,
    /// Its size in design pixels, and where the cat's feet go, from the middle of its bottom edge.
    pub size: (f32, f32),
    pub seat: (f32, f32),
    /// What the cat does on it.
    pub clip: String,
}

/// A stage of the cat's affection.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Bond {
    /// Its name is the message `bond-ID`.
    pub id: String,
    /// It begins at this many wins.
    pub wins: u32,
    pub icon: String,
    /// The cat's clips for a player who arrives, and for one who leaves it alone.
    pub greeting: String,
    pub idle: String,
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct HomeTable {
    pub furniture: Vec<Furniture>,
    pub bonds: Vec<Bond>,
    /// Sprites of what the cat brings after an absence, in the order that they come.
    pub keepsakes: Vec<String>,
}

impl HomeTable {
    pub fn bond(&self, wins: u32) -> Option<&Bond> {
        self.bonds.iter().filter(|bond| bond.wins <= wins).max_by_key(|bond| bond.wins)
    }

    pub fn piece(&self, id: &str) -> Option<&Furniture> {
        self.furniture.iter().find(|piece| piece.id == id)
    }
}

/// A part of the save. Whatever the tables no longer have is kept, and passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Household {
    /// Empty until the player has given one.
    pub name: String,
    /// The most that each day has earned, by its id.
    pub paws: BTreeMap<String, u32>,
    /// The id of the piece at each anchor, by the anchor's id.
    pub furniture: BTreeMap<String, String>,
    pub keepsakes: Vec<String>,
    /// The best result of the latest of today's boards to be won.
    pub daily: Option<DayResult>,
    /// Helpers that have yet to be played with.
    pub(crate) newcomers: Vec<String>,
    /// The number of wins at which a loadout was last chosen for the player.
    pub(crate) advised_at: Option<u32>,
    /// For a player who met all of the cat's tricks at once, in an earlier release.
    pub(crate) knows_every_trick: bool,
}

impl Household {
    /// In letters.
    pub const LONGEST_NAME: usize = 12;

    pub(crate) fn is_new(&self) -> bool {
        *self == Self::default()
    }

    /// Puts a piece at an anchor, and takes it from any other. With `None`, clears the anchor.
    pub fn furnish(&mut self, anchor: &str, piece: Option<&str>) {
        self.furniture.retain(|at, placed| at != anchor && Some(placed.as_str()) != piece);
        self.furniture.extend(piece.map(|piece| (anchor.into(), piece.into())));
    }

    /// Adds the first keepsake that the cat has not brought yet, and returns it.
    pub fn find_keepsake<'a>(&mut self, home: &'a HomeTable) -> Option<&'a str> {
        let found = home.keepsakes.iter().find(|it| !self.keepsakes.contains(it))?;
        self.keepsakes.push(found.clone());
        Some(found)
    }
}

impl Save {
    /// What one day of a level has earned. A day that was won before it had paws counts one.
    pub fn paws_of(&self, level: &Level, place: usize, course: &Course) -> u32 {
        let Some(plan) = course.days_of(&level.id).get(place) else { return 0 };
        let is_won = self.helpers.bests.contains_key(&level.id)
            || self.helpers.runs.get(&level.id).is_some_and(|run| run.day > place);
        let earned = self.household.paws.get(&plan.id).copied().unwrap_or(0);
        earned.clamp(u32::from(is_won), DayPlan::MOST_PAWS)
    }

    pub fn paws(&self, catalogue: &Catalogue, course: &Course) -> u32 {
        course.all_days(catalogue).map(|(level, place, _)| self.paws_of(level, place, course)).sum()
    }
}
