//! Reading the baked sprites.

use super::files::{load_table, read};
use crate::fault::Fault;
use fyrox::{asset::io::ResourceIo, resource::texture::TextureResource};
use matchy_atlas::{ATLAS_FOLDER, Atlas, INDEX_FILE, PackedPage, packed_file, page_file};
use std::sync::Arc;

pub async fn load_atlas(io: &dyn ResourceIo) -> Result<Atlas, Fault> {
    load_table(io, &format!("{ATLAS_FOLDER}/{INDEX_FILE}")).await
}

/// Whole pages, for the editor.
pub async fn load_pages(
    io: Arc<dyn ResourceIo>,
    count: usize,
    density: u32,
) -> Result<Vec<TextureResource>, Fault> {
    let mut pages = Vec::new();
    for page in 0..count {
        let file = format!("{ATLAS_FOLDER}/{}", page_file(page, density));
        let png = read(&*io, file.as_ref()).await?;
        pages.push(matchy_sprites::page_texture(&png).map_err(|error| Fault::new(&file, error))?);
    }
    Ok(pages)
}

pub async fn load_packed_page(
    io: Arc<dyn ResourceIo>,
    page: usize,
    density: u32,
) -> Result<PackedPage, Fault> {
    let file = format!("{ATLAS_FOLDER}/{}", packed_file(page, density));
    PackedPage::read(&read(&*io, file.as_ref()).await?, density).map_err(|it| Fault::new(&file, it))
}

/// The cause of a fault, if the atlas has no such sprite.
pub fn check_sprite(atlas: &Atlas, name: &str) -> Result<(), String> {
    atlas.window(name).map(drop).ok_or_else(|| {
        format!("there is no sprite {name:?}. Pick another, or add it to data/art and run `cargo xtask art`")
    })
}
