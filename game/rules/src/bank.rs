//! The six colour meters.

use crate::{Colour, ColourAmount};
use std::collections::BTreeMap;

/// An amount for each of some colours: a cost, a gain, a shortfall.
pub type Colours = BTreeMap<Colour, ColourAmount>;

/// The colours that the player holds, each up to its cap.
#[derive(Clone, Debug, PartialEq)]
pub struct Bank {
    held: Colours,
    caps: Colours,
}

impl Bank {
    pub(crate) fn empty(caps: Colours) -> Self {
        Self { held: Colours::new(), caps }
    }

    pub fn held(&self, colour: Colour) -> ColourAmount {
        self.held.get(&colour).copied().unwrap_or_default()
    }

    pub fn cap(&self, colour: Colour) -> ColourAmount {
        self.caps.get(&colour).copied().unwrap_or_default()
    }

    /// What is lacking to pay `costs`: empty when they can be paid.
    pub fn shortfall(&self, costs: &Colours) -> Colours {
        costs
            .iter()
            .map(|(&colour, cost)| (colour, cost.minus(self.held(colour))))
            .filter(|&(_, lacking)| lacking > ColourAmount::ZERO)
            .collect()
    }

    /// Adds `gains` and returns what spilled over the caps.
    pub(crate) fn deposit(&mut self, gains: &Colours) -> Colours {
        let mut spilled = Colours::new();
        for (&colour, &gain) in gains {
            let (total, cap) = (self.held(colour).plus(gain), self.cap(colour));
            self.held.insert(colour, total.min(cap));
            if total > cap {
                spilled.insert(colour, total.minus(cap));
            }
        }
        spilled
    }

    pub(crate) fn withdraw(&mut self, costs: &Colours) {
        for (&colour, &cost) in costs {
            self.held.insert(colour, self.held(colour).minus(cost));
        }
    }
}
