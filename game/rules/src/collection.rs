//! The part of a save that holds helper cats, runs and bests.

use crate::{Catalogue, DECK_SIZE, Day, Level, NeedLevel, Points, UnderWay};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Helpers and levels go by id. One that the tables no longer have is kept, and passed over.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Collection {
    /// In the order that they were awarded.
    pub owned: Vec<String>,
    /// Oldest pick first.
    pub deck: Vec<String>,
    /// A level has one from its first completion.
    pub bests: BTreeMap<String, Points>,
    /// Each level's unfinished run.
    pub runs: BTreeMap<String, Run>,
    /// The level whose run is being played. `None` at home.
    pub playing: Option<String>,
    /// Until the player has seen it. Its awards are already owned.
    pub victory: Option<Victory>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Run {
    /// How many days have been won.
    pub day: usize,
    /// What they earned.
    pub points: Points,
    /// This day's, so that it is known before the tables have loaded.
    pub room: String,
    /// This day's challenge and what is left of its need, once it has been begun.
    pub under_way: Option<(UnderWay, NeedLevel)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Victory {
    pub level: String,
    pub points: Points,
    /// The best before this run.
    pub old_best: Option<Points>,
    pub awards: Vec<String>,
}

impl Collection {
    pub fn run(&self) -> Option<&Run> {
        self.runs.get(self.playing.as_ref()?)
    }

    pub(crate) fn run_mut(&mut self) -> Option<&mut Run> {
        self.runs.get_mut(self.playing.as_ref()?)
    }

    /// The level being played, and its present day. A run that has outlasted its level is on the last.
    pub fn today<'a>(&self, catalogue: &'a Catalogue) -> Option<(&'a Level, &'a Day)> {
        let level = catalogue.level(self.playing.as_ref()?)?;
        Some((level, level.days.get(self.run()?.day).or(level.days.last())?))
    }

    /// Takes up what the tables say now. A run whose level has gone is left.
    pub fn follow(&mut self, catalogue: &Catalogue) {
        match (self.today(catalogue), self.run_mut()) {
            (Some((_, day)), Some(run)) => run.room = day.room.clone(),
            _ => self.leave(),
        }
    }

    /// The first level is open, and each completion opens the next.
    pub fn is_open(&self, id: &str, levels: &[Level]) -> bool {
        let place = levels.iter().position(|level| level.id == id);
        let before = |place: usize| place.checked_sub(1).map(|before| &levels[before].id);
        place.is_some_and(|place| {
            self.bests.contains_key(id)
                || before(place).is_none_or(|it| self.bests.contains_key(it))
        })
    }

    /// Starts or resumes an open level's run. Whatever was being played waits as it is.
    pub fn enter(&mut self, id: &str, catalogue: &Catalogue) {
        if self.is_open(id, &catalogue.levels) {
            self.runs.entry(id.into()).or_default();
            self.playing = Some(id.into());
            self.follow(catalogue);
        }
    }

    pub fn leave(&mut self) {
        self.playing = None;
    }

    /// The deck as it can be played.
    pub fn deck_in(&self, catalogue: &Catalogue) -> Vec<String> {
        let mut deck = Vec::new();
        for id in self.deck.iter().filter(|id| catalogue.helpers.helper(id).is_some()) {
            if self.owned.contains(id) && !deck.contains(id) && deck.len() < DECK_SIZE {
                deck.push(id.clone());
            }
        }
        deck
    }

    /// Takes an owned helper out of the deck, or puts it in. In a full deck it replaces the oldest.
    pub fn toggle(&mut self, id: &str, catalogue: &Catalogue) {
        self.deck = self.deck_in(catalogue);
        if let Some(place) = self.deck.iter().position(|picked| picked == id) {
            self.deck.remove(place);
        } else if self.owned.iter().any(|owned| owned == id) {
            self.deck.push(id.into());
            self.deck.drain(..self.deck.len().saturating_sub(DECK_SIZE));
        }
    }

    /// Counts a won day. The last ends the run, and awards what the player does not have yet.
    pub fn finish_day(&mut self, earned: Points, catalogue: &Catalogue) {
        let (Some((level, _)), Some(run)) = (self.today(catalogue), self.run_mut()) else { return };
        (run.day, run.points) = (run.day.saturating_add(1), run.points.plus(earned));
        run.under_way = None;
        if let Some(tomorrow) = level.days.get(run.day) {
            run.room = tomorrow.room.clone();
            return;
        }
        let (points, old_best) = (run.points, self.bests.get(&level.id).copied());
        let awards: Vec<_> =
            level.awards.iter().filter(|id| !self.owned.contains(id)).cloned().collect();
        self.owned.extend(awards.clone());
        self.bests.insert(level.id.clone(), points.max(old_best.unwrap_or_default()));
        self.runs.remove(&level.id);
        self.playing = None;
        self.victory = Some(Victory { level: level.id.clone(), points, old_best, awards });
    }
}
