//! Noticing saved files, for the editor and the desktop game.

use crate::bake;
use matchy_atlas::ART_FOLDER;
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, SystemTime},
};
use walkdir::WalkDir;

const INTERVAL: Duration = Duration::from_millis(300);

/// Bakes the art whenever it changes, and reports each change to `folders` or each failed bake.
///
/// It compares listings rather than asking the system, which tells of one save in many ways.
pub fn watch(root: &Path, folders: &'static [&'static str]) -> Receiver<anyhow::Result<()>> {
    let (sender, receiver) = channel();
    let root = root.to_owned();
    let (mut art, mut data) = (listing(&root, &[ART_FOLDER]), listing(&root, folders));
    thread::spawn(move || {
        loop {
            thread::sleep(INTERVAL);
            let changed = |known: &mut Listing, folders| {
                let now = listing(&root, folders);
                std::mem::replace(known, now) != *known
            };
            let baked =
                if changed(&mut art, &[ART_FOLDER]) { bake(&root).map(drop) } else { Ok(()) };
            if (baked.is_err() || changed(&mut data, folders)) && sender.send(baked).is_err() {
                return;
            }
        }
    });
    receiver
}

type Listing = Vec<(PathBuf, Option<SystemTime>)>;

fn listing(root: &Path, folders: &[&str]) -> Listing {
    let entries = folders
        .iter()
        .flat_map(|folder| WalkDir::new(root.join(folder)).sort_by_file_name())
        .flatten();
    let files = entries.filter(|entry| {
        entry.file_type().is_file() && entry.path().extension().is_none_or(|end| end != "meta")
    });
    files
        .map(|file| {
            (file.path().to_owned(), file.metadata().ok().and_then(|about| about.modified().ok()))
        })
        .collect()
}
