//! A small reverberation, after Schroeder: damped echoes side by side, then smeared.

use crate::{RATE, within};
use anyhow::Result;
use serde::Deserialize;

/// Delays in samples. They are primes, so that their repeats seldom coincide and ring.
const ECHOES: [usize; 6] = [1117, 1277, 1423, 1559, 1733, 1907];
const SMEARS: [usize; 3] = [557, 337, 113];

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    gain: f64,
    /// How long the tail takes to fall by 60 dB.
    pub seconds: f64,
}

impl Room {
    pub fn check(&self) -> Result<()> {
        within("the room's gain", self.gain, 0.0..=1.0)?;
        within("the room's seconds", self.seconds, 0.0..=10.0)
    }

    pub fn add_to(&self, mix: &mut [f64]) {
        let mut wet = vec![0.0; mix.len()];
        for delay in ECHOES {
            let feedback = 0.001_f64.powf(delay as f64 / RATE / self.seconds.max(0.01));
            let (mut line, mut dull) = (vec![0.0; delay], 0.0);
            for (index, (dry, wet)) in mix.iter().zip(&mut wet).enumerate() {
                dull += 0.5 * (line[index % delay] - dull);
                line[index % delay] = dry + dull * feedback;
                *wet += dull / ECHOES.len() as f64;
            }
        }
        for delay in SMEARS {
            let mut line = vec![0.0; delay];
            for (index, wet) in wet.iter_mut().enumerate() {
                let late = line[index % delay];
                line[index % delay] = *wet + 0.5 * late;
                *wet = late - 0.5 * line[index % delay];
            }
        }
        for (out, wet) in mix.iter_mut().zip(wet) {
            *out += wet * self.gain;
        }
    }
}
