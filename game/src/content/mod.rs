//! Loading a room and the tables and art that go with it.

mod album;
mod clips;
mod helper_looks;
mod io;
mod keys;
mod menus;
mod overlay;
mod scene;
mod sounds;
mod tables;
mod tree;

pub use album::{Chapter, Still};
pub use clips::{clip_fault, lend_clips, load_clips};
pub use helper_looks::HelperLooks;
pub use io::ReadOnlyIo;
pub(crate) use menus::MenuFile;
pub use menus::{MENUS, MenuFiles, STRINGS};
pub use overlay::OVERLAY;
pub(crate) use overlay::lay_over;
pub use sounds::{Playlist, Recorded, SOUNDS, Sounds};
pub use tables::{Looks, parse_table};
pub(crate) use tables::{Tables, helper_fault};

use crate::{Fault, roster::Roster};
use fyrox::{
    asset::{io::ResourceIo, manager::ResourceManager},
    core::{dyntype::DynTypeConstructorContainer, futures::try_join},
    engine::SerializationContext,
    resource::texture::TextureResource,
    scene::Scene,
};
use matchy_atlas::{ATLAS_FOLDER, Atlas, INDEX_FILE, page_file};
use matchy_rules::Catalogue;
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

pub const ROOMS: &str = "data/tables/rooms.ron";
pub const GENERATORS: &str = "data/tables/generators.ron";
pub const MISCHIEF: &str = "data/tables/mischief.ron";
pub const PROGRESSION: &str = "data/tables/progression.ron";
pub const HELPERS: &str = "data/tables/helpers.ron";
pub const LEVELS: &str = "data/tables/levels.ron";
pub const LOOKS: &str = "data/tables/looks.ron";
pub const TUNING: &str = "data/tables/tuning.ron";

/// Everything beside the scene that a room is played with.
#[derive(Clone, Debug)]
pub struct Content {
    pub(crate) roster: Roster,
    pub room_file: PathBuf,
    /// Every room of the game, in order.
    pub rooms: Vec<PathBuf>,
    pub looks: Looks,
    pub atlas: Atlas,
    pub playlist: Playlist,
    pub catalogue: Catalogue,
    pub album: Vec<Chapter>,
}

/// Which room to load.
#[derive(Clone, Debug)]
pub enum Destination {
    File(PathBuf),
    /// This one if it is a room of the game, or else the first. A save may name anything.
    Listed(Option<PathBuf>),
}

impl Destination {
    pub(crate) fn among(self, rooms: &[PathBuf]) -> Option<PathBuf> {
        match self {
            Self::File(file) => Some(file),
            Self::Listed(wish) => wish.filter(|it| rooms.contains(it)).or(rooms.first().cloned()),
        }
    }
}

/// The parts of the engine that loading needs.
#[derive(Clone)]
pub struct Loader {
    pub resources: ResourceManager,
    pub constructors: Arc<SerializationContext>,
    pub dyn_types: Arc<DynTypeConstructorContainer>,
}

impl Loader {
    /// Loads a room, or the first of the game, and checks that it can be played.
    pub async fn load_room(self, file: Option<PathBuf>) -> Result<(Scene, Content), Fault> {
        self.load(file.map_or(Destination::Listed(None), Destination::File)).await
    }

    pub async fn load(self, destination: Destination) -> Result<(Scene, Content), Fault> {
        let rooms: Vec<PathBuf> = tables::load(&*self.resources.resource_io(), ROOMS).await?;
        let room_file = destination
            .among(&rooms)
            .ok_or_else(|| Fault::new(ROOMS, "it lists no room. Add one"))?;
        let (mut scene, overlay, tables) =
            try_join!(self.load_scene(&room_file), self.load_overlay(), self.load_tables())?;
        lay_over(&overlay, &mut scene.graph, &tables)?;
        let roster = Roster::read(&scene.graph, &room_file, &tables)
            .map_err(|mut faults| faults.swap_remove(0))?;
        let (Tables { looks, atlas, catalogue, .. }, playlist) =
            (tables, Playlist::of(&scene.graph));
        let mut content = Content {
            roster,
            room_file,
            rooms,
            looks,
            atlas,
            playlist,
            catalogue,
            album: Vec::new(),
        };
        content.album = album::chapters(&mut scene.graph, &content);
        Ok((scene, content))
    }

    pub(crate) async fn load_tables(&self) -> Result<Tables, Fault> {
        let io = &*self.resources.resource_io();
        let (generators, mischief, progression, helpers, levels, looks, tuning, atlas) = try_join!(
            tables::load(io, GENERATORS),
            tables::load(io, MISCHIEF),
            tables::load(io, PROGRESSION),
            tables::load(io, HELPERS),
            tables::load(io, LEVELS),
            tables::load(io, LOOKS),
            tables::load(io, TUNING),
            load_atlas(io)
        )?;
        let tables = Tables {
            catalogue: Catalogue { generators, mischief, progression, helpers, levels },
            looks,
            tuning,
            atlas,
        };
        tables.check().map(|()| tables)
    }

    pub(crate) async fn read(&self, file: &Path) -> Result<Vec<u8>, Fault> {
        read(&*self.resources.resource_io(), file).await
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
        pages.push(load_page(io.clone(), page, density).await?);
    }
    Ok(pages)
}

pub(crate) async fn load_page(
    io: Arc<dyn ResourceIo>,
    page: usize,
    density: u32,
) -> Result<TextureResource, Fault> {
    let file = format!("{ATLAS_FOLDER}/{}", page_file(page, density));
    let png = read(&*io, file.as_ref()).await?;
    matchy_sprites::page_texture(&png).map_err(|error| Fault::new(&file, error))
}

async fn read(io: &dyn ResourceIo, file: &Path) -> Result<Vec<u8>, Fault> {
    io.load_file(file)
        .await
        .map_err(|error| Fault::new(file, format!("it cannot be read ({error})")))
}
