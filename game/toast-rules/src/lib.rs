//! The rules of Matchy Cat's pet slice of toast.
//!
//! A [`Toast`] takes a [`Command`] and answers with [`Event`]s. It knows no node or clock, and counts
//! in whole numbers, so the result does not depend on how the time is cut up. `docs/toast.md`
//! describes its [`Tuning`].

mod command;
mod feeling;
mod outfit;
mod stats;
mod toast;
mod tuning;

pub use command::{Care, Command, Doneness, Event};
pub use feeling::{Feeling, Trouble};
pub use outfit::{Gift, Outfit, Spot};
pub use stats::Stat;
pub use toast::{Doing, Toast};
pub use tuning::{TABLE, Tuning};
