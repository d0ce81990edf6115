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
    /// The ids of those that the story can show over the room.
    #[serde(default)]
    pub pictures: Vec<String>,
    /// By visitor.
    #[serde(default, deserialize_with = "unique_keys")]
    pub specials: BTreeMap<String, Special>,
    #[serde(default)]
    pub endings: Vec<Ending>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Visitor {
    pub id: String,
    /// The word before the colon in the story.
    pub(crate) speaker: String,
    pub name: String,
    /// In place of the cast's, for one who comes less often.
    #[serde(default)]
    hearts: Option<[u32; 4]>,
}

/// The drink that means most to a visitor.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Special {
    pub recipe: String,
    /// Before this day, it is a drink like any other.
    pub(crate) from_day: usize,
    /// The knot that it opens.
    pub(crate) scene: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ending {
    pub id: String,
    pub title: String,
    /// What the journal says of it, before it is seen and after.
    pub hint: String,
    pub summary: String,
}

impl Cast {
    pub fn visitor(&self, id: &str) -> Option<&Visitor> {
        self.visitors.iter().find(|it| it.id == id)
    }

    pub fn ending(&self, id: &str) -> Option<&Ending> {
        self.endings.iter().find(|it| it.id == id)
    }

    /// The points at which each of a visitor's hearts is won.
    pub(crate) fn steps(&self, visitor: &str) -> [u32; 4] {
        self.visitor(visitor).and_then(|it| it.hearts).unwrap_or(self.hearts)
    }

    /// The level of closeness, from 0 to 4.
    pub(crate) fn hearts_for(&self, visitor: &str, points: u32) -> u8 {
        self.steps(visitor).iter().map(|&needed| u8::from(points >= needed)).sum()
    }
}
