//! Reading a line of steps, such as `C4+E4 - . G4*0.5`, into timed notes.

use crate::{DURATION, GAIN, HERTZ, SECONDS, one, within};
use anyhow::{Context, Result, ensure};
use serde::Deserialize;

pub const MOST_NOTES: usize = 10_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    /// The instrument's name.
    pub play: String,
    #[serde(default = "one_hit")]
    notes: String,
    #[serde(default)]
    at: f64,
    #[serde(default = "one")]
    step: f64,
    /// The share of a step by which every second one is late.
    #[serde(default)]
    swing: f64,
    #[serde(default = "one")]
    times: usize,
    #[serde(default = "one")]
    gain: f64,
}

fn one_hit() -> String {
    "x".into()
}

pub struct Note {
    pub start: f64,
    pub held: f64,
    pub hertz: f64,
    pub gain: f64,
}

impl Part {
    pub fn notes(&self) -> Result<Vec<Note>> {
        within("at", self.at, SECONDS)?;
        within("step", self.step, DURATION)?;
        within("swing", self.swing, 0.0..=0.9)?;
        within("times", self.times as f64, 1.0..=1000.0)?;
        within("gain", self.gain, GAIN)?;
        let line = self.notes.split_whitespace().filter(|&step| step != "|");
        let steps: Vec<_> =
            std::iter::repeat_n(line, self.times).flatten().take(MOST_NOTES + 1).collect();
        ensure!(steps.len() <= MOST_NOTES, "there are over {MOST_NOTES} steps");
        ensure!(steps.first() != Some(&"-"), "the first `-` has no note to hold");
        let time =
            |index: usize| self.at + self.step * (index as f64 + self.swing * (index % 2) as f64);
        let mut notes = Vec::new();
        for (index, step) in steps.iter().enumerate().filter(|(_, s)| !matches!(**s, "." | "-")) {
            let (chord, accent) = step.split_once('*').unwrap_or((step, "1"));
            let accent = accent.parse().with_context(|| format!("the gain in `{step}`"))?;
            within(&format!("the gain in `{step}`"), accent, GAIN)?;
            let holds = steps[index + 1..].iter().take_while(|&&step| step == "-").count();
            let (start, end) = (time(index), time(index + 1 + holds));
            for name in chord.split('+') {
                let hertz = hertz(name).with_context(|| {
                    format!("`{name}` is not a note; write one like C5, F#4, Bb3, 440 or x")
                })?;
                within(&format!("the frequency of `{name}`"), hertz, HERTZ)?;
                ensure!(notes.len() < MOST_NOTES, "there are over {MOST_NOTES} notes");
                notes.push(Note { start, held: end - start, hertz, gain: self.gain * accent });
            }
        }
        Ok(notes)
    }
}

fn hertz(name: &str) -> Option<f64> {
    let (letter, shift, octave) = match *name.as_bytes() {
        [b'x'] => return Some(440.0),
        [letter @ b'A'..=b'G', octave] => (letter, 0.0, octave),
        [letter @ b'A'..=b'G', b'#', octave] => (letter, 1.0, octave),
        [letter @ b'A'..=b'G', b'b', octave] => (letter, -1.0, octave),
        _ => return name.parse().ok(),
    };
    let from_a = [0.0, 2.0, -9.0, -7.0, -5.0, -4.0, -2.0][usize::from(letter - b'A')] + shift;
    let octave = f64::from(char::from(octave).to_digit(10)?);
    Some(440.0 * (from_a / 12.0 + octave - 4.0).exp2())
}
