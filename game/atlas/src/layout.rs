//! Finding room on the pages for every sprite.

use crate::{Atlas, Region};
use std::{cmp::Reverse, error::Error, fmt};

/// In design pixels. The least dense page is then 2048 texels, which is all that WebGL 2 promises.
pub const PAGE_SIDE: u32 = 1024;
/// Design pixels of repeated edge around each sprite, so that mipmaps do not mix neighbours.
pub const GUTTER: u32 = 2;
/// Of a sprite, in design pixels.
pub const LONGEST_SIDE: u32 = PAGE_SIDE - 2 * GUTTER;

/// A sprite that no page can hold.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Oversized {
    pub sprite: String,
    pub size: (u32, u32),
}

impl fmt::Display for Oversized {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { sprite, size: (width, height) } = self;
        write!(
            formatter,
            "the sprite {sprite:?} is {width} x {height} design pixels, but may be at most {LONGEST_SIDE} a side"
        )
    }
}

impl Error for Oversized {}

impl Atlas {
    /// Lays sprites out on new pages, given the name, width and height of each.
    pub fn add_pages<'a>(
        &mut self,
        sprites: impl IntoIterator<Item = (&'a str, (u32, u32))>,
    ) -> Result<(), Oversized> {
        let mut sprites = Vec::from_iter(sprites);
        sprites.sort_by_key(|&(name, (width, height))| (Reverse((height, width)), name));
        let first_page = self.pages.len();
        let mut spaces: Vec<FreeSpace> = Vec::new();
        for (name, size @ (width, height)) in sprites {
            if width.max(height) > LONGEST_SIDE {
                return Err(Oversized { sprite: name.into(), size });
            }
            let padded = [width, height].map(|side| (side + 2 * GUTTER).next_multiple_of(2));
            let (page, slot) = loop {
                let mut pages = (first_page..).zip(&mut spaces);
                if let Some(found) = pages.find_map(|(page, free)| Some((page, free.take(padded)?)))
                {
                    break found;
                }
                spaces.push(FreeSpace(vec![Area { start: [0; 2], end: [PAGE_SIDE; 2] }]));
                self.pages.push((PAGE_SIDE, 0));
            };
            // A page is cut off below its lowest sprite, at a height that halves evenly into mipmaps.
            let used_height = &mut self.pages[page].1;
            *used_height = (*used_height).max(slot.end[1].next_multiple_of(16));
            let [x, y] = slot.start.map(|edge| edge + GUTTER);
            self.sprites.insert(name.into(), Region { page, x, y, width, height });
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Area {
    start: [u32; 2],
    end: [u32; 2],
}

impl Area {
    fn contains(&self, other: &Self) -> bool {
        (0..2)
            .all(|axis| self.start[axis] <= other.start[axis] && other.end[axis] <= self.end[axis])
    }

    /// The largest areas that are left of this one, which may overlap each other.
    fn without(self, hole: Self) -> Vec<Self> {
        let is_apart =
            |axis| hole.end[axis] <= self.start[axis] || self.end[axis] <= hole.start[axis];
        if (0..2).any(|axis: usize| is_apart(axis)) {
            return vec![self];
        }
        let sides = |axis: usize| {
            let (mut before, mut after) = (self, self);
            (before.end[axis], after.start[axis]) = (hole.start[axis], hole.end[axis]);
            [before, after].into_iter().filter(move |side| side.start[axis] < side.end[axis])
        };
        (0..2).flat_map(sides).collect()
    }
}

/// Every empty area of a page that lies within no other. This is the MaxRects method.
struct FreeSpace(Vec<Area>);

impl FreeSpace {
    /// The highest slot of this size, and of those the leftmost.
    fn take(&mut self, size: [u32; 2]) -> Option<Area> {
        let slot_in = |free: &Area| {
            let end = [0, 1].map(|axis| free.start[axis] + size[axis]);
            Some(Area { start: free.start, end }).filter(|slot| free.contains(slot))
        };
        let slots = self.0.iter().filter_map(slot_in);
        let slot = slots.min_by_key(|slot| (slot.start[1], slot.start[0]))?;
        let mut left = Vec::from_iter(self.0.iter().flat_map(|free| free.without(slot)));
        left.sort();
        left.dedup();
        let is_largest = |area: &&Area| !left.iter().any(|it| it != *area && it.contains(area));
        self.0 = left.iter().filter(is_largest).copied().collect();
        Some(slot)
    }
}
