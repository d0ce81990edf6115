//! Keeping the player's save, without ever writing over one that could not be read.

use crate::Host;
use fyrox::core::log::Log;
use matchy_rules::{Challenge, Mood, Save};

#[derive(Clone, Debug)]
pub struct Progress {
    pub save: Save,
    /// False while storage may still hold a save that was not read.
    may_write: bool,
    /// Whether the player should be shown that progress was, or is being, left behind.
    pub troubled: bool,
}

impl Progress {
    pub fn load(host: &mut dyn Host, starting_mood: Mood) -> Self {
        let mut progress =
            Self { save: Save::new(starting_mood), may_write: true, troubled: false };
        match host.read_save().map(|bytes| bytes.map(|bytes| Save::parse(&bytes))) {
            Ok(None) => {}
            Ok(Some(Ok(save))) => progress.save = save,
            Ok(Some(Err(error))) => {
                progress.warn(format!("The save is being set aside: {error}"));
                let outcome = host.set_save_aside();
                progress.may_write = outcome.inspect_err(|error| Log::warn(error)).is_ok();
            }
            Err(error) => {
                progress.warn(format!("The save cannot be read: {error}"));
                progress.may_write = false;
            }
        }
        progress
    }

    /// Saves after a care. The first one also ends the guidance for good.
    pub fn record_care(&mut self, host: &mut dyn Host, challenge: &Challenge) {
        self.save.record(challenge);
        self.save.guidance_seen = true;
        self.write(host);
    }

    /// Forgets everything but the settings.
    pub fn start_over(&mut self, host: &mut dyn Host, starting_mood: Mood) {
        let settings = self.save.settings;
        self.save = Save::new(starting_mood);
        self.save.settings = settings;
        self.write(host);
    }

    pub fn write(&mut self, host: &mut dyn Host) {
        if self.may_write {
            let text = self.save.to_text().map_err(|error| error.to_string());
            match text.and_then(|text| host.write_save(&text)) {
                Ok(()) => self.troubled = false,
                Err(error) => self.warn(format!("The game cannot be saved: {error}")),
            }
        }
    }

    fn warn(&mut self, message: String) {
        Log::warn(message);
        self.troubled = true;
    }
}
