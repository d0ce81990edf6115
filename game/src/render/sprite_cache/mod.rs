//! Keeping on the graphics card only the sprites that are being drawn, each as sharp as it is shown.
//!
//! Whole pages would take ten times the memory, since a frame shows a small part of the art.

use super::{
    atlas_pages::UNNOTICED_STRETCH,
    covered::{SolidParts, without_covered},
    page::{Cutout, Page},
};
use etagere::{AllocId, AtlasAllocator, size2};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    fxhash::FxHashMap,
};
use matchy_atlas::{PAGE_SIDE, Texels};
use matchy_sprites::Quad;
use std::{cmp::Reverse, collections::BTreeMap, fmt};

/// The texels for each design pixel at which a sprite can be held. The first two stand in for mipmaps.
const LEVELS: [f32; 4] = [0.5, 1.0, 2.0, 4.0];
/// The level at which every page comes. It is always shown, even past the budget.
const PLAIN: usize = 2;
/// The one texture that a window normally gets: 25 MB, or 50 MB if it shows the sharp art.
const BUDGETS: [[u32; 2]; 2] = [[4096, 1536], [4096, 3072]];
/// What WebGL 2 promises, which holds any sprite at the plain level.
const LEAST_LONGEST_SIDE: u32 = 2 * PAGE_SIDE;
/// The texels that one frame may decode for sharpness alone.
const FRAME_ALLOWANCE: i64 = 400_000;
/// Frames after which a sprite's room is better reused than another texture made.
const LONG_AGO: u64 = 300;

/// A page's number, and the sprite's number on it.
type Sprite = (usize, u16);

#[derive(Clone, Copy, Debug)]
struct Slot {
    texture: usize,
    id: AllocId,
    corner: [u32; 2],
    last_drawn: u64,
    solid: SolidParts,
}

/// A sprite for the graphics card to take.
#[derive(Debug)]
pub struct Upload {
    pub texture: usize,
    pub corner: [u32; 2],
    pub texels: Texels,
}

/// A quad, and the level that would do it justice.
struct Want<'a> {
    quad: Quad,
    page: &'a Page,
    cutout: Cutout,
    level: usize,
}

impl<'a> Want<'a> {
    fn new(quad: Quad, page: &'a Page, density: f32) -> Option<Self> {
        let cutout = page.cutout(&quad)?;
        let zoom = |to: usize| {
            let shown = (quad.corners[to] - quad.corners[0]).norm_squared();
            shown / (cutout.corners[to] - cutout.corners[0]).norm_squared()
        };
        // A level that is too dense for either axis would shimmer.
        let needed = density * zoom(1).min(zoom(3)).sqrt();
        let level = if needed > LEVELS[PLAIN] * UNNOTICED_STRETCH {
            PLAIN + usize::from(page.best_density() as f32 > LEVELS[PLAIN])
        } else {
            LEVELS[..PLAIN].iter().position(|it| needed < 0.99 * it).unwrap_or(PLAIN)
        };
        Some(Self { quad, page, cutout, level })
    }

    fn sprite(&self) -> Sprite {
        (self.quad.page, self.cutout.sprite)
    }

    /// In texels, with its border.
    fn size(&self, level: usize) -> [u32; 2] {
        self.cutout.size.map(|side| (side * LEVELS[level]).ceil() as u32 + 2).into()
    }

    /// A damaged picture comes out clear.
    fn texels(&self, level: usize) -> Texels {
        let decoded = self.page.sprite(self.cutout.sprite, LEVELS[level.max(PLAIN)] as u32);
        let decoded = decoded.and_then(|it| it.decode().inspect_err(|cause| Log::err(cause)).ok());
        let [width, height] = self.size(level);
        decoded
            .map(|it| (level..PLAIN).fold(it, |it, _| it.halved()).bordered())
            .filter(|it| [it.width, it.height] == [width, height])
            .unwrap_or_else(|| Texels::from_fn(width, height, |_, _| [0; 4]))
    }
}

fn budget_for(density: f32) -> [u32; 2] {
    BUDGETS[usize::from(density > LEVELS[PLAIN] * UNNOTICED_STRETCH)]
}

