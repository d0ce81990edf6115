//! What a clip's file holds, and reading one.

use crate::{ClipError, channel::Channel};
use fyrox::core::{
    math::curve::{CurveKey, CurveKeyKind},
    uuid::Uuid,
};
use matchy_rules::table;
use serde::Deserialize;
use std::collections::BTreeMap;

const MOST_BYTES: usize = 500_000;
const MOST_SECONDS: f32 = 600.0;
/// Far beyond any screen, and small enough for sums of it to stay finite.
const LARGEST_NUMBER: f32 = 1e6;

/// One animation, with its parts known by name.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clip {
    #[serde(default)]
    pub(crate) start: f32,
    pub(crate) seconds: f32,
    #[serde(default)]
    pub(crate) looped: bool,
    #[serde(default)]
    pub(crate) enabled: bool,
    #[serde(default = "usual_speed")]
    pub(crate) speed: f32,
    #[serde(default)]
    pub(crate) signals: Vec<(f32, String)>,
    #[serde(default)]
    pub(crate) muted_signals: Vec<(f32, String)>,
    #[serde(default, deserialize_with = "table::unique_keys")]
    pub(crate) parts: Parts,
    /// Tracks that are switched off in the editor.
    #[serde(default, deserialize_with = "table::unique_keys")]
    pub(crate) muted_parts: Parts,
}

pub type Parts = BTreeMap<String, Part>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Part(#[serde(deserialize_with = "table::unique_keys")] pub BTreeMap<Channel, Vec<Key>>);

/// A time, a value, and how the value goes on to the next key's.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Key(pub f32, pub f32, #[serde(default)] pub Shape);

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
pub enum Shape {
    #[default]
    Smooth,
    Linear,
    Hold,
    /// How steeply it arrives and leaves, where 1 is as steep as a straight line.
    Slopes(f32, f32),
}

pub fn usual_speed() -> f32 {
    1.0
}

pub fn rounded(number: f32, decimals: i32) -> f32 {
    let scale = 10_f64.powi(decimals);
    // Adding zero turns -0 into 0.
    ((f64::from(number) * scale).round() / scale) as f32 + 0.0
}

impl Shape {
    pub fn of_slopes(arriving: f32, leaving: f32) -> Self {
        if [arriving, leaving] == [0.0; 2] { Self::Smooth } else { Self::Slopes(arriving, leaving) }
    }
}

impl Key {
    /// Rounded, so that a file that is read and written again stays the same.
    pub fn of(key: &CurveKey, unit: f32) -> Self {
        let shape = match key.kind {
            CurveKeyKind::Constant => Shape::Hold,
            CurveKeyKind::Linear => Shape::Linear,
            CurveKeyKind::Cubic { left_tangent, right_tangent } => {
                Shape::of_slopes(rounded(left_tangent, 3), rounded(right_tangent, 3))
            }
        };
        Self(rounded(key.location, 3), rounded(key.value / unit, 3), shape)
    }

    pub fn in_engine(self, id: Uuid, unit: f32) -> CurveKey {
        let Self(location, value, shape) = self;
        let cubic =
            |left_tangent, right_tangent| CurveKeyKind::Cubic { left_tangent, right_tangent };
        let kind = match shape {
            Shape::Smooth => cubic(0.0, 0.0),
            Shape::Linear => CurveKeyKind::Linear,
            Shape::Hold => CurveKeyKind::Constant,
            Shape::Slopes(arriving, leaving) => cubic(arriving, leaving),
        };
        CurveKey { id, location, value: value * unit, kind }
    }

    fn numbers(self) -> [f32; 4] {
        match self {
            Self(time, value, Shape::Slopes(arriving, leaving)) => [time, value, arriving, leaving],
            Self(time, value, _) => [time, value, 0.0, 0.0],
        }
    }
}

impl Clip {
    pub fn parse(bytes: &[u8]) -> Result<Self, ClipError> {
        if bytes.len() > MOST_BYTES {
            return Err(ClipError::new(format!("it is larger than {} kB", MOST_BYTES / 1000)));
        }
        let clip: Self = table::parse(bytes).map_err(|error| ClipError {
            place: Some(format!("line {}, column {}", error.line, error.column)),
            cause: error.cause,
        })?;
        clip.check().map(|()| clip)
    }

    pub fn key_count(&self) -> usize {
        let parts = self.parts.values().chain(self.muted_parts.values());
        parts.flat_map(|part| part.0.values()).map(Vec::len).sum()
    }

    fn check(&self) -> Result<(), ClipError> {
        let signals = self.signals.iter().chain(&self.muted_signals);
        let times = [("seconds", self.seconds), ("start", self.start)];
        for (name, time) in times.into_iter().chain(signals.map(|it| ("a signal's time", it.0))) {
            if !(0.0..=MOST_SECONDS).contains(&time) {
                let cause = format!("{name} is {time}, but must be from 0 to {MOST_SECONDS}");
                return Err(ClipError::new(cause));
            }
        }
        check_number("speed", self.speed).map_err(ClipError::new)?;
        for (name, part) in self.parts.iter().chain(&self.muted_parts) {
            part.check().map_err(|cause| ClipError::of_part(name, cause))?;
        }
        Ok(())
    }
}

impl Part {
    fn check(&self) -> Result<(), String> {
        for (channel, keys) in &self.0 {
            let channels = channel.target().channels();
            let is_field = matches!(channel, Channel::Field(..));
            if !channels.contains(channel)
                || (is_field && !channels.iter().all(|it| self.0.contains_key(it)))
            {
                let wanted: Vec<_> = channels.iter().map(Channel::to_string).collect();
                return Err(format!("{channel} must be given as {}", wanted.join(" and ")));
            }
            if keys.is_empty() {
                return Err(format!("{channel} has no key. Add one, or delete the line"));
            }
            for number in keys.iter().flat_map(|key| key.numbers()) {
                check_number(format_args!("a number of {channel}"), number)?;
            }
            if let Some(pair) = keys.windows(2).find(|pair| pair[0].0 > pair[1].0) {
                let [early, late] = [pair[1].0, pair[0].0];
                return Err(format!(
                    "{channel} has {early} s after {late} s. Put its keys in order"
                ));
            }
        }
        Ok(())
    }
}

fn check_number(name: impl std::fmt::Display, number: f32) -> Result<(), String> {
    if number.abs() <= LARGEST_NUMBER {
        return Ok(());
    }
    Err(format!("{name} is {number}, but must be from -{LARGEST_NUMBER} to {LARGEST_NUMBER}"))
}
