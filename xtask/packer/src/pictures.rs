//! The PNG files of a release.

use anyhow::{Context, Result, ensure};
use png::{ColorType, Compression, Decoder, Encoder, Transformations};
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

/// The same picture with PNG's best compression.
pub fn smallest(png: &[u8]) -> Result<Vec<u8>> {
    let Picture { width, height, texels } = Picture::decode(png)?;
    encode_with(Compression::High, (width, height), ColorType::Rgba, &texels)
}

/// In RGBA.
pub struct Picture {
    width: u32,
    height: u32,
    pub texels: Vec<u8>,
}

impl Picture {
    pub fn blank(width: u32, height: u32) -> Self {
        Self { width, height, texels: vec![0; 4 * width as usize * height as usize] }
    }

    pub fn decode(png: &[u8]) -> Result<Self> {
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        let mut reader = decoder.read_info()?;
        let mut texels = vec![0; reader.output_buffer_size().context("it is too large")?];
        let frame = reader.next_frame(&mut texels)?;
        ensure!(frame.color_type == ColorType::Rgba, "it is not in colour");
        Ok(Self { width: frame.width, height: frame.height, texels })
    }

    /// As a PNG with no compression, which Brotli makes far smaller than PNG's own would.
    pub fn encode(&self) -> Result<Vec<u8>> {
        encode((self.width, self.height), ColorType::Rgba, &self.texels)
    }

    /// Copies a rectangle, given its top left corner in each picture.
    pub fn copy_from(
        &mut self,
        source: &Self,
        from: [u32; 2],
        to: [u32; 2],
        size: [u32; 2],
    ) -> Result<()> {
        for row in 0..size[1] {
            let span = |picture: &Self, [x, y]: [u32; 2]| {
                ensure!(
                    x + size[0] <= picture.width && y + row < picture.height,
                    "it is too small"
                );
                let start = 4 * ((y + row) as usize * picture.width as usize + x as usize);
                Ok(start..start + 4 * size[0] as usize)
            };
            let (from, to) = (span(source, from)?, span(self, to)?);
            self.texels[to].copy_from_slice(&source.texels[from]);
        }
        Ok(())
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn pixels(png: &[u8]) -> Vec<u8> {
        let mut decoder = Decoder::new(Cursor::new(png));
        decoder.set_transformations(Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn an_inflated_or_a_compressed_picture_has_the_same_pixels() {
        let icon = include_bytes!("../../../executor-wasm/site/icon.png");
        let large = Picture::decode(icon).unwrap().encode().unwrap();
        let small = smallest(&large).unwrap();
        assert!(pixels(&large) == pixels(icon) && pixels(&small) == pixels(icon));
        assert!(large.len() > pixels(icon).len() && small.len() < large.len() / 4);
    }
}
