//! What is asked of the toast, and what comes of it.

use crate::{Gift, Spot};
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Care {
    Cuddle,
    HeatUp,
    FeedJam,
    Nap,
}

impl Care {
    pub const ALL: [Self; 4] = [Self::Cuddle, Self::HeatUp, Self::FeedJam, Self::Nap];
}

/// A clock is in seconds since 1970.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Time passes in the player's sight, and the clock then says `now`.
    Watch {
        time: Duration,
        now: u64,
    },
    /// Nobody has looked since the clock was last read.
    Away {
        now: u64,
    },
    /// The player has come to see it.
    Greet,
    /// It gets up first, if it has to.
    Give(Care),
    /// Pops it out of the toaster, or wakes it.
    GetUp,
    /// Puts a topping on, or moves it.
    Place(String, Spot),
    TakeOff(String),
    /// `None` is the bread that it began as.
    ChangeSkin(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Doneness {
    Pale,
    Golden,
    Dark,
    Burnt,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Greeted {
        is_overjoyed: bool,
    },
    Took(Care),
    /// It has had enough of that.
    Refused(Care),
    /// In the toaster, it has come to this.
    Browned(Doneness),
    Popped(Doneness),
    Woke {
        is_rested: bool,
    },
    NewLook,
    GrewFonder,
    Unlocked(Gift),
}
