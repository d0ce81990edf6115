//! What sound keeps from one scene to the next.

use super::sounds::{Playlist, Sounds};
use crate::{assets::Task, fault::Fault};
use fyrox::{core::log::Log, plugin::PluginContext};
use std::mem::replace;

type SoundsLoad = Task<(Sounds, Vec<Fault>)>;

#[derive(Debug, Default)]
pub struct Audio {
    pub sounds: Sounds,
    /// Seconds into the music, so that it carries on in the next room.
    pub music_position: f32,
    pub is_hidden: bool,
    pub has_been_pressed: bool,
    /// Whether nothing is to be loaded.
    pub is_left_out: bool,
    loads: Vec<Option<SoundsLoad>>,
    /// The piece that was last asked for, and its length until its load has begun.
    asked_for: (String, Option<f32>),
    /// The piece before that, which may still be fading out.
    earlier_piece: String,
}

impl Audio {
    /// Sound waits for the player's first press, and stops while the game is out of sight.
    pub fn is_audible(&self) -> bool {
        self.has_been_pressed && !self.is_hidden
    }

    pub fn is_loading(&self) -> bool {
        !self.loads.is_empty() || self.asked_for.1.is_some()
    }

    /// Behind play, since the game says nothing by sound alone.
    pub fn fetch(&mut self, playlist: &Playlist, context: &PluginContext) {
        if self.is_left_out {
            return;
        }
        let missing = playlist.without(&self.sounds).load(context.resource_manager.resource_io());
        self.loads.push(Some(Task::start(context, missing)));
    }

    /// Has a piece loaded that is not on the scene's playlist. Decoded music is large, so each
    /// waits until it is wanted, and only the last two are kept.
    pub fn ask_for_music(&mut self, name: &str, seconds: f32) {
        if self.asked_for.0 != name && self.loads.is_empty() && !name.is_empty() {
            let asked_for =
                (name.into(), Some(seconds).filter(|_| !self.sounds.contains_key(name)));
            let (last, _) = replace(&mut self.asked_for, asked_for);
            let forgotten = replace(&mut self.earlier_piece, last);
            self.sounds.retain(|it, _| *it != forgotten || it == name);
        }
    }

    /// For another place, which has music of its own and may share a few effects.
    pub fn keep_only(&mut self, playlist: &Playlist) {
        self.sounds.retain(|name, _| playlist.effects.contains(name));
        (self.loads, self.music_position, self.asked_for, self.earlier_piece) = Default::default();
    }

    /// For sounds that may have been baked again.
    pub fn forget_sounds(&mut self) {
        (self.sounds, self.asked_for) = Default::default();
    }

    /// Takes up the sounds that have arrived.
    pub fn receive(&mut self, context: &PluginContext) {
        if let Some(seconds) = self.asked_for.1.take() {
            let music = Some((self.asked_for.0.clone(), seconds));
            self.fetch(&Playlist { music, ..Playlist::default() }, context);
        }
        for (sounds, faults) in self.loads.iter_mut().filter_map(Task::take_result) {
            self.sounds.extend(sounds);
            faults.iter().for_each(|fault| Log::err(format!("Playing on without {fault}")));
        }
        self.loads.retain(Option::is_some);
    }
}
