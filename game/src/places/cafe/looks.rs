//! How each ingredient looks, on its button and in the cup.

use crate::{assets::check_sprite, fault::Fault};
use fyrox::core::color::Color;
use matchy_atlas::Atlas;
use matchy_cafe_rules::Tables;
use matchy_rules::table::unique_keys;
use serde::Deserialize;
use std::collections::BTreeMap;

pub const LOOKS: &str = "data/cafe/looks.ron";
const MOST_VOLUME: f32 = 10.0;

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub struct Looks(#[serde(deserialize_with = "unique_keys")] BTreeMap<String, Look>);

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    pub icon: String,
    pub goes_in_by: GoesIn,
    colour: (u8, u8, u8),
    /// The depth of its layer. About six fill the cup.
    #[serde(default)]
    pub volume: f32,
    /// What lies on the drink's surface.
    #[serde(default)]
    pub garnish: Option<String>,
    /// How much darker it makes the base, from -1 to 1.
    #[serde(default)]
    pub darkens: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum GoesIn {
    Pouring,
    Shaking,
    Steaming,
}

impl Look {
    pub fn colour(&self) -> Color {
        Color::opaque(self.colour.0, self.colour.1, self.colour.2)
    }

    fn check(&self, atlas: &Atlas) -> Result<(), String> {
        self.garnish.iter().chain([&self.icon]).try_for_each(|it| check_sprite(atlas, it))?;
        if (0.0..=MOST_VOLUME).contains(&self.volume) && self.darkens.abs() <= 1.0 {
            return Ok(());
        }
        Err(format!("its volume must be from 0 to {MOST_VOLUME}, and darkens from -1 to 1"))
    }
}

impl Looks {
    pub fn of(&self, ingredient: &str) -> Option<&Look> {
        self.0.get(ingredient)
    }

    pub fn icon(&self, ingredient: &str) -> &str {
        self.of(ingredient).map_or("", |look| &look.icon)
    }

    pub fn sprites(&self) -> impl Iterator<Item = String> {
        self.0.values().flat_map(|look| look.garnish.iter().chain([&look.icon])).cloned()
    }

    pub fn faults(&self, tables: &Tables, atlas: &Atlas) -> Vec<Fault> {
        let fault = |id: &String| {
            let missing = || Err("this ingredient has no look. Add one".into());
            let cause = self.of(id).map_or_else(missing, |look| look.check(atlas)).err()?;
            Some(Fault::new(LOOKS, cause).at(format!("{id:?}")))
        };
        tables.ingredients.iter().filter_map(|it| fault(&it.id)).collect()
    }
}
