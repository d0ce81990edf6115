//! The sprite index: where each named sprite lies in the baked pages, and where those are kept.
//!
//! The baker writes it and the game reads it. Scenes hold only names, so the layout is free to
//! change from one bake to the next.

mod compat;
mod layout;
mod packed;
mod remark;

pub use compat::*;
pub use layout::{GUTTER, LONGEST_SIDE, Oversized, PAGE_SIDE};
pub use packed::{PackedPage, PackedSprite, Texels, packed_file};
pub use remark::{Mistakes, Remark, extension, is_hidden};

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Where the sources are, from the project's root.
pub const ART_FOLDER: &str = "data/art";
/// Where artists put recordings of their own.
pub const RECORDED_SOUNDS: &str = "data/sounds";
/// What is built from the sources. It lies outside `data`, or the engine would list its files in
/// the committed registry.
pub const BAKED_FOLDER: &str = "baked";
/// Where the baked pages and their index are.
pub const ATLAS_FOLDER: &str = "baked/atlas";
pub const BAKED_SOUNDS: &str = "baked/sounds";
pub const INDEX_FILE: &str = "sprites.ron";

/// Every page is baked at each of these numbers of texels per design pixel.
pub const DENSITIES: [u32; 2] = [2, 4];

/// A page as one picture, for the editor and the tools. The game reads its [`packed_file`].
pub fn page_file(page: usize, density: u32) -> String {
    format!("page-{page}-{density}x.png")
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Atlas {
    /// Width and height of each page, in design pixels.
    pub pages: Vec<(u32, u32)>,
    /// By name: the source's path under the art folder, without its extension.
    pub sprites: BTreeMap<String, Region>,
}

/// A sprite's place, in design pixels from the top left of its page.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub page: usize,
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

/// A sprite's place as texture coordinates, which are the same at every density.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Window {
    pub page: usize,
    pub u: [f32; 2],
    pub v: [f32; 2],
}

/// The folder of the art that holds palettes, and under which their sprites are named.
pub const COATS: &str = "coats";

/// The folder of the art that the game writes numbers with. Code picks these, in every place.
pub const DIGITS: &str = "digits";

impl Atlas {
    /// The name of a sprite in another coat, if that coat changes it.
    pub fn in_coat(&self, coat: &str, sprite: &str) -> Option<&str> {
        let name = format!("{COATS}/{coat}/{}", sprite.split_once('/')?.1);
        self.sprites.get_key_value(&name).map(|(name, _)| name.as_str())
    }

    pub fn window(&self, name: &str) -> Option<Window> {
        let region = self.sprites.get(name)?;
        let &(width, height) = self.pages.get(region.page)?;
        let span = |start: u32, length: u32, total: u32| {
            [start as f32 / total as f32, (start as f32 + length as f32) / total as f32]
        };
        Some(Window {
            page: region.page,
            u: span(region.x, region.width, width),
            v: span(region.y, region.height, height),
        })
    }
}
