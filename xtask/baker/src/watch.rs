//! Noticing saved files, for the editor and the desktop game.

use crate::{files::files, refresh::refresh, story::STORY_FOLDER};
use matchy_atlas::{ART_FOLDER, RECORDED_SOUNDS};
use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
    thread,
    time::{Duration, SystemTime},
};

const INTERVAL: Duration = Duration::from_millis(300);
const SOURCES: &[&str] = &[ART_FOLDER, RECORDED_SOUNDS, STORY_FOLDER];

/// Bakes the art, the sounds and the story whenever they change, and reports each change to `folders` or each failed bake.
///
/// It compares listings rather than asking the system, which tells of one save in many ways.
pub fn watch(root: &Path, folders: &'static [&'static str]) -> Receiver<anyhow::Result<()>> {
    let (sender, receiver) = channel();
    let root = root.to_owned();
    let (mut art, mut data) = (listing(&root, SOURCES), listing(&root, folders));
    thread::spawn(move || {
        loop {
            thread::sleep(INTERVAL);
            let changed = |known: &mut Listing, folders| {
                let now = listing(&root, folders);
                std::mem::replace(known, now) != *known
            };
            let baked = if changed(&mut art, SOURCES) { refresh(&root) } else { Ok(()) };
            if (baked.is_err() || changed(&mut data, folders)) && sender.send(baked).is_err() {
                return;
            }
        }
    });
    receiver
}

type Listing = Vec<(Option<SystemTime>, PathBuf)>;

fn listing(root: &Path, folders: &[&str]) -> Listing {
    let saved_at = |file: &Path| root.join(file).metadata().and_then(|it| it.modified()).ok();
    files(root, folders).into_iter().map(|file| (saved_at(&file), file)).collect()
}
