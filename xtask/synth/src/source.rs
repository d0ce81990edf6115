//! The raw waves that instruments start from.

use crate::{DURATION, GAIN, envelope::Envelope, within};
use anyhow::{Result, ensure};
use serde::Deserialize;
use std::f64::consts::{PI, TAU};

/// Overtones stop here, in hertz, so that none folds back as an alias.
const CEILING: f64 = 12_000.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Source {
    Sine,
    Triangle,
    Saw,
    /// The share of each cycle that is high.
    Pulse(f64),
    Noise,
    Fm {
        ratio: f64,
        depth: Envelope,
    },
    /// The ringing of a struck thing: (frequency ratio, gain, half-life) for each overtone.
    Partials(Vec<(f64, f64, f64)>),
}

impl Source {
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Sine | Self::Triangle | Self::Saw | Self::Noise => Ok(()),
            Self::Pulse(width) => within("the pulse's width", *width, 0.01..=0.99),
            Self::Fm { ratio, depth } => {
                within("ratio", *ratio, 0.1..=32.0)?;
                depth.check("depth", 0.0..=10.0)
            }
            Self::Partials(partials) => {
                ensure!(partials.len() <= 32, "there may be at most 32 partials");
                partials.iter().try_for_each(|&(ratio, gain, half_life)| {
                    within("a partial's ratio", ratio, 0.1..=32.0)?;
                    within("a partial's gain", gain, GAIN)?;
                    within("a partial's half-life", half_life, DURATION)
                })
            }
        }
    }

    /// The wave `time` seconds and `cycles` cycles into a note that is now at `hertz`.
    pub fn sample(&self, time: f64, cycles: f64, hertz: f64, noise: f64) -> f64 {
        let angle = TAU * cycles;
        let saw = |angle| harmonics(angle, hertz, |n| 2.0 / PI / f64::from(n));
        match self {
            Self::Sine => angle.sin(),
            Self::Triangle => harmonics(angle, hertz, |n| {
                [0.0, 8.0, 0.0, -8.0][n as usize % 4] / (PI * f64::from(n)).powi(2)
            }),
            Self::Saw => saw(angle),
            Self::Pulse(width) => saw(angle) - saw(angle - TAU * width),
            Self::Noise => noise,
            Self::Fm { ratio, depth } => (angle + depth.at(time) * (ratio * angle).sin()).sin(),
            Self::Partials(partials) => partials
                .iter()
                .map(|(ratio, gain, half_life)| {
                    let level = gain * (-time / half_life).exp2() * below_ceiling(ratio * hertz);
                    level * (ratio * angle).sin()
                })
                .sum(),
        }
    }
}

fn harmonics(angle: f64, hertz: f64, gain: impl Fn(u32) -> f64) -> f64 {
    // Each sine follows from the two before it, which is far cheaper than calling `sin`.
    let (mut before, mut sine, factor) = (0.0, angle.sin(), 2.0 * angle.cos());
    let mut sum = 0.0;
    for n in 1..=(CEILING / hertz) as u32 {
        sum += sine * gain(n) * below_ceiling(f64::from(n) * hertz);
        (before, sine) = (sine, factor * sine - before);
    }
    sum
}

/// A slope, so that an overtone does not click as it glides across the ceiling.
fn below_ceiling(hertz: f64) -> f64 {
    (4.0 * (1.0 - hertz / CEILING)).clamp(0.0, 1.0)
}
