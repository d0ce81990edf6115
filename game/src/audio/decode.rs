//! Turning a sound's file into samples, a little at a time. The engine's decoder takes a piece of
//! music in one go, which holds up play.

use crate::assets::give_way;
use std::io::Cursor;
use symphonia::{
    core::{
        audio::SampleBuffer,
        errors::{Error, Result},
        io::MediaSourceStream,
        probe::Hint,
    },
    default::{get_codecs, get_probe},
};

const PACKETS_IN_A_STEP: usize = 64;
/// A damaged file may claim any length.
const MOST_SAMPLES_RESERVED: u64 = 1 << 24;

pub struct Decoded {
    pub sample_rate: usize,
    pub channel_count: usize,
    /// The channels take turns.
    pub samples: Vec<f32>,
}

pub async fn decode(bytes: Vec<u8>) -> Result<Decoded> {
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader =
        get_probe().format(&Hint::new(), stream, &Default::default(), &Default::default())?.format;
    let track = &reader.default_track().ok_or(Error::Unsupported("it has no track"))?.codec_params;
    let mut decoder = get_codecs().make(track, &Default::default())?;
    let sample_rate = track.sample_rate.unwrap_or(0) as usize;
    let channel_count = track.channels.unwrap_or_default().count();
    // With room for the padding, so that music is not copied as it grows.
    let frames = track.n_frames.unwrap_or(0).saturating_add(8192);
    let expected = frames.saturating_mul(channel_count as u64).min(MOST_SAMPLES_RESERVED);
    let mut samples = Vec::with_capacity(expected as usize);
    for count in 1.. {
        let Ok(block) = reader.next_packet().and_then(|it| decoder.decode(&it)) else { break };
        let mut interleaved = SampleBuffer::new(block.capacity() as u64, *block.spec());
        interleaved.copy_interleaved_ref(block);
        samples.extend_from_slice(interleaved.samples());
        if count % PACKETS_IN_A_STEP == 0 {
            give_way().await;
        }
    }
    Ok(Decoded { sample_rate, channel_count, samples })
}
