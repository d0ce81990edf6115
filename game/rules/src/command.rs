//! What can be asked of a challenge, and how it answers.

use crate::{
    Ability, CancelReason, Cascade, Cell, Colours, Interaction, NeedLevel, Points, Swap,
    TransactionState, Trick, TrickOutcome, Willingness,
};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// The player swaps two tiles.
    Swap(Swap),
    /// The cascade has been shown to its end: bank its colours.
    Settle,
    /// The player starts the generator with this id.
    UseGenerator(String),
    /// The player has brought the cat to the station with this id.
    Care(String),
    /// The cat sets off to where it will perform.
    Start,
    /// The reaction's clip begins.
    Perform,
    /// The clip has reached its completion marker: commit, or land the trick.
    ReachMarker,
    /// The clip has ended. Before the marker, that interrupts a transaction; a trick still lands.
    Finish,
    /// The player calls the interaction off, if it allows that.
    Cancel,
    /// Time passes, which is all that a timeout needs.
    Tick(Duration),
    /// The player uses the active helper with this id, on a cell if it takes one.
    UseHelper(String, Option<Cell>),
    /// The player puts these helpers in play.
    ChooseDeck(Vec<String>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Swapped(Cascade),
    /// `gained` is what the cascade was worth, and `spilled` what of that did not fit.
    ColoursBanked {
        gained: Colours,
        spilled: Colours,
    },
    /// A transaction entered a state.
    Transaction(Interaction, TransactionState),
    /// A generator committed.
    Charmed {
        spent: Colours,
        gained: Willingness,
    },
    /// A care committed.
    Cared {
        spent: Willingness,
        relieved: NeedLevel,
    },
    Cancelled(CancelReason),
    TurnUsed,
    /// A big match or a generator has left the turn unused.
    ExtraTurn,
    /// The cat has the floor.
    TrickBegan(Trick),
    TrickLanded(TrickOutcome),
    /// The player has control again.
    Unlocked,
    Won,
    /// All that a cascade, a commit or some helpers have just earned.
    Scored(Points),
    ChainGrew,
    ChainBroke,
    /// The helper with this id gave its boost.
    HelperFired(String),
    HelperActed(Deed),
    DeckChanged,
}

/// What an active helper did.
#[derive(Clone, Debug, PartialEq)]
pub struct Deed {
    pub helper: String,
    pub ability: Ability,
    pub cells: Vec<Cell>,
    /// It waits to be settled, like a swap's.
    pub cascade: Option<Cascade>,
}

/// Why a command was turned down. A refused command changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("something else is still resolving")]
    Busy,
    #[error("the challenge is over")]
    Over,
    #[error("those cells are not neighbours on the board")]
    NotNeighbours,
    #[error("a blocker cannot be moved")]
    Blocked,
    #[error("that swap makes no line")]
    NoLine,
    #[error("nothing in this room has the id {0:?}")]
    UnknownId(String),
    #[error("some colours are missing")]
    MissingColours(Colours),
    #[error("the cat could not be more willing")]
    FullyWilling,
    #[error("the cat is not willing enough")]
    Unwilling { missing: Willingness },
    #[error("the cat does not need that station")]
    NotNeeded,
    #[error("this interaction cannot be cancelled")]
    NotCancellable,
    #[error("that step does not follow from the present state")]
    OutOfOrder,
    #[error("that helper acts by itself")]
    NotActive,
    #[error("that helper is resting for {turns} more turn(s)")]
    Resting { turns: u32 },
    #[error("that helper cannot be aimed there")]
    NoTarget,
}
