//! The way to another place, and the table of places.

use super::SceneCheck;
use crate::{
    assets::{Loader, parse_table},
    fault::Fault,
    input::PointerAction,
    prelude::*,
    services::{CARE, Services},
    ui::UiEvent,
};
use serde::Deserialize;
use std::path::PathBuf;

pub const PLACES: &str = "data/tables/places.ron";
/// In seconds.
const APPEARING_TIME: f32 = 0.5;
const SHOWING_TIME: f32 = 3.5;

/// A place other than the cat's.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ListedPlace {
    pub id: String,
    pub scene: PathBuf,
    /// For the export, which puts them in the place's bundle.
    #[serde(default, rename = "tables")]
    _tables: Vec<PathBuf>,
    /// For the export, which has them load behind play.
    #[serde(default, rename = "later")]
    _later: Vec<String>,
}

impl Loader {
    /// A project with no such table has only the cat's rooms.
    pub(crate) async fn load_places(&self) -> Result<Vec<ListedPlace>, Fault> {
        self.read(PLACES.as_ref()).await.map_or(Ok(Vec::new()), |it| parse_table(PLACES, &it))
    }
}

/// Leads to another place when it is tapped. Put it on the picture that takes the presses.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9041")]
#[visit(optional)]
#[non_exhaustive]
pub struct Door {
    /// The id of a place in data/tables/places.ron, or "care" for the cat's rooms.
    pub place: InheritableVariable<String>,
    /// Optional: the part that swings open. It turns about its own pivot.
    pub leaf: Link,
    /// The wins after which it appears, and the cat points it out. With 0 it is always there.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub appears_after: InheritableVariable<u32>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    is_pressed: bool,
    swing: f32,
    /// How far it has appeared, from 0 to 1, once the scene has started.
    growth: Option<f32>,
    /// While it is being pointed out.
    showing: Timer,
}

/// From a door that has yet to be pointed out, on every step until it is.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct Beckon(pub Handle<Node>);

/// To that door, from whoever points it out.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct DoorShown;

impl Door {
    /// Reports each door that leads nowhere. `here` is the id of the scene's own place.
    pub(crate) fn check_all(scene: &SceneCheck, here: &str, places: &[ListedPlace]) {
        let ids = [CARE].into_iter().chain(places.iter().map(|place| &*place.id));
        let others = Vec::from_iter(ids.filter(|&id| id != here));
        for (node, door) in nodes::scripts::<Self>(scene.graph) {
            scene.touchable(node, "own node", node);
            if !others.contains(&door.place.as_str()) {
                let (place, others) = (&*door.place, others.join(", "));
                let advice = format!("Type one of [{others}], or list that place in {PLACES}");
                scene.report(
                    node,
                    format!("its Place is {place:?}, which is no other place. {advice}"),
                );
            }
        }
    }
}

impl ScriptTrait for Door {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, DoorShown);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let (live, graph, dt) = (&mut self.live, &mut context.scene.graph, context.dt);
        let (progress, motion) = (&services.progress, services.motion());
        // A player who came to that place by its address needs the way back to it.
        let is_known = *self.appears_after == 0 || progress.has_part(&self.place);
        let is_there = is_known || progress.save.affection >= *self.appears_after;
        if is_there && !is_known && !progress.shell.doors_shown.contains(&*self.place) {
            context.message_sender.send_global(Beckon(context.handle));
        }
        live.showing.tick(dt);
        if *self.appears_after > 0 {
            let growth = live.growth.get_or_insert(f32::from(is_there));
            *growth = f32::from(is_there) * (*growth + dt / APPEARING_TIME).min(1.0);
            let size = overshoot(*growth) + 0.12 * motion.beat(live.showing, 4.0);
            plane::set_visible(graph, context.handle, is_there);
            plane::set_zoom(graph, context.handle, size);
        }
        let is_open = services.travel.door() == Some(&self.place) || live.showing.is_active();
        let swing = if is_open { 0.8 } else { 0.15 * f32::from(live.is_pressed) };
        glide(&mut live.swing, swing, 0.15, dt);
        plane::set_scale(graph, *self.leaf, Vector2::new(1.0 - live.swing, 1.0));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        if let Some(DoorShown) = message.downcast_ref() {
            self.live.showing = Timer::lasting(SHOWING_TIME);
            let place = self.place.to_string();
            services
                .progress
                .change_shell(&mut *services.host, |it| _ = it.doors_shown.insert(place));
        }
        let Some(gesture) = message.downcast_ref::<Gesture>() else { return Ok(()) };
        let is_down = matches!(gesture.action, PointerAction::Press | PointerAction::Move);
        self.live.is_pressed = is_down && !gesture.is_drag;
        if gesture.is_tap() {
            context.message_sender.send_global(UiEvent::Tapped);
            services.input.ignore_second_tap();
            services.travel.go_through(Some(self.place.to_string()));
        }
        Ok(())
    }
}
