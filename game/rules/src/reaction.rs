//! Choosing which clip the cat performs.

use crate::random::{Random, Stream};
use serde::{Deserialize, Serialize};

/// One entry of a reaction pool.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    /// The name of one of the cat's animations.
    pub clip: String,
    /// How often it plays, relative to the rest of its pool.
    pub weight: u32,
}

/// Draws from pools by weight, and avoids playing a pool's clip twice running.
#[derive(Clone, Debug)]
pub struct ReactionPicker {
    random: Random,
    /// The last clip drawn from each pool.
    recent: Vec<String>,
}

impl ReactionPicker {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed, Stream::Reactions), recent: Vec::new() }
    }

    /// `None` only for an empty pool.
    pub fn pick<'a>(&mut self, pool: &'a [Reaction]) -> Option<&'a str> {
        let fresh = || pool.iter().filter(|reaction| !self.recent.contains(&reaction.clip));
        let total = fresh().fold(0, |sum: u32, reaction| sum.saturating_add(reaction.weight));
        let mut ticket = self.random.below(total);
        let drawn = fresh()
            .find(|reaction| {
                let wins = ticket < reaction.weight;
                ticket = ticket.saturating_sub(reaction.weight);
                wins
            })
            .or(pool.first())?;
        self.recent.retain(|clip| pool.iter().all(|reaction| reaction.clip != *clip));
        self.recent.push(drawn.clip.clone());
        Some(&drawn.clip)
    }
}
