//! A story in progress, in a form that outlives edits to the story.
//!
//! It holds the memory as it was when the scene began, and the steps since. Loading plays those
//! steps again, so nothing is counted twice, and Ink's own state is never stored.

use crate::{drinks::Cup, memory::Memory, talk::hash_line};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Save {
    pub(crate) seed: u64,
    pub(crate) day: usize,
    #[serde(default)]
    pub(crate) finished: BTreeSet<String>,
    #[serde(default)]
    pub(crate) memory: Memory,
    #[serde(default)]
    pub(crate) scene: Option<Bookmark>,
    /// Variables that the next scene starts with.
    #[serde(default)]
    pub(crate) observed: BTreeMap<String, String>,
}

impl Save {
    /// The morning of the first day.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            day: 1,
            finished: BTreeSet::new(),
            memory: Memory::default(),
            scene: None,
            observed: BTreeMap::new(),
        }
    }

    pub fn day(&self) -> usize {
        self.day
    }
}

/// How far a scene has got.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bookmark {
    pub knot: String,
    pub steps: Vec<Step>,
    /// Of all that the scene has printed. If the same steps print anything else, it was rewritten.
    pub hash: u32,
    pub cup: Cup,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Step {
    Next,
    Answer(usize),
    Serve(Vec<String>),
}

impl Bookmark {
    pub fn note_printed(&mut self, text: &str) {
        self.hash = hash_line(self.hash, text);
    }
}
