//! The toast's numbers. The table explains each.

use crate::{
    Gift, Stat,
    stats::{Drift, PerStat},
};
use serde::Deserialize;

/// From the project's root.
pub const TABLE: &str = "data/toast/tuning.ron";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tuning {
    pub(crate) start: PerStat<u8>,
    pub(crate) comfortable: PerStat<(u8, u8)>,
    pub(crate) singed_from: u8,
    pub(crate) awake: PerStat<Drift>,
    pub(crate) asleep: PerStat<Drift>,
    pub(crate) toasting: PerStat<Drift>,
    pub(crate) steaming: u8,
    pub(crate) away: PerStat<Drift>,
    pub(crate) away_asleep: PerStat<Drift>,
    pub(crate) mood: MoodRule,
    pub(crate) cuddle: Treat,
    pub(crate) jam: Treat,
    pub(crate) golden_from: PerStat<u8>,
    pub(crate) wants: Wants,
    pub(crate) affection: Affection,
    pub(crate) unlocks: Vec<(u32, Gift)>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MoodRule {
    pub at_best: u8,
    pub discomfort: u8,
    pub drift: u8,
    pub most_lift: u8,
    pub least_lift: u8,
    pub glum_below: u8,
    pub cosy_from_warmth: u8,
    pub golden: u8,
    pub burnt: i8,
    pub new_look: u8,
    pub reunion: u8,
    pub reunion_after_hours: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Treat {
    pub gives: PerStat<i8>,
    pub enough_after: u8,
    pub seconds_each: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Wants {
    pub heat_below_warmth: u8,
    pub jam_below_energy: u8,
    pub jam_above_crustiness: u8,
    pub nap_below_energy: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Affection {
    pub cuddle: u8,
    pub heat_up: u8,
    pub feed_jam: u8,
    pub nap: u8,
    pub seconds_between: u8,
}

impl Tuning {
    /// The least and the most that it likes.
    pub fn comfortable(&self, stat: Stat) -> (u8, u8) {
        self.comfortable[stat]
    }

    /// Each gift with the affection that brings it, in order.
    pub fn unlocks(&self) -> &[(u32, Gift)] {
        &self.unlocks
    }

    /// The field and the cause of its first mistake. A toast is safe to run even with one.
    pub fn check(&self) -> Result<(), (String, &'static str)> {
        let drifts = [
            ("awake", &self.awake),
            ("asleep", &self.asleep),
            ("toasting", &self.toasting),
            ("away", &self.away),
            ("away_asleep", &self.away_asleep),
        ];
        for stat in Stat::ALL {
            let field = |name: &str| format!("{name}.{stat:?}").to_lowercase();
            let (least, most) = self.comfortable[stat];
            let limits = drifts.map(|(name, drift)| (name, drift[stat].1));
            let levels = [
                ("start", self.start[stat]),
                ("golden_from", self.golden_from[stat]),
                ("comfortable", most),
            ];
            if let Some((name, _)) = levels.iter().chain(&limits).find(|it| it.1 > 100) {
                return Err((field(name), "a level must be from 0 to 100"));
            } else if least >= most {
                return Err((field("comfortable"), "the first number must be below the second"));
            } else if self.golden_from[stat] > most {
                return Err((field("golden_from"), "it must not be above what is comfortable"));
            }
        }
        if !(self.comfortable[Stat::Crustiness].1..=100).contains(&self.singed_from) {
            return Err((
                "singed_from".into(),
                "it must be from the most comfortable crustiness to 100",
            ));
        }
        for (name, treat) in [("cuddle", &self.cuddle), ("jam", &self.jam)] {
            if treat.enough_after == 0 || treat.seconds_each == 0 {
                return Err((name.into(), "enough_after and seconds_each must be at least 1"));
            }
        }
        for (place, (affection, gift)) in self.unlocks.iter().enumerate() {
            let (earlier, field) = (&self.unlocks[..place], format!("unlock {:?}", gift.id()));
            if *affection <= earlier.last().map_or(0, |it| it.0) {
                return Err((field, "each must take more affection than the last, and than none"));
            } else if earlier.iter().any(|it| it.1.id() == gift.id()) {
                return Err((field, "its id is used twice"));
            }
        }
        Ok(())
    }
}
