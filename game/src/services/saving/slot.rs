//! Where one part of the save is stored. It never writes over what it has not read.

use crate::host::Host;
use fyrox::core::log::Log;
use matchy_rules::{Save, table};
use std::fmt::Display;

/// The id of the cat's place, whose part is what a host knows as the save.
pub const CARE: &str = "care";

#[derive(Clone, Debug)]
pub struct Slot {
    pub name: &'static str,
    /// The newest format that this release reads.
    pub version: u32,
    /// What the part now is. It is empty for a player who has none.
    pub bytes: Vec<u8>,
    /// Whether that has changed under its place, which has yet to read it.
    pub is_news: bool,
    /// Whether storage has refused it.
    pub is_unwritten: bool,
    /// False while storage may hold something that was not read.
    pub may_write: bool,
    /// What storage held when this game last read or wrote it.
    stored: Vec<u8>,
}

impl Slot {
    pub fn open(name: &'static str, version: u32, host: &mut dyn Host) -> Self {
        let (bytes, stored) = (Vec::new(), Vec::new());
        let mut slot = Self {
            name,
            version,
            bytes,
            stored,
            is_news: false,
            is_unwritten: false,
            may_write: true,
        };
        match slot.read(host) {
            Ok(bytes) => _ = slot.take_up(bytes.unwrap_or_default(), host),
            Err(error) => slot.leave_alone(error),
        }
        slot
    }

    fn read(&self, host: &dyn Host) -> Result<Option<Vec<u8>>, String> {
        if self.name == CARE { host.read_save() } else { host.read_save_part(self.name) }
    }

    pub fn is_too_new(&self, bytes: &[u8]) -> bool {
        bytes.len() <= Save::MOST_BYTES && table::version(bytes).is_ok_and(|it| it > self.version)
    }

    fn take_up(&mut self, bytes: Vec<u8>, host: &mut dyn Host) -> bool {
        self.stored = bytes;
        if self.is_too_new(&self.stored) {
            self.leave_alone("it is from a newer release");
            host.ask_to_update();
            return false;
        }
        (self.bytes, self.is_news, self.is_unwritten) = (self.stored.clone(), true, false);
        true
    }

    /// Takes up whatever another tab has stored, and returns whether there was any.
    pub fn catch_up(&mut self, host: &mut dyn Host) -> bool {
        let latest = self.may_write.then(|| self.read(host).ok()).flatten().flatten();
        latest.filter(|bytes| *bytes != self.stored).is_some_and(|bytes| self.take_up(bytes, host))
    }

    pub fn leave_alone(&mut self, why: impl Display) {
        Log::warn(format!("The stored {} part of the save is left as it is: {why}", self.name));
        (self.may_write, self.is_unwritten) = (false, false);
    }

    /// For a part that cannot be read.
    pub fn set_aside(&mut self, why: impl Display, host: &mut dyn Host) {
        Log::warn(format!("The {} part of the save is being set aside: {why}", self.name));
        let is_care = self.name == CARE;
        let outcome =
            if is_care { host.set_save_aside() } else { host.set_save_part_aside(self.name) };
        (self.bytes, self.stored) = (Vec::new(), Vec::new());
        outcome.unwrap_or_else(|error| self.leave_alone(error));
    }

    pub fn write(&mut self, text: String, host: &mut dyn Host) {
        if self.may_write {
            let is_care = self.name == CARE;
            let outcome = if is_care {
                host.write_save(&text)
            } else {
                host.write_save_part(self.name, &text)
            };
            match (&outcome, self.is_unwritten) {
                (Ok(()), _) => self.stored = text.clone().into(),
                (Err(error), false) => Log::warn(format!("The game cannot be saved: {error}")),
                (Err(_), true) => {}
            }
            self.is_unwritten = outcome.is_err();
        }
        self.bytes = text.into();
    }

    /// [`Slot::write`], of something that its place did not make.
    pub fn replace(&mut self, text: String, host: &mut dyn Host) {
        if self.is_too_new(text.as_bytes()) {
            self.leave_alone("the one that came with the save is from a newer release");
            return host.ask_to_update();
        }
        self.write(text, host);
        self.is_news = true;
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }
}
