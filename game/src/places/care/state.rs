//! What lasts from one room to the next.

use super::content::{Content, Destination};
use crate::{
    host::Launch,
    services::{Arrival, Services},
};
use matchy_rules::{Mood, ReactionPicker, StartingPoint};
use std::{collections::BTreeMap, path::PathBuf, sync::Arc};

pub struct Care {
    pub content: Option<Arc<Content>>,
    /// How the next room to start begins. The room in play keeps it up to date.
    pub bookmark: StartingPoint,
    pub reactions: ReactionPicker,
    /// The file of the room in play.
    pub room: PathBuf,
    /// The level whose day is in play. `None` at home.
    pub level: Option<String>,
    /// How each challenge that the player has walked away from stood, hearts and all, by its level.
    pub left_behind: BTreeMap<Option<String>, StartingPoint>,
    /// The time of the last step, in seconds since 1970.
    pub last_step: Option<u64>,
    pub absence: Option<Absence>,
    /// Whether a challenge has begun since the player came to the cat's rooms.
    pub has_greeted: bool,
}

/// A long time without a step, which the challenge in play has yet to take in.
#[derive(Clone, Copy)]
pub struct Absence {
    pub seconds: u64,
    /// What the mood had sunk to.
    pub mood: Mood,
}

fn saved_room(services: &Services) -> Destination {
    Destination::Listed(services.progress.save.whereabouts().map(PathBuf::from))
}

impl Care {
    pub fn new(launch: &Launch) -> Self {
        let (seed, board) = (launch.seed, launch.board.clone());
        Self {
            content: None,
            bookmark: StartingPoint { seed, board, ..StartingPoint::default() },
            reactions: ReactionPicker::new(0),
            room: PathBuf::new(),
            level: None,
            left_behind: BTreeMap::new(),
            last_step: None,
            absence: None,
            has_greeted: false,
        }
    }

    /// Lets the needs drift up to the present. Returns the seconds since they last did.
    pub fn pass_time(&self, services: &mut Services) -> u64 {
        let (Some(now), Some(content)) = (services.host.now(), &self.content) else { return 0 };
        let best_mood = content.parts.setup.tuning.best_mood;
        services.progress.save.pass_time(now, &content.catalogue.progression, best_mood)
    }

    /// The room that the save is to open in, unless that is this one or the only one allowed.
    pub fn other_room(&self, services: &Services) -> Option<PathBuf> {
        let content = self.content.as_ref().filter(|_| services.launch.room.is_none())?;
        saved_room(services).among(&content.rooms).filter(|room| *room != content.room_file)
    }

    /// For when the next room does not come. The challenge that was left is taken up again, or if
    /// that is over and the next is elsewhere, the cat's own needs are played here.
    pub fn stay_in_this_room(&self, services: &mut Services) {
        services.progress.save.helpers.playing = self.level.clone();
        if self.other_room(services).is_some() {
            services.progress.save.helpers.leave();
            services.progress.save.room = Some(self.room.to_string_lossy().into());
        }
        services.save();
        services.progress.is_overtaken = true;
    }

    pub fn room_for(&self, arrival: Arrival, services: &Services) -> Destination {
        let room = match arrival {
            Arrival::Door if self.bookmark.need.is_some() => Some(self.room.clone()),
            Arrival::Launch | Arrival::Door => services.launch.room.clone(),
            Arrival::NextScene => services.travel.destination().map(PathBuf::from),
            Arrival::Reload => Some(self.room.clone()),
        };
        room.map_or_else(|| saved_room(services), Destination::File)
    }
}
