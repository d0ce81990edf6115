//! A value that changes during a note.

use crate::{SECONDS, within};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::ops::RangeInclusive;

/// Points of (seconds into the note, value).
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub struct Envelope(Vec<(f64, f64)>);

impl Envelope {
    pub fn check(&self, field: &str, values: RangeInclusive<f64>) -> Result<()> {
        for &(time, value) in &self.0 {
            within(&format!("a time in {field}"), time, SECONDS)?;
            within(field, value, values.clone())?;
        }
        ensure!(self.0.is_sorted_by(|a, b| a.0 < b.0), "the times in {field} must rise");
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn end(&self) -> f64 {
        self.0.last().map_or(0.0, |&(time, _)| time)
    }

    /// Level before the first point and after the last; zero if there are none.
    pub fn at(&self, time: f64) -> f64 {
        let (past, future) = self.0.split_at(self.0.partition_point(|point| point.0 <= time));
        match (past.last(), future.first()) {
            (Some(&(start, from)), Some(&(end, to))) => {
                from + (to - from) * ease((time - start) / (end - start))
            }
            (Some(&(_, value)), None) | (None, Some(&(_, value))) => value,
            (None, None) => 0.0,
        }
    }
}

/// From 0 to 1 with no corner at either end, since a corner in a gain is heard as a tick.
pub fn ease(progress: f64) -> f64 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}
