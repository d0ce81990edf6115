//! The rules of Matchy Cat.
//!
//! A [`Challenge`] takes a [`Command`] and answers with [`Event`]s or a [`Refusal`]. It knows no
//! node, pixel, clock or global random source, so a seed and a list of commands replay a game
//! exactly on every platform.

mod amounts;
pub mod balance;
mod bank;
mod board;
mod board_rules;
mod challenge;
mod collection;
mod colour;
mod command;
mod compat;
mod course;
mod definitions;
mod edition;
mod helper;
mod hint;
mod journey;
mod level;
mod mischief;
mod progression;
mod random;
mod reaction;
mod recording;
mod room_ids;
mod save;
mod settings;
mod setup;
pub mod table;
mod tally;
mod transaction;

pub use amounts::{ColourAmount, Mood, NeedLevel, Percent, Points, Willingness};
pub use bank::{Bank, Colours};
pub use board::{
    Blast, Board, BoardError, BoardSize, Cell, Clutter, Contents, Descent, FullCascade, FullWave,
    Ground, Knack, Layout, LayoutError, Match, Origin, Pair, Piece, Score, Swap, Tile, Toy,
    ToyKind,
};
pub use board_rules::{BoardRules, Payouts};
pub use challenge::{Challenge, Phase};
pub use collection::{Collection, Run, Victory};
pub use colour::Colour;
pub use command::{Command, Deed, Event, Refusal};
pub use compat::*;
pub use course::{
    BoardTable, Bond, Course, DayPlan, DayResult, DayTable, Demand, FullCheckIn, Furniture,
    HomeTable, Household, Lesson, Novelty, Outing, Plan, Stage, Winnings,
};
pub use definitions::{Generator, Need, Seconds, Station, Tuning};
pub use helper::{
    Ability, Boost, ComboProgress, DECK_SIZE, Helper, HelperKind, HelperTable, Pip, Trigger,
};
pub use hint::Hint;
pub use journey::{CheckIn, RoomSetup};
pub use level::{Day, Level};
pub use mischief::{Mischief, MischiefState, Trick, TrickKind, TrickOutcome};
pub use progression::{BigMatches, Catalogue, ChallengeOptions, Gift, Progression, Unlock};
pub use reaction::{Reaction, ReactionPicker};
pub use recording::{Recording, ReplayError};
pub use save::{Save, SaveError, UnderWay};
pub use settings::{Settings, Volume};
pub use setup::{Setup, SetupError, StartingPoint, Subject};
pub use tally::{Scoring, Seat, Tally};
pub use transaction::{CancelReason, Interaction, Transaction, TransactionState};
