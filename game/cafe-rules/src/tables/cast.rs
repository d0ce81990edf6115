//! Who visits, and the names that the story may use about them.

use matchy_rules::table::unique_keys;
use serde::Deserialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Cast {
    pub visitors: Vec<Visitor>,
    pub expressions: Vec<String>,
    pub moods: Vec<String>,
    /// The points at which each heart is won.
    pub hearts: [u32; 4],
    /// For each variable that is set from outside, the values that the bot tries.
    #[serde(default, deserialize_with = "unique_keys")]
    pub(crate) observed: BTreeMap<String, Vec<String>>,
    /// Titles by id.
    #[serde(deserialize_with = "unique_keys")]
    pub topics: BTreeMap<String, String>,
    /// Titles by id.
    #[serde(deserialize_with = "unique_keys")]
    pub keepsakes: BTreeMap<String, String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Visitor {
    pub id: String,
    /// The word before the colon in the story.
    pub(crate) speaker: String,
    pub name: String,
}

impl Cast {
    pub fn visitor(&self, id: &str) -> Option<&Visitor> {
        self.visitors.iter().find(|it| it.id == id)
    }

    /// The level of closeness, from 0 to 4.
    pub(crate) fn hearts_for(&self, points: u32) -> u8 {
        self.hearts.iter().map(|&needed| u8::from(points >= needed)).sum()
    }
}
