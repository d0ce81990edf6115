//! All that the board needs to know of its challenge for one swap.

use super::{Toy, ToyKind};
use crate::{BigMatches, Colour, ColourAmount};
use serde::{Deserialize, Serialize};

/// What a helper in the deck changes about toys or clutter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Knack {
    /// A laser dot clears its row and its column.
    CrossedLasers,
    /// Catnip reaches one cell further, straight out from it.
    WideCatnip,
    /// A feather brings a second.
    TwinFeathers,
    /// What spills counts double in the jar.
    QuickJar,
    /// A parcel loses two layers at a time.
    SharpClaws,
    /// Yarn does not spread, and a match beside it snaps it.
    TidyYarn,
    /// A match on milk pays three times over.
    RichMilk,
    /// A bell fills twice as much.
    LoudBells,
}

/// The default is a plain game of lines.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms {
    pub big_matches: Option<BigMatches>,
    /// A colour, and what it is multiplied by.
    pub craving: Option<(Colour, u32)>,
    pub toys: Vec<ToyKind>,
    pub knacks: Vec<Knack>,
    /// How often each colour is dealt. `None` is evenly.
    pub weights: Option<[u32; 6]>,
    pub withheld: Option<Colour>,
    /// New bells fall while the board has fewer than this.
    pub bells: usize,
    /// How much of each colour a card lacks.
    pub lacking: [u32; 6],
    pub most_needed: Option<Colour>,
    pub parcel_spill: ColourAmount,
    pub bell_fill: ColourAmount,
    pub foil_reward: ColourAmount,
}

impl Terms {
    pub fn has(&self, knack: Knack) -> bool {
        self.knacks.contains(&knack)
    }

    pub fn has_toys(&self) -> bool {
        !self.toys.is_empty()
    }

    pub fn offers(&self, toy: Toy) -> bool {
        self.toys.contains(&toy.kind())
    }

    pub fn lacks(&self, colour: Colour) -> bool {
        self.lacking[colour as usize] > 0
    }
}
