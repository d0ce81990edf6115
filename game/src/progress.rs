//! Keeping the player's save, without ever writing over one that could not be read.

use crate::Host;
use fyrox::core::log::Log;
use matchy_rules::{Mood, Save};

#[derive(Clone, Debug)]
pub struct Progress {
    pub save: Save,
    /// Whether the save still needs its starting mood, which is in a table that loads later.
    is_blank: bool,
    /// False while storage may still hold a save that was not read.
    may_write: bool,
    /// Whether a save was set aside, and the player has not cared for the cat since.
    pub was_lost: bool,
    is_unsaved: bool,
}

impl Progress {
    pub fn load(host: &mut dyn Host) -> Self {
        let mut progress = Self::of(Save::new(Mood::ZERO));
        progress.is_blank = true;
        match host.read_save().map(|bytes| bytes.map(|bytes| Save::parse(&bytes))) {
            Ok(None) => {}
            Ok(Some(Ok(save))) => progress = Self::of(save),
            Ok(Some(Err(error))) => {
                Log::warn(format!("The save is being set aside: {error}"));
                let outcome = host.set_save_aside();
                progress.may_write = outcome.inspect_err(|error| Log::warn(error)).is_ok();
                progress.was_lost = true;
            }
            Err(error) => {
                Log::warn(format!("The save cannot be read: {error}"));
                progress.may_write = false;
            }
        }
        progress
    }

    fn of(save: Save) -> Self {
        Self { save, is_blank: false, may_write: true, was_lost: false, is_unsaved: false }
    }

    /// Whether the player should be shown that progress was, or is being, left behind.
    pub fn is_troubled(&self) -> bool {
        self.was_lost || self.is_unsaved || !self.may_write
    }

    pub fn fill_blank(&mut self, starting_mood: Mood) {
        if std::mem::take(&mut self.is_blank) {
            self.save.mood = starting_mood;
        }
    }

    /// Takes up another save without writing it.
    pub fn adopt(&mut self, save: Save) {
        (self.save, self.is_blank) = (save, false);
    }

    pub fn write(&mut self, host: &mut dyn Host) {
        if self.may_write {
            let text = self.save.to_text().map_err(|error| error.to_string());
            let outcome = text.and_then(|text| host.write_save(&text));
            if let (Err(error), false) = (&outcome, self.is_unsaved) {
                Log::warn(format!("The game cannot be saved: {error}"));
            }
            self.is_unsaved = outcome.is_err();
        }
    }
}
