//! Keeping the player's save, without ever writing over one that has not been read.

use crate::host::Host;
use fyrox::core::log::Log;
use matchy_rules::{Mood, Save, SaveError};

/// Seconds between attempts to write a save that storage has refused.
const RETRY_PAUSE: f32 = 2.0;

#[derive(Clone, Debug)]
pub struct Progress {
    pub save: Save,
    /// Whether the save still needs its starting mood, which is in a table that loads later.
    is_blank: bool,
    /// False while storage may still hold a save that was not read.
    may_write: bool,
    /// Whether a save was set aside, and the player has not cared for the cat since.
    pub was_lost: bool,
    /// While storage refuses the save: the seconds until the next attempt.
    retry_in: Option<f32>,
    /// What storage held when this game last read or wrote it.
    stored: Option<Vec<u8>>,
    /// Whether the save has moved on without the challenge in play, as when another tab has played.
    pub is_overtaken: bool,
}

impl Progress {
    pub fn load(host: &mut dyn Host) -> Self {
        let mut progress = Self::of(Save::new(Mood::ZERO));
        progress.is_blank = true;
        match host.read_save().map(|bytes| bytes.map(|bytes| (Save::parse(&bytes), bytes))) {
            Ok(None) => {}
            Ok(Some((Ok(save), bytes))) => {
                progress = Self { stored: Some(bytes), ..Self::of(save) }
            }
            Ok(Some((Err(error), _))) if error.is_from_newer_release() => {
                progress.leave_alone(&error, host)
            }
            Ok(Some((Err(error), _))) => {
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
        Self {
            save,
            is_blank: false,
            may_write: true,
            was_lost: false,
            retry_in: None,
            stored: None,
            is_overtaken: false,
        }
    }

    /// Takes up whatever another tab has saved. Call it before anything changes the save.
    pub fn catch_up(&mut self, host: &mut dyn Host) {
        let latest = self.may_write.then(|| host.read_save().ok()).flatten().flatten();
        let Some(bytes) = latest.filter(|bytes| self.stored.as_ref() != Some(bytes)) else {
            return;
        };
        match Save::parse(&bytes) {
            Ok(mut theirs) => {
                // Each window has its own.
                theirs.settings.full_screen = self.save.settings.full_screen;
                self.is_overtaken |= !theirs.is_at_same_point_as(&self.save);
                self.adopt(theirs);
            }
            Err(error) => self.leave_alone(&error, host),
        }
        self.stored = Some(bytes);
    }

    fn leave_alone(&mut self, error: &SaveError, host: &mut dyn Host) {
        Log::warn(format!("The stored save is left as it is: {error}"));
        self.may_write = false;
        if error.is_from_newer_release() {
            host.ask_to_update();
        }
    }

    pub fn has_something_to_lose(&self) -> bool {
        self.save.guidance_seen || self.save.under_way.is_some()
    }

    /// Call it on every step, `dt` seconds after the last.
    pub fn retry(&mut self, host: &mut dyn Host, dt: f32) {
        self.retry_in = self.retry_in.map(|seconds| seconds - dt);
        if self.retry_in.is_some_and(|seconds| seconds <= 0.0) {
            self.catch_up(host);
            self.write(host);
        }
    }

    /// Whether the player should be shown that progress was, or is being, left behind.
    pub fn is_troubled(&self) -> bool {
        self.was_lost || self.retry_in.is_some() || !self.may_write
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
            let outcome = text.and_then(|text| host.write_save(&text).map(|()| text));
            if let (Err(error), None) = (&outcome, self.retry_in) {
                Log::warn(format!("The game cannot be saved: {error}"));
            }
            self.retry_in = outcome.is_err().then_some(RETRY_PAUSE);
            self.stored = outcome.ok().map(String::into_bytes).or(self.stored.take());
        }
    }
}
