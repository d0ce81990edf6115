//! The four things that are measured, and how each drifts.

use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// So many that a point an hour is a whole number of them each second.
const UNITS_A_POINT: i64 = 3600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stat {
    Warmth,
    Mood,
    Energy,
    Crustiness,
}

impl Stat {
    pub const ALL: [Self; 4] = [Self::Warmth, Self::Mood, Self::Energy, Self::Crustiness];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct PerStat<T> {
    warmth: T,
    mood: T,
    energy: T,
    crustiness: T,
}

impl<T> Index<Stat> for PerStat<T> {
    type Output = T;

    fn index(&self, stat: Stat) -> &T {
        [&self.warmth, &self.mood, &self.energy, &self.crustiness][stat as usize]
    }
}

impl<T> IndexMut<Stat> for PerStat<T> {
    fn index_mut(&mut self, stat: Stat) -> &mut T {
        [&mut self.warmth, &mut self.mood, &mut self.energy, &mut self.crustiness][stat as usize]
    }
}

/// From 0 to 100 points, whatever a save says.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "i64", into = "i64")]
pub(crate) struct Level(i64);

impl From<i64> for Level {
    fn from(units: i64) -> Self {
        Self(units.clamp(0, 100 * UNITS_A_POINT))
    }
}

impl From<Level> for i64 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl Level {
    pub fn of(points: impl Into<i64>) -> Self {
        (points.into() * UNITS_A_POINT).into()
    }

    /// To the nearest.
    pub fn points(self) -> u8 {
        ((self.0 + UNITS_A_POINT / 2) / UNITS_A_POINT) as u8
    }

    pub fn share(self) -> f32 {
        self.0 as f32 / (100 * UNITS_A_POINT) as f32
    }

    pub fn plus(self, points: impl Into<i64>) -> Self {
        (self.0 + points.into() * UNITS_A_POINT).into()
    }
}

/// A rate in points, and the level at which it stops.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub(crate) struct Drift(pub i16, pub u8);

impl Drift {
    /// `time` is in 3600ths of the rate's own unit of time. A level beyond the limit is left alone.
    pub fn apply(self, level: &mut Level, time: u64) {
        let change = i64::from(self.0).saturating_mul(time.try_into().unwrap_or(i64::MAX));
        let (moved, limit) = (Level::from(level.0.saturating_add(change)), Level::of(self.1));
        *level = moved.clamp(limit.min(*level), limit.max(*level));
    }
}
