//! A change to several files, which is made or taken back as one.

use crate::clip_files::replace;
use matchy_cat::Fault;
use matchy_rules::table;
use std::{
    fs,
    path::{Path, PathBuf},
};

const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A file as a form found it.
pub struct Original {
    file: String,
    saved: String,
    /// With line feeds, and no byte-order mark.
    pub text: String,
}

impl Original {
    pub fn read(root: &Path, file: &str) -> Result<Self, Fault> {
        let bytes = fs::read(root.join(file)).map_err(|error| Fault::new(file, error))?;
        let text = table::text(&bytes).map_err(|error| Fault::new(file, error))?;
        Ok(Self { file: file.into(), saved: String::from_utf8_lossy(&bytes).into(), text })
    }

    pub fn is_on_disk(&self, root: &Path) -> bool {
        holds(root, &self.file, &self.saved)
    }

    /// Another text, with this file's own line ends and mark.
    fn in_own_style(&self, text: &str) -> String {
        let mark = if self.saved.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK } else { "" };
        let line_end = if self.saved.contains("\r\n") { "\r\n" } else { "\n" };
        [mark, &text.replace('\n', line_end)].concat()
    }
}

fn holds(root: &Path, file: &str, text: &str) -> bool {
    fs::read(root.join(file)).is_ok_and(|bytes| bytes == text.as_bytes())
}

#[derive(Debug)]
pub struct Revision {
    root: PathBuf,
    /// Each with what it held before, and after.
    files: Vec<(String, [String; 2])>,
}

impl Revision {
    pub(super) fn new<'a>(
        root: &Path,
        files: impl Iterator<Item = (&'a Original, &'a String)>,
    ) -> Self {
        let changed = files.filter(|(original, text)| original.text != **text);
        let files =
            changed.map(|(it, text)| (it.file.clone(), [it.saved.clone(), it.in_own_style(text)]));
        Self { root: root.into(), files: files.collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// It does nothing if it has been made already.
    pub fn make(&self) -> Result<(), Fault> {
        self.write(1)
    }

    pub fn take_back(&self) -> Result<(), Fault> {
        self.write(0)
    }

    fn write(&self, side: usize) -> Result<(), Fault> {
        for (file, texts) in &self.files {
            if !texts.iter().any(|text| holds(&self.root, file, text)) {
                return Err(Fault::new(
                    file,
                    "something else has changed it, so it is left as it is",
                ));
            }
        }
        let mut files = self.files.iter().filter(|it| !holds(&self.root, &it.0, &it.1[side]));
        files.try_for_each(|(file, texts)| replace(&self.root, file, &texts[side]))
    }
}
