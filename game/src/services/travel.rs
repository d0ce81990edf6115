//! Which scene is in play, and which is on its way.

use crate::{assets::Task, audio::Playlist, fault::Fault};
use fyrox::{core::pool::Handle, scene::Scene};
use matchy_atlas::Atlas;
use std::{
    any::Any,
    path::{Path, PathBuf},
};

/// Why a scene is being loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Launch,
    /// It is another scene of the same place.
    NextScene,
    Door,
    /// Data or code has changed under the scene in play.
    Reload,
}

/// A scene that has loaded, and is ready to be played.
pub struct Arrived {
    pub scene: Scene,
    pub file: PathBuf,
    pub atlas: Atlas,
    /// Sprites that it may come to show, beside those of its pictures.
    pub sprites: Vec<String>,
    pub playlist: Playlist,
    /// Sounds that loop beside the music, each with its length in seconds.
    pub ambience: Vec<(String, f32)>,
    /// Whatever else its place has read.
    pub content: Box<dyn Any + Send>,
}

/// How far a load has come.
pub enum Leg {
    /// The scene that the launch names is of the place with this id.
    Found(String),
    /// The place's bundle is here, with its code, and this is its scene.
    Fetched(PathBuf),
    Loaded(Box<Arrived>),
}

pub struct Journey {
    pub place: String,
    pub arrival: Arrival,
    pub task: Option<Task<Result<Leg, Fault>>>,
    /// It waits here while the curtain closes.
    pub arrived: Option<Box<Arrived>>,
}

#[derive(Default)]
pub struct Travel {
    /// The id of the place that the player is in.
    pub here: &'static str,
    pub scene: Handle<Scene>,
    pub journey: Option<Journey>,
    /// How far the curtain between two places has closed, from 0 to 1.
    pub curtain: f32,
    /// Whether the host has been told that the player is waiting.
    pub is_wait_shown: bool,
    /// Whether the player has pressed Back meanwhile.
    pub is_turning_back: bool,
    destination: Option<PathBuf>,
    door: Option<String>,
}

impl Travel {
    pub fn starting_in(here: &'static str) -> Self {
        Self { here, ..Self::default() }
    }

    /// The scene of this place that is wanted instead of this one.
    pub fn destination(&self) -> Option<&Path> {
        self.destination.as_deref()
    }

    /// The other place that is wanted.
    pub fn door(&self) -> Option<&str> {
        self.door.as_deref()
    }

    pub fn is_leaving(&self) -> bool {
        self.destination.is_some() || self.door.is_some()
    }

    /// Whether the scene is being left, or is still behind the curtain for want of its pictures.
    pub fn is_out_of_reach(&self) -> bool {
        self.is_leaving() || self.curtain == 1.0
    }

    /// Only the scene that was last asked for can arrive. With `None`, this one stays. A door that
    /// the player is going through goes before it.
    pub fn head_for(&mut self, scene: Option<PathBuf>) {
        if self.destination.is_some() && self.destination != scene && self.door.is_none() {
            self.journey = None;
        }
        self.destination = scene;
    }

    /// With `None`, or with its own id, the player stays in this place.
    pub fn go_through(&mut self, door: Option<String>) {
        let door = door.filter(|place| place != self.here);
        if self.door != door {
            (self.door, self.journey) = (door, None);
        }
    }
}
