//! Files on their way in, behind play.
//!
//! The engine's own plugin tasks end only inside its event loop. These end in the plugin's update,
//! so a test that steps the engine by hand runs the same code as a player.

use crate::{
    Fault,
    content::{Content, MenuFiles, Sounds},
    pages::PageFile,
    services::Arrival,
};
use fyrox::{
    core::task::{AsyncTask, TaskPool},
    resource::texture::TextureResource,
    scene::Scene,
};
use std::sync::mpsc::{Receiver, Sender, channel};

pub enum Loaded {
    Room(Arrival, Result<Box<(Scene, Content)>, Fault>),
    Page(PageFile, Result<TextureResource, Fault>),
    Sounds(Sounds, Vec<Fault>),
    Menus(Result<Box<MenuFiles>, Fault>),
}

#[derive(Debug)]
pub struct Loading {
    sender: Sender<Loaded>,
    receiver: Receiver<Loaded>,
    awaited: usize,
}

impl Default for Loading {
    fn default() -> Self {
        let (sender, receiver) = channel();
        Self { sender, receiver, awaited: 0 }
    }
}

impl Loading {
    pub fn start(&mut self, pool: &TaskPool, load: impl AsyncTask<Loaded>) {
        let sender = self.sender.clone();
        self.awaited += 1;
        // Nobody is listening after a reload of the code.
        pool.spawn_task(async move { _ = sender.send(load.await) });
    }

    pub fn take_finished(&mut self) -> Option<Loaded> {
        self.receiver.try_recv().ok().inspect(|_| self.awaited -= 1)
    }

    pub fn is_under_way(&self) -> bool {
        self.awaited > 0
    }
}
