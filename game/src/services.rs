//! What outlives a room, and what the room's script borrows from the plugin.

use crate::{Fault, Host, Launch, View, content::Content, pointer::PointerQueue};
use fyrox::core::visitor::prelude::*;
use matchy_rules::{Opening, table};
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
    pub wants_next_room: bool,
    pub loading: bool,
    /// The file of the room in play.
    room: PathBuf,
    failed: bool,
}

impl Services {
    pub fn new(host: Box<dyn Host>, launch: Launch) -> Self {
        Self {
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
            wants_next_room: false,
            loading: false,
            room: PathBuf::new(),
            failed: false,
        }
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

    pub fn due_arrival(&mut self) -> Option<Arrival> {
        if self.loading || self.failed {
            None
        } else if self.wants_next_room {
            Some(Arrival::NextRoom)
        } else {
            self.host.data_changed().then_some(Arrival::Reload)
        }
    }

    /// `None` stands for the first room of the game.
    pub fn room_for(&self, arrival: Arrival) -> Option<PathBuf> {
        match arrival {
            Arrival::Launch => self.launch.room.clone(),
            Arrival::NextRoom => self.next_room(),
            Arrival::Reload => Some(self.room.clone()),
        }
    }

    pub fn prepare_for(&mut self, arrival: Arrival, content: &Content) {
        (self.room, self.wants_next_room) = (content.room_file.clone(), false);
        if arrival == Arrival::Reload {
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
