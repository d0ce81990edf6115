//! The icons and hues that go with helper cats and the score.

use fyrox::core::color::Color;
use matchy_rules::{Ability, Helper, HelperKind, table};
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HelperLooks {
    /// On each cell that an ability would reach.
    pub aim: String,
    pub any_colour: String,
    pub care: String,
    pub points: String,
    /// A link of the chain, which stands for the multiplier.
    pub link: String,
    pub broken_link: String,
    pub plus: String,
    pub decimal_point: String,
    reactive: KindLook,
    passive: KindLook,
    active: KindLook,
    #[serde(deserialize_with = "table::unique_keys")]
    abilities: BTreeMap<Ability, String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct KindLook {
    icon: String,
    hue: (u8, u8, u8),
}

impl HelperLooks {
    /// The badge and the hue of a helper's kind.
    pub fn kind(&self, helper: &Helper) -> (&str, Color) {
        let KindLook { icon, hue: (red, green, blue) } = match helper.kind {
            HelperKind::Reactive { .. } => &self.reactive,
            HelperKind::Passive { .. } => &self.passive,
            HelperKind::Active { .. } => &self.active,
        };
        (icon, Color::opaque(*red, *green, *blue))
    }

    pub fn ability(&self, ability: Ability) -> Option<&str> {
        self.abilities.get(&ability).map(String::as_str)
    }

    pub(super) fn sprites(&self) -> impl Iterator<Item = &String> {
        let signs = [&self.points, &self.link, &self.broken_link, &self.plus, &self.decimal_point];
        let kinds = [&self.reactive, &self.passive, &self.active].map(|kind| &kind.icon);
        let marks = [&self.aim, &self.any_colour, &self.care];
        marks.into_iter().chain(signs).chain(kinds).chain(self.abilities.values())
    }
}
