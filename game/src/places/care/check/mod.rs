//! Check Room: everything that stops a room from loading, and what would spoil it for a player.

mod crowding;
mod helpers;
mod reach;

use super::{
    loading::{is_older_room, lay_over},
    menus::{LOADOUT, check_sheets},
    parts::RoomParts,
    scripts::{Board, CareStation, Cat, Meter, Speaker},
};
use crate::{
    assets::Loader,
    fault::Fault,
    kit::{Door, SceneCheck, wiring},
    services::CARE,
};
use fyrox::core::pool::Handle;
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
    pub(crate) async fn inspect_room(&self, file: &Path, bytes: Vec<u8>) -> Result<Verdict, Fault> {
        let (mut scene, tables) = (self.scene_from(file, &bytes).await?, self.load_tables().await?);
        let room = SceneCheck::new(&scene.graph, file);
        wiring::check_scripts_loaded(&room, &String::from_utf8_lossy(&bytes));
        let mut faults = room.into_faults();
        let parts =
            RoomParts::read(&scene.graph, file, &tables).map_err(|found| faults.extend(found)).ok();
        let places = self.load_places().await?;
        let room = SceneCheck::new(&scene.graph, file);
        Door::check_all(&room, CARE, &places);
        wiring::check_links(&room, &faults);
        wiring::check_limits(&room, |script| script.cast::<CareStation>().is_some());
        wiring::check_drawable(&room);
        wiring::check_shown(&room, |station: &CareStation| *station.body);
        wiring::check_shown(&room, |meter: &Meter| *meter.body);
        wiring::check_shown(&room, |board: &Board| *board.cells);
        wiring::check_shown(&room, |cat: &Cat| *cat.scruff);
        parts.iter().for_each(|parts| check_unlockables(&room, parts, &tables.catalogue));
        faults.extend(room.into_faults());
        faults.extend(reach::check_arrangements(&mut scene.graph, file));
        let (overlay, is_older) = (self.load_overlay().await?, is_older_room(&scene.graph));
        let sketches = lay_over(overlay, &mut scene.graph, &tables).map_err(|it| faults.push(it));
        // It would only repeat any other fault of the layout, and an older room must go on exporting.
        if let Some(parts) = parts.as_ref().filter(|_| faults.is_empty() && !is_older) {
            // A sheet that cannot be read is reported below.
            let picker = self.load_sheet(LOADOUT).await.map(|it| it.size()).unwrap_or_default();
            faults.extend(crowding::check_crowding(&mut scene.graph, file, parts, &tables, picker));
        }
        faults.extend(
            Speaker::playlist(&scene.graph, &tables.board_looks)
                .load(self.resources.resource_io())
                .await
                .1,
        );
        let setup = parts.as_ref().map(|parts| &parts.setup);
        faults.extend(self.check_helpers(file, setup, &tables).await.unwrap_or_else(|it| vec![it]));
        if let Ok(sketches) = sketches {
            faults.extend(
                check_sheets(
                    self,
                    &tables,
                    &sketches,
                    parts.as_ref().map_or(&[], |it| &it.anchors),
                )
                .await,
            );
        }
        let whole_game = parts.as_ref().map(|parts| (tables.catalogue, parts.rack.len()));
        Ok(Verdict { faults, whole_game, setup: parts.map(|parts| parts.setup) })
    }
}

/// The game leaves such a generator out of the room's loadouts.
fn check_unlockables(room: &SceneCheck, parts: &RoomParts, catalogue: &Catalogue) {
    for generator in parts.offered(catalogue).filter(|it| !parts.setup.can_hold(it)) {
        let id = &generator.id;
        let cause = format!(
            "its meters cannot hold the costs or the reward of {id:?}, so it is never offered here. Raise their capacity"
        );
        room.report(Handle::NONE, cause);
    }
}
