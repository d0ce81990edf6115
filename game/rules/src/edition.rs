//! Which corrections of the rules a challenge has. A recording is replayed with those of its time.

use crate::Mischief;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Edition {
    /// Of recordings with format version 1. A match that only a helper wants breaks the chain, no
    /// trick is put off beyond twelve turns, a change of deck leaves the countdown alone and costs a
    /// whole cooldown, and combos fire past par.
    First,
    Current,
}

impl Edition {
    /// Helpers put a trick off for no longer than this. It is what the countdown's digits can show.
    pub fn longest_delay(self) -> u32 {
        match self {
            Self::First => Mischief::LONGEST_COUNTDOWN,
            Self::Current => 99,
        }
    }
}
