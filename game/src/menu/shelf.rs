//! Fetching the menus behind play, and only for a player who has use for them.

use crate::{Fault, content::MenuFiles};
use fyrox::core::log::Log;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    Ahead,
    /// The player is waiting.
    Now,
}

#[derive(Default)]
pub struct Shelf {
    pub files: Option<Rc<MenuFiles>>,
    wanted: Option<Urgency>,
    loading: Option<Urgency>,
}

impl Shelf {
    pub fn want(&mut self, urgency: Urgency) {
        if self.files.is_none() && self.loading.is_none() {
            self.wanted = Some(urgency);
        }
    }

    /// Returns whether the caller is to load them now.
    pub fn take_order(&mut self) -> bool {
        self.wanted.take().inspect(|&urgency| self.loading = Some(urgency)).is_some()
    }

    /// A fault is passed on only if the player was waiting. Otherwise there will be another try.
    pub fn receive(&mut self, loaded: Result<MenuFiles, Fault>) -> Result<(), Fault> {
        match (loaded, self.loading) {
            (Ok(files), _) => self.files = Some(Rc::new(files)),
            (Err(fault), Some(Urgency::Now)) => return Err(fault),
            (Err(fault), _) => Log::warn(format!("Playing on without {fault}")),
        }
        self.loading = None;
        Ok(())
    }
}
