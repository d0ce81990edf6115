//! Earning points, and building or breaking the chain. None of it happens without helpers.

use super::Challenge;
use crate::{Colour, Event, FullCascade, NeedLevel, Percent, Points, Scoring, Tally};

impl Challenge {
    /// `None` in a challenge that keeps no score.
    pub fn tally(&self) -> Option<&Tally> {
        self.setup.helpers.as_ref().map(|_| &self.tally)
    }

    fn scoring(&self) -> Option<Scoring> {
        Some(self.setup.helpers.as_ref()?.scoring)
    }

    /// One, plus the chain's links, the passive helpers and what the others have added.
    pub fn multiplier(&self) -> Percent {
        let links = self.scoring().map_or(0, |it| it.link.0.saturating_mul(self.tally.chain));
        let parts = [Percent(links), self.standing_boost().multiplier, self.tally.bonus];
        parts.into_iter().fold(Percent(100), Percent::plus).min(Tally::MOST_MULTIPLIER)
    }

    /// Whether the board has stopped scoring.
    pub fn is_past_par(&self) -> bool {
        self.scoring().is_some_and(|scoring| self.tally.turns >= scoring.par)
    }

    /// Whether any generator of the loadout costs this colour.
    pub fn is_useful(&self, colour: Colour) -> bool {
        self.setup.generators.iter().any(|generator| generator.costs.contains_key(&colour))
    }

    pub(super) fn earn(&mut self, points: Points) {
        let earned = u64::from(points.0) * u64::from(self.multiplier().0) / 100;
        self.tally.points = self.tally.points.plus(Points(earned.try_into().unwrap_or(u32::MAX)));
    }

    /// Runs `count`, and adds to its events what it earned in all.
    pub(super) fn counting(
        &mut self,
        count: impl FnOnce(&mut Self, Scoring) -> Vec<Event>,
    ) -> Vec<Event> {
        let (Some(scoring), before) = (self.scoring(), self.tally.points) else {
            return Vec::new();
        };
        let mut events = count(self, scoring);
        let earned = self.tally.points.minus(before);
        events.extend((earned > Points::ZERO).then_some(Event::Scored(earned)));
        events
    }

    /// Matches count wave by wave, and within a wave in reading order. A swap's link, or its break,
    /// comes after them. What a toy or a helper clears is no match, and a helper takes no turn.
    pub(super) fn score_cascade(&mut self, cascade: &FullCascade) -> Vec<Event> {
        self.counting(|game, scoring| {
            let (mut events, before) = (Vec::new(), game.tally.points);
            for (depth, wave) in (0..).zip(&cascade.waves) {
                let mut scores = Vec::from_iter(wave.scores.iter().map(|it| &it.of).enumerate());
                scores.sort_by_key(|(_, found)| found.cells.first().copied());
                for (place, found) in scores {
                    let tiles = scoring.tile.0 * found.cells.len() as u32;
                    game.earn(Points(tiles).plus(Points(scoring.cascade.0.saturating_mul(depth))));
                    if place < wave.matches {
                        game.earn(game.standing_boost().points);
                        events.extend(game.tell_helpers_of(found.colour));
                    }
                }
            }
            if game.is_past_par() {
                game.tally.points = before;
            }
            if !cascade.is_strike {
                let is_useful = cascade.gains().into_keys().any(|colour| game.keeps_chain(colour));
                events.extend(if is_useful { Some(game.add_link()) } else { game.break_chain() });
            }
            events
        })
    }

    /// A generator or a care has committed.
    pub(super) fn score_commit(&mut self, is_care: bool) -> Vec<Event> {
        self.counting(|game, scoring| {
            if is_care {
                game.earn(scoring.care);
            }
            if game.need == NeedLevel::ZERO {
                let spare = scoring.par.saturating_sub(game.tally.turns);
                game.tally.points = game.tally.points.plus(Points(scoring.spare_turn.0 * spare));
            }
            vec![game.add_link()]
        })
    }

    fn add_link(&mut self) -> Event {
        self.tally.chain = self.tally.chain.saturating_add(1);
        Event::ChainGrew
    }

    pub(super) fn break_chain(&mut self) -> Option<Event> {
        self.tally.break_chain().then_some(Event::ChainBroke)
    }
}
