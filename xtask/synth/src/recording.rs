//! Sounds that an artist has recorded, as WAV or Ogg Vorbis files.

use crate::{RATE, SECONDS};
use anyhow::{Context, Result, bail, ensure};
use rubato::{FftFixedIn, Resampler};
use std::{fs::File, io::ErrorKind, ops::RangeInclusive, path::Path};
use symphonia::core::{audio::Signal, errors::Error, io::MediaSourceStream};

pub const EXTENSIONS: [&str; 3] = ["oga", "ogg", "wav"];
/// Of the Vorbis that a recording is baked into, from 0 to 1.
pub const QUALITY: f32 = 0.5;

const RATES: RangeInclusive<u32> = 4_000..=192_000;
const UNREADABLE: &str = "it cannot be read as a WAV or an Ogg Vorbis sound";

/// The samples of each channel, at the game's own rate.
pub fn read(file: &Path) -> Result<Vec<Vec<f32>>> {
    let stream = MediaSourceStream::new(Box::new(File::open(file)?), Default::default());
    let (hint, format, tags) = Default::default();
    let found = symphonia::default::get_probe().format(&hint, stream, &format, &tags);
    let mut reader = found.context(UNREADABLE)?.format;
    let track = reader.default_track().context(UNREADABLE)?.codec_params.clone();
    let decoder = symphonia::default::get_codecs().make(&track, &Default::default());
    let mut decoder = decoder.context(UNREADABLE)?;
    let (rate, count) = (track.sample_rate.unwrap_or(0), track.channels.map_or(0, |it| it.count()));
    let (slowest, fastest) = RATES.into_inner();
    ensure!(RATES.contains(&rate), "it has {rate} samples a second, not {slowest} to {fastest}");
    ensure!((1..=2).contains(&count), "it has {count} channels. Save it as mono or stereo");
    let mut channels = vec![Vec::new(); count];
    loop {
        let packet = match reader.next_packet() {
            Ok(packet) => packet,
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => break,
            Err(error) => return Err(error).context(UNREADABLE),
        };
        let block = decoder.decode(&packet).context(UNREADABLE)?;
        let mut samples = block.make_equivalent::<f32>();
        block.convert(&mut samples);
        channels.iter_mut().enumerate().for_each(|(at, it)| it.extend(samples.chan(at)));
        if channels[0].len() as f64 > SECONDS.end() * f64::from(rate) {
            bail!("it is longer than {} seconds. Shorten it", SECONDS.end());
        }
    }
    let mut samples = channels.iter().flatten();
    ensure!(samples.clone().all(|it: &f32| it.is_finite()), UNREADABLE);
    ensure!(samples.any(|sample| sample.abs() > 1e-4), "the sound is silent");
    if f64::from(rate) == RATE {
        return Ok(channels);
    }
    channels.iter().map(|channel| resample(channel, rate as usize)).collect()
}

fn resample(samples: &[f32], rate: usize) -> Result<Vec<f32>> {
    const BLOCK: usize = 1024;
    let mut resampler = FftFixedIn::new(rate, RATE as usize, BLOCK, 1, 1)?;
    let (delay, length) = (resampler.output_delay(), samples.len() * RATE as usize / rate);
    let mut input = samples.iter().copied().chain(std::iter::repeat(0.0));
    let mut output = Vec::new();
    while output.len() < delay + length {
        let block = Vec::from_iter(input.by_ref().take(BLOCK));
        output.extend(resampler.process(&[block], None)?.concat());
    }
    Ok(output[delay..][..length].into())
}
