//! All that one scene hands on to the next.

use crate::{Cast, Manner, Recipe, Tables, talk::Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Memory {
    pub visitors: BTreeMap<String, Acquaintance>,
    pub present: Vec<String>,
    /// With the day on which each was found.
    pub finds: Vec<(usize, Find)>,
    pub recaps: BTreeMap<usize, Vec<String>>,
    pub manners: BTreeMap<Manner, u32>,
    /// The story's own, by name.
    pub variables: BTreeMap<String, Value>,
}

/// What the owner knows of one visitor.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Acquaintance {
    pub mood: String,
    /// The short name of their latest drink.
    pub served: String,
    /// For their page of the journal.
    pub notes: Vec<String>,
    /// The ids of those that came up while they were the latest to have come in.
    pub topics: Vec<String>,
    pub(crate) points: u32,
    pub(crate) points_at_dawn: u32,
}

/// Something that the player has come by, with its id.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Find {
    Topic(String),
    Recipe(String),
    Keepsake(String),
    /// The id is the visitor's.
    Special(String),
    Ending(String),
}

impl Memory {
    pub fn visitor(&mut self, id: &str) -> &mut Acquaintance {
        self.visitors.entry(id.into()).or_default()
    }

    pub fn mood(&self, visitor: &str) -> &str {
        self.visitors.get(visitor).map_or("", |it| &it.mood)
    }

    pub fn hearts(&self, visitor: &str, cast: &Cast) -> u8 {
        self.visitors.get(visitor).map_or(0, |it| cast.hearts_for(visitor, it.points))
    }

    pub fn has_found(&self, find: &Find) -> bool {
        self.finds.iter().any(|(_, it)| it == find)
    }

    /// The recipes that the player knows on a day.
    pub fn book<'a>(&self, tables: &'a Tables, day: usize) -> Vec<&'a Recipe> {
        let is_known =
            |id: &String| tables.has_given(id, day) || self.has_found(&Find::Recipe(id.clone()));
        tables.recipes.iter().filter(|it| is_known(&it.id)).collect()
    }

    /// The one most used. A tie goes to the gentler.
    pub fn manner(&self) -> Option<Manner> {
        self.manners.iter().rev().max_by_key(|(_, count)| **count).map(|(manner, _)| *manner)
    }

    /// The journal has no page for a day after the story's last, so its recap is let go.
    pub fn start_day(&mut self, last_day: usize) {
        self.recaps.retain(|day, _| *day <= last_day);
        self.present.clear();
        self.visitors.values_mut().for_each(|it| it.points_at_dawn = it.points);
    }

    /// The variables through which the story reads the rules.
    pub fn for_story(&self, cast: &Cast) -> BTreeMap<String, Value> {
        let text = |text: &str| Value::Text(text.into());
        let mut values = BTreeMap::new();
        values.insert("manner".into(), text(self.manner().map_or("", Manner::label)));
        for id in cast.visitors.iter().map(|it| &it.id) {
            let served = self.visitors.get(id).map_or("", |it| &it.served);
            values.insert(format!("served_{id}"), text(served));
            values.insert(format!("mood_{id}"), text(self.mood(id)));
            values.insert(format!("hearts_{id}"), Value::Number(self.hearts(id, cast).into()));
            let has_had = self.has_found(&Find::Special(id.clone()));
            values.insert(format!("special_{id}"), Value::Flag(has_had));
        }
        for id in cast.topics.keys() {
            let is_known = self.has_found(&Find::Topic(id.clone()));
            values.insert(format!("knows_{id}"), Value::Flag(is_known));
        }
        values
    }
}
