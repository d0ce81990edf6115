//! Running whichever place is open: its scene, its input, its drawing and its snapshot.

mod check;
mod kinds;
mod looking;
mod prefab_check;
#[cfg(not(target_arch = "wasm32"))]
mod start;
mod travel;
mod window;

pub use kinds::KINDS;
#[cfg(not(target_arch = "wasm32"))]
pub use start::{GameStage, Start};

use crate::{
    audio::Sounds,
    host::{Host, Launch, NoHost},
    services::{CARE, Game, Services},
    words::Language,
};
use fyrox::plugin::PluginContext;

/// The most game time that one frame may catch up on, so that a hidden tab comes back paused.
const LONGEST_CATCH_UP: f32 = 0.25;

/// For the editor, which wants only the script and node types.
impl Default for Game {
    fn default() -> Self {
        Self::new(NoHost, Launch::default())
    }
}

impl Game {
    /// It opens in the place that the player was last in, unless the launch names a room.
    pub fn new(host: impl Host + 'static, launch: Launch) -> Self {
        let (care, others): (Vec<_>, Vec<_>) = KINDS.iter().partition(|kind| kind.id == CARE);
        let parts = Vec::from_iter(others.iter().map(|kind| (kind.id, kind.save_version)));
        let places = care.iter().map(|kind| (kind.id, (kind.open)(&launch))).collect();
        let services = Services::new(Box::new(host), launch, &parts);
        let last = services.progress.shell.place.clone().filter(|_| services.launch.room.is_none());
        let wanted_place = last.unwrap_or(CARE.into());
        Self { services, places, wanted_place, frames_to_outline: 0 }
    }

    /// Opens in the place with this id. If there is none, the player is told and gets the cat's rooms.
    #[must_use]
    pub fn opening_in(self, place: &str) -> Self {
        Self { wanted_place: place.into(), ..self }
    }

    /// Speaks the language with this tag until the player picks another. If the game has none such,
    /// the player is told.
    #[must_use]
    pub fn speaking(mut self, tag: &str) -> Self {
        self.services.asked_language = Language::of_tag(tag);
        if self.services.asked_language.is_none() {
            let known = Language::ALL.map(|language| language.code).join(", ");
            self.services.host.warn(&format!("There is no language {tag:?}. There are: {known}."));
        }
        self
    }

    /// Whether a scene, its art, its sounds or its sheets are still on their way.
    pub fn is_loading(&self) -> bool {
        let Services { travel, screen, audio, interface, .. } = &self.services;
        travel.journey.as_ref().is_some_and(|journey| journey.task.is_some())
            || screen.is_loading()
            || audio.is_loading()
            || self.place().is_some_and(|place| place.is_loading())
            || interface.library.is_loading()
    }

    /// Makes decoded sounds available to every scene.
    pub fn add_sounds(&mut self, sounds: Sounds) {
        self.services.audio.sounds.extend(sounds);
    }

    /// Takes up whatever another tab has saved.
    pub fn catch_up(&mut self) {
        self.services.progress.catch_up(&mut *self.services.host);
    }

    pub(crate) fn step(&mut self, context: &mut PluginContext) {
        *context.lag = context.lag.min(LONGEST_CATCH_UP);
        self.arrive(context);
        let (language, services) = (self.services.language(), &mut self.services);
        services.screen.receive_page(context.dt).unwrap_or_else(|fault| services.fail(&fault));
        services.audio.receive(context);
        self.places
            .get_mut(services.travel.here)
            .into_iter()
            .for_each(|place| place.receive(services));
        services.progress.retry(&mut *services.host, context.dt);
        if services.travel.scene.is_some() {
            services.interface.library.update(services.travel.here, language, context);
        }
        if std::mem::take(&mut self.services.wants_recording) {
            self.hand_out_recording(context.scenes);
        }
        self.keep_player_waiting();
        self.move_curtain(context.dt);
        if std::mem::take(&mut self.services.has_waited) {
            self.catch_up();
            self.set_out(context);
            self.follow_window(context);
        }
    }
}
