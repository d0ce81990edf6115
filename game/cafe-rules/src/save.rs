//! A story in progress, in a form that outlives edits to the story.
//!
//! It holds the memory as it was when the scene began, and the steps since. Loading plays those
//! steps again, so nothing is counted twice, and Ink's own state is never stored.

use crate::{Find, drinks::Cup, memory::Memory, talk::hash_line};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Save {
    pub(crate) seed: u64,
    pub(crate) day: usize,
    /// Today's scenes that are over.
    #[serde(default)]
    pub(crate) finished: BTreeSet<String>,
    #[serde(default)]
    pub(crate) memory: Memory,
    #[serde(default)]
    pub(crate) scene: Option<Bookmark>,
    /// Variables that the next scene starts with.
    #[serde(default)]
    pub(crate) observed: BTreeMap<String, String>,
    /// Whether the player has opened the café again, after the story's end.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) stays_open: bool,
    /// If the journal has been left out: how many notes each visitor's page had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) notes_left_out: Option<BTreeMap<String, usize>>,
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
            stays_open: false,
            notes_left_out: None,
        }
    }

    pub fn day(&self) -> usize {
        self.day
    }

    /// For keeping a morning beside a later save of the same story, whose journal begins with its own.
    #[must_use]
    pub fn without_journal(mut self) -> Self {
        let Memory { visitors, finds, recaps, .. } = &mut self.memory;
        let counts = visitors.iter_mut().map(|(id, it)| {
            it.topics.clear();
            (id.clone(), std::mem::take(&mut it.notes).len())
        });
        self.notes_left_out = Some(counts.collect());
        finds.clear();
        recaps.clear();
        self
    }

    /// Undoes [`Save::without_journal`].
    #[must_use]
    pub fn with_journal_of(mut self, later: &Self) -> Self {
        let Some(counts) = self.notes_left_out.take() else { return self };
        let Memory { visitors, mut finds, mut recaps, .. } = later.memory.clone();
        finds.retain(|(day, _)| *day < self.day);
        recaps.retain(|day, _| *day < self.day);
        (self.memory.finds, self.memory.recaps) = (finds, recaps);
        for (id, mut page) in visitors {
            let Some(&count) = counts.get(&id) else { continue };
            page.notes.truncate(count);
            page.topics.retain(|topic| self.memory.has_found(&Find::Topic(topic.clone())));
            let visitor = self.memory.visitor(&id);
            (visitor.notes, visitor.topics) = (page.notes, page.topics);
        }
        self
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
