//! A generator or a care under way.

use crate::{Generator, Reaction, Seconds, Station};
use serde::Serialize;
use std::time::Duration;

/// What is being performed. It carries its price, which is thereby reserved.
#[derive(Clone, Debug, PartialEq)]
pub enum Interaction {
    Generator(Generator),
    Care(Station),
}

impl Interaction {
    pub fn id(&self) -> &str {
        match self {
            Self::Generator(generator) => &generator.id,
            Self::Care(station) => &station.id,
        }
    }

    pub fn duration(&self) -> Seconds {
        match self {
            Self::Generator(generator) => generator.duration,
            Self::Care(station) => station.duration,
        }
    }

    pub fn reactions(&self) -> &[Reaction] {
        match self {
            Self::Generator(generator) => &generator.reactions,
            Self::Care(station) => &station.successes,
        }
    }

    pub fn is_cancellable(&self) -> bool {
        match self {
            Self::Generator(generator) => generator.cancellable,
            Self::Care(station) => station.cancellable,
        }
    }

    pub fn uses_turn(&self) -> bool {
        match self {
            Self::Generator(generator) => generator.uses_turn,
            Self::Care(station) => station.uses_turn,
        }
    }
}

/// The steps of a transaction, in order. `Cancelled` can follow any step before `Completing`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum TransactionState {
    /// Over: the player has control again.
    Idle,
    /// The price is set aside and other input is locked.
    Reserved,
    /// The cat is getting into place.
    Starting,
    /// The reaction is playing.
    Performing,
    /// The marker has been reached. It lasts no time: the commit follows in the same command.
    Completing,
    /// Cost and gain have landed, and the reaction is playing out.
    Committed,
    /// The reservation was released and nothing changed.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CancelReason {
    /// The player called it off.
    Player,
    /// The game could not carry on with it.
    Interrupted,
    /// The marker never came.
    TimedOut,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Transaction {
    pub interaction: Interaction,
    pub state: TransactionState,
    /// Time spent in the current state.
    pub(crate) waited: Duration,
}

impl Transaction {
    /// Whether its price is still set aside rather than paid.
    pub fn is_reserving(&self) -> bool {
        use TransactionState::{Performing, Reserved, Starting};
        matches!(self.state, Reserved | Starting | Performing)
    }

    pub(crate) fn is_overdue(&self, grace: Seconds) -> bool {
        // Which reaction is playing is not the rules' business, so they allow for the longest.
        let routines = self.interaction.reactions().iter().filter_map(|reaction| reaction.duration);
        let longest = routines.chain([self.interaction.duration()]).map(Duration::from).max();
        self.waited > longest.unwrap_or_default() + Duration::from(grace)
    }
}
