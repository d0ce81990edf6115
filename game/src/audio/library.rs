//! What sound keeps from one scene to the next.

use super::sounds::{Playlist, Sounds};
use crate::{assets::Task, fault::Fault};
use fyrox::{core::log::Log, plugin::PluginContext};

type SoundsLoad = Task<(Sounds, Vec<Fault>)>;

#[derive(Debug, Default)]
pub struct Audio {
    pub sounds: Sounds,
    /// Seconds into the music, so that it carries on in the next room.
    pub music_position: f32,
    pub is_hidden: bool,
    pub has_been_pressed: bool,
    loads: Vec<Option<SoundsLoad>>,
}

impl Audio {
    /// Sound waits for the player's first press, and stops while the game is out of sight.
    pub fn is_audible(&self) -> bool {
        self.has_been_pressed && !self.is_hidden
    }

    pub fn is_loading(&self) -> bool {
        !self.loads.is_empty()
    }

    /// Behind play, since the game says nothing by sound alone.
    pub fn fetch(&mut self, playlist: &Playlist, context: &PluginContext) {
        let missing = playlist.without(&self.sounds).load(context.resource_manager.resource_io());
        self.loads.push(Some(Task::start(context, missing)));
    }

    /// For another place, which has music of its own and may share a few effects.
    pub fn keep_only(&mut self, playlist: &Playlist) {
        self.sounds.retain(|name, _| playlist.effects.contains(name));
        (self.loads, self.music_position) = (Vec::new(), 0.0);
    }

    /// Takes up the sounds that have arrived.
    pub fn receive(&mut self) {
        for (sounds, faults) in self.loads.iter_mut().filter_map(Task::take_result) {
            self.sounds.extend(sounds);
            faults.iter().for_each(|fault| Log::err(format!("Playing on without {fault}")));
        }
        self.loads.retain(Option::is_some);
    }
}
