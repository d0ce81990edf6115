//! Which scene is in play, and which is on its way.

use crate::{assets::Task, audio::Playlist, fault::Fault};
use fyrox::{core::pool::Handle, scene::Scene};
use std::{
    any::Any,
    path::{Path, PathBuf},
};

/// Why a scene is being loaded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    Launch,
    NextScene,
    /// Data or code has changed under the scene in play.
    Reload,
}

/// A scene that has loaded, and is ready to be played.
pub struct Arrived {
    pub scene: Scene,
    pub file: PathBuf,
    pub playlist: Playlist,
    /// Whatever else its place has read.
    pub content: Box<dyn Any + Send>,
}

type SceneLoad = Task<(Arrival, Result<Box<Arrived>, Fault>)>;

#[derive(Default)]
pub struct Travel {
    pub scene: Handle<Scene>,
    pub load: Option<SceneLoad>,
    /// Whether the host has been told that the player is waiting.
    pub is_wait_shown: bool,
    destination: Option<PathBuf>,
}

impl Travel {
    /// The scene that is wanted in place of this one.
    pub fn destination(&self) -> Option<&Path> {
        self.destination.as_deref()
    }

    /// Only the scene that was last asked for can arrive. With `None`, this one stays.
    pub fn head_for(&mut self, scene: Option<PathBuf>) {
        if self.destination.is_some() && self.destination != scene {
            self.load = None;
        }
        self.destination = scene;
    }
}
