//! One thing that a station offers, and how it tastes.

use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ingredient {
    pub id: String,
    pub name: String,
    /// Its word before a drink's name, as in "oat latte".
    #[serde(default)]
    pub(crate) adjective: Option<String>,
    pub kind: Kind,
    #[serde(default)]
    pub taste: Taste,
    /// Added to each meter that the base moves, so that strong chamomile is not livelier.
    #[serde(default)]
    pub(crate) boost: i8,
    /// Its families, such as milk or caffeine.
    #[serde(default)]
    pub is: Vec<String>,
    /// An ingredient or family that must be in the cup already.
    #[serde(default)]
    pub needs: Option<String>,
}

impl Ingredient {
    /// Whether this is its id or one of its families.
    pub fn answers_to(&self, name: &str) -> bool {
        self.id == name || self.is.iter().any(|family| family == name)
    }
}

/// A cup with no strength is regular, and one with no temperature is hot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Kind {
    Base,
    Strength,
    Temperature,
    Liquid,
    Texture,
    Flavour,
    Topping,
    /// In the foam.
    Drawing,
}

impl Kind {
    /// How many of this kind a cup holds.
    pub(crate) fn room(self) -> usize {
        if self == Self::Flavour { 2 } else { 1 }
    }
}

/// A drink's meters, from 0 to [`Taste::FULL`], or what an ingredient adds to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Taste {
    pub sweet: i8,
    pub rich: i8,
    pub lively: i8,
    pub soothing: i8,
}

impl Taste {
    pub const FULL: i8 = 6;

    pub(crate) fn of(parts: &[&Ingredient]) -> Self {
        let boost: i32 = parts.iter().map(|it| i32::from(it.boost)).sum();
        let meter = |read: fn(&Self) -> i8| {
            let amounts = parts.iter().map(|it| match i32::from(read(&it.taste)) {
                amount if it.kind == Kind::Base && amount > 0 => amount + boost,
                amount => amount,
            });
            amounts.sum::<i32>().clamp(0, Self::FULL.into()) as i8
        };
        Self {
            sweet: meter(|it| it.sweet),
            rich: meter(|it| it.rich),
            lively: meter(|it| it.lively),
            soothing: meter(|it| it.soothing),
        }
    }
}
