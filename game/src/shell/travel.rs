//! Loading a scene behind the one in play, and switching to it.

use super::{
    kinds::{KINDS, find_place},
    looking::CURTAIN,
};
use crate::{
    assets::{Loader, Task},
    audio::Playlist,
    fault::Fault,
    motion::Motion,
    render::Screen,
    services::{Arrival, Arrived, CARE, Game, Journey, Leg},
    words::Phrase,
};
use fyrox::{core::log::Log, plugin::PluginContext};
use std::path::PathBuf;

/// Seconds that the curtain between two places takes to close, and again to open.
const CURTAIN_TIME: f32 = 0.25;

impl Game {
    pub(crate) fn start(&mut self, arrival: Arrival, context: &mut PluginContext) {
        match self.services.launch.room.clone().filter(|_| arrival == Arrival::Launch) {
            Some(scene) => self.look_up(scene, context),
            None => self.set_out_for(self.wanted_place.clone(), arrival, context),
        }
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
        let (here, services) = (self.services.travel.here.to_owned(), &mut self.services);
        if services.travel.journey.is_some() || services.has_failed() {
            return;
        }
        if let Some(door) = services.travel.door().map(str::to_owned) {
            self.set_out_for(door, Arrival::Door, context);
        } else if services.travel.destination().is_some() {
            self.set_out_for(here, Arrival::NextScene, context);
        } else if services.host.data_changed() {
            Loader::of(context).forget_prefabs();
            self.set_out_for(here, Arrival::Reload, context);
        }
    }

    /// For a launch that names a scene, which may be a room or another place.
    fn look_up(&mut self, scene: PathBuf, context: &PluginContext) {
        let loader = Loader::of(context);
        let find = async move {
            let listed = loader.load_places().await?.into_iter().find(|place| place.scene == scene);
            Ok(Leg::Found(listed.map_or(CARE.into(), |place| place.id)))
        };
        let (task, arrival) = (Some(Task::start(context, find)), Arrival::Launch);
        self.services.travel.journey =
            Some(Journey { place: CARE.into(), arrival, task, arrived: None });
    }

    fn set_out_for(&mut self, place: String, arrival: Arrival, context: &PluginContext) {
        let (loader, id) = (Loader::of(context), place.clone());
        let task = if place == CARE {
            self.load(CARE, PathBuf::new(), arrival, context)
        } else {
            // Reading its scene makes the page fetch a place's bundle, and link its code.
            let fetch = async move {
                let scene = find_place(&loader, &id).await?;
                loader.read(&scene).await.map(|_| Leg::Fetched(scene))
            };
            Some(Task::start(context, fetch))
        };
        self.services.travel.journey = Some(Journey { place, arrival, task, arrived: None });
    }

    fn load(
        &mut self,
        id: &str,
        listed: PathBuf,
        arrival: Arrival,
        context: &PluginContext,
    ) -> Option<Task<Result<Leg, Fault>>> {
        let (kind, services) = (KINDS.iter().find(|kind| kind.id == id)?, &self.services);
        let place = self.places.entry(kind.id).or_insert_with(|| (kind.open)(&services.launch));
        let scene = place.load(listed, arrival, Loader::of(context), services);
        Some(Task::start(context, async move { scene.await.map(|it| Leg::Loaded(it.into())) }))
    }

    /// Has the host show a wait, and offer a way back from it.
    pub(super) fn keep_player_waiting(&mut self) {
        let services = &mut self.services;
        if services.host.take_turning_back() | std::mem::take(&mut services.travel.is_turning_back)
        {
            services.interface.give_up();
            services.travel.go_through(None);
            self.places
                .get_mut(services.travel.here)
                .into_iter()
                .for_each(|place| place.turn_back(services));
            services.travel.head_for(None);
        }
        let travel = &mut services.travel;
        // Nothing is said of a place that has come by the time that the curtain has closed.
        let is_late = travel.curtain == 1.0
            || self.places.get(travel.here).is_some_and(|it| it.keeps_player_waiting());
        let is_waiting =
            is_late || travel.destination().is_some() || services.interface.keeps_player_waiting();
        if std::mem::replace(&mut travel.is_wait_shown, is_waiting) != is_waiting {
            services.host.show_waiting(is_waiting);
        }
    }

