//! Why the game cannot run.

use fyrox::{core::pool::Handle, scene::node::Node};
use std::{fmt, path::Path};

/// A problem with a file or a launch option, put so that its author can mend it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub file: String,
    /// A line, a node or an entry. `None` when the whole file is at fault.
    pub place: Option<String>,
    pub cause: String,
    /// The node to look at, if there is one.
    pub node: Handle<Node>,
}

impl Fault {
    pub fn new(file: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self {
            file: file.as_ref().display().to_string(),
            place: None,
            cause: cause.to_string(),
            node: Handle::NONE,
        }
    }

    #[must_use]
    pub fn at(self, place: impl fmt::Display) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.place {
            Some(place) => write!(formatter, "{}, {place}: {}", self.file, self.cause),
            None => write!(formatter, "{}: {}", self.file, self.cause),
        }
    }
}

impl std::error::Error for Fault {}
