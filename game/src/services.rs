//! What outlives a room, and what the room's script borrows from the plugin.

use crate::{
    Fault, Host, Launch, View,
    content::{Content, Sounds},
    kit::motion::Verve,
    pointer::PointerQueue,
    progress::Progress,
};
use fyrox::core::visitor::prelude::*;
use matchy_rules::{Opening, ReactionPicker, Settings, table};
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
    /// Read as the first room starts.
    pub progress: Option<Progress>,
    pub reactions: ReactionPicker,
    pub sounds: Sounds,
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
    pub fn new(host: Box<dyn Host>, launch: Launch) -> Self {
        Self {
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
            progress: None,
            reactions: ReactionPicker::new(0),
            sounds: Sounds::new(),
            music_position: 0.0,
            is_hidden: false,
            wanted_room: None,
            loading: false,
            room: PathBuf::new(),
            failed: false,
        }
    }

    pub fn settings(&self) -> Settings {
        self.progress.as_ref().map(|progress| progress.save.settings).unwrap_or_default()
    }

    /// Takes up new settings, and saves them.
    pub fn adjust(&mut self, settings: Settings) {
        if let Some(progress) = self.progress.as_mut().filter(|it| it.save.settings != settings) {
            progress.save.settings = settings;
            progress.write(&mut *self.host);
        }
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

    /// The room that going again leads to, unless that is this one.
    pub fn next_room(&self) -> Option<PathBuf> {
        let content = self.content.as_ref().filter(|_| self.launch.room.is_none())?;
        let place = content.rooms.iter().position(|room| *room == content.room_file)?;
        Some(content.rooms[(place + 1) % content.rooms.len()].clone())
            .filter(|next| *next != content.room_file)
    }

    /// The room that starting over leads to, unless that is this one.
    pub fn first_room(&self) -> Option<PathBuf> {
        let content = self.content.as_ref().filter(|_| self.launch.room.is_none())?;
        content.rooms.first().filter(|first| **first != content.room_file).cloned()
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

    /// `None` stands for the first room of the game.
    pub fn room_for(&self, arrival: Arrival) -> Option<PathBuf> {
        match arrival {
            Arrival::Launch => self.launch.room.clone(),
            Arrival::NextRoom => self.wanted_room.clone(),
            Arrival::Reload => Some(self.room.clone()),
        }
    }

    pub fn prepare_for(&mut self, arrival: Arrival, content: &Content) {
        (self.room, self.wanted_room) = (content.room_file.clone(), None);
        if arrival == Arrival::Reload {
            self.sounds.clear();
            self.bookmark.board.take_if(|board| board.size() != content.roster.setup.board_size);
        }
    }
}

/// The bookmark crosses a reload of the code as text, since its type may have changed.
impl Visit for Services {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let mut bookmark = table::to_text(&self.bookmark).unwrap_or_default();
        bookmark.visit("Bookmark", &mut region)?;
        self.bookmark = table::parse(bookmark.as_bytes()).unwrap_or_default();
        self.room.visit("Room", &mut region)
    }
}

impl fmt::Debug for Services {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Services").field("launch", &self.launch).finish_non_exhaustive()
    }
}
