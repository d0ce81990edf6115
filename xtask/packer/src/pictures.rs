//! The PNG files of a release.

use anyhow::{Context, Result, ensure};
use png::{ColorType, Compression, Decoder, Encoder, Filter};
use std::io::Cursor;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
const END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
/// The engine's other pictures are icons, far smaller than this.
const LEAST_BYTES_IN_A_FACE: usize = 64_000;
const FACES: usize = 6;

fn encode(size: (u32, u32), colour: ColorType, pixels: &[u8]) -> Result<Vec<u8>> {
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

/// Shrinks each face of the engine's built-in skybox to a pixel. No camera of the game draws it.
pub fn blank_skybox(wasm: &mut [u8]) -> Result<()> {
    let find = |what: &[u8], from: usize| {
        wasm[from..].windows(what.len()).position(|bytes| bytes == what).map(|at| from + at)
    };
    let (mut faces, mut from) = (Vec::new(), 0);
    while let Some(start) = find(SIGNATURE, from) {
        from = start + SIGNATURE.len();
        let picture = find(END, from).map(|end| start..end + END.len());
        faces.extend(picture.filter(|picture| picture.len() >= LEAST_BYTES_IN_A_FACE));
    }
    ensure!(
        faces.len() == FACES,
        "it embeds {} large pictures, where the skybox's {FACES} faces were expected",
        faces.len()
    );
    let pixel = encode((1, 1), ColorType::Rgba, &[0, 0, 0, 255])?;
    for face in faces {
        // A decoder stops at the end of the picture, whatever follows.
        wasm[face.clone()].fill(0);
        wasm[face.start..][..pixel.len()].copy_from_slice(&pixel);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(png: &[u8]) -> Vec<u8> {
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

    #[test]
    fn six_large_pictures_are_blanked_and_any_other_number_is_refused() {
        let picture = |side: u32| {
            encode((side, side), ColorType::Grayscale, &vec![7; (side * side) as usize]).unwrap()
        };
        let (icon, face) = (picture(16), picture(300));
        let mut wasm = [icon.clone(), face.repeat(6)].concat();
        blank_skybox(&mut wasm).unwrap();
        assert!(wasm.starts_with(&icon));
        for blank in wasm[icon.len()..].chunks(face.len()) {
            assert_eq!(pixels(blank), [0, 0, 0, 255]);
        }
        let error = blank_skybox(&mut face.repeat(7)).unwrap_err();
        assert!(error.to_string().contains("7 large pictures"));
    }
}
