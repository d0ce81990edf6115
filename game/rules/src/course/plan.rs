//! What makes one challenge differ from the next.

use crate::{
    BoardRules, Colour, Layout, Need, NeedLevel, Setup, ToyKind, TrickKind, Willingness, table,
};
use serde::Deserialize;
use std::collections::BTreeMap;
use strum_macros::Display;

/// What it leaves out stays as the room and the player's progress have it.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Plan {
    pub layout: Option<Layout>,
    #[serde(deserialize_with = "table::unique_keys")]
    pub deal: BTreeMap<Colour, u32>,
    pub withheld: Option<Colour>,
    pub bells: u32,
    pub luck: u32,
    /// Generators by id, in place of a loadout that the player picks.
    pub cards: Vec<String>,
    /// Of one care.
    pub cost: Option<Willingness>,
    /// How many cares a full need takes.
    pub cares: Option<u32>,
    pub tricks: Option<Vec<TrickKind>>,
    /// Used turns from one trick to the next.
    pub countdown: Option<u32>,
}

impl Plan {
    pub(super) fn shape(&self, setup: &mut Setup, rules: &mut BoardRules) {
        for station in &mut setup.stations {
            station.cost = self.cost.map_or(station.cost, |cost| cost.min(setup.max_willingness));
            let share = |cares: u32| NeedLevel(setup.full_need.0.div_ceil(cares.max(1)));
            station.reduction = self.cares.map_or(station.reduction, share);
        }
        rules.layout = self.layout.clone().or(rules.layout.take());
        (rules.deal, rules.withheld) = (self.deal.clone(), self.withheld);
        (rules.bells, rules.luck) = (self.bells, self.luck);
    }
}

/// Something that a lesson brings, and that stays.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Novelty {
    Toy(ToyKind),
    Trick(TrickKind),
    /// By its id.
    Helper(String),
    Score,
    Map,
}

impl Novelty {
    pub(super) fn helper(&self) -> Option<&String> {
        if let Self::Helper(id) = self { Some(id) } else { None }
    }
}

/// One of the first challenges at home.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Lesson {
    /// It is played by someone who has won this many challenges.
    pub wins: u32,
    #[serde(default)]
    pub brings: Vec<Novelty>,
    /// The sprite that presents what it brings, at the win before it.
    #[serde(default)]
    pub icon: Option<String>,
    #[serde(default)]
    pub need: Option<Need>,
    #[serde(default)]
    pub plan: Plan,
}

/// What a day is about. Each has an icon and a sentence, which show as the day opens.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Demand {
    Shape,
    Lasers,
    Catnip,
    Feathers,
    Pairs,
    Milk,
    Parcels,
    /// A colour is found only in parcels.
    Wrapped,
    Yarn,
    Bells,
    /// A colour is paid only by bells.
    PaidInBells,
    Tricks,
    Tantrum,
    Sprint,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DayPlan {
    /// Saves keep the day's paws under it, and its name is the message `day-ID`.
    pub id: String,
    pub demand: Demand,
    /// The most turns that earn three paws, and two. Any win earns one.
    pub paws: (u32, u32),
    /// An opening day or a sprint, which may take under two minutes and is never today's board.
    #[serde(default)]
    pub is_short: bool,
    pub plan: Plan,
}

impl DayPlan {
    pub const MOST_PAWS: u32 = 3;

    pub fn paws_for(&self, turns: u32) -> u32 {
        1 + u32::from(turns <= self.paws.0) + u32::from(turns <= self.paws.1)
    }

    /// How many more turns can be used before a paw is lost. `None` when only one is left.
    pub fn turns_left(&self, turns: u32) -> Option<u32> {
        self.paws.0.checked_sub(turns).or(self.paws.1.checked_sub(turns))
    }
}
