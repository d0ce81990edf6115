//! Drawing a scene's quads without a window.

use fyrox::core::algebra::Matrix2;
use image::{
    Rgb, RgbImage, RgbaImage,
    imageops::{self, sample_bilinear},
};
use matchy_atlas::{ATLAS_FOLDER, Atlas, DENSITIES, page_file};
use matchy_cat::Fault;
use matchy_sprites::{
    Quad,
    plane::{Placement, Point},
};
use std::path::Path;

pub(crate) const PAPER: Rgb<u8> = Rgb([247, 214, 180]);

pub struct Painter {
    pages: Vec<RgbaImage>,
}

impl Painter {
    /// Reads the atlas of the project at `root`, at its lowest density.
    pub fn new(root: &Path, atlas: &Atlas) -> Result<Self, Fault> {
        let page = |number| {
            let file = Path::new(ATLAS_FOLDER).join(page_file(number, DENSITIES[0]));
            let page = image::open(root.join(&file)).map_err(|error| Fault::new(file, error))?;
            Ok(page.into_rgba8())
        };
        Ok(Self { pages: (0..atlas.pages.len()).map(page).collect::<Result<_, _>>()? })
    }

    /// A square picture that these quads fill. `None` if there are none.
    pub fn thumbnail(&self, quads: &[Quad], side: u32) -> Option<RgbImage> {
        let corners = || quads.iter().flat_map(|quad| quad.corners);
        let (low, high) =
            (corners().reduce(|a, b| a.inf(&b))?, corners().reduce(|a, b| a.sup(&b))?);
        // Drawn large and shrunk, since the pages have no smaller copies.
        let mut picture = RgbImage::from_pixel(2 * side, 2 * side, PAPER);
        let zoom = 1.85 * side as f32 / (high - low).max().max(1.0);
        let shift = Point::repeat(side as f32) - (low + high) / 2.0 * zoom;
        self.paint(&mut picture, quads, Placement::scale_and_shift(zoom, shift));
        Some(imageops::thumbnail(&picture, side, side))
    }

    /// `view` takes the flat world to the picture's pixels.
    pub fn paint(&self, picture: &mut RgbImage, quads: &[Quad], view: Placement) {
        for quad in quads {
            let corners = quad.corners.map(|corner| view.apply(corner));
            let sides = Matrix2::from_columns(&[corners[1] - corners[0], corners[3] - corners[0]]);
            let (Some(to_unit), Some(page)) = (sides.try_inverse(), self.pages.get(quad.page))
            else {
                continue;
            };
            let span = |axis: usize, limit: u32| {
                let along = corners.map(|corner| corner[axis]);
                let [low, high] =
                    [f32::min, f32::max].map(|pick| along.into_iter().fold(along[0], pick));
                low as u32..(high.ceil() as u32).min(limit)
            };
            let [first, _, last, _] = quad.texture_corners;
            let tint = quad.colour.as_frgba();
            for y in span(1, picture.height()) {
                for x in span(0, picture.width()) {
                    let unit = to_unit * (Point::new(x as f32 + 0.5, y as f32 + 0.5) - corners[0]);
                    if !unit.iter().all(|share| (-1e-4..1.0 + 1e-4).contains(share)) {
                        continue;
                    }
                    let at = first + (last - first).component_mul(&unit);
                    let Some(texel) = sample_bilinear(page, at.x, at.y) else { continue };
                    let alpha = f32::from(texel[3]) / 255.0 * tint.w;
                    for (channel, old) in picture.get_pixel_mut(x, y).0.iter_mut().enumerate() {
                        let new = f32::from(texel[channel]) * tint[channel];
                        *old = (f32::from(*old) + (new - f32::from(*old)) * alpha).round() as u8;
                    }
                }
            }
        }
    }
}
