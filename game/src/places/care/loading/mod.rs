//! Loading a room and the tables and art that go with it.

mod album;
mod older_overlay;
mod older_room;
mod overlay;
mod parts;

pub use older_room::is_older_room;
pub use overlay::{OVERLAY, lay_over};

use super::{
    content::{Content, Destination},
    parts::RoomParts,
    scripts::Speaker,
    tables::{
        BOARD, BOARD_LOOKS, DAYS, GENERATORS, HELPERS, HOME, LEVELS, LOOKS, MISCHIEF, PROGRESSION,
        ROOMS, TUNING, Tables,
    },
};
use crate::{
    assets::{Loader, load_atlas, load_optional_table, load_table},
    fault::Fault,
};
use fyrox::{asset::registry::ResourceRegistry, core::futures::try_join, scene::Scene};
use matchy_rules::{Catalogue, Course};
use std::{collections::BTreeMap, path::PathBuf};

impl Loader {
    /// Loads a room, or the first of the game, and checks that it can be played.
    pub async fn load_room(self, file: Option<PathBuf>) -> Result<(Scene, Content), Fault> {
        self.load(file.map_or(Destination::Listed(None), Destination::File)).await
    }

    pub async fn load(self, destination: Destination) -> Result<(Scene, Content), Fault> {
        let rooms: Vec<PathBuf> = load_table(&*self.resources.resource_io(), ROOMS).await?;
        let room_ids = self.load_room_ids().await?;
        let room_file = destination
            .among(&rooms)
            .ok_or_else(|| Fault::new(ROOMS, "it lists no room. Add one"))?;
        let (mut scene, overlay, tables) =
            try_join!(self.load_scene(&room_file), self.load_overlay(), self.load_tables())?;
        let sketches = lay_over(overlay, &mut scene.graph, &tables)?;
        let parts = RoomParts::read(&scene.graph, &room_file, &tables)
            .map_err(|mut faults| faults.swap_remove(0))?;
        let playlist = Speaker::playlist(&scene.graph, &tables.board_looks);
        let Tables { looks, board_looks, atlas, catalogue, course, .. } = tables;
        let mut content = Content {
            parts,
            room_file,
            rooms,
            looks,
            atlas,
            playlist,
            catalogue,
            album: Vec::new(),
            course: course.into(),
            board_looks: board_looks.into(),
            sketches: sketches.into(),
            room_ids: room_ids.into(),
        };
        content.album = album::chapters(&mut scene.graph, &content);
        Ok((scene, content))
    }

    /// The id that the engine has given each room's scene, by its path.
    pub(crate) async fn load_room_ids(&self) -> Result<BTreeMap<String, String>, Fault> {
        let io = &*self.resources.resource_io();
        let rooms: Vec<String> = load_table(io, ROOMS).await?;
        let paths: BTreeMap<String, String> =
            load_table(io, ResourceRegistry::DEFAULT_PATH).await?;
        Ok(paths
            .into_iter()
            .map(|(id, path)| (path, id))
            .filter(|it| rooms.contains(&it.0))
            .collect())
    }

    /// The lessons, the days' plans and the home's table. Each is empty if the project has none.
    pub async fn load_course(&self) -> Result<Course, Fault> {
        let io = &*self.resources.resource_io();
        let (board, days, home) = try_join!(
            load_optional_table(io, BOARD),
            load_optional_table(io, DAYS),
            load_optional_table(io, HOME)
        )?;
        Ok(Course::new(board, days, home))
    }

    pub(crate) async fn load_tables(&self) -> Result<Tables, Fault> {
        let io = &*self.resources.resource_io();
        let (generators, mischief, progression, helpers, levels, looks, tuning, atlas) = try_join!(
            load_table(io, GENERATORS),
            load_table(io, MISCHIEF),
            load_table(io, PROGRESSION),
            load_table(io, HELPERS),
            load_table(io, LEVELS),
            load_table(io, LOOKS),
            load_table(io, TUNING),
            load_atlas(io)
        )?;
        let tables = Tables {
            catalogue: Catalogue { generators, mischief, progression, helpers, levels },
            course: self.load_course().await?,
            looks,
            board_looks: load_optional_table(io, BOARD_LOOKS).await?,
            tuning,
            atlas,
        };
        tables.check().map(|()| tables)
    }
}
