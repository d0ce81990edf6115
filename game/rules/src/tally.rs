//! The score and the chain: what designers write, and how they stand in a challenge.

use crate::{ComboProgress, DECK_SIZE, HelperTable, Percent, Points, SetupError, Subject};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scoring {
    pub tile: Points,
    /// For each match, times the number of waves before its own.
    pub cascade: Points,
    pub care: Points,
    /// What each link of the chain adds to the multiplier.
    pub link: Percent,
    /// The used turns in which the board scores. Without a limit, dawdling would beat any skill.
    pub par: u32,
    /// For each turn of par that is left at the win. It is not multiplied.
    pub spare_turn: Points,
}

impl Scoring {
    pub(crate) fn validate(&self) -> Result<(), SetupError> {
        let (subject, Self { tile, cascade, care, link, par, spare_turn }) =
            (Subject::Scoring, self);
        let points =
            [("tile", tile), ("cascade", cascade), ("care", care), ("spare_turn", spare_turn)];
        points.iter().try_for_each(|(field, points)| subject.within(field, points.0, 0..=9999))?;
        subject.within("link", link.0, 0..=100)?;
        subject.within("par", *par, 1..=999)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tally {
    pub points: Points,
    /// Useful turns running.
    pub chain: u32,
    /// What helpers have added to the multiplier since the chain last broke.
    pub bonus: Percent,
    /// Used turns, counted across reloads.
    pub turns: u32,
    /// Whether an active helper has been used.
    pub was_helped: bool,
    pub deck: Vec<Seat>,
}

/// A helper in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Seat {
    pub id: String,
    pub progress: ComboProgress,
    /// Used turns until an active helper is ready.
    pub rest: u32,
}

impl Tally {
    pub const MOST_MULTIPLIER: Percent = Percent(990);

    /// Seats the first of `ids` that exist. Those that stay keep their progress. One that joins a
    /// challenge under way has to rest first, or changing the deck would skip a cooldown.
    pub fn seat(&mut self, ids: &[String], table: &HelperTable) {
        let is_under_way = self.is_under_way();
        let mut deck: Vec<Seat> = Vec::new();
        for helper in ids.iter().filter_map(|id| table.helper(id)) {
            if deck.len() < DECK_SIZE && deck.iter().all(|seat| seat.id != helper.id) {
                let old = self.deck.iter().find(|seat| seat.id == helper.id);
                let rest = old.map_or(if is_under_way { u32::MAX } else { 0 }, |seat| seat.rest);
                deck.push(Seat {
                    id: helper.id.clone(),
                    progress: old.map(|seat| seat.progress.clone()).unwrap_or_default(),
                    rest: rest.min(helper.cooldown()),
                });
            }
        }
        self.deck = deck;
    }

    pub(crate) fn is_under_way(&self) -> bool {
        self.turns > 0 || self.points > Points::ZERO || self.was_helped
    }

    pub fn ids(&self) -> Vec<String> {
        self.deck.iter().map(|seat| seat.id.clone()).collect()
    }

    /// Returns whether there was anything to lose.
    pub(crate) fn break_chain(&mut self) -> bool {
        let before = self.clone();
        (self.chain, self.bonus) = (0, Percent::ZERO);
        self.deck.iter_mut().for_each(|seat| seat.progress = ComboProgress::default());
        *self != before
    }

    pub(crate) fn use_turn(&mut self) {
        self.turns = self.turns.saturating_add(1);
        self.deck.iter_mut().for_each(|seat| seat.rest = seat.rest.saturating_sub(1));
    }
}
