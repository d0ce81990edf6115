//! The way through the game, as designers write it: the opening lessons, each day's own board, and
//! what the home can gain. A project without these tables has plain boards throughout.

mod check_in;
mod faults;
mod household;
mod outing;
mod plan;
mod shortcut;
mod winning;

pub use check_in::{FullCheckIn, Stage};
pub use household::{Bond, Furniture, HomeTable, Household};
pub use outing::Outing;
pub use plan::{DayPlan, Demand, Lesson, Novelty, Plan};
pub use winning::{DayResult, Winnings};

use crate::{Catalogue, Collection, Knack, Level, Payouts, Points, table};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BoardTable {
    pub payouts: Payouts,
    /// What each spare turn pays when a day is won.
    pub finale: Points,
    /// By the id of the helper that has it.
    #[serde(deserialize_with = "table::unique_keys")]
    pub knacks: BTreeMap<String, Knack>,
    /// For a challenge at home that no lesson is about.
    pub home: Plan,
    pub lessons: Vec<Lesson>,
}

/// The plans of each level's days, in their order, by the level's id.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct DayTable(
    #[serde(deserialize_with = "table::unique_keys")] BTreeMap<String, Vec<DayPlan>>,
);

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Course {
    pub board: BoardTable,
    pub days: DayTable,
    pub home: HomeTable,
}

impl Course {
    pub fn new(board: BoardTable, days: DayTable, home: HomeTable) -> Self {
        Self { board, days, home }
    }

    /// The plans of a level's days. Days past the last plan have plain boards.
    pub fn days_of(&self, level: &str) -> &[DayPlan] {
        self.days.0.get(level).map_or(&[], Vec::as_slice)
    }

    /// Every planned day in the order of play, each with its level and its place there.
    pub fn all_days<'a>(
        &'a self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = (&'a Level, usize, &'a DayPlan)> + Clone {
        catalogue.levels.iter().flat_map(|level| {
            let plans = self.days_of(&level.id).iter().take(level.days.len()).enumerate();
            plans.map(move |(place, plan)| (level, place, plan))
        })
    }

    /// The plan of the day that is being played, in a run or on an outing.
    pub fn day<'a>(
        &'a self,
        helpers: &Collection,
        catalogue: &'a Catalogue,
    ) -> Option<&'a DayPlan> {
        let id = helpers.playing.as_ref()?;
        if let Some(outing) = Outing::from_id(id) {
            return Some(self.day_of(&outing, catalogue)?.2);
        }
        let last = catalogue.level(id)?.days.len().checked_sub(1)?;
        self.days_of(id).get(helpers.run()?.day.min(last))
    }

    /// The lesson for a player with so many wins.
    pub fn lesson(&self, wins: u32) -> Option<&Lesson> {
        self.board.lessons.iter().find(|lesson| lesson.wins == wins)
    }

    pub(crate) fn helpers_brought(&self, wins: u32) -> impl Iterator<Item = &String> {
        self.novelties(wins).filter_map(Novelty::helper)
    }

    /// All that the lessons have brought to a player with so many wins.
    fn novelties(&self, wins: u32) -> impl Iterator<Item = &Novelty> {
        self.board.lessons.iter().filter(move |it| it.wins <= wins).flat_map(|it| &it.brings)
    }
}
