//! Finding out which sounds a room uses, and decoding them.

use super::decode::{Decoded, decode};
use crate::{assets::read, fault::Fault};
use fyrox::{
    asset::io::ResourceIo,
    core::futures::future::join_all,
    scene::{
        animation::AnimationPlayer,
        node::Node,
        sound::{DataSource, SoundBuffer, SoundBufferResource},
    },
};
use matchy_atlas::{BAKED_SOUNDS, RECORDED_SOUNDS};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// A signal whose name starts with this plays the sound that the rest of it names.
pub const SOUND_SIGNAL: &str = "sound:";
/// Where artists put recordings of their own.
pub const SOUNDS: &str = RECORDED_SOUNDS;
/// Seconds of sound that each of a recording's peaks stands for.
const PEAK_STEP: f32 = 0.05;

/// The sounds of a room, by name.
#[derive(Clone, Debug, Default)]
pub struct Playlist {
    pub effects: BTreeSet<String>,
    /// With the exact length of its loop, in seconds.
    pub music: Option<(String, f32)>,
}

/// A decoded sound.
#[derive(Clone, Debug)]
pub struct Recorded {
    pub buffer: SoundBufferResource,
    pub seconds: f32,
    /// The highest sample from each step to the end.
    peaks: Vec<f32>,
}

pub type Sounds = BTreeMap<String, Recorded>;

impl Playlist {
    /// Adds the sounds that the clips of these nodes name in their signals.
    #[must_use]
    pub(crate) fn with_signals_of<'a>(mut self, nodes: impl Iterator<Item = &'a Node>) -> Self {
        let players = nodes.filter_map(|node| node.cast::<AnimationPlayer>());
        let signals =
            players.flat_map(|player| player.animations().iter().flat_map(|it| it.signals()));
        let signalled = signals.filter_map(|signal| signal.name.strip_prefix(SOUND_SIGNAL));
        self.effects.extend(signalled.map(Into::into));
        self
    }

    /// Leaves out what has been loaded already.
    #[must_use]
    pub(crate) fn without(&self, loaded: &Sounds) -> Self {
        Self {
            effects: self.effects.iter().filter(|it| !loaded.contains_key(*it)).cloned().collect(),
            music: self.music.clone().filter(|(name, _)| !loaded.contains_key(name)),
        }
    }

    /// The game can be played without any sound, so one that fails does not stop the others.
    pub async fn load(self, io: Arc<dyn ResourceIo>) -> (Sounds, Vec<Fault>) {
        let effects = self.effects.into_iter().map(|name| (name, None));
        let all = effects.chain(self.music.map(|(name, seconds)| (name, Some(seconds))));
        let load = async |(name, loop_seconds): (String, Option<f32>)| {
            let (file, bytes) = read_sound(&*io, &name).await?;
            let recorded = Recorded::decode(bytes, loop_seconds).await;
            Ok((name, recorded.map_err(|cause| Fault::new(file, cause))?))
        };
        let (mut sounds, mut faults) = (Sounds::new(), Vec::new());
        for outcome in join_all(all.map(load)).await {
            match outcome {
                Ok(sound) => sounds.extend([sound]),
                Err(fault) => faults.push(fault),
            }
        }
        (sounds, faults)
    }
}

/// The baker leaves out any sound that an artist has recorded, so no name is in both folders.
async fn read_sound(io: &dyn ResourceIo, name: &str) -> Result<(String, Vec<u8>), Fault> {
    let [baked, recorded] = [BAKED_SOUNDS, SOUNDS].map(|folder| format!("{folder}/{name}.ogg"));
    let not_baked = match read(io, baked.as_ref()).await {
        Ok(bytes) => return Ok((baked, bytes)),
        Err(fault) => fault,
    };
    let bytes = read(io, recorded.as_ref()).await.map_err(|fault| Fault {
        cause: format!("{}, and no recipe stands in for it ({not_baked})", fault.cause),
        ..fault
    })?;
    Ok((recorded, bytes))
}

impl Recorded {
    async fn decode(bytes: Vec<u8>, loop_seconds: Option<f32>) -> Result<Self, String> {
        let Decoded { sample_rate, channel_count, mut samples } = decode(bytes)
            .await
            .map_err(|error| format!("it is not an Ogg Vorbis sound ({error})"))?;
        let samples_in = |seconds: f32| {
            ((f64::from(seconds) * sample_rate as f64).round() as usize)
                .saturating_mul(channel_count)
        };
        let least = loop_seconds.map_or(0.01, |seconds| seconds.max(1.0));
        if samples.len() < samples_in(least).max(2 * channel_count) || samples_in(PEAK_STEP) == 0 {
            return Err(format!("it must last at least {least} seconds"));
        }
        if loop_seconds.is_some() {
            close_loop(&mut samples, samples_in(least), samples_in(0.25));
        }
        let loudest = |step: &[f32]| step.iter().fold(0.0, |most: f32, it| most.max(it.abs()));
        let mut peaks: Vec<_> = samples.chunks(samples_in(PEAK_STEP)).map(loudest).collect();
        for step in (1..peaks.len()).rev() {
            peaks[step - 1] = peaks[step - 1].max(peaks[step]);
        }
        let seconds = samples.len() as f32 / samples_in(1.0) as f32;
        let raw = DataSource::Raw { sample_rate, channel_count, samples };
        let buffer =
            SoundBuffer::raw_generic(raw).map_err(|_| "it ends in the middle of a sample")?;
        Ok(Self { buffer: SoundBufferResource::new_embedded(buffer), seconds, peaks })
    }

    /// The highest sample that is still to come, from this many seconds in.
    pub fn peak_after(&self, seconds: f32) -> f32 {
        self.peaks.get((seconds / PEAK_STEP) as usize).copied().unwrap_or(0.0)
    }
}

/// Cuts a sound to `length` samples, and fades from what followed the cut into its start. The
/// engine's decoder pads a file at both ends, which would otherwise be heard as a seam.
fn close_loop(samples: &mut Vec<f32>, length: usize, longest_fade: usize) {
    let overhang = samples.split_off(length);
    let fade = overhang.len().min(longest_fade);
    for (index, (start, sequel)) in samples.iter_mut().zip(overhang).take(fade).enumerate() {
        *start = sequel + (*start - sequel) * index as f32 / fade as f32;
    }
}
