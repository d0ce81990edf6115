//! What a bake has to say of the files that it could not use as they are.

use serde::{Deserialize, Serialize};
use std::{error::Error, ffi::OsStr, fmt, path::Path};

/// Whether a file or a folder is one that a system or the engine keeps for itself.
pub fn is_hidden(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.')
        || ["thumbs.db", "desktop.ini", "__macosx", "icon\r"].contains(&&*name)
        || [".meta", ".options"].iter().any(|end| name.ends_with(end))
}

/// A file's extension, in lower case.
pub fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Remark {
    /// From the project's root.
    pub file: String,
    pub cause: String,
    /// A mistake stops an export. Any other remark is only a note.
    pub is_mistake: bool,
}

impl Remark {
    pub fn note(file: &Path, cause: impl fmt::Display) -> Self {
        let file = file.to_string_lossy().replace('\\', "/");
        Self { file, cause: format!("{cause:#}"), is_mistake: false }
    }

    pub fn mistake(file: &Path, cause: impl fmt::Display) -> Self {
        Self { is_mistake: true, ..Self::note(file, cause) }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.file, self.cause)
    }
}

/// The files that a bake refused. It has baked all the others.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes(Vec<Remark>);

impl Mistakes {
    /// An error, if any of these is a mistake.
    pub fn among(mut remarks: Vec<Remark>) -> Result<(), Self> {
        remarks.retain(|remark| remark.is_mistake);
        if remarks.is_empty() { Ok(()) } else { Err(Self(remarks)) }
    }
}

impl fmt::Display for Mistakes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&Vec::from_iter(self.0.iter().map(Remark::to_string)).join("\n"))
    }
}

impl Error for Mistakes {}
