//! What outlives a room, and what the room's script borrows from the plugin.

use crate::{
    Fault, Host, Launch, View,
    content::{Content, Destination, Sounds},
    kit::motion::Verve,
    menu::Shelf,
    pointer::PointerQueue,
    progress::Progress,
};
use fyrox::core::visitor::prelude::*;
use matchy_rules::{Opening, ReactionPicker, Save, Settings, table};
use matchy_sprites::plane::Point;
use std::{fmt, path::PathBuf, sync::Arc};

/// Why a room is being loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Launch,
    NextRoom,
    /// Data or code has changed under the room in play.
    Reload,
}

pub struct Services {
    pub host: Box<dyn Host>,
    pub launch: Launch,
    pub pointer: PointerQueue,
    pub view: View,
    pub content: Option<Arc<Content>>,
    /// How the next room to start begins. The room in play keeps it up to date.
    pub bookmark: Opening,
    pub progress: Progress,
    pub reactions: ReactionPicker,
    pub sounds: Sounds,
    pub menus: Shelf,
    /// Seconds into the music, so that it carries on in the next room.
    pub music_position: f32,
    pub is_hidden: bool,
    pub system_wants_calm: bool,
    /// The room to load next.
    pub wanted_room: Option<PathBuf>,
    pub loading: bool,
    /// The file of the room in play.
    room: PathBuf,
    failed: bool,
}

impl Services {
    pub fn new(mut host: Box<dyn Host>, launch: Launch) -> Self {
        Self {
            progress: Progress::load(&mut *host),
            system_wants_calm: host.prefers_reduced_motion(),
            host,
            bookmark: Opening {
                seed: launch.seed,
                board: launch.board.clone(),
                ..Opening::default()
            },
            launch,
            pointer: PointerQueue::default(),
            view: View::default(),
            content: None,
            reactions: ReactionPicker::new(0),
            sounds: Sounds::new(),
            menus: Shelf::default(),
            music_position: 0.0,
            is_hidden: false,
            wanted_room: None,
            loading: false,
            room: PathBuf::new(),
            failed: false,
        }
    }

    pub fn settings(&self) -> Settings {
        self.progress.save.settings
    }

    /// Takes up new settings, and saves them.
    pub fn adjust(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.progress.save.settings, settings) != settings {
            self.save();
        }
    }

    pub fn save(&mut self) {
        self.progress.write(&mut *self.host);
    }

    /// Lets the needs drift up to the present. Returns the seconds since they last did.
    pub fn pass_time(&mut self) -> u64 {
        let (Some(now), Some(content)) = (self.host.now(), &self.content) else { return 0 };
        let best_mood = content.roster.setup.tuning.best_mood;
        self.progress.save.pass_time(now, &content.catalogue.progression, best_mood)
    }

    pub fn verve(&self) -> Verve {
        match self.settings().reduced_motion.unwrap_or(self.system_wants_calm) {
            true => Verve::Calm,
            false => Verve::Lively,
        }
    }

    /// Sound waits for the player's first press, and stops while the game is out of sight.
    pub fn is_audible(&self) -> bool {
        self.pointer.has_been_pressed() && !self.is_hidden
    }

    /// In the flat world.
    pub fn pointer_place(&self) -> Option<Point> {
        self.pointer.place().map(|css| self.view.css_to_world(css))
    }

    /// Only the first fault is shown: the others tend to follow from it.
    pub fn fail(&mut self, fault: &Fault) {
        if !std::mem::replace(&mut self.failed, true) {
            self.host.show_fault(fault);
        }
    }

    pub fn saved_room(&self) -> Destination {
        Destination::Listed(self.progress.save.whereabouts().map(PathBuf::from))
    }

    /// The room that the save is to open in, unless that is this one or the only one allowed.
    pub fn other_room(&self) -> Option<PathBuf> {
        let content = self.content.as_ref().filter(|_| self.launch.room.is_none())?;
        self.saved_room().among(&content.rooms).filter(|room| *room != content.room_file)
    }

    pub fn due_arrival(&mut self) -> Option<Arrival> {
        if self.loading || self.failed {
            None
        } else if self.wanted_room.is_some() {
            Some(Arrival::NextRoom)
        } else {
            self.host.data_changed().then_some(Arrival::Reload)
        }
    }

    pub fn room_for(&self, arrival: Arrival) -> Destination {
        let room = match arrival {
            Arrival::Launch => self.launch.room.clone(),
            Arrival::NextRoom => self.wanted_room.clone(),
            Arrival::Reload => Some(self.room.clone()),
        };
        room.map_or_else(|| self.saved_room(), Destination::File)
    }

    pub fn prepare_for(&mut self, arrival: Arrival, content: &Content) {
        self.room = content.room_file.clone();
        if arrival == Arrival::Reload {
            self.sounds.clear();
            self.menus = Shelf::default();
            self.bookmark.board.take_if(|board| board.size() != content.roster.setup.board_size);
        }
    }
}

/// The bookmark and the save cross a reload of the code as text, since their types may have changed.
impl Visit for Services {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let mut bookmark = table::to_text(&self.bookmark).unwrap_or_default();
        bookmark.visit("Bookmark", &mut region)?;
        self.bookmark = table::parse(bookmark.as_bytes()).unwrap_or_default();
        let mut save = self.progress.save.to_text().unwrap_or_default();
        save.visit("Save", &mut region)?;
        if let (Ok(save), true) = (Save::parse(save.as_bytes()), region.is_reading()) {
            self.progress.adopt(save);
        }
        self.room.visit("Room", &mut region)
    }
}

impl fmt::Debug for Services {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Services").field("launch", &self.launch).finish_non_exhaustive()
    }
}
