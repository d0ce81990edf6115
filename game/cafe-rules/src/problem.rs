//! A mistake in the content, and where it is.

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{file}:{line}: {cause}")]
#[non_exhaustive]
pub struct Problem {
    /// A path from the café's folder.
    pub file: String,
    pub line: usize,
    pub cause: String,
}

impl Problem {
    pub(crate) fn new(file: &str, line: usize, cause: impl Into<String>) -> Self {
        Self { file: file.into(), line, cause: cause.into() }
    }
}

pub(crate) fn unknown(what: &str, name: &str) -> String {
    format!("there is no {what} `{name}`")
}