    /// It opens only once the new scene has all its pictures.
    pub(super) fn move_curtain(&mut self, dt: f32) {
        let services = &mut self.services;
        let step = if services.motion() == Motion::Reduced { 1.0 } else { dt / CURTAIN_TIME };
        let travel = &mut services.travel;
        let is_bare = travel.curtain == 1.0 && !services.screen.is_ready();
        let is_closing = travel.door().is_some() || is_bare;
        travel.curtain = (travel.curtain + if is_closing { step } else { -step }).clamp(0.0, 1.0);
        services.interface.is_curtained = travel.curtain > 0.0;
    }

    /// Takes a load on to its next leg, and switches to a scene that is ready.
    pub(super) fn arrive(&mut self, context: &mut PluginContext) {
        let Some(mut journey) = self.services.travel.journey.take() else { return };
        match Task::take_result(&mut journey.task) {
            None => {}
            Some(Ok(Leg::Found(place))) => {
                self.services.launch.room.take_if(|_| place != CARE);
                return self.set_out_for(place, journey.arrival, context);
            }
            Some(Ok(Leg::Fetched(scene))) => {
                journey.task = self.load(&journey.place, scene, journey.arrival, context)
            }
            Some(Ok(Leg::Loaded(arrived))) => journey.arrived = Some(arrived),
            Some(Err(fault)) => return self.stay(&journey, &fault, context),
        }
        let may_switch = journey.arrival != Arrival::Door || self.services.travel.curtain == 1.0;
        match journey.arrived.take_if(|_| may_switch) {
            Some(arrived) => self.switch_to(*arrived, &journey, context),
            None => self.services.travel.journey = Some(journey),
        }
    }

    /// Only the cat's rooms are vital. Any other fault leaves the player a game to play.
    fn stay(&mut self, journey: &Journey, fault: &Fault, context: &PluginContext) {
        let services = &mut self.services;
        match journey.arrival {
            Arrival::Reload => Log::err(format!("Keeping the old values. {fault}")),
            Arrival::Door => {
                let excuse = services.say(&Phrase::new("door-stuck")).unwrap_or_default();
                services.host.warn(format!("{excuse} {fault}").trim_start());
                services.travel.go_through(None);
            }
            Arrival::Launch if journey.place != CARE => {
                services.host.warn(&fault.to_string());
                self.set_out_for(CARE.into(), Arrival::Launch, context);
            }
            _ => services.fail(fault),
        }
    }

    fn switch_to(&mut self, arrived: Arrived, journey: &Journey, context: &mut PluginContext) {
        let Arrived { mut scene, file, atlas, mut sprites, playlist, ambience, content } = arrived;
        sprites.push(CURTAIN.into());
        let (services, arrival) = (&mut self.services, journey.arrival);
        if context.scenes.is_valid_handle(services.travel.scene) {
            context.scenes.remove(services.travel.scene);
        }
        match arrival {
            Arrival::Reload => {
                services.screen.forget_pages();
                services.audio.forget_sounds();
                services.host.tell(&format!("Reloaded {}", file.display()));
            }
            Arrival::Door => {
                self.places
                    .get_mut(services.travel.here)
                    .into_iter()
                    .for_each(|place| place.leave());
                services.audio.keep_only(&playlist);
            }
            Arrival::Launch | Arrival::NextScene => {}
        }
        if arrival != Arrival::NextScene {
            services.interface.library.clear();
        }
        Screen::take_over(&mut scene);
        services.screen.expect(atlas, &scene.graph, &sprites);
        services.audio.fetch(&playlist, context);
        for music in ambience.into_iter().map(Some) {
            services.audio.fetch(&Playlist { music, ..Playlist::default() }, context);
        }
        services.enter_scene(context.scenes.add(scene));
        let Some((&id, place)) = self.places.iter_mut().find(|it| *it.0 == journey.place) else {
            return;
        };
        (services.travel.here, self.wanted_place) = (id, id.into());
        let last = (id != CARE).then(|| id.into());
        services.progress.change_shell(&mut *services.host, |shell| shell.place = last);
        place.enter(content, arrival, services);
    }
}
