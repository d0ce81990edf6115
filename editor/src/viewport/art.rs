//! The baked art, and the tables that say what the board and the meters look like.

use crate::{project, widgets::Widget};
use fyrox::{
    asset::io::FsResourceIo,
    core::{color::Color, futures::executor::block_on, math::Rect},
    gui::{
        BuildContext, HorizontalAlignment, Thickness, VerticalAlignment, brush::Brush,
        image::ImageBuilder, widget::WidgetBuilder,
    },
    resource::texture::TextureResource,
};
use matchy_atlas::{ATLAS_FOLDER, Atlas, INDEX_FILE};
use matchy_cat::content::{BOARD_LOOKS, BoardLooks, LOOKS, Looks, load_atlas, load_pages};
use matchy_sprites::{AtlasBrush, Preview};
use room_tools::tables;
use std::{error::Error, sync::Arc, time::SystemTime};

/// Sharp enough to zoom in on a face.
const DENSITY: u32 = 4;

type Outcome<T> = Result<T, Box<dyn Error>>;

pub struct Art {
    pub preview: Preview,
    pub brush: AtlasBrush,
    pub swatches: Arc<Swatches>,
    pub looks: Looks,
    pub board_looks: BoardLooks,
    baked_at: Option<SystemTime>,
}

fn baked_at() -> Option<SystemTime> {
    project().join(ATLAS_FOLDER).join(INDEX_FILE).metadata().and_then(|it| it.modified()).ok()
}

fn read_tables() -> Outcome<(Looks, BoardLooks)> {
    let is_listed = project().join(BOARD_LOOKS).exists();
    let board_looks = is_listed.then(|| tables::read(project(), BOARD_LOOKS)).transpose()?;
    Ok((tables::read(project(), LOOKS)?, board_looks.unwrap_or_default()))
}

impl Art {
    pub fn load() -> Outcome<Self> {
        let (baked_at, atlas) = (baked_at(), block_on(load_atlas(&FsResourceIo))?);
        let pages = block_on(load_pages(Arc::new(FsResourceIo), atlas.pages.len(), DENSITY))?;
        let mut brush = AtlasBrush::new().map_err(|error| error.to_string())?;
        brush.set_pages(&pages);
        let swatches = Arc::new(Swatches { atlas: atlas.clone(), pages: pages.clone() });
        let preview = Preview::new(atlas, pages).map_err(|error| error.to_string())?;
        let (looks, board_looks) = read_tables()?;
        Ok(Self { preview, brush, swatches, looks, board_looks, baked_at })
    }

    pub fn is_rebaked(&self) -> bool {
        self.baked_at != baked_at()
    }

    pub fn read_tables(&mut self) -> Outcome<()> {
        (self.looks, self.board_looks) = read_tables()?;
        Ok(())
    }
}

/// Small pictures of the sprites, for lists.
#[derive(Debug)]
pub struct Swatches {
    atlas: Atlas,
    pages: Vec<TextureResource>,
}

impl Swatches {
    /// It fits a square of this side, in pixels.
    pub fn build(&self, context: &mut BuildContext, sprite: &str, side: f32) -> Option<Widget> {
        let (region, window) = (self.atlas.sprites.get(sprite)?, self.atlas.window(sprite)?);
        let ([left, right], [top, bottom]) = (window.u, window.v);
        let zoom = side / region.width.max(region.height) as f32;
        let size = WidgetBuilder::new()
            .with_width(region.width as f32 * zoom)
            .with_height(region.height as f32 * zoom)
            .with_margin(Thickness::left(1.0 + (side - region.width as f32 * zoom) / 2.0))
            .with_horizontal_alignment(HorizontalAlignment::Left)
            .with_vertical_alignment(VerticalAlignment::Center)
            .with_background(Brush::Solid(Color::WHITE).into());
        let image = ImageBuilder::new(size)
            .with_texture(self.pages.get(window.page)?.clone())
            .with_uv_rect(Rect::new(left, top, right - left, bottom - top))
            .with_keep_aspect_ratio(false)
            .with_sync_with_texture_size(false);
        Some(image.build(context).to_base())
    }
}
