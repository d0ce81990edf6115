//! The rules of Matchy Cat.
//!
//! A [`Challenge`] takes a [`Command`] and answers with [`Event`]s or a [`Refusal`]. It knows no
//! node, pixel, clock or global random source, so a seed and a list of commands replay a game
//! exactly on every platform.

mod amounts;
pub mod balance;
mod bank;
mod board;
mod challenge;
mod colour;
mod command;
mod definitions;
mod hint;
mod journey;
mod mischief;
mod progression;
mod random;
mod reaction;
mod recording;
mod save;
mod settings;
mod setup;
pub mod table;
mod transaction;

pub use amounts::{ColourAmount, Mood, NeedLevel, Willingness};
pub use bank::{Bank, Colours};
pub use board::{
    Board, BoardError, BoardSize, Cascade, Cell, Fall, Match, Score, Swap, Tile, Wave,
};
pub use challenge::{Challenge, Phase};
pub use colour::Colour;
pub use command::{Command, Event, Refusal};
pub use definitions::{Generator, Need, Seconds, Station, Tuning};
pub use hint::Hint;
pub use journey::{CheckIn, Venue};
pub use mischief::{Mischief, Prank, Scheme, Trick, TrickKind};
pub use progression::{BigMatches, Cast, Catalogue, Gift, Progression, Unlock};
pub use reaction::{Reaction, ReactionPicker};
pub use recording::{Recording, ReplayError};
pub use save::{Save, SaveError, UnderWay};
pub use settings::{Settings, Volume};
pub use setup::{Opening, Setup, SetupError, Subject};
pub use transaction::{CancelReason, Interaction, Transaction, TransactionState};
