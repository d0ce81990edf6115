//! Mixing a whole recipe.

use crate::{
    SECONDS,
    envelope::ease,
    instrument::{Filter, Instrument},
    part::{MOST_NOTES, Note, Part},
    room::Room,
    samples_in, within,
};
use anyhow::{Context, Result, ensure};
use biquad::{Q_BUTTERWORTH_F64, Type};
use matchy_rules::table::unique_keys;
use rand_core::SeedableRng;
use rand_pcg::Pcg32;
use serde::Deserialize;
use std::collections::BTreeMap;

/// The engine's decoder is not gapless, so a loop ends with this many seconds of its own start for
/// the game to cross-fade over.
const LOOP_OVERLAP: f64 = 0.5;
/// The share of a one-off sound over which it fades out.
const FADE: f64 = 0.12;
/// The seconds of all notes added up, which is what a bake's time depends on.
const MOST_PLAYING: f64 = 2000.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    seconds: f64,
    peak: f64,
    #[serde(default)]
    looped: bool,
    #[serde(default = "usual_quality")]
    pub quality: f64,
    #[serde(default)]
    room: Room,
    #[serde(deserialize_with = "unique_keys")]
    instruments: BTreeMap<String, Instrument>,
    parts: Vec<Part>,
}

fn usual_quality() -> f64 {
    0.4
}

impl Recipe {
    pub fn render(&self) -> Result<Vec<f32>> {
        self.check()?;
        let mut mix = self.mix()?;
        let length = samples_in(self.seconds);
        let tail = mix.split_off(length);
        if self.looped {
            for (index, sample) in tail.into_iter().enumerate() {
                mix[index % length] += sample;
            }
            mix = mix.iter().cycle().take(length + samples_in(LOOP_OVERLAP)).copied().collect();
        } else {
            for (from_end, sample) in mix.iter_mut().rev().enumerate() {
                *sample *= ease(from_end as f64 / length as f64 / FADE);
            }
        }
        ensure!(mix.iter().all(|sample| sample.is_finite()), "a filter glides too wildly");
        let loudest = mix.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
        ensure!(loudest > 1e-6, "the sound is silent");
        Ok(mix.iter().map(|sample| (sample / loudest * self.peak) as f32).collect())
    }

    fn check(&self) -> Result<()> {
        within("seconds", self.seconds, 0.01..=*SECONDS.end())?;
        within("peak", self.peak, 0.001..=1.0)?;
        within("quality", self.quality, 0.0..=1.0)?;
        self.room.check()?;
        self.instruments.iter().try_for_each(|(name, instrument)| {
            instrument.check().with_context(|| format!("instrument {name:?}"))
        })
    }

    fn notes(&self, part: &Part) -> Result<Vec<(&Instrument, Note)>> {
        let instrument = self.instruments.get(&part.play).context("there is no such instrument")?;
        let notes = part.notes()?;
        if let Some(Note { start, .. }) = notes.last() {
            ensure!(*start < self.seconds, "a note starts at {start:.3} s, when the sound is over");
        }
        Ok(notes.into_iter().map(|note| (instrument, note)).collect())
    }

    /// Every note and its echoes, running on past `seconds` until they have died away.
    fn mix(&self) -> Result<Vec<f64>> {
        let mut notes = Vec::new();
        for (number, part) in (1..).zip(&self.parts) {
            let place = || format!("part {number}, which plays {:?}", part.play);
            notes.extend(self.notes(part).with_context(place)?);
            ensure!(notes.len() <= MOST_NOTES, "there are over {MOST_NOTES} notes");
        }
        let (mut playing, mut end) = (0.0, self.seconds);
        for (instrument, note) in &notes {
            playing += instrument.length(note);
            end = end.max(note.start + instrument.length(note));
        }
        ensure!(playing <= MOST_PLAYING, "the notes add up to over {MOST_PLAYING} seconds");
        // The extra quarter of a second is for the filter below to settle.
        let mut mix = vec![0.0; samples_in(end + self.room.seconds + 0.25)];
        let mut random = Pcg32::seed_from_u64(0);
        for (instrument, note) in &notes {
            instrument.play(note, &mut random, &mut mix[samples_in(note.start)..]);
        }
        self.room.add_to(&mut mix);
        // An offset or a rumble would only use up the peak.
        let mut filter = Filter::new(Type::HighPass);
        Ok(mix.into_iter().map(|sample| filter.run(sample, 30.0, Q_BUTTERWORTH_F64)).collect())
    }
}
