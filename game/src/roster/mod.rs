//! Who is who in a room, and the setup that its nodes and the tables add up to.

mod inspection;
mod reading;

pub use inspection::Inspection;

use crate::scripts::MeterKind;
use fyrox::{core::pool::Handle, scene::node::Node};
use matchy_rules::Setup;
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
    /// The settings panel's, from front to back.
    pub controls: Vec<Touchable>,
    /// In the order of `setup.generators`.
    pub cards: Vec<Touchable>,
    pub stations: Vec<StationEntry>,
    meters: BTreeMap<MeterKind, Handle<Node>>,
}

impl Roster {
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
