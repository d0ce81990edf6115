//! The PNG files of a release.

use anyhow::{Context, Result};
use png::{ColorType, Compression, Decoder, Encoder};
use std::io::Cursor;

/// With no compression.
pub fn encode(size: (u32, u32), colour: ColorType, pixels: &[u8]) -> Result<Vec<u8>> {
    encode_with(Compression::NoCompression, size, colour, pixels)
}

fn encode_with(
    compression: Compression,
    size: (u32, u32),
    colour: ColorType,
    pixels: &[u8],
) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(colour);
    encoder.set_compression(compression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// The same picture as a PNG with no compression, which Brotli makes far smaller than PNG's own.
pub fn inflated(png: &[u8]) -> Result<Vec<u8>> {
    recoded(png, Compression::NoCompression)
}

/// The same picture with PNG's best compression.
pub fn smallest(png: &[u8]) -> Result<Vec<u8>> {
    recoded(png, Compression::High)
}

fn recoded(png: &[u8], compression: Compression) -> Result<Vec<u8>> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("it is too large")?];
    let frame = reader.next_frame(&mut pixels)?;
    let size = (frame.width, frame.height);
    encode_with(compression, size, frame.color_type, &pixels[..frame.buffer_size()])
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn pixels(png: &[u8]) -> Vec<u8> {
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn an_inflated_or_a_compressed_picture_has_the_same_pixels() {
        let icon = include_bytes!("../../../executor-wasm/site/icon.png");
        let large = inflated(icon).unwrap();
        let small = smallest(&large).unwrap();
        assert!(pixels(&large) == pixels(icon) && pixels(&small) == pixels(icon));
        assert!(large.len() > pixels(icon).len() && small.len() < large.len() / 4);
    }
}
