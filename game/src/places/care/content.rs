//! What a loaded room is played with.

use super::{
    parts::RoomParts,
    tables::{BoardLooks, Looks},
};
use crate::{audio::Playlist, ui::Sketches};
use matchy_atlas::Atlas;
use matchy_rules::{Catalogue, Course, FullCheckIn, Save};
use matchy_sprites::Quad;
use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

/// Everything beside the scene that a room is played with.
#[derive(Clone, Debug)]
pub struct Content {
    pub(crate) parts: RoomParts,
    pub room_file: PathBuf,
    /// Every room of the game, in order.
    pub rooms: Vec<PathBuf>,
    pub looks: Looks,
    pub atlas: Atlas,
    pub playlist: Playlist,
    pub catalogue: Catalogue,
    pub album: Vec<Chapter>,
    pub(crate) course: Arc<Course>,
    pub(crate) board_looks: Arc<BoardLooks>,
    pub(crate) sketches: Arc<Sketches>,
    /// The id of each room's scene, by its path.
    pub(crate) room_ids: Arc<BTreeMap<String, String>>,
}

impl Content {
    /// The challenge that a save would play next in this room.
    pub(crate) fn check_in(&self, save: &Save) -> FullCheckIn {
        let layout = self.parts.layout.as_ref();
        save.check_in_on(self.parts.room_setup(), layout, &self.catalogue, &self.course)
    }

    /// Chooses a good loadout for a player who is about to pick one. Returns whether it did.
    pub(crate) fn advise_loadout(&self, save: &mut Save) -> bool {
        let (next, room) = (self.check_in(save).check_in, self.parts.room_setup());
        !next.choices.is_empty()
            && save.advise_loadout(next.setup.need, room, &self.catalogue, &self.course)
    }

    /// Sprites that its tables name, which any room may come to show.
    pub(crate) fn sprites(&self) -> Vec<String> {
        let portraits = self.catalogue.helpers.helpers.iter().map(|helper| &helper.portrait);
        let gifts = self.catalogue.progression.unlocks.iter().map(|unlock| &unlock.icon);
        portraits
            .chain(gifts)
            .chain(self.board_looks.sprites())
            .chain([&self.looks.willingness])
            .cloned()
            .collect()
    }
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

#[derive(Clone, Debug)]
pub struct Still {
    pub clip: String,
    /// With the cat's feet at the origin.
    pub quads: Arc<[Quad]>,
}

/// The reactions of one generator or station, the tricks or the endings.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub icon: String,
    pub stills: Vec<Still>,
}
