//! Loading a scene behind the one in play, and switching to it.

use crate::{
    assets::{Loader, Task},
    render::Screen,
    services::{Arrival, Arrived, Game},
};
use fyrox::{core::log::Log, plugin::PluginContext};

impl Game {
    pub(crate) fn start(&mut self, arrival: Arrival, context: &mut PluginContext) {
        self.load(arrival, context);
        let attached = self.services.screen.attach(context.user_interfaces);
        attached.unwrap_or_else(|fault| self.services.fail(&fault));
    }

    /// After a reload of the code. Scripts keep their run-time state to themselves, so the scene
    /// starts afresh. In the editor there is no scene in play, and nothing to do.
    pub(crate) fn restart(&mut self, context: &mut PluginContext) {
        if context.scenes.is_valid_handle(self.services.travel.scene) {
            context.scenes.remove(self.services.travel.scene);
            self.start(Arrival::Reload, context);
        }
    }

    /// Begins a load, if another scene is wanted or the data has changed.
    pub(super) fn set_out(&mut self, context: &PluginContext) {
        let services = &mut self.services;
        if services.travel.load.is_some() || services.has_failed() {
            return;
        }
        if services.travel.destination().is_some() {
            self.load(Arrival::NextScene, context);
        } else if services.host.data_changed() {
            self.load(Arrival::Reload, context);
        }
    }

    fn load(&mut self, arrival: Arrival, context: &PluginContext) {
        let scene = self.place.load(arrival, Loader::of(context), &self.services);
        let scene = async move { (arrival, scene.await.map(Box::new)) };
        self.services.travel.load = Some(Task::start(context, scene));
    }

    /// Has the host show a wait, and offer a way back from it.
    pub(super) fn keep_player_waiting(&mut self) {
        let services = &mut self.services;
        if services.host.take_turning_back() {
            self.place.turn_back(services);
            services.travel.head_for(None);
        }
        let is_waiting =
            services.travel.destination().is_some() || self.place.keeps_player_waiting();
        if std::mem::replace(&mut services.travel.is_wait_shown, is_waiting) != is_waiting {
            services.host.show_waiting(is_waiting);
        }
    }

    /// Switches to a scene that has loaded. A broken reload leaves the one in play.
    pub(super) fn arrive(&mut self, context: &mut PluginContext) {
        match Task::take_result(&mut self.services.travel.load) {
            None => {}
            Some((arrival, Ok(arrived))) => self.switch_to(*arrived, arrival, context),
            Some((Arrival::Reload, Err(fault))) => {
                Log::err(format!("Keeping the old values. {fault}"))
            }
            Some((_, Err(fault))) => self.services.fail(&fault),
        }
    }

    fn switch_to(&mut self, arrived: Arrived, arrival: Arrival, context: &mut PluginContext) {
        let (Arrived { mut scene, file, playlist, content }, services) =
            (arrived, &mut self.services);
        if context.scenes.is_valid_handle(services.travel.scene) {
            context.scenes.remove(services.travel.scene);
        }
        if arrival == Arrival::Reload {
            services.screen.forget_pages();
            services.audio.sounds.clear();
            services.host.tell(&format!("Reloaded {}", file.display()));
        }
        Screen::take_over(&mut scene);
        services.pointer.cancel();
        services.travel.head_for(None);
        services.travel.scene = context.scenes.add(scene);
        services.audio.fetch(&playlist, context);
        self.place.enter(content, arrival);
    }
}
