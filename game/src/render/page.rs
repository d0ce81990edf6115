//! An atlas page that has arrived: its compressed sprites, and which of them a quad shows.

use fyrox::core::algebra::Vector2;
use matchy_atlas::{GUTTER, PAGE_SIDE, PackedPage, PackedSprite};
use matchy_sprites::Quad;
use std::collections::BTreeMap;

/// In design pixels. This much lies between any two sprites, so a square of this side touches only one.
const SQUARE: u32 = 2 * GUTTER;
const SQUARES_ACROSS: u32 = PAGE_SIDE / SQUARE + 1;

#[derive(Debug)]
pub struct Page {
    size: Vector2<f32>,
    /// The number of the sprite in each square.
    squares: Vec<Option<u16>>,
    /// By density. Each has the same sprites in the same order.
    copies: BTreeMap<u32, Vec<PackedSprite>>,
}

/// What a quad shows.
#[derive(Clone, Copy, Debug)]
pub struct Cutout {
    pub sprite: u16,
    /// Of the whole sprite.
    pub size: Vector2<f32>,
    /// The quad's corners, in design pixels from the sprite's top left.
    pub corners: [Vector2<f32>; 4],
}

impl Page {
    pub fn new(packed: PackedPage, density: u32) -> Self {
        let mut squares = vec![None; (SQUARES_ACROSS * SQUARES_ACROSS) as usize];
        for (number, PackedSprite { corner, size, .. }) in (0..=u16::MAX).zip(&packed.sprites) {
            let span =
                |axis: usize| corner[axis] / SQUARE..(corner[axis] + size[axis]).div_ceil(SQUARE);
            for (x, y) in span(1).flat_map(|y| span(0).map(move |x| (x, y))) {
                squares[(y * SQUARES_ACROSS + x) as usize] = Some(number);
            }
        }
        let size = packed.size.map(|side| side as f32).into();
        Self { size, squares, copies: [(density, packed.sprites)].into() }
    }

    pub fn add_copy(&mut self, packed: PackedPage, density: u32) {
        self.copies.insert(density, packed.sprites);
    }

    pub fn best_density(&self) -> u32 {
        self.copies.last_key_value().map_or(0, |(density, _)| *density)
    }

    /// From the least dense copy that has at least this density.
    pub fn sprite(&self, number: u16, density: u32) -> Option<&PackedSprite> {
        self.copies.range(density..).next()?.1.get(usize::from(number))
    }

    pub fn cutout(&self, quad: &Quad) -> Option<Cutout> {
        let corners = quad.texture_corners.map(|corner| corner.component_mul(&self.size));
        let middle =
            (corners[0] + corners[2]).map(|sum| ((sum / 2.0) as u32).min(PAGE_SIDE) / SQUARE);
        let sprite = self.squares[(middle.y * SQUARES_ACROSS + middle.x) as usize]?;
        let PackedSprite { corner, size, .. } = self.sprite(sprite, 0)?;
        let [origin, size] = [corner, size].map(|it| Vector2::from(it.map(|edge| edge as f32)));
        Some(Cutout { sprite, size, corners: corners.map(|corner| corner - origin) })
    }
}
