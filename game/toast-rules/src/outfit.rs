//! What affection unlocks, and what the toast wears of it.

use serde::{Deserialize, Serialize};

/// Hundredths of the bread's width and height from its middle, to the right and down.
pub type Spot = (i8, i8);
/// A hat stands a little above the crust.
const FURTHEST: i8 = 70;

/// Each has an id.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Gift {
    Topping(String),
    Skin(String),
    Pet(String),
}

impl Gift {
    pub fn id(&self) -> &str {
        let (Self::Topping(id) | Self::Skin(id) | Self::Pet(id)) = self;
        id
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Outfit {
    pub skin: Option<String>,
    /// From the one that was put on first.
    pub toppings: Vec<(String, Spot)>,
}

impl Outfit {
    /// Returns whether it was being worn.
    pub(crate) fn take_off(&mut self, topping: &str) -> bool {
        self.toppings.extract_if(.., |it| it.0 == topping).count() > 0
    }

    /// Returns whether it is new to the look.
    pub(crate) fn place(&mut self, topping: &str, (x, y): Spot) -> bool {
        let is_new = !self.take_off(topping);
        let [x, y] = [x, y].map(|it| it.clamp(-FURTHEST, FURTHEST));
        self.toppings.push((topping.into(), (x, y)));
        is_new
    }
}
