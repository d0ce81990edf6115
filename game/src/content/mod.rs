//! Loading a room and the tables and art that go with it.

mod io;
mod scene;
mod tables;

pub use io::ReadOnlyIo;
pub use tables::Looks;
pub(crate) use tables::Tables;

use crate::{Fault, roster::Roster};
use fyrox::{
    asset::{io::ResourceIo, manager::ResourceManager},
    core::{dyntype::DynTypeConstructorContainer, futures::try_join},
    engine::SerializationContext,
    resource::texture::TextureResource,
    scene::Scene,
};
use matchy_atlas::{ATLAS_FOLDER, Atlas, INDEX_FILE, page_file};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub const FIRST_ROOM: &str = "data/rooms/kitchen.rgs";
pub const GENERATORS: &str = "data/tables/generators.ron";
pub const LOOKS: &str = "data/tables/looks.ron";
pub const TUNING: &str = "data/tables/tuning.ron";

/// Everything beside the scene that a room is played with.
#[derive(Debug)]
pub struct Content {
    pub(crate) roster: Roster,
    pub looks: Looks,
    pub atlas: Atlas,
}

/// The parts of the engine that loading needs.
#[derive(Clone)]
pub struct Loader {
    pub resources: ResourceManager,
    pub constructors: Arc<SerializationContext>,
    pub dyn_types: Arc<DynTypeConstructorContainer>,
}

impl Loader {
    /// Loads a room, and checks that it can be played.
    pub async fn load_room(self, room_file: PathBuf) -> Result<(Scene, Content), Fault> {
        let io = self.resources.resource_io();
        let (scene, generators, looks, tuning, atlas) = try_join!(
            self.load_scene(&room_file),
            tables::load(&*io, GENERATORS),
            tables::load(&*io, LOOKS),
            tables::load(&*io, TUNING),
            load_atlas(&*io),
        )?;
        let tables = Tables { generators, looks, tuning, atlas };
        tables.check()?;
        let roster = Roster::read(&scene.graph, &room_file, &tables)?;
        Ok((scene, Content { roster, looks: tables.looks, atlas: tables.atlas }))
    }
}

pub async fn load_atlas(io: &dyn ResourceIo) -> Result<Atlas, Fault> {
    tables::load(io, &format!("{ATLAS_FOLDER}/{INDEX_FILE}")).await
}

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

async fn read(io: &dyn ResourceIo, file: &Path) -> Result<Vec<u8>, Fault> {
    io.load_file(file)
        .await
        .map_err(|error| Fault::new(file, format!("it cannot be read ({error})")))
}
