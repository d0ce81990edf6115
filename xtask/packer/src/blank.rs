//! Blanking the engine's embedded data that only a 3D camera reads. The game never enables one.

use crate::{digest, pictures::encode};
use anyhow::{Context, Result, ensure};
use png::ColorType;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR";
const END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
/// The engine's other pictures are icons, far smaller than this.
const LEAST_BYTES_IN_A_FACE: usize = 64_000;
const FACES: usize = 6;

/// The engine's `brdf_256x256_256samples.bin`: how it starts, its length and its digest.
const LIGHTING_TABLE: (&[u8], usize, &str) =
    (b"\xf9\x20\xe8\x3b\xe5\x20\xc9\x3b\xbf\x20\x8d\x3b\xae\x20\x25\x3b", 262_144, "fdef50c038d5");

pub fn blank(wasm: &mut [u8]) -> Result<()> {
    blank_skybox(wasm)?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pictures::tests::pixels;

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