pub struct SpriteCache {
    /// Of the largest texture that the device can hold.
    pub longest_side: u32,
    budget: [u32; 2],
    textures: Vec<AtlasAllocator>,
    slots: FxHashMap<Sprite, [Option<Slot>; LEVELS.len()]>,
    uploads: Vec<Upload>,
    frame: u64,
    allowance: i64,
}

impl Default for SpriteCache {
    fn default() -> Self {
        let (textures, slots, uploads) = Default::default();
        Self {
            longest_side: LEAST_LONGEST_SIDE,
            budget: BUDGETS[0],
            textures,
            slots,
            uploads,
            frame: LONG_AGO,
            allowance: 0,
        }
    }
}

impl fmt::Debug for SpriteCache {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.texture_sizes()).finish()
    }
}

impl SpriteCache {
    pub fn texture_sizes(&self) -> impl Iterator<Item = [u32; 2]> {
        self.textures.iter().map(|it| it.size().to_array().map(|side| side as u32))
    }

    /// In texels.
    fn area(&self) -> u32 {
        self.texture_sizes().map(|[width, height]| width * height).sum()
    }

    pub fn is_over_budget(&self) -> bool {
        self.area() > self.budget[0] * self.budget[1]
    }

    /// Whether its textures are of the right size for a window of this density.
    pub fn suits(&self, density: f32) -> bool {
        self.budget == budget_for(density)
    }

    /// Returns the quads as they lie in the textures, and what those must take before they are drawn.
    /// `density` is the window's. A quad whose page has not arrived is left out.
    pub fn lay_out(
        &mut self,
        quads: Vec<Quad>,
        pages: &BTreeMap<usize, Page>,
        density: f32,
    ) -> (Vec<Quad>, Vec<Upload>) {
        (self.frame, self.allowance) = (self.frame + 1, FRAME_ALLOWANCE);
        self.budget = budget_for(density);
        let want = |quad: Quad| Want::new(quad, pages.get(&quad.page)?, density);
        let wants = Vec::from_iter(quads.into_iter().filter_map(want));
        let mut lacking = Vec::from_iter(wants.iter().filter(|it| !self.has_exactly(it)));
        // Shelves fill best from the tallest down.
        lacking.sort_unstable_by_key(|want| Reverse(want.size(PLAIN)[1]));
        let mut has_displaced = false;
        for want in &lacking {
            has_displaced |= self.show_at_all(want);
        }
        while std::mem::take(&mut has_displaced) {
            wants.iter().for_each(|want| has_displaced |= self.show_at_all(want));
        }
        for want in lacking {
            if self.allowance > 0 && !self.has_exactly(want) {
                self.bring(want, want.level);
            }
        }
        let quads = wants.iter().filter_map(|want| self.moved(want)).collect();
        (without_covered(quads), std::mem::take(&mut self.uploads))
    }

    /// The nearest to what is wanted, with its level. It counts as drawn in this frame.
    fn take(&mut self, want: &Want) -> Option<(usize, Slot)> {
        let slots = self.slots.get_mut(&want.sprite())?.iter_mut().enumerate();
        let held = slots.filter_map(|(level, slot)| Some((level, slot.as_mut()?)));
        let (level, slot) = held.min_by_key(|it| (it.0.abs_diff(want.level), Reverse(it.0)))?;
        slot.last_drawn = self.frame;
        Some((level, *slot))
    }

    fn has_exactly(&mut self, want: &Want) -> bool {
        self.take(want).is_some_and(|(level, _)| level == want.level)
    }

    /// With whether it is solid.
    fn moved(&mut self, want: &Want) -> Option<(Quad, bool)> {
        let (level, Slot { texture, corner, solid, .. }) = self.take(want)?;
        let size = Vector2::from(self.textures[texture].size().to_f32().to_array());
        let origin = Vector2::from(corner.map(|edge| (edge + 1) as f32));
        let place = |corner: Vector2<f32>| (origin + corner * LEVELS[level]).component_div(&size);
        let Cutout { corners, size, .. } = want.cutout;
        let is_solid = solid.hold(corners[0].component_div(&size), corners[2].component_div(&size));
        Some((Quad { page: texture, texture_corners: corners.map(place), ..want.quad }, is_solid))
    }

