//! Seeded choices that fall the same on every platform.

use rand_core::RngCore;
use rand_pcg::Pcg32;

#[derive(Clone, Debug)]
pub(crate) struct Chance(Pcg32);

impl Chance {
    /// Each `stream` of a seed is unlike the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// The arithmetic is 64-bit because `usize` differs on the web.
    pub fn index(&mut self, length: usize) -> usize {
        ((u64::from(self.0.next_u32()) * length as u64) >> 32) as usize
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.index(last + 1)));
    }
}
