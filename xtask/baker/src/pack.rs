//! Finding a place for every sprite.

use crate::source::Source;
use anyhow::{Result, bail};
use guillotiere::{AllocatorOptions, AtlasAllocator, size2};
use matchy_atlas::{Atlas, Region, is_for_later};
use std::{cmp::Reverse, collections::BTreeMap};

/// In design pixels. The densest page is then 4096 texels, which phones with WebGL 2 can hold.
const PAGE_SIDE: u32 = 1024;
/// Design pixels of repeated edge around each sprite, so that mipmaps do not mix neighbours.
pub const GUTTER: u32 = 2;

pub fn pack(sources: &BTreeMap<String, Source>) -> Result<Atlas> {
    let mut tallest_first: Vec<_> =
        sources.iter().map(|(name, source)| (name, source.size())).collect();
    tallest_first.sort_by_key(|&(name, (_, height))| (is_for_later(name), Reverse(height)));
    let options = AllocatorOptions { alignment: size2(2, 2), ..AllocatorOptions::default() };
    let mut allocators: Vec<AtlasAllocator> = Vec::new();
    let mut atlas = Atlas::default();
    // Sprites for later keep off the pages that play waits for, even where they would fit.
    let mut first_later_page = None;
    for (name, (width, height)) in tallest_first {
        let first_page =
            if is_for_later(name) { *first_later_page.get_or_insert(allocators.len()) } else { 0 };
        let largest = PAGE_SIDE - 2 * GUTTER;
        if width.max(height) > largest {
            bail!(
                "the sprite {name:?} is {width} x {height} design pixels, but may be at most {largest} a side"
            );
        }
        let padded = size2((width + 2 * GUTTER) as i32, (height + 2 * GUTTER) as i32);
        let (page, slot) = loop {
            let mut pages = allocators.iter_mut().enumerate().skip(first_page);
            if let Some(found) =
                pages.find_map(|(page, free)| Some((page, free.allocate(padded)?.rectangle)))
            {
                break found;
            }
            allocators.push(AtlasAllocator::with_options(
                size2(PAGE_SIDE as i32, PAGE_SIDE as i32),
                &options,
            ));
            atlas.pages.push((PAGE_SIDE, 0));
        };
        // A page is cut off below its lowest sprite, at a height that halves evenly into mipmaps.
        let used_height = &mut atlas.pages[page].1;
        *used_height = (*used_height).max((slot.max.y as u32).next_multiple_of(16));
        let (x, y) = (slot.min.x as u32 + GUTTER, slot.min.y as u32 + GUTTER);
        atlas.sprites.insert(name.clone(), Region { page, x, y, width, height });
    }
    Ok(atlas)
}
