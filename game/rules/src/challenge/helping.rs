//! The deck in play. Helpers act only between transactions.

use super::{Activity, Challenge, turn::Answer};
use crate::{
    Boost, Cell, Colour, Deed, Event, FullCascade, Helper, HelperKind, Interaction, NeedLevel,
    Refusal, Seat, Trigger, edition::Edition,
};

impl Challenge {
    pub fn deck(&self) -> impl Iterator<Item = (&Helper, &Seat)> {
        let table = self.setup.helpers.as_ref();
        self.tally.deck.iter().filter_map(move |seat| Some((table?.helper(&seat.id)?, seat)))
    }

    /// What the passive helpers add up to.
    pub fn standing_boost(&self) -> Boost {
        let passives = self.deck().filter(|it| matches!(it.0.kind, HelperKind::Passive { .. }));
        passives.map(|(helper, _)| helper.gives()).fold(Boost::default(), |sum, more| Boost {
            points: sum.points.plus(more.points),
            multiplier: sum.multiplier.plus(more.multiplier),
            turns: sum.turns + more.turns,
        })
    }

    /// Whether a combo cannot fire any more, because matches have stopped scoring.
    pub fn is_dozing(&self, helper: &Helper) -> bool {
        let is_combo = helper.trigger().and_then(Trigger::combo).is_some();
        is_combo && self.is_past_par() && self.edition > Edition::First
    }

    /// Whether a match of this colour keeps the chain: a generator costs it, or a combo in the deck asks for it.
    pub fn keeps_chain(&self, colour: Colour) -> bool {
        let is_asked_for =
            self.deck().filter_map(|it| it.0.trigger()).any(|it| it.asks_for(colour));
        self.is_useful(colour) || (is_asked_for && self.edition > Edition::First)
    }

    /// The helper, if it is an active one of the deck that could be used now.
    pub fn available_helper(&self, id: &str) -> Result<&Helper, Refusal> {
        self.check_deciding()?;
        let seated = self.deck().find(|(helper, _)| helper.id == id);
        match seated.ok_or_else(|| Refusal::UnknownId(id.into()))? {
            (helper, _) if helper.ability().is_none() => Err(Refusal::NotActive),
            (_, &Seat { rest: turns @ 1.., .. }) => Err(Refusal::Resting { turns }),
            (helper, _) => Ok(helper),
        }
    }

    pub(super) fn choose_deck(&mut self, ids: &[String]) -> Answer {
        self.check_deciding()?;
        let (leaving, turns_given) = (self.tally.deck.clone(), self.standing_boost().turns);
        self.tally.seat(ids, self.setup.helpers.as_ref().ok_or(Refusal::OutOfOrder)?);
        if self.edition == Edition::First {
            return Ok(vec![Event::DeckChanged]);
        }
        // One that comes back goes on resting from where it left off.
        self.benched.extend(leaving.into_iter().map(|seat| (seat.id, seat.rest)));
        for seat in &mut self.tally.deck {
            seat.rest = self.benched.remove(&seat.id).unwrap_or(seat.rest);
        }
        // Later on, a passive helper could be taken out and put back for turns without end.
        if let Some(scheme) = self.scheme.as_mut().filter(|_| !self.tally.is_under_way()) {
            scheme.countdown = scheme.countdown.saturating_sub(turns_given).max(1);
            self.delay_mischief(self.standing_boost().turns);
        }
        Ok(vec![Event::DeckChanged])
    }

    /// It takes no turn, and leaves the chain as it is.
    pub(super) fn use_helper(&mut self, id: &str, target: Option<Cell>) -> Answer {
        let helper = self.available_helper(id)?.clone();
        let ability = helper.ability().ok_or(Refusal::NotActive)?;
        let cells = target.map(|target| ability.reach(&self.board, target)).unwrap_or_default();
        if ability.takes_target() && cells.is_empty() {
            return Err(Refusal::NoTarget);
        }
        self.tally.was_helped = true;
        for seat in self.tally.deck.iter_mut().filter(|seat| seat.id == id) {
            seat.rest = helper.cooldown();
        }
        let (leaves_wildcards, terms) = (ability.leaves_wildcards(), self.terms());
        let cascade =
            FullCascade::strike(&self.board, &cells, leaves_wildcards, &terms, &mut self.random);
        let cascade = cascade.map(|cascade| self.resolve(cascade, &terms));
        let mut events =
            vec![Event::HelperActed(Deed { helper: helper.id.clone(), ability, cells, cascade })];
        events.extend(self.counting(|game, _| vec![game.fire(&helper)]));
        Ok(events)
    }

    pub(super) fn tell_helpers_of(&mut self, matched: Colour) -> Vec<Event> {
        if self.deck().any(|(helper, _)| self.is_dozing(helper)) {
            return Vec::new();
        }
        let setup = self.setup.clone();
        let hear = |seat: &mut Seat| {
            let helper = setup.helpers.as_ref()?.helper(&seat.id)?;
            helper.trigger()?.hear(&mut seat.progress, matched).then_some(helper)
        };
        let fired: Vec<_> = self.tally.deck.iter_mut().filter_map(hear).collect();
        fired.into_iter().map(|helper| self.fire(helper)).collect()
    }

    /// The helpers whose knacks a cascade has used, and after the first swap any that are new.
    pub(super) fn take_bows(&mut self, cascade: &FullCascade) -> Vec<Event> {
        let is_first = !cascade.is_strike && std::mem::take(&mut self.is_unplayed);
        let bows = |helper: &&Helper| {
            let knack = self.rules.knacks.get(&helper.id);
            knack.is_some_and(|knack| cascade.knacks.contains(knack))
                || (is_first && self.rules.debuts.contains(&helper.id))
        };
        let bowing: Vec<_> = self.deck().map(|it| it.0).filter(bows).cloned().collect();
        let bow = |game: &mut Self, helper: &Helper| match helper.kind {
            HelperKind::Reactive { .. } => game.fire(helper),
            _ => Event::HelperFired(helper.id.clone()),
        };
        self.counting(|game, _| bowing.iter().map(|helper| bow(game, helper)).collect())
    }

    /// What follows a care that has committed, once its transaction is over.
    pub(super) fn cheer_care(&mut self) -> Vec<Event> {
        let is_due = matches!(&self.activity, Activity::Interacting(it)
            if matches!(it.interaction, Interaction::Care(_)) && !it.is_reserving());
        let cheers = |helper: &&Helper| match helper.trigger() {
            Some(Trigger::Care) => is_due,
            Some(Trigger::Win) => is_due && self.need == NeedLevel::ZERO,
            _ => false,
        };
        let fired: Vec<_> = self.deck().map(|it| it.0).filter(cheers).cloned().collect();
        self.counting(|game, _| fired.iter().map(|helper| game.fire(helper)).collect())
    }

    fn fire(&mut self, helper: &Helper) -> Event {
        let boost = helper.gives();
        self.earn(boost.points);
        self.tally.bonus = self.tally.bonus.plus(boost.multiplier);
        self.delay_mischief(boost.turns);
        Event::HelperFired(helper.id.clone())
    }

    pub(super) fn delay_mischief(&mut self, turns: u32) {
        if let Some(scheme) = &mut self.scheme {
            scheme.countdown = (scheme.countdown + turns).min(self.edition.longest_delay());
        }
    }
}
