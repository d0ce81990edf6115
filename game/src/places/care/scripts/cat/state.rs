//! What the cat is doing, and what it remembers. The other files of this folder change it.

use super::{appearance::Appearance, body::Body};
use crate::places::care::{parts::StationEntry, scripts::prelude::*, tables::Occasion};
use matchy_rules::ReactionPicker;
use strum_macros::IntoStaticStr;

/// The names are in the snapshot.
#[derive(Clone, Debug, IntoStaticStr)]
pub enum Doing {
    Idling,
    /// A short clip that anything may interrupt.
    Fidgeting,
    Stroked,
    Held(Hold),
    Falling(Fall),
    Stumbling,
    /// At this many design pixels a second.
    Walking(f32),
    Travelling(Trip),
    Landing,
    Reacting(Act),
}

#[derive(Clone, Debug)]
pub struct Behaviour {
    pub body: Body,
    pub doing: Doing,
    /// Whether it has been tapped, so that a tap on a station carries it there.
    pub chosen: bool,
    /// The latest report, for how things stand.
    pub report: Report,
    /// Refusals since it was last charmed or cared for.
    pub temper: u32,
    pub leisure: Leisure,
    pub rub: Rub,
    pub appearance: Appearance,
    pub coaxed: bool,
}

/// What the cat does when it gets where it is going.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Rest,
    Refuse(StationEntry),
    /// The open transaction, at its station or at home.
    Perform(Option<StationEntry>),
    /// Its own turn, with this clip.
    Trick(String),
    Shrug,
    /// Enjoying furniture: the node where its feet go, and the clip.
    Use(Handle<Node>, String),
    /// Pointing at a door, which is at this point of the flat world.
    ShowDoor(Point),
    Celebrate,
}

impl Errand {
    pub fn seat(&self) -> Option<Handle<Node>> {
        if let Self::Use(seat, _) = *self { Some(seat) } else { None }
    }

    pub fn station(&self) -> Option<&StationEntry> {
        match self {
            Self::Refuse(station) | Self::Perform(Some(station)) => Some(station),
            _ => None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Trip {
    pub from: Point,
    pub from_floor: f32,
    pub anchor: Handle<Node>,
    pub height: f32,
    pub seconds: f32,
    pub clock: f32,
    pub errand: Errand,
}

/// A reaction that is playing.
#[derive(Clone, Debug)]
pub struct Act {
    pub clip: String,
    /// Whether the player has gone on to something else.
    pub unwatched: bool,
    pub errand: Errand,
    pub clock: f32,
}

impl Act {
    pub fn is_at_home(&self) -> bool {
        self.errand.station().is_none()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Hold {
    /// Whether its claws are still in the floor that it was sitting on.
    pub dug_in: bool,
    /// Whether this has been nothing but a rub on the spot, so far.
    pub may_be_stroke: bool,
    /// What it has already clung to. It does not try the same thing twice.
    pub tried: Vec<Handle<Node>>,
}

#[derive(Clone, Debug)]
pub struct Fall {
    pub velocity: Point,
    pub floor: f32,
}

#[derive(Clone, Debug)]
pub struct Leisure {
    /// What it has yet to do as the challenge opens, last first.
    pub overture: Vec<String>,
    /// Whether the loadout picker is in front of it, so that its opening has to wait.
    pub is_hidden: bool,
    pub until_antic: f32,
    /// How many antics it has played. Every other one is about its need.
    pub antics: usize,
    /// The idle of its stage of affection.
    pub fond_clip: Option<String>,
    /// How many toys and pieces of clutter it has reacted to, and the last of them.
    pub watched: (usize, Option<Occasion>),
    /// Its ending, if a day has been won with turns to spare.
    pub finale: Vec<String>,
    /// Its own, so that how long the cat has idled does not change which reactions a seed gives.
    pub picker: ReactionPicker,
    /// A match that caught its eye, and how long it keeps looking.
    pub glance: (Point, Timer),
    pub pointer: (Option<Point>, Timer),
}

#[derive(Clone, Debug, Default)]
pub struct Rub {
    /// Where the present leg began, in the flat world.
    pub from: Option<Point>,
    pub heading: Point,
    pub turns: u32,
    pub since_leg: f32,
}
