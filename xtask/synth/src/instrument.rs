//! Turning one note into samples.

use crate::{
    DURATION, GAIN, HERTZ, RATE,
    envelope::{Envelope, ease},
    one,
    part::Note,
    samples_in,
    source::Source,
    within,
};
use anyhow::{Result, ensure};
use biquad::{Biquad, Coefficients, DirectForm1, Q_BUTTERWORTH_F64, Type};
use rand_core::RngCore;
use rand_pcg::Pcg32;
use serde::Deserialize;
use std::f64::consts::TAU;

/// Every note fades in and out for at least this many seconds, so that none clicks.
const EDGE: f64 = 0.001;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Instrument {
    source: Source,
    /// Its last point ends the note.
    gain: Envelope,
    #[serde(default = "never")]
    half_life: f64,
    /// Seconds to fade out once the note's steps are over.
    #[serde(default = "never")]
    release: f64,
    /// Semitones from the note.
    #[serde(default)]
    pitch: Envelope,
    /// Hertz and semitones.
    #[serde(default)]
    vibrato: (f64, Envelope),
    /// Hertz and the share of the gain that it takes.
    #[serde(default)]
    tremolo: (f64, Envelope),
    /// Semitones of random unsteadiness, without which a voice sounds like an organ.
    #[serde(default)]
    jitter: f64,
    /// Noise added to the source.
    #[serde(default)]
    breath: f64,
    #[serde(default)]
    formants: Vec<Formant>,
    #[serde(default)]
    low_pass: Envelope,
    #[serde(default)]
    high_pass: Envelope,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Formant {
    hz: Envelope,
    q: f64,
    #[serde(default = "one")]
    gain: f64,
}

fn never() -> f64 {
    f64::INFINITY
}

impl Instrument {
    pub fn check(&self) -> Result<()> {
        self.source.check()?;
        self.gain.check("gain", GAIN)?;
        ensure!(self.gain.end() > 0.0, "gain needs a point after time 0, to end the note");
        for (field, seconds) in [("half_life", self.half_life), ("release", self.release)] {
            if seconds != never() {
                within(field, seconds, DURATION)?;
            }
        }
        self.pitch.check("pitch", -48.0..=48.0)?;
        within("vibrato's rate", self.vibrato.0, 0.0..=200.0)?;
        self.vibrato.1.check("vibrato", 0.0..=12.0)?;
        within("tremolo's rate", self.tremolo.0, 0.0..=200.0)?;
        self.tremolo.1.check("tremolo", 0.0..=1.0)?;
        within("jitter", self.jitter, 0.0..=12.0)?;
        within("breath", self.breath, GAIN)?;
        ensure!(self.formants.len() <= 8, "there may be at most 8 formants");
        for formant in &self.formants {
            ensure!(!formant.hz.is_empty(), "a formant's hz needs a point");
            formant.hz.check("a formant's hz", HERTZ)?;
            within("a formant's q", formant.q, 0.3..=50.0)?;
            within("a formant's gain", formant.gain, GAIN)?;
        }
        self.low_pass.check("low_pass", HERTZ)?;
        self.high_pass.check("high_pass", HERTZ)
    }

    /// How many seconds `note` sounds for.
    pub fn length(&self, note: &Note) -> f64 {
        self.gain.end().min(note.held + self.release)
    }

    /// Adds `note` to the start of `mix`.
    pub fn play(&self, note: &Note, random: &mut Pcg32, mix: &mut [f64]) {
        let length = self.length(note);
        let mut white = || f64::from(random.next_u32() as i32) / f64::from(i32::MAX);
        let mut formants = vec![Filter::new(Type::BandPass); self.formants.len()];
        let mut passes = [
            (Filter::new(Type::LowPass), &self.low_pass),
            (Filter::new(Type::HighPass), &self.high_pass),
        ];
        let (mut cycles, mut drift, mut drift_goal) = (0.0, 0.0, 0.0);
        for (index, out) in mix.iter_mut().take(samples_in(length)).enumerate() {
            let time = index as f64 / RATE;
            if index % 400 == 0 {
                drift_goal = white();
            }
            drift += (drift_goal - drift) / 200.0;
            // Vibrato keeps the recipe's time, so a slow one bends all notes together, as tape does.
            let vibrato = (TAU * self.vibrato.0 * (note.start + time)).sin();
            let bend =
                self.pitch.at(time) + vibrato * self.vibrato.1.at(time) + drift * self.jitter;
            let hertz = (note.hertz * (bend / 12.0).exp2()).clamp(*HERTZ.start(), *HERTZ.end());
            let noise = white();
            let mut wave = self.source.sample(time, cycles, hertz, noise) + noise * self.breath;
            cycles += hertz / RATE;
            if !formants.is_empty() {
                // Neighbours are in opposite phase between their peaks and would cancel there, so
                // every other one is turned over. The band-pass's own gain is q.
                wave = formants.iter_mut().zip(&self.formants).fold(0.0, |sum, (filter, band)| {
                    filter.run(wave, band.hz.at(time), band.q) * band.gain / band.q - sum
                });
            }
            for (filter, cutoff) in passes.iter_mut().filter(|(_, cutoff)| !cutoff.is_empty()) {
                wave = filter.run(wave, cutoff.at(time), Q_BUTTERWORTH_F64);
            }
            let dip = 0.5 - 0.5 * (TAU * self.tremolo.0 * time).cos();
            *out += wave
                * note.gain
                * self.gain.at(time)
                * (-time / self.half_life).exp2()
                * (1.0 - dip * self.tremolo.1.at(time))
                * (1.0 - ease((time - note.held) / self.release))
                * ease(time.min(length - time) / EDGE);
        }
    }
}

/// A filter whose frequency may glide.
#[derive(Clone)]
pub struct Filter {
    kind: Type<f64>,
    tuning: (f64, f64),
    biquad: DirectForm1<f64>,
}

impl Filter {
    pub fn new(kind: Type<f64>) -> Self {
        let shut = Coefficients { a1: 0.0, a2: 0.0, b0: 0.0, b1: 0.0, b2: 0.0 };
        Self { kind, tuning: (0.0, 0.0), biquad: DirectForm1::new(shut) }
    }

    pub fn run(&mut self, input: f64, hertz: f64, q: f64) -> f64 {
        // Not `from_params`: in biquad 0.5.0 it tunes the filter two octaves too low.
        if self.tuning != (hertz, q)
            && let Ok(new) = Coefficients::from_normalized_params(self.kind, 2.0 * hertz / RATE, q)
        {
            self.tuning = (hertz, q);
            self.biquad.update_coefficients(new);
        }
        self.biquad.run(input)
    }
}
