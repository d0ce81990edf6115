//! Reading and rendering one piece of art.

use crate::{drawing::Drawing, raster};
use anyhow::{Context, Result};
use matchy_atlas::{DENSITIES, LONGEST_SIDE};
use resvg::{
    tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Transform},
    usvg,
};
use std::path::PathBuf;

/// A bitmap is taken to be drawn for the densest page.
const BITMAP_DENSITY: u32 = DENSITIES[DENSITIES.len() - 1];

pub struct Sprite {
    /// From the project's root.
    pub file: PathBuf,
    pub source: Source,
}

pub enum Source {
    Vector(Box<usvg::Tree>),
    Raster(Pixmap),
}

impl Source {
    pub fn of_drawing(drawing: Drawing) -> Self {
        Self::Vector(drawing.tree.into())
    }

    pub fn of_bitmap(bytes: &[u8]) -> Result<Self> {
        raster::decode(bytes, LONGEST_SIDE * BITMAP_DENSITY).map(Self::Raster)
    }

    /// Width and height in design pixels.
    pub fn size(&self) -> (u32, u32) {
        match self {
            Self::Vector(tree) => tree.size().to_int_size().dimensions(),
            Self::Raster(image) => {
                (image.width().div_ceil(BITMAP_DENSITY), image.height().div_ceil(BITMAP_DENSITY))
            }
        }
    }

    pub fn render(&self, density: u32) -> Result<Pixmap> {
        let (width, height) = (self.size().0 * density, self.size().1 * density);
        let mut target = Pixmap::new(width, height).context("a sprite has no size")?;
        let fit = |from_width: f32, from_height: f32| {
            Transform::from_scale(width as f32 / from_width, height as f32 / from_height)
        };
        match self {
            Self::Vector(tree) => {
                resvg::render(
                    tree,
                    fit(tree.size().width(), tree.size().height()),
                    &mut target.as_mut(),
                );
            }
            Self::Raster(image) => {
                let paint =
                    PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
                let transform = fit(image.width() as f32, image.height() as f32);
                target.draw_pixmap(0, 0, image.as_ref(), &paint, transform, None);
            }
        }
        Ok(target)
    }
}
