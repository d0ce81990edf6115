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

/// A texel is on an edge if a neighbour differs from it by this much, and none is the same.
const EDGE_CONTRAST: u8 = 32;
/// It divides 255, so that clear and opaque stay as they are.
const EDGE_STEP: u16 = 15;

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

    /// Rounds the blended texels of sharp edges, whose exact values take a fifth of a page's bytes and
    /// cannot be seen. Flat colours and gradients keep theirs.
    pub fn round_edges(&mut self) {
        let (width, original) = (self.width as usize, self.texels.clone());
        let texels: &[[u8; 4]] = original.as_chunks().0;
        for (at, texel) in self.texels.as_chunks_mut::<4>().0.iter_mut().enumerate() {
            let beside = [at.wrapping_sub(width), at.wrapping_sub(1), at + 1, at + width];
            let contrasts = beside.into_iter().filter_map(|it| texels.get(it)).map(|other| {
                texel.iter().zip(other).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0)
            });
            if contrasts.clone().all(|it| it > 0) && contrasts.max() >= Some(EDGE_CONTRAST) {
                *texel =
                    texel.map(|it| ((u16::from(it) + EDGE_STEP / 2) / EDGE_STEP * EDGE_STEP) as u8);
            }
        }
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
    fn only_the_blended_texels_of_a_sharp_edge_are_rounded() {
        let row = [61, 61, 62, 63, 64, 101, 201, 201];
        let mut picture = Picture::blank(8, 1);
        picture.texels = row.map(|grey| [grey, grey, grey, 255]).concat();
        picture.round_edges();
        let rounded = [61, 61, 62, 63, 60, 105, 201, 201];
        assert_eq!(picture.texels, rounded.map(|grey| [grey, grey, grey, 255]).concat());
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
