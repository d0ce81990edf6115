//! What is on screen, as quads to draw, as a snapshot and as an outline for a screen reader.

use crate::{
    host::{
        Outline, OutlinedAction,
        snapshot::{Action, FullSnapshot, RoomExtras, Snapshot, Text},
    },
    motion::ease,
    services::Game,
    ui::{self, Offer, Role},
};
use fyrox::{
    core::color::Color,
    scene::{SceneContainer, graph::Graph},
};
use matchy_rules::Recording;
use matchy_sprites::{Quad, flatten};

/// The curtain between two places is the white middle of this sprite, tinted like the page.
pub const CURTAIN: &str = "ui/pip";
const CURTAIN_TINT: Color = Color::opaque(255, 236, 210);

impl Game {
    /// `None` until a room is playable, and in any other place.
    pub fn snapshot(&self, scenes: &SceneContainer) -> Option<Snapshot> {
        self.place()?.snapshot(self.graph(scenes)?, &self.services)?.into_room()
    }

    /// `None` until the scene is playable.
    pub fn full_snapshot(&self, scenes: &SceneContainer) -> Option<FullSnapshot> {
        let details = self.place()?.snapshot(self.graph(scenes)?, &self.services)?;
        let (offer, interface) = (self.offer(scenes)?, &self.services.interface);
        let (view, focus) = (self.services.screen.view, interface.focus_in(&offer));
        let action = |it: &ui::Action| Action { id: it.id.clone(), rect: view.css_rect(it.bounds) };
        let text = |it: &ui::ShownText| Text {
            text: it.words.clone(),
            rect: view.css_rect(it.bounds),
            size: (it.size * view.world_to_css().zoom() * 100.0).round() / 100.0,
        };
        Some(FullSnapshot {
            place: self.services.travel.here,
            language: self.spoken_language(),
            actions: offer.actions.iter().map(action).collect(),
            focus: focus.map(|action| action.id.clone()),
            cursor: focus.and_then(|action| match &action.role {
                Role::Grid(cursor) => Some(view.css_rect(cursor.bounds)),
                _ => None,
            }),
            texts: interface.texts().map(text).collect(),
            details,
            extras: RoomExtras::take(self.graph(scenes)?, &self.services),
        })
    }

    /// `None` until the scene is playable and the words have arrived.
    pub fn outline(&self, scenes: &SceneContainer) -> Option<Outline> {
        let (services, offer) = (&self.services, self.offer(scenes)?);
        let action = |action: &ui::Action| {
            let (role, value) = match action.role {
                Role::Button => ("button", None),
                Role::Switch(is_on) => ("switch", Some(100 * u8::from(is_on))),
                Role::Slider(share) => ("slider", Some((100.0 * share).round() as u8)),
                Role::Grid(_) => ("application", None),
            };
            let rect = services.screen.view.css_rect(action.bounds).map(|it| it as i32);
            let (id, label) = (action.id.clone(), services.say(&action.label)?);
            Some(OutlinedAction { id, label, role, value, rect })
        };
        let texts = services.interface.texts().filter(|text| text.button.is_none());
        Some(Outline {
            language: services.interface.library.words.as_ref()?.language.code,
            texts: texts.map(|text| text.words.clone()).collect(),
            actions: offer.actions.iter().filter_map(action).collect(),
            focus: services.interface.focus_in(&offer).map(|action| action.id.clone()),
            status: offer.status.iter().filter_map(|it| services.say(it)).collect(),
            has_sheet: services.interface.has_sheet_to_close() || offer.takes_back,
            is_break: offer.is_break,
        })
    }

    /// The challenge under way, from its start.
    pub fn recording<'a>(&self, scenes: &'a SceneContainer) -> Option<&'a Recording> {
        self.place()?.recording(self.graph(scenes)?)
    }

    /// All that a frame draws but its words, from back to front, in the flat world. `None` until the
    /// scene is playable.
    pub fn quads(&self, scenes: &SceneContainer) -> Option<Vec<Quad>> {
        let graph = self
            .graph(scenes)
            .filter(|it| self.place().is_some_and(|place| place.is_playable(it)))?;
        let (screen, curtain) = (&self.services.screen, self.services.travel.curtain);
        let mut quads = flatten(graph, &screen.atlas);
        quads.extend(self.services.interface.quads(&screen.atlas, screen.view));
        if curtain > 0.0 {
            let tint = CURTAIN_TINT.with_new_alpha((255.0 * ease(curtain)) as u8);
            quads.extend(ui::everywhere(&screen.atlas, CURTAIN, tint, screen.view));
        }
        Some(quads)
    }

    fn spoken_language(&self) -> &'static str {
        let words = self.services.interface.library.words.as_ref();
        words.map_or_else(|| self.services.language(), |words| words.language).code
    }

    fn offer(&self, scenes: &SceneContainer) -> Option<Offer> {
        let scene = self.place()?.offer(self.graph(scenes)?, &self.services)?;
        let offer = self.services.interface.offer(|| scene);
        Some(if self.services.travel.is_out_of_reach() { Offer::during_break() } else { offer })
    }

    fn graph<'a>(&self, scenes: &'a SceneContainer) -> Option<&'a Graph> {
        Some(&scenes.try_get(self.services.travel.scene).ok()?.graph)
    }
}