    /// Makes sure that a sprite is held. Returns whether that took the room of one that is being drawn.
    fn show_at_all(&mut self, want: &Want) -> bool {
        let level = want.level.min(PLAIN);
        if self.take(want).is_some()
            || (self.allowance > 0 && self.bring(want, want.level))
            || self.bring(want, level)
        {
            return false;
        }
        let size = want.size(level);
        let freed = self.free_room(size, |level, _| level > PLAIN);
        if let Some(slot) = freed.or_else(|| self.add_texture(size)) {
            self.fill(slot, want, level);
        }
        // Or what has made way would only be brought back, at another's cost.
        self.allowance = 0;
        true
    }

    /// Within the budget, and at the cost of nothing that is being drawn. Returns whether it could.
    fn bring(&mut self, want: &Want, level: usize) -> bool {
        let (size, frame) = (want.size(level), self.frame);
        let [width, height] = self.texture_for(size);
        let may_grow = self.area() + width * height <= self.budget[0] * self.budget[1];
        let slot = (0..self.textures.len())
            .find_map(|texture| self.allocate(texture, size))
            .or_else(|| self.free_room(size, |_, slot| slot.last_drawn + LONG_AGO < frame))
            .or_else(|| may_grow.then(|| self.add_texture(size)).flatten())
            .or_else(|| self.free_room(size, |_, slot| slot.last_drawn < frame));
        slot.map(|slot| self.fill(slot, want, level)).is_some()
    }

    fn fill(&mut self, slot: Slot, want: &Want, level: usize) {
        let [width, height] = want.size(level.max(PLAIN));
        self.allowance -= i64::from(width * height);
        let texels = want.texels(level);
        let solid = SolidParts::of(&texels);
        self.slots.entry(want.sprite()).or_default()[level] = Some(Slot { solid, ..slot });
        self.uploads.push(Upload { texture: slot.texture, corner: slot.corner, texels });
    }

    fn allocate(&mut self, texture: usize, [width, height]: [u32; 2]) -> Option<Slot> {
        let room = self.textures.get_mut(texture)?.allocate(size2(width, height).to_i32())?;
        let corner = room.rectangle.min.to_u32().to_array();
        Some(Slot {
            texture,
            id: room.id,
            corner,
            last_drawn: self.frame,
            solid: SolidParts::default(),
        })
    }

    fn texture_for(&self, size: [u32; 2]) -> [u32; 2] {
        let usual = self.budget.map(|side| side.min(self.longest_side));
        // The allocator rounds its shelves up.
        [0, 1].map(|axis| size[axis].next_multiple_of(256).max(usual[axis]))
    }

    fn add_texture(&mut self, size: [u32; 2]) -> Option<Slot> {
        let [width, height] = self.texture_for(size);
        (width.max(height) <= self.longest_side.max(LEAST_LONGEST_SIDE)).then_some(())?;
        self.textures.push(AtlasAllocator::new(size2(width, height).to_i32()));
        self.allocate(self.textures.len() - 1, size)
    }

    /// Lets sprites go, those drawn longest ago first, until there is room of this size.
    fn free_room(&mut self, size: [u32; 2], may_go: impl Fn(usize, &Slot) -> bool) -> Option<Slot> {
        let held = self.slots.iter().flat_map(|(&sprite, slots)| {
            slots
                .iter()
                .enumerate()
                .filter_map(move |(level, slot)| Some((sprite, level, (*slot)?)))
        });
        let fits = |slot: &Slot| {
            self.textures[slot.texture].size().to_u32().contains(size2(size[0], size[1]))
        };
        let mut leavers = Vec::from_iter(held.filter(|it| fits(&it.2) && may_go(it.1, &it.2)));
        leavers.sort_unstable_by_key(|it| it.2.last_drawn);
        leavers.into_iter().find_map(|(sprite, level, slot)| {
            self.slots.get_mut(&sprite)?[level] = None;
            self.textures[slot.texture].deallocate(slot.id);
            self.allocate(slot.texture, size)
        })
    }
}

#[cfg(test)]
mod tests;
