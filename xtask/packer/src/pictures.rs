//! The PNG files of a release.

use anyhow::{Context, Result};
use png::{ColorType, Compression, Decoder, Encoder, Filter};
use std::io::Cursor;

pub fn encode(size: (u32, u32), colour: ColorType, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(colour);
    encoder.set_compression(Compression::NoCompression);
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// The same picture as a PNG with no compression, which Brotli makes far smaller than PNG's own.
pub fn inflated(png: &[u8]) -> Result<Vec<u8>> {
    let mut decoder = Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().context("it is too large")?];
    let frame = reader.next_frame(&mut pixels)?;
    encode((frame.width, frame.height), frame.color_type, &pixels[..frame.buffer_size()])
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn pixels(png: &[u8]) -> Vec<u8> {
        let mut reader = Decoder::new(Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn an_inflated_page_has_the_same_pixels() {
        let page = include_bytes!("../../../data/atlas/page-0-2x.png");
        assert!(pixels(&inflated(page).unwrap()) == pixels(page));
    }
}
