//! The one source of chance. It draws the same numbers on every platform.

use rand_core::RngCore;
use rand_pcg::Pcg32;

/// Separate streams keep the cat's antics from changing which tiles fall.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Tiles = 1,
    Reactions = 2,
    Bots = 3,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64, stream: Stream) -> Self {
        Self(Pcg32::new(seed, stream as u64))
    }

    /// A number in `0..bound`. The arithmetic is 64-bit because `usize` differs on the web.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// `None` if nothing has any weight.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> u32) -> Option<&'a T> {
        let mut ticket = self.below(items.iter().map(&weight).fold(0, u32::saturating_add));
        items.iter().find(|item| {
            let wins = ticket < weight(item);
            ticket = ticket.saturating_sub(weight(item));
            wins
        })
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }
}
