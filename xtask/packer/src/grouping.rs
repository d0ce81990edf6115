//! Which pack each data file goes in.

use crate::{
    Files,
    pack::{Group, When},
};
use matchy_atlas::{ATLAS_FOLDER, Atlas, DENSITIES, INDEX_FILE, is_for_later, page_file};
use matchy_rules::table;
use std::collections::{BTreeMap, BTreeSet};

const ROOMS: &str = "data/tables/rooms.ron";
const REGISTRY: &str = "data/resources.registry";
const OVERLAY: &str = "data/prefabs/overlay.rgs";
const MENUS: &str = "data/ui/";
const STRINGS: &str = "data/tables/strings.ron";

pub struct Grouping {
    first_scenes: BTreeSet<String>,
    first_pages: BTreeSet<String>,
}

impl Grouping {
    /// A mistake here only makes the game wait for a pack, so what cannot be read is passed over.
    pub fn of(data: &Files) -> Self {
        let text = |path: &str| data.get(path).and_then(|it| str::from_utf8(it).ok()).unwrap_or("");
        let rooms: Vec<String> = table::parse(text(ROOMS).as_bytes()).unwrap_or_default();
        let paths: BTreeMap<String, String> =
            table::parse(text(REGISTRY).as_bytes()).unwrap_or_default();
        let mut pending: Vec<_> = rooms.into_iter().take(1).chain([OVERLAY.into()]).collect();
        let mut first_scenes = BTreeSet::new();
        while let Some(scene) = pending.pop() {
            if first_scenes.insert(scene.clone()) {
                let text = text(&scene);
                let used = paths.iter().filter(|(id, _)| text.contains(*id));
                pending.extend(used.map(|(_, path)| path.clone()));
            }
        }
        let index = text(&format!("{ATLAS_FOLDER}/{INDEX_FILE}"));
        let atlas: Atlas = table::parse(index.as_bytes()).unwrap_or_default();
        let first_sprites = atlas.sprites.iter().filter(|(name, _)| !is_for_later(name));
        let first_pages = first_sprites.map(|(_, it)| page_file(it.page, DENSITIES[0])).collect();
        Self { first_scenes, first_pages }
    }

    pub fn group(&self, path: &str) -> Group {
        let page = path.strip_prefix(ATLAS_FOLDER).and_then(|it| it.strip_suffix(".png"));
        let (when, name, brotli) = match page.map(|page| page.trim_start_matches('/')) {
            Some(page) if self.first_pages.contains(&format!("{page}.png")) => {
                (When::Start, page, true)
            }
            Some(page) if page.ends_with(&format!("-{}x", DENSITIES[0])) => {
                (When::Later, page, true)
            }
            // Inflated, one of these would take a phone several times 64 MB to unpack.
            Some(page) => (When::Asked, page, false),
            None if path.ends_with(".ogg") => (When::Later, "sounds", true),
            None if path.starts_with(MENUS) || path == STRINGS => (When::Later, "menus", true),
            None if path.ends_with(".rgs") && !self.first_scenes.contains(path) => {
                (When::Later, "rooms", true)
            }
            None => (When::Start, "first-room", true),
        };
        Group { when, name: name.into(), brotli }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_first_room_needs_comes_before_play() {
        let data = [
            (ROOMS, r#"["data/a.rgs", "data/b.rgs"]"#),
            (
                REGISTRY,
                r#"{"id-1": "data/cat.rgs", "id-2": "data/tail.rgs", "id-3": "data/lawn.rgs"}"#,
            ),
            ("data/a.rgs", "id-1"),
            ("data/b.rgs", "id-1 id-3"),
            ("data/cat.rgs", "id-2 id-1"),
            ("data/tail.rgs", ""),
            ("data/lawn.rgs", ""),
            ("baked/sounds/music.ogg", ""),
            ("data/ui/card.ui", ""),
            ("baked/atlas/page-0-2x.png", ""),
            ("baked/atlas/page-0-4x.png", ""),
            ("baked/atlas/page-1-2x.png", ""),
            (
                "baked/atlas/sprites.ron",
                r#"(pages: [], sprites: {
                "cat/head": (page: 0, x: 0, y: 0, width: 1, height: 1),
                "room_attic/rug": (page: 1, x: 0, y: 0, width: 1, height: 1),
            })"#,
            ),
        ];
        let data: Files = data.map(|(path, text)| (path.into(), text.into())).into();
        let grouping = Grouping::of(&data);
        let at = |when| Vec::from_iter(data.keys().filter(|it| grouping.group(it).when == when));
        assert_eq!(
            at(When::Later),
            [
                "baked/atlas/page-1-2x.png",
                "baked/sounds/music.ogg",
                "data/b.rgs",
                "data/lawn.rgs",
                "data/ui/card.ui"
            ]
        );
        assert_eq!(at(When::Asked), ["baked/atlas/page-0-4x.png"]);
    }
}
