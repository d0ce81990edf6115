//! Fetching the menus behind play, and only for a player who has use for them.

use super::MenuFiles;
use crate::{
    assets::{Loader, Task},
    fault::Fault,
};
use fyrox::{core::log::Log, plugin::PluginContext};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Urgency {
    Ahead,
    /// The player is waiting.
    Now,
}

#[derive(Default)]
pub struct MenuLoader {
    pub files: Option<Rc<MenuFiles>>,
    /// Whether a page is open that cannot be shown without them.
    pub is_awaited: bool,
    /// Whether the player has turned back from such a page.
    pub is_given_up: bool,
    wanted: Option<Urgency>,
    loading: Option<Urgency>,
    task: Option<Task<Result<Box<MenuFiles>, Fault>>>,
}

impl MenuLoader {
    pub fn want(&mut self, urgency: Urgency) {
        if self.files.is_none() && self.loading.is_none() {
            self.wanted = Some(urgency);
        }
    }

    pub fn is_loading(&self) -> bool {
        self.task.is_some()
    }

    /// Starts a load that is wanted, and takes up one that has ended.
    pub fn update(&mut self, context: &PluginContext) -> Result<(), Fault> {
        if self.take_order() {
            let menus = Loader::of(context).load_menus();
            self.task = Some(Task::start(context, async move { menus.await.map(Box::new) }));
        }
        let loaded = Task::take_result(&mut self.task);
        loaded.map_or(Ok(()), |loaded| self.receive(loaded.map(|menus| *menus)))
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
