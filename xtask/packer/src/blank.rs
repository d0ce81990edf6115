//! Blanking the engine's embedded data that the game never shows: what only a 3D camera reads, and
//! the fonts.

use crate::digest;
use anyhow::{Context, Result, ensure};
use png::{ColorType, Compression, Encoder};
use std::ops::Range;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
const END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
/// The engine's other pictures are icons, far smaller than this.
const LEAST_BYTES_IN_A_FACE: usize = 64_000;
const FACES: usize = 6;
/// Regular, bold, italic and both. The menus bring a font of their own.
const FONTS: usize = 4;
const TRUE_TYPE: &[u8] = b"\0\x01\0\0\0";
/// Without these a font does not load, and the engine loads its own as it starts.
const VITAL_TABLES: [&[u8]; 3] = [b"head", b"hhea", b"maxp"];

/// The engine's `brdf_256x256_256samples.bin`: how it starts, its length and its digest.
const LIGHTING_TABLE: (&[u8], usize, &str) =
    (b"\xf9\x20\xe8\x3b\xe5\x20\xc9\x3b\xbf\x20\x8d\x3b\xae\x20\x25\x3b", 262_144, "fdef50c038d5");

pub fn blank(wasm: &mut [u8]) -> Result<()> {
    blank_skybox(wasm)?;
    blank_fonts(wasm)?;
    let (start, length, name) = LIGHTING_TABLE;
    let table = find(wasm, start, 0).and_then(|at| wasm.get_mut(at..at + length));
    let table = table.filter(|table| digest([&**table]) == name);
    table.context("the engine's lighting table is not as it was")?.fill(0);
    Ok(())
}

fn find(wasm: &[u8], what: &[u8], from: usize) -> Option<usize> {
    wasm[from..].windows(what.len()).position(|bytes| bytes == what).map(|at| from + at)
}

/// Shrinks each face of the engine's built-in skybox to a pixel.
fn blank_skybox(wasm: &mut [u8]) -> Result<()> {
    let (mut faces, mut from) = (Vec::new(), 0);
    while let Some(start) = find(wasm, SIGNATURE, from) {
        from = start + SIGNATURE.len();
        let picture = find(wasm, END, from).map(|end| start..end + END.len());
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

/// A PNG with no compression.
fn encode(size: (u32, u32), colour: ColorType, pixels: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, size.0, size.1);
    encoder.set_color(colour);
    encoder.set_compression(Compression::NoCompression);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    writer.finish()?;
    Ok(bytes)
}

/// Where each table lies of the TrueType font that starts here, if one does.
fn font_tables(font: &[u8]) -> Option<Vec<(Vec<u8>, Range<usize>)>> {
    let number = |bytes: &[u8]| bytes.iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
    let records = font.get(12..12 + 16 * usize::from(*font.get(5)?))?.chunks(16);
    let table = |record: &[u8]| {
        let (start, length) = (number(&record[8..12]), number(&record[12..]));
        font.get(start..start + length).map(|_| (record[..4].to_vec(), start..start + length))
    };
    let tables: Vec<_> = records.map(table).collect::<Option<_>>()?;
    VITAL_TABLES.iter().all(|vital| tables.iter().any(|(tag, _)| tag == vital)).then_some(tables)
}

/// Leaves each font without a letter.
fn blank_fonts(wasm: &mut [u8]) -> Result<()> {
    let (mut fonts, mut from) = (0, 0);
    while let Some(start) = find(wasm, TRUE_TYPE, from) {
        from = start + 1;
        let font = &mut wasm[start..];
        let Some(tables) = font_tables(font) else { continue };
        fonts += 1;
        for (_, table) in tables.into_iter().filter(|(tag, _)| !VITAL_TABLES.contains(&&tag[..])) {
            font[table].fill(0);
        }
    }
    ensure!(fonts == FONTS, "it embeds {fonts} fonts, where the engine's {FONTS} were expected");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pixels(png: &[u8]) -> Vec<u8> {
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        pixels
    }

    #[test]
    fn four_fonts_lose_their_letters_and_any_other_number_is_refused() {
        let font = include_bytes!("../../../data/ui/fredoka.ttf");
        let mut wasm = [TRUE_TYPE, &font.repeat(4)].concat();
        blank_fonts(&mut wasm).unwrap();
        for blank in wasm[TRUE_TYPE.len()..].chunks(font.len()) {
            for (tag, table) in font_tables(blank).unwrap() {
                let is_kept = blank[table].iter().any(|&byte| byte != 0);
                assert_eq!(is_kept, VITAL_TABLES.contains(&&tag[..]));
            }
        }
        assert!(blank_fonts(&mut font.repeat(3)).unwrap_err().to_string().contains("3 fonts"));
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
