//! Who is who in a room, and the setup that its nodes and the tables add up to.

mod inspection;
mod reading;

pub use inspection::Inspection;

use crate::{kit::nodes, scripts::MeterKind};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use matchy_rules::{Catalogue, Generator, Gift, Setup, Venue};
use std::collections::BTreeMap;

/// A script's node, and the picture that takes presses for it.
#[derive(Clone, Copy, Debug)]
pub struct Touchable {
    pub node: Handle<Node>,
    pub area: Handle<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StationEntry {
    pub id: String,
    pub node: Handle<Node>,
    pub drop_area: Handle<Node>,
    pub anchor: Handle<Node>,
    pub body: Handle<Node>,
}

#[derive(Clone, Debug)]
pub struct Roster {
    pub setup: Setup,
    pub board: Touchable,
    pub cat: Touchable,
    pub ending: Touchable,
    pub effects: Handle<Node>,
    pub guide: Handle<Node>,
    /// The overlay's, from front to back.
    pub controls: Vec<Touchable>,
    /// In the order of `setup.generators`.
    pub cards: Vec<Touchable>,
    /// Cards that take whatever the loadout holds.
    pub rack: Vec<Touchable>,
    pub countdown: Handle<Node>,
    pub stations: Vec<StationEntry>,
    meters: BTreeMap<MeterKind, Handle<Node>>,
}

impl Roster {
    pub fn venue(&self) -> Venue<'_> {
        Venue { setup: &self.setup, rack: self.rack.len() }
    }

    /// The roster of one challenge in this room.
    pub fn cast(&self, setup: &Setup) -> Self {
        let ids = |setup: &Setup| Vec::from_iter(setup.generators.iter().map(|it| it.id.clone()));
        let cards = if ids(setup) == ids(&self.setup) { &self.cards } else { &self.rack };
        let cards = cards.iter().take(setup.generators.len()).copied().collect();
        Self { setup: setup.clone(), cards, ..self.clone() }
    }

    /// Every generator that could ever be played here.
    pub fn offered<'a>(&'a self, catalogue: &'a Catalogue) -> impl Iterator<Item = &'a Generator> {
        let is_gift = |id: &str| {
            let mut gifts = catalogue.progression.unlocks.iter().map(|unlock| &unlock.gift);
            !self.rack.is_empty()
                && gifts.any(|gift| matches!(gift, Gift::Generator(it) if it == id))
        };
        catalogue
            .generators
            .iter()
            .filter(move |it| self.setup.generator(&it.id).is_some() || is_gift(&it.id))
    }

    /// The live station first, since a drop that could mean two should mean that one.
    pub fn stations_in_sight<'a>(
        &'a self,
        graph: &'a Graph,
    ) -> impl Iterator<Item = &'a StationEntry> {
        let stations = self.live_station().into_iter().chain(&self.stations);
        stations.filter(|station| nodes::is_shown(graph, station.node))
    }

    pub fn meter(&self, kind: MeterKind) -> Handle<Node> {
        self.meters.get(&kind).copied().unwrap_or_default()
    }

    pub fn station(&self, id: &str) -> Option<&StationEntry> {
        self.stations.iter().find(|station| station.id == id)
    }

    pub fn live_station(&self) -> Option<&StationEntry> {
        self.station(&self.setup.live_station()?.id)
    }

    pub fn card(&self, id: &str) -> Option<&Touchable> {
        self.cards.get(self.setup.generators.iter().position(|generator| generator.id == id)?)
    }

    /// Whatever can be pressed, other than stations, from front to back.
    pub fn touchables(&self) -> impl Iterator<Item = &Touchable> {
        self.controls
            .iter()
            .chain([&self.ending])
            .chain(&self.cards)
            .chain([&self.board, &self.cat])
    }
}
