//! What its levels come to: its troubles, and the one feeling that its jam shows.

use crate::{Stat, Tuning, stats::PerStat};
use serde::{Deserialize, Serialize};

/// The points by which a level has to come back before its trouble ends.
const MARGIN: u8 = 2;

/// A level that is outside its comfortable band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Trouble {
    Singed,
    Cold,
    Hot,
    Soggy,
    Stiff,
    Tired,
    Restless,
    Tearful,
    Elated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Feeling {
    #[default]
    Happy,
    Cosy,
    Giddy,
    Sleepy,
    Glum,
    Sad,
    Cross,
}

impl Trouble {
    pub const ALL: [Self; 9] = [
        Self::Singed,
        Self::Cold,
        Self::Hot,
        Self::Soggy,
        Self::Stiff,
        Self::Tired,
        Self::Restless,
        Self::Tearful,
        Self::Elated,
    ];

    /// `had` is whether it had this trouble a moment ago.
    pub(crate) fn applies(self, points: PerStat<u8>, had: bool, tuning: &Tuning) -> bool {
        let margin = if had { MARGIN } else { 0 };
        let is_low = |stat| points[stat].saturating_sub(margin) < tuning.comfortable[stat].0;
        let is_high = |stat| points[stat] + margin > tuning.comfortable[stat].1;
        match self {
            Self::Singed => points[Stat::Crustiness] + margin >= tuning.singed_from,
            Self::Cold => is_low(Stat::Warmth),
            Self::Hot => is_high(Stat::Warmth),
            Self::Soggy => is_low(Stat::Crustiness),
            Self::Stiff => is_high(Stat::Crustiness),
            Self::Tired => is_low(Stat::Energy),
            Self::Restless => is_high(Stat::Energy),
            Self::Tearful => is_low(Stat::Mood),
            Self::Elated => is_high(Stat::Mood),
        }
    }
}

impl Feeling {
    pub const ALL: [Self; 7] =
        [Self::Happy, Self::Cosy, Self::Giddy, Self::Sleepy, Self::Glum, Self::Sad, Self::Cross];

    pub fn is_good(self) -> bool {
        matches!(self, Self::Happy | Self::Cosy | Self::Giddy)
    }

    /// Of a toast that is awake.
    pub(crate) fn of(points: PerStat<u8>, troubles: &[Trouble], tuning: &Tuning) -> Self {
        use Trouble::*;
        let has = |any: &[Trouble]| any.iter().any(|it| troubles.contains(it));
        let is_low = points[Stat::Mood] < tuning.mood.glum_below;
        match () {
            () if has(&[Singed]) => Self::Cross,
            () if has(&[Tearful]) => Self::Sad,
            () if has(&[Hot, Stiff]) && is_low => Self::Cross,
            () if has(&[Tired]) => Self::Sleepy,
            () if has(&[Cold, Hot, Soggy, Stiff]) || is_low => Self::Glum,
            () if has(&[Elated, Restless]) => Self::Giddy,
            () if points[Stat::Warmth] >= tuning.mood.cosy_from_warmth => Self::Cosy,
            () => Self::Happy,
        }
    }
}
