//! Check Room: everything that stops a room from loading, and what would spoil it for a player.

mod helpers;
mod reach;
mod wiring;

use super::{loading::lay_over, parts::RoomParts, scripts::Speaker};
use crate::{assets::Loader, fault::Fault, kit::SceneCheck};
use matchy_rules::{Catalogue, Setup};
use std::path::Path;

pub struct Verdict {
    pub faults: Vec<Fault>,
    /// Present if the room would load.
    pub setup: Option<Setup>,
    /// With it: the tables, and how many generators the room's rack holds.
    pub whole_game: Option<(Catalogue, usize)>,
}

impl From<Fault> for Verdict {
    fn from(fault: Fault) -> Self {
        Self { faults: vec![fault], setup: None, whole_game: None }
    }
}

impl Loader {
    /// Checks a room. `bytes` stand in for the file's, so that unsaved changes can be checked.
    pub async fn check_room(&self, file: &Path, bytes: Option<Vec<u8>>) -> Verdict {
        self.inspect(file, bytes).await.unwrap_or_else(Verdict::from)
    }

    async fn inspect(&self, file: &Path, bytes: Option<Vec<u8>>) -> Result<Verdict, Fault> {
        let bytes = match bytes {
            Some(bytes) => bytes,
            None => self.read(file).await?,
        };
        let (mut scene, tables) = (self.scene_from(file, &bytes).await?, self.load_tables().await?);
        let room = SceneCheck::new(&scene.graph, file);
        wiring::check_scripts_loaded(&room, &String::from_utf8_lossy(&bytes));
        let mut faults = room.into_faults();
        let parts =
            RoomParts::read(&scene.graph, file, &tables).map_err(|found| faults.extend(found)).ok();
        let room = SceneCheck::new(&scene.graph, file);
        wiring::check_links(&room, &faults);
        wiring::check_limits(&room);
        wiring::check_drawable(&room);
        parts.iter().for_each(|parts| wiring::check_unlockables(&room, parts, &tables.catalogue));
        faults.extend(room.into_faults());
        faults.extend(reach::check_arrangements(&mut scene.graph, file));
        faults.extend(lay_over(&self.load_overlay().await?, &mut scene.graph, &tables).err());
        faults.extend(Speaker::playlist(&scene.graph).load(self.resources.resource_io()).await.1);
        let setup = parts.as_ref().map(|parts| &parts.setup);
        faults.extend(self.check_helpers(file, setup, &tables).await.unwrap_or_else(|it| vec![it]));
        let whole_game = parts.as_ref().map(|parts| (tables.catalogue, parts.rack.len()));
        Ok(Verdict { faults, whole_game, setup: parts.map(|parts| parts.setup) })
    }
}
