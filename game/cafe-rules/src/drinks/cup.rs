//! The cup on the counter, with its way back.

use serde::{Deserialize, Serialize};

/// Keeps a save small however long the player fiddles.
const UNDO_LIMIT: usize = 50;

/// What it held after each step, so that a swap, a recipe or pouring away is one undo too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Cup(Vec<Vec<String>>);

impl Cup {
    pub fn contents(&self) -> &[String] {
        self.0.last().map_or(&[], Vec::as_slice)
    }

    pub fn fill(&mut self, contents: Vec<String>) {
        if self.0.len() >= UNDO_LIMIT {
            self.0.remove(0);
        }
        self.0.push(contents);
    }

    /// Whether there was a step to take back.
    pub fn undo(&mut self) -> bool {
        self.0.pop().is_some()
    }

    pub fn retain(&mut self, keep: impl Fn(&str) -> bool) {
        self.0.iter_mut().for_each(|contents| contents.retain(|id| keep(id)));
    }
}
