//! Something to say, before it has been put into a language.

use std::fmt::Display;

#[derive(Clone, Debug, PartialEq)]
pub enum Phrase {
    /// The same in every language.
    Plain(String),
    /// A message by its id, with the values of its variables.
    Message(String, Vec<(&'static str, Phrase)>),
    /// The message `KIND-ID`, or the id itself for a thing that nobody has named.
    Name(&'static str, String),
    List(Vec<Phrase>),
}

impl Phrase {
    pub fn new(id: impl Into<String>) -> Self {
        Self::Message(id.into(), Vec::new())
    }

    pub fn name(kind: &'static str, id: impl Display) -> Self {
        Self::Name(kind, id.to_string())
    }

    #[must_use]
    pub fn with(mut self, variable: &'static str, value: Self) -> Self {
        if let Self::Message(_, values) = &mut self {
            values.push((variable, value));
        }
        self
    }

    #[must_use]
    pub fn with_plain(self, variable: &'static str, value: impl Display) -> Self {
        self.with(variable, Self::Plain(value.to_string()))
    }
}
