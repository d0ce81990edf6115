//! The parts of the game that are downloaded apart.

use std::collections::BTreeSet;

/// The id of the cat's place, which the table of places never lists.
pub const CARE: &str = "care";

/// In the order that they come.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bundle {
    /// Before the first swap.
    FirstRoom,
    /// The rest of the cat's place, behind play.
    Care,
    /// At the door of any of these places, by their ids.
    Places(BTreeSet<String>),
    /// Behind play, in the place with this id.
    Behind(String),
}

impl Bundle {
    pub fn place(id: &str) -> Self {
        Self::Places([id.to_owned()].into())
    }

    /// Where something goes that two bundles need.
    pub fn shared_with(self, other: Self) -> Self {
        match (self, other) {
            (Self::Places(ours), Self::Places(theirs)) => Self::Places(&ours | &theirs),
            (ours, theirs) => ours.min(theirs),
        }
    }
}

/// A name for what some places share, or for what one has to itself.
pub fn joined(ids: &BTreeSet<String>) -> String {
    Vec::from_iter(ids.iter().map(String::as_str)).join("-")
}
