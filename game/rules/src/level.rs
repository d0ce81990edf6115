//! Star levels, as designers write them.

use crate::{Catalogue, Mischief, Need, SetupError, Subject, TrickKind};
use serde::Deserialize;

/// The most days that the scoreboard can show.
const LONGEST_RUN: usize = 7;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub id: String,
    pub days: Vec<Day>,
    /// Used turns from one trick to the next.
    pub countdown: u32,
    /// Which of the mischief table's tricks are played.
    pub tricks: Vec<TrickKind>,
    /// Helpers by id.
    pub awards: Vec<String>,
}

/// One challenge of a run.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Day {
    pub room: String,
    pub need: Need,
}

impl Level {
    /// `None` for a level without tricks.
    pub fn mischief(&self, all: &Mischief) -> Option<Mischief> {
        let tricks: Vec<_> =
            self.tricks.iter().filter_map(|&kind| all.trick(kind)).cloned().collect();
        (!tricks.is_empty()).then_some(Mischief { countdown: self.countdown, tricks, ..*all })
    }
}

impl Catalogue {
    pub fn level(&self, id: &str) -> Option<&Level> {
        self.levels.iter().find(|level| level.id == id)
    }

    /// What would stop a helper or a level from being played.
    pub fn helper_faults(&self) -> Vec<SetupError> {
        let levels = self.levels.iter().filter_map(|level| self.validate_level(level).err());
        self.helpers.faults().into_iter().chain(levels).collect()
    }

    /// What the game would play on without: helpers that nobody can have, and tricks that are gone.
    pub fn loose_ends(&self) -> impl Iterator<Item = SetupError> {
        let missing_trick = |level: &Level| {
            let kind = level.tricks.iter().find(|&&kind| self.mischief.trick(kind).is_none())?;
            Some(SetupError {
                subject: Subject::Level(level.id.clone()),
                cause: format!("the mischief table has no {kind}. Add it there, or delete it here"),
            })
        };
        self.unawarded().chain(self.levels.iter().filter_map(missing_trick))
    }

    fn unawarded(&self) -> impl Iterator<Item = SetupError> {
        let is_awarded = |id| self.levels.iter().any(|level| level.awards.contains(id));
        self.helpers.helpers.iter().filter(move |it| !is_awarded(&it.id)).map(|it| SetupError {
            subject: Subject::Helper(it.id.clone()),
            cause: "no level awards it. Add its id to a level's awards".into(),
        })
    }

    fn validate_level(&self, level: &Level) -> Result<(), SetupError> {
        let subject = Subject::Level(level.id.clone());
        subject.own_id(&level.id, self.levels.iter().map(|level| &level.id))?;
        subject.within("the number of its days", level.days.len(), 1..=LONGEST_RUN)?;
        subject.within("countdown", level.countdown, 2..=Mischief::LONGEST_COUNTDOWN)?;
        for (place, &kind) in level.tricks.iter().enumerate() {
            subject.require(!level.tricks[..place].contains(&kind), || {
                format!("{kind} is listed twice. Delete one")
            })?;
        }
        level.awards.iter().try_for_each(|id| {
            let awards = self.levels.iter().flat_map(|level| &level.awards);
            subject.require(self.helpers.helper(id).is_some(), || {
                format!("it awards {id:?}, but there is no such helper. Correct the id")
            })?;
            subject.require(awards.filter(|other| *other == id).count() == 1, || {
                format!("{id:?} is awarded more than once. Delete one")
            })
        })
    }
}
