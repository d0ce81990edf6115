//! Running whichever place is open: its scene, its input, its drawing and its snapshot.

mod travel;
mod window;

use crate::{
    audio::Sounds,
    host::{Host, Launch, NoHost, snapshot::Snapshot},
    places::care::Care,
    services::{Game, Services},
};
use fyrox::{
    plugin::PluginContext,
    scene::{SceneContainer, graph::Graph},
};
use matchy_rules::Recording;

/// The most game time that one frame may catch up on, so that a hidden tab comes back paused.
const LONGEST_CATCH_UP: f32 = 0.25;

/// For the editor, which wants only the script and node types.
impl Default for Game {
    fn default() -> Self {
        Self::new(NoHost, Launch::default())
    }
}

impl Game {
    pub fn new(host: impl Host + 'static, launch: Launch) -> Self {
        Self {
            place: Box::new(Care::new(&launch)),
            services: Services::new(Box::new(host), launch),
        }
    }

    /// Whether a scene, its art, its sounds or the menus are still on their way.
    pub fn is_loading(&self) -> bool {
        let Services { travel, screen, audio, .. } = &self.services;
        travel.load.is_some()
            || screen.is_loading()
            || audio.is_loading()
            || self.place.is_loading()
    }

    /// Makes decoded sounds available to every scene.
    pub fn add_sounds(&mut self, sounds: Sounds) {
        self.services.audio.sounds.extend(sounds);
    }

    /// Takes up whatever another tab has saved.
    pub fn catch_up(&mut self) {
        self.services.progress.catch_up(&mut *self.services.host);
    }

    /// `None` until the scene is playable.
    pub fn snapshot(&self, scenes: &SceneContainer) -> Option<Snapshot> {
        self.place.snapshot(self.graph(scenes)?, &self.services)
    }

    /// The challenge under way, from its start.
    pub fn recording<'a>(&self, scenes: &'a SceneContainer) -> Option<&'a Recording> {
        self.place.recording(self.graph(scenes)?)
    }

    fn graph<'a>(&self, scenes: &'a SceneContainer) -> Option<&'a Graph> {
        Some(&scenes.try_get(self.services.travel.scene).ok()?.graph)
    }

    pub(crate) fn step(&mut self, context: &mut PluginContext) {
        *context.lag = context.lag.min(LONGEST_CATCH_UP);
        self.arrive(context);
        let services = &mut self.services;
        services.screen.receive_page(context.dt).unwrap_or_else(|fault| services.fail(&fault));
        services.audio.receive();
        services.progress.retry(&mut *services.host, context.dt);
        self.place.update(services, context);
        self.keep_player_waiting();
        if std::mem::take(&mut self.services.has_waited) {
            self.catch_up();
            self.set_out(context);
            self.follow_window(context);
        }
    }
}
