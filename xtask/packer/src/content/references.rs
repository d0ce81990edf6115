//! What the data files name: other files, sprites and sounds.

use crate::Files;
use matchy_rules::table;
use std::collections::{BTreeMap, BTreeSet};

pub const REGISTRY: &str = "data/resources.registry";
const CLIPS: &str = "data/clips";
/// How a scene stores the field of the `Clips` script.
const CLIP_FOLDER: &str = "Folder[Value<str:\"";

pub type Names<'a> = BTreeSet<&'a str>;

pub struct References<'a> {
    data: &'a Files,
    /// Paths by UUID.
    registry: BTreeMap<String, String>,
    /// The scenes that the player travels to. Naming the path of one does not load it.
    destinations: Names<'a>,
}

impl<'a> References<'a> {
    pub fn new(data: &'a Files, destinations: Names<'a>) -> Self {
        let registry = table::parse(text(data, REGISTRY).as_bytes()).unwrap_or_default();
        Self { data, registry, destinations }
    }

    /// These files, and all that loading them loads.
    pub fn reach<'b>(&self, roots: impl IntoIterator<Item = &'b str>) -> Names<'a> {
        let mut pending = Vec::from_iter(roots.into_iter().filter_map(|path| self.file(path)));
        let mut reached = Names::new();
        while let Some(path) = pending.pop() {
            if reached.insert(path) {
                pending.extend(self.loaded_by(path));
            }
        }
        reached
    }

    /// Every string in these files.
    pub fn strings_of(&self, files: &Names) -> Names<'a> {
        files.iter().flat_map(|path| strings(text(self.data, path))).collect()
    }

    fn file(&self, path: &str) -> Option<&'a str> {
        self.data.get_key_value(path).map(|(path, _)| path.as_str())
    }

    fn loaded_by(&self, path: &str) -> Vec<&'a str> {
        let text = text(self.data, path);
        let by_uuid = self.registry.iter().filter(|(id, _)| text.contains(*id));
        let by_path = strings(text).filter(|it| !self.destinations.contains(it));
        let options = self.file(&format!("{path}.options"));
        let paths = by_uuid.map(|(_, path)| path.as_str()).chain(by_path);
        let folders = text.split(CLIP_FOLDER).skip(1).filter_map(|rest| rest.split('"').next());
        let clips = folders.flat_map(|folder| self.clips(folder));
        paths.filter_map(|path| self.file(path)).chain(options).chain(clips).collect()
    }

    /// The list of a folder's clips, and the clips.
    fn clips(&self, folder: &str) -> impl Iterator<Item = &'a str> {
        let (list, folder) = (format!("{CLIPS}/{folder}.ron"), format!("{CLIPS}/{folder}/"));
        let paths = self.data.keys().map(String::as_str);
        paths.filter(move |path| *path == list || path.starts_with(&folder))
    }
}

/// A file that is missing or is not text names nothing.
pub fn text<'a>(data: &'a Files, path: &str) -> &'a str {
    data.get(path).and_then(|bytes| str::from_utf8(bytes).ok()).unwrap_or_default()
}

/// It also yields what lies between two strings. That names nothing, and this way a stray quotation
/// mark in a comment hides nothing.
pub fn strings(text: &str) -> impl Iterator<Item = &str> {
    text.split('"').filter(|piece| !piece.contains('\n'))
}
