//! The pixels of one page, in straight alpha: the only blending that Fyrox's UI offers.

use anyhow::{Error, Result};
use matchy_atlas::{GUTTER, PackedPage, PackedSprite, Region, Texels};
use resvg::tiny_skia::Pixmap;

type Texel = [u8; 4];

/// How many texels a colour spreads into the transparency beside it.
const BLEED: usize = 4;

pub struct Page {
    width: u32,
    height: u32,
    density: u32,
    texels: Vec<Texel>,
    pub packed: PackedPage,
}

impl Page {
    pub fn new(size: (u32, u32), density: u32) -> Self {
        let (width, height) = (size.0 * density, size.1 * density);
        let texels = vec![[0; 4]; (width * height) as usize];
        Self { width, height, density, texels, packed: PackedPage::new(size, Vec::new()) }
    }

    /// Copies a sprite in, and repeats its edges through the gutter.
    pub fn place(&mut self, sprite: &Pixmap, region: &Region) -> Result<()> {
        let texels = straight_alpha(sprite);
        let gutter = GUTTER * self.density;
        let (left, top) = (region.x * self.density, region.y * self.density);
        for y in top - gutter..top + sprite.height() + gutter {
            let row = y.saturating_sub(top).min(sprite.height() - 1);
            for x in left - gutter..left + sprite.width() + gutter {
                let column = x.saturating_sub(left).min(sprite.width() - 1);
                self.texels[(y * self.width + x) as usize] =
                    texels[(row * sprite.width() + column) as usize];
            }
        }
        let texel = |x, y| texels[(y * sprite.width() + x) as usize];
        let alone = Texels::from_fn(sprite.width(), sprite.height(), texel);
        self.packed.sprites.push(PackedSprite::new(region, &alone).map_err(Error::msg)?);
        Ok(())
    }

    pub fn encode(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
        encoder.set_color(png::ColorType::Rgba);
        // Someone is waiting to play, and no player downloads it.
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.texels.as_flattened())?;
        writer.finish()?;
        Ok(bytes)
    }
}

/// Undoes resvg's premultiplied alpha. Clear texels take a neighbour's colour, or filtering would
/// draw a dark fringe around everything.
fn straight_alpha(sprite: &Pixmap) -> Vec<Texel> {
    let straight = sprite.pixels().iter().map(|pixel| pixel.demultiply());
    let mut texels: Vec<Texel> =
        straight.map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect();
    let width = sprite.width() as usize;
    for _ in 0..BLEED {
        let before = texels.clone();
        for (index, texel) in texels.iter_mut().enumerate().filter(|(_, texel)| **texel == [0; 4]) {
            let left = (index % width > 0).then(|| index - 1);
            let right = (index % width + 1 < width).then_some(index + 1);
            let neighbours = [left, right, index.checked_sub(width), Some(index + width)];
            let coloured = neighbours
                .into_iter()
                .filter_map(|at| before.get(at?))
                .filter(|other| **other != [0; 4]);
            if let Some(&[red, green, blue, _]) = coloured.max_by_key(|other| other[3]) {
                *texel = [red, green, blue, 0];
            }
        }
    }
    texels
}
