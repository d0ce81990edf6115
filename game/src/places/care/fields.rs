//! Inspector forms of the rules' types. Scenes store an enum by position: only ever append to one.

use crate::{kit::ClipName, prelude::*};
use matchy_rules::{Challenge, Colour, Need, Reaction, Seconds};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c302")]
pub enum NeedKind {
    #[default]
    Hunger,
    Thirst,
    Hygiene,
    Play,
}

impl From<NeedKind> for Need {
    fn from(kind: NeedKind) -> Self {
        match kind {
            NeedKind::Hunger => Self::Hunger,
            NeedKind::Thirst => Self::Thirst,
            NeedKind::Hygiene => Self::Hygiene,
            NeedKind::Play => Self::Play,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c305")]
pub enum MeterKind {
    #[default]
    GreenTuna,
    OrangeBowl,
    PurpleFoodBox,
    BlueMilk,
    RedFish,
    YellowCupcake,
    Willingness,
    Need,
}

impl From<Colour> for MeterKind {
    fn from(colour: Colour) -> Self {
        match colour {
            Colour::GreenTuna => Self::GreenTuna,
            Colour::OrangeBowl => Self::OrangeBowl,
            Colour::PurpleFoodBox => Self::PurpleFoodBox,
            Colour::BlueMilk => Self::BlueMilk,
            Colour::RedFish => Self::RedFish,
            Colour::YellowCupcake => Self::YellowCupcake,
        }
    }
}

impl MeterKind {
    pub fn colour(self) -> Option<Colour> {
        Colour::all().find(|&colour| Self::from(colour) == self)
    }

    pub(crate) fn value(self, challenge: &Challenge) -> u32 {
        match self.colour() {
            Some(colour) => challenge.bank().held(colour).0,
            None if self == Self::Willingness => challenge.willingness().0,
            None => challenge.need().0,
        }
    }
}

matchy_sprites::name_type! {
    /// The id of an entry in the generators table.
    GeneratorId = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c307"
}

/// One reaction of a pool.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c303")]
#[visit(optional)]
pub struct PoolEntry {
    /// The name of one of the cat's animations.
    pub clip: ClipName,
    /// How often it plays, relative to the rest of the pool.
    #[reflect(min_value = 1.0, max_value = 999.0)]
    pub weight: u32,
    /// For a refusal: how many refusals in a row must come before it.
    #[reflect(min_value = 0.0, max_value = 99.0)]
    pub temper: u32,
    /// A routine's own length in seconds. At 0 the clip is fitted to its action.
    #[reflect(min_value = 0.0, max_value = 6.0, step = 0.1)]
    pub duration: f32,
}

impl Default for PoolEntry {
    fn default() -> Self {
        Self { clip: ClipName::default(), weight: 1, temper: 0, duration: 0.0 }
    }
}

impl From<&PoolEntry> for Reaction {
    fn from(entry: &PoolEntry) -> Self {
        Self {
            clip: entry.clip.to_string(),
            weight: entry.weight,
            temper: entry.temper,
            duration: (entry.duration != 0.0).then_some(Seconds(entry.duration)),
        }
    }
}
