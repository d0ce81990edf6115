//! Choosing which clip the cat performs.

use crate::{
    Seconds,
    random::{Random, Stream},
};
use serde::{Deserialize, Serialize};

/// One entry of a reaction pool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reaction {
    /// The name of one of the cat's animations.
    pub clip: String,
    /// How often it plays, relative to the rest of its pool.
    pub weight: u32,
    /// For a refusal: how many refusals in a row must come before it.
    #[serde(default)]
    pub temper: u32,
    /// A routine takes this long, whatever the duration of its action.
    #[serde(default)]
    pub duration: Option<Seconds>,
}

impl Reaction {
    pub const LONGEST_ROUTINE: Seconds = Seconds(6.0);
    /// How long an ordinary refusal may last, and how much of a routine one must be watched.
    pub const BRIEF_REFUSAL: Seconds = Seconds(1.2);

    pub fn new(clip: &str, weight: u32) -> Self {
        Self { clip: clip.into(), weight, temper: 0, duration: None }
    }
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

    /// Starts on a new challenge, and still remembers what played last.
    pub fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed, Stream::Reactions);
    }

    /// `None` only for an empty pool.
    pub fn pick<'a>(&mut self, pool: &'a [Reaction]) -> Option<&'a str> {
        Some(&self.draw(pool, 0)?.clip)
    }

    /// Draws among the angriest reactions that `temper` has reached, and every routine that it has.
    pub fn draw<'a>(&mut self, pool: &'a [Reaction], temper: u32) -> Option<&'a Reaction> {
        let mut choices: Vec<_> =
            pool.iter().filter(|reaction| !self.recent.contains(&reaction.clip)).collect();
        let mildest = choices.iter().map(|reaction| reaction.temper).min().unwrap_or(0);
        choices.retain(|reaction| reaction.temper <= temper.max(mildest));
        let ordinary = choices.iter().filter(|reaction| reaction.duration.is_none());
        let angriest = ordinary.map(|reaction| reaction.temper).max();
        choices.retain(|reaction| reaction.duration.is_some() || Some(reaction.temper) == angriest);
        let drawn = self.random.weighted(&choices, |it| it.weight).copied().or(pool.first())?;
        self.recent.retain(|clip| pool.iter().all(|reaction| reaction.clip != *clip));
        self.recent.push(drawn.clip.clone());
        Some(drawn)
    }
}
