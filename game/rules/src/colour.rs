//! The six kinds of tile.

use serde::{Deserialize, Serialize};
use strum::VariantArray as _;
use strum_macros::{Display, VariantArray};

/// A kind of tile, and the meter that it fills.
#[derive(
    Clone,
    Copy,
    Debug,
    Display,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
)]
pub enum Colour {
    GreenTuna,
    OrangeBowl,
    PurpleFoodBox,
    BlueMilk,
    RedFish,
    YellowCupcake,
}

impl Colour {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::VARIANTS.iter().copied()
    }

    /// The letter that stands for this colour in a board written as text.
    pub fn initial(self) -> char {
        match self {
            Self::GreenTuna => 'G',
            Self::OrangeBowl => 'O',
            Self::PurpleFoodBox => 'P',
            Self::BlueMilk => 'B',
            Self::RedFish => 'R',
            Self::YellowCupcake => 'Y',
        }
    }

    pub fn from_initial(initial: char) -> Option<Self> {
        Self::all().find(|colour| colour.initial() == initial)
    }
}
