//! Who is who in a room, and the setup that its nodes and the tables add up to.

use super::fields::MeterKind;
use crate::{
    kit::{DropArea, Fixtures, Touchable},
    nodes,
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use matchy_rules::{Catalogue, Generator, Gift, Layout, RoomSetup, Setup};
use matchy_sprites::plane::Point;
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct StationEntry {
    pub id: String,
    pub node: Handle<Node>,
    pub drop_area: Handle<Node>,
    pub anchor: Handle<Node>,
    pub body: Handle<Node>,
}

/// How far beside a badge a tap still counts, in design pixels.
const BADGE_MARGIN: f32 = 6.0;

/// What a badge is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Trick,
    Craving,
    Sulk,
    FreeTurn,
    Jar,
    Paws,
    Score,
}

#[derive(Clone, Debug)]
pub struct RoomParts {
    pub setup: Setup,
    /// What the artist has painted on the board.
    pub layout: Option<Layout>,
    /// The pictures that explain themselves when they are tapped.
    pub badges: Vec<(Handle<Node>, Topic)>,
    /// The button that opens the loadout picker again.
    pub repick: Handle<Node>,
    /// The ids of the anchors for furniture.
    pub anchors: Vec<String>,
    pub board: Touchable,
    pub cat: Touchable,
    pub ending: Touchable,
    pub effects: Handle<Node>,
    pub guide: Handle<Node>,
    pub fixtures: Fixtures,
    pub deck: Handle<Node>,
    /// In the order of `setup.generators`.
    pub cards: Vec<Touchable>,
    /// Cards that take whatever the loadout holds.
    pub rack: Vec<Touchable>,
    pub countdown: Handle<Node>,
    pub stations: Vec<StationEntry>,
    pub(super) meters: BTreeMap<MeterKind, Handle<Node>>,
}

impl RoomParts {
    pub fn room_setup(&self) -> RoomSetup<'_> {
        RoomSetup { setup: &self.setup, rack: self.rack.len() }
    }

    /// The parts of one challenge in this room.
    pub fn for_challenge(&self, setup: &Setup) -> Self {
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

    /// The node that a press at a point of the flat world is for, or none.
    pub fn pressed_at(&self, graph: &Graph, at: Point, is_won: bool) -> Handle<Node> {
        let front_to_back = is_won.then_some(&self.ending).into_iter().chain(&self.cards);
        let is_under =
            |it: &&Touchable| nodes::is_shown(graph, it.area) && nodes::covers(graph, it.area, at);
        let touched = front_to_back.chain([&self.board]).find(is_under);
        let is_near = |&badge: &Handle<Node>| {
            let bounds = nodes::bounds(graph, badge).inflate(BADGE_MARGIN, BADGE_MARGIN);
            badge.is_some() && nodes::is_shown(graph, badge) && bounds.contains(at)
        };
        let badge = || self.badges.iter().map(|it| it.0).chain([self.repick]).find(is_near);
        let station =
            || self.stations_in_sight(graph).find(|it| DropArea::holds(graph, it.drop_area, at));
        (self.fixtures.control_at(graph, at))
            // A win is a good time to leave, so the ending does not keep a press from a door.
            .or_else(|| self.fixtures.door_at(graph, at).filter(|_| is_won))
            .or(touched.map(|touchable| touchable.node))
            .or_else(badge)
            .or_else(|| Some(&self.cat).filter(is_under).map(|cat| cat.node))
            .or_else(|| Some(station()?.node))
            .or_else(|| self.fixtures.door_at(graph, at))
            .unwrap_or_default()
    }
}
