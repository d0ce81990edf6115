//! Making a sprite compress better.

use matchy_atlas::Texels;

/// A texel is on an edge if a neighbour differs from it by this much, and none is the same.
const EDGE_CONTRAST: u8 = 32;
/// It divides 255, so that clear and opaque stay as they are.
const EDGE_STEP: u16 = 15;

/// Rounds the blended texels of sharp edges, whose exact values take a fifth of a page's bytes and
/// cannot be seen. Flat colours and gradients keep theirs.
pub fn round_edges(picture: &mut Texels) {
    let (width, original) = (picture.width as usize, picture.bytes.clone());
    let texels: &[[u8; 4]] = original.as_chunks().0;
    for (at, texel) in picture.bytes.as_chunks_mut::<4>().0.iter_mut().enumerate() {
        // Past its border a sprite repeats itself, so a texel there is kept, and tiles still meet.
        let beside = [at.wrapping_sub(width), at.wrapping_sub(1), at + 1, at + width];
        let is_border = [0, width - 1].contains(&(at % width));
        let contrasts = beside
            .into_iter()
            .map(|it| texels.get(it).unwrap_or(&texels[at]))
            .map(|other| texel.iter().zip(other).map(|(a, b)| a.abs_diff(*b)).max().unwrap_or(0));
        if !is_border
            && contrasts.clone().all(|it| it > 0)
            && contrasts.max() >= Some(EDGE_CONTRAST)
        {
            *texel =
                texel.map(|it| ((u16::from(it) + EDGE_STEP / 2) / EDGE_STEP * EDGE_STEP) as u8);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_blended_texels_of_a_sharp_edge_are_rounded() {
        let row = [61, 61, 62, 63, 64, 101, 201, 201];
        let picture = |middle: [u8; 8]| {
            Texels::from_fn(8, 3, |x, y| {
                [if y == 1 { middle[x as usize] } else { row[x as usize] + 1 }; 4]
            })
        };
        let mut rounded = picture(row);
        round_edges(&mut rounded);
        assert_eq!(rounded, picture([61, 61, 62, 63, 60, 105, 201, 201]));
    }
}
