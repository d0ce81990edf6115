//! The turn controller: one decision at a time, each carried through to its end.

use super::{Activity, Challenge};
use crate::{
    CancelReason, Command, Event, Interaction, NeedLevel, Phase, Refusal, Transaction,
    TransactionState::{
        self, Cancelled, Committed, Completing, Idle, Performing, Reserved, Starting,
    },
    Willingness,
};
use std::time::Duration;

pub(super) type Answer = Result<Vec<Event>, Refusal>;

impl Challenge {
    /// Carries out a command and reports what happened, or refuses it and changes nothing.
    pub fn apply(&mut self, command: &Command) -> Answer {
        match command {
            Command::Swap(swap) => self.swap(*swap),
            Command::Settle => self.settle(),
            Command::UseGenerator(id) => {
                self.check_deciding()?;
                Ok(self.reserve(Interaction::Generator(self.available_generator(id)?.into_owned())))
            }
            Command::Care(id) => {
                self.check_deciding()?;
                Ok(self.reserve(Interaction::Care(self.available_station(id)?.clone())))
            }
            Command::Start => self.advance(Reserved, Starting).map(|event| vec![event]),
            Command::Perform => self.advance(Starting, Performing).map(|event| vec![event]),
            Command::ReachMarker if self.phase() == Phase::Mischief => {
                self.land_trick().ok_or(Refusal::OutOfOrder)
            }
            Command::Finish if self.phase() == Phase::Mischief => Ok(self.end_trick()),
            Command::ReachMarker => self.commit(),
            Command::Finish => self.end_transaction(CancelReason::Interrupted),
            Command::Cancel => self.cancel(),
            Command::Tick(time) => self.tick(*time),
            Command::UseHelper(id, target) => self.use_helper(id, *target),
            Command::ChooseDeck(ids) => self.choose_deck(ids),
        }
    }

    pub(super) fn check_deciding(&self) -> Result<(), Refusal> {
        match self.activity {
            Activity::Deciding => Ok(()),
            Activity::Complete => Err(Refusal::Over),
            _ => Err(Refusal::Busy),
        }
    }

    fn settle(&mut self) -> Answer {
        let Activity::Resolving { cascade, .. } = self.activity.clone() else {
            return Err(Refusal::OutOfOrder);
        };
        let gained = cascade.gains();
        let spilled = self.bank.deposit(&gained);
        let mut events = vec![Event::ColoursBanked { gained, spilled }];
        events.extend(self.score_cascade(&cascade));
        events.extend(self.take_bows(&cascade));
        events.extend((!cascade.is_strike).then(|| self.end_turn(!cascade.earns_turn())));
        events.push(self.hand_back());
        Ok(events)
    }

    fn reserve(&mut self, interaction: Interaction) -> Vec<Event> {
        let event = Event::Transaction(interaction.clone(), Reserved);
        self.activity = Activity::Interacting(Transaction {
            interaction,
            state: Reserved,
            waited: Duration::ZERO,
        });
        vec![event]
    }

    fn advance(&mut self, from: TransactionState, to: TransactionState) -> Result<Event, Refusal> {
        match &mut self.activity {
            Activity::Interacting(transaction) if transaction.state == from => {
                transaction.state = to;
                transaction.waited = Duration::ZERO;
                Ok(Event::Transaction(transaction.interaction.clone(), to))
            }
            _ => Err(Refusal::OutOfOrder),
        }
    }

    fn commit(&mut self) -> Answer {
        let interaction = self.transaction().ok_or(Refusal::OutOfOrder)?.interaction.clone();
        let mut events = vec![self.advance(Performing, Completing)?];
        events.push(match &interaction {
            Interaction::Generator(generator) => {
                let gained =
                    generator.reward.min(self.setup.max_willingness.minus(self.willingness));
                self.bank.withdraw(&generator.costs);
                self.willingness = self.willingness.plus(gained);
                if let Some(scheme) = &mut self.scheme {
                    scheme.sulk.take_if(|id| *id == generator.id);
                }
                Event::Charmed { spent: generator.costs.clone(), gained }
            }
            Interaction::Care(station) => {
                let (relieved, tuning) = (station.reduction.min(self.need), &self.setup.tuning);
                self.willingness = self.willingness.minus(station.cost);
                self.need = self.need.minus(relieved);
                self.mood = self.mood.plus(tuning.mood_per_care).min(tuning.best_mood);
                Event::Cared { spent: station.cost, relieved }
            }
        });
        events.extend(self.score_commit(matches!(interaction, Interaction::Care(_))));
        events.push(self.end_turn(interaction.uses_turn()));
        events.push(self.advance(Completing, Committed)?);
        Ok(events)
    }

    fn cancel(&mut self) -> Answer {
        let transaction = self.transaction().filter(|transaction| transaction.is_reserving());
        if !transaction.ok_or(Refusal::OutOfOrder)?.interaction.is_cancellable() {
            return Err(Refusal::NotCancellable);
        }
        self.end_transaction(CancelReason::Player)
    }

    /// Unlocks. A transaction that has not committed is cancelled, for the reason given.
    fn end_transaction(&mut self, reason: CancelReason) -> Answer {
        let transaction = self.transaction().ok_or(Refusal::OutOfOrder)?;
        let entered = |state| Event::Transaction(transaction.interaction.clone(), state);
        let mut events = Vec::new();
        if transaction.is_reserving() {
            events.extend([entered(Cancelled), Event::Cancelled(reason)]);
        }
        events.push(entered(Idle));
        events.extend(self.cheer_care());
        events.push(self.hand_back());
        Ok(events)
    }

    fn tick(&mut self, time: Duration) -> Answer {
        match &mut self.activity {
            Activity::Resolving { time_left, .. } => {
                *time_left = time_left.saturating_sub(time);
                if time_left.is_zero() {
                    return self.settle();
                }
            }
            Activity::Interacting(transaction) => {
                transaction.waited = transaction.waited.saturating_add(time);
                if transaction.is_overdue(self.setup.tuning.marker_grace) {
                    return self.end_transaction(CancelReason::TimedOut);
                }
            }
            Activity::Scheming { time_left } => {
                *time_left = time_left.saturating_sub(time);
                if time_left.is_zero() {
                    return Ok(self.end_trick());
                }
            }
            Activity::Deciding | Activity::Complete => {}
        }
        Ok(Vec::new())
    }

    fn end_trick(&mut self) -> Vec<Event> {
        self.activity = Activity::Deciding;
        let events = self.land_trick().into_iter().flatten().chain([Event::Unlocked]).collect();
        self.take_aim();
        events
    }

    fn end_turn(&mut self, is_used: bool) -> Event {
        if !is_used {
            return Event::ExtraTurn;
        }
        if let Some(scheme) = &mut self.scheme {
            scheme.countdown = scheme.countdown.saturating_sub(1);
        }
        self.turns_used = self.turns_used.saturating_add(1);
        if self.setup.helpers.is_some() {
            self.tally.use_turn();
        }
        Event::TurnUsed
    }

    fn hand_back(&mut self) -> Event {
        if self.need == NeedLevel::ZERO {
            self.willingness = Willingness::ZERO;
            self.activity = Activity::Complete;
            Event::Won
        } else {
            self.activity = Activity::Deciding;
            self.take_aim();
            self.begin_trick().unwrap_or(Event::Unlocked)
        }
    }
}
