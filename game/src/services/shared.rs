//! The services, side by side.

use super::{Surroundings, full_screen::FullScreen, progress::Progress, travel::Travel};
use crate::{
    audio::Audio,
    fault::Fault,
    host::{Host, Launch},
    input::PointerQueue,
    motion::Motion,
    render::Screen,
};
use fyrox::core::visitor::prelude::*;
use matchy_rules::{Save, Settings};

pub struct Services {
    pub host: Box<dyn Host>,
    pub launch: Launch,
    pub pointer: PointerQueue,
    pub screen: Screen,
    pub full_screen: FullScreen,
    pub audio: Audio,
    pub progress: Progress,
    pub travel: Travel,
    pub system_reduces_motion: bool,
    /// Whether the event loop has run since the last update. A slow frame has many updates in a row.
    pub has_waited: bool,
    has_failed: bool,
}

impl Services {
    pub fn new(mut host: Box<dyn Host>, launch: Launch) -> Self {
        Self {
            progress: Progress::load(&mut *host),
            system_reduces_motion: host.prefers_reduced_motion(),
            host,
            launch,
            pointer: PointerQueue::default(),
            screen: Screen::default(),
            full_screen: FullScreen::default(),
            audio: Audio::default(),
            travel: Travel::default(),
            has_waited: true,
            has_failed: false,
        }
    }

    pub fn settings(&self) -> Settings {
        self.progress.save.settings
    }

    /// Takes up new settings, and saves them.
    pub fn adjust(&mut self, settings: Settings) {
        if std::mem::replace(&mut self.progress.save.settings, settings) != settings {
            self.save();
        }
    }

    pub fn save(&mut self) {
        self.progress.write(&mut *self.host);
    }

    pub fn motion(&self) -> Motion {
        match self.settings().reduced_motion.unwrap_or(self.system_reduces_motion) {
            true => Motion::Reduced,
            false => Motion::Full,
        }
    }

    pub fn surroundings(&self) -> Surroundings {
        let view = self.screen.view;
        let pointer = self.pointer.place().map(|css| view.css_to_world(css));
        Surroundings { view, motion: self.motion(), pointer }
    }

    /// Only the first fault is shown: the others tend to follow from it.
    pub fn fail(&mut self, fault: &Fault) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.host.show_fault(fault);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }
}

/// The save crosses a reload of the code as text, since its type may have changed.
impl Visit for Services {
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let mut save = self.progress.save.to_text().unwrap_or_default();
        save.visit("Save", &mut region)?;
        if let (Ok(save), true) = (Save::parse(save.as_bytes()), region.is_reading()) {
            self.progress.adopt(save);
        }
        self.screen.visit("Screen", &mut region)?;
        self.travel.scene.visit("Scene", &mut region)
    }
}
