//! Working out from the scenes and tables which bundle each file and each sprite belongs to.
//!
//! The game fetches whatever it lacks when it wants it, so a mistake here costs only a wait.

mod first_challenge;
mod places;
mod references;
#[cfg(test)]
mod tests;

pub use places::Place;

use crate::{Files, bundle::Bundle};
use anyhow::Result;
use first_challenge::{BOARD_LOOKS, GENERATORS, HELPERS, LOOKS, PROGRESSION};
use matchy_atlas::{ATLAS_FOLDER, BAKED_SOUNDS, COATS, DIGITS, RECORDED_SOUNDS};
use matchy_rules::table;
use places::PLACES;
use references::{Names, REGISTRY, References, text};
use std::collections::{BTreeMap, BTreeSet};

const TABLES: &str = "data/tables/";
const ROOMS: &str = "data/tables/rooms.ron";
const STRINGS: &str = "data/tables/strings.ron";
const OVERLAY: &str = "data/prefabs/overlay.rgs";
/// A new player can open these at once, so their pictures must not wait for later art.
const FIRST_SHEETS: [&str; 4] =
    ["data/ui/overlay.ui", "data/ui/settings.ui", "data/ui/question.ui", "data/ui/languages.ui"];
/// Every room reads these, even if another place lists one too.
const CARE_TABLES: [&str; 13] = [
    "data/tables/board.ron",
    BOARD_LOOKS,
    "data/tables/days.ron",
    "data/tables/home.ron",
    GENERATORS,
    HELPERS,
    "data/tables/levels.ron",
    LOOKS,
    "data/tables/mischief.ron",
    PLACES,
    PROGRESSION,
    ROOMS,
    "data/tables/tuning.ron",
];

pub struct Content {
    pub places: Vec<Place>,
    /// Of the files that some bundle reaches.
    files: Claims,
    /// Of the strings in those files, among which are the names of sprites and sounds.
    names: Claims,
}

#[derive(Default)]
struct Claims(BTreeMap<String, Bundle>);

impl Claims {
    fn add<'a>(&mut self, bundle: &Bundle, items: impl IntoIterator<Item = &'a str>) {
        for item in items {
            let claim = self.0.entry(item.into()).or_insert_with(|| bundle.clone());
            *claim = claim.clone().shared_with(bundle.clone());
        }
    }

    fn get(&self, item: &str) -> Option<Bundle> {
        self.0.get(item).cloned()
    }
}

impl Content {
    pub fn read(data: &Files) -> Result<Self> {
        let places = Place::read_all(data)?;
        let rooms: Vec<String> = table::parse(text(data, ROOMS).as_bytes()).unwrap_or_default();
        let rooms = || rooms.iter().map(String::as_str);
        let scenes = places.iter().map(|place| place.scene.as_str());
        let references = References::new(data, rooms().chain(scenes).collect());
        let paths = || data.keys().map(String::as_str);
        let (mut files, mut names) = (Claims::default(), Claims::default());

        for place in &places {
            let listed = place.tables.iter().chain([&place.scene]).map(String::as_str);
            let reached =
                references.reach(listed.chain(paths().filter(|it| place.is_namesake_of(it))));
            names.add(&Bundle::place(&place.id), references.strings_of(&reached));
            files.add(&Bundle::place(&place.id), reached);
        }

        let is_cats_table = |path: &&str| {
            CARE_TABLES.contains(path) || (path.starts_with(TABLES) && files.get(path).is_none())
        };
        let is_cats_menu = |path: &&str| {
            let is_menu = path.ends_with(".ui") || path.ends_with(".ftl") || *path == STRINGS;
            is_menu && !places.iter().any(|place| place.is_namesake_of(path))
        };
        let tables = Names::from_iter(paths().filter(is_cats_table));
        // The table of places names what is theirs, and a door names its place by the id, which the
        // place's music may have too.
        let roots = tables.iter().copied().filter(|path| *path != PLACES);
        let roots = roots.chain(rooms()).chain([OVERLAY]).chain(paths().filter(is_cats_menu));
        let care = references.reach(roots);
        let ids = Names::from_iter(places.iter().map(|place| place.id.as_str()));
        let strings_of = |files| &references.strings_of(files) - &ids;
        names.add(&Bundle::Care, strings_of(&care));
        files.add(&Bundle::Care, care.iter().copied());

        let mut first = references.reach(rooms().take(1).chain([OVERLAY]));
        first.retain(|path| !is_interface(path) && !tables.contains(path));
        let (shown, hidden) = (first_challenge::shown(data), first_challenge::hidden(data));
        let in_scenes = strings_of(&first).into_iter().filter(|name| !hidden.contains(*name));
        let sheets = references.reach(paths().filter(|path| FIRST_SHEETS.contains(path)));
        names.add(&Bundle::FirstRoom, strings_of(&sheets));
        names.add(&Bundle::FirstRoom, in_scenes.chain(shown.iter().map(String::as_str)));
        let indices = paths().filter(|path| *path == REGISTRY || path.starts_with(ATLAS_FOLDER));
        let read_at_once = first.iter().chain(&tables).copied().chain(indices);
        files.add(&Bundle::FirstRoom, read_at_once.filter(|path| !is_interface(path)));
        Ok(Self { places, files, names })
    }

    /// What nothing reaches goes with the cat's place, since code may name it.
    pub fn bundle_of_file(&self, path: &str) -> Bundle {
        let Some(sound) = sound_name(path) else {
            return self.put_off(path, self.files.get(path).unwrap_or(Bundle::Care));
        };
        let claims = [sound.into(), format!("sound:{sound}")].map(|it: String| self.names.get(&it));
        let bundle = claims.into_iter().flatten().reduce(Bundle::shared_with);
        // Nothing is heard before the first press.
        self.put_off(sound, bundle.unwrap_or(Bundle::Care).max(Bundle::Care))
    }

    /// A place can put off only what no other needs.
    fn put_off(&self, name: &str, bundle: Bundle) -> Bundle {
        let puts_off = |place: &&Place| {
            bundle == Bundle::place(&place.id) && place.later.iter().any(|it| name.starts_with(it))
        };
        self.places.iter().find(puts_off).map_or(bundle.clone(), |it| Bundle::Behind(it.id.clone()))
    }

    /// Sorts the sprites of the atlas into their bundles.
    pub fn sort_sprites<'a>(&self, sprites: &[&'a str]) -> BTreeMap<Bundle, BTreeSet<&'a str>> {
        let mut folders = Claims::default();
        for (sprite, bundle) in sprites.iter().filter_map(|it| Some((it, self.names.get(it)?))) {
            folders.add(&bundle, [folder_of(sprite)]);
        }
        let mut sorted = BTreeMap::<_, BTreeSet<_>>::new();
        for &sprite in sprites {
            let top = sprite.split('/').next().unwrap_or_default();
            let bundle = match self.names.get(sprite) {
                _ if top == DIGITS => Bundle::FirstRoom,
                Some(bundle) => bundle,
                // Code names the others, and their folder is the best hint of whose code it is.
                None if top == COATS => Bundle::Care,
                None if self.places.iter().any(|place| place.id == top) => Bundle::place(top),
                None => folders.get(folder_of(sprite)).unwrap_or(Bundle::Care),
            };
            sorted.entry(self.put_off(sprite, bundle)).or_default().insert(sprite);
        }
        sorted
    }
}

/// Whether a file is a menu, words or a font.
pub fn is_interface(path: &str) -> bool {
    let resource = path.trim_end_matches(".options");
    path == STRINGS || [".ui", ".ftl", ".ttf", ".otf"].iter().any(|end| resource.ends_with(end))
}

pub fn sound_name(path: &str) -> Option<&str> {
    let file = [BAKED_SOUNDS, RECORDED_SOUNDS].iter().find_map(|it| path.strip_prefix(it))?;
    file.strip_prefix('/')?.strip_suffix(".ogg")
}

fn folder_of(sprite: &str) -> &str {
    sprite.rsplit_once('/').map_or("", |(folder, _)| folder)
}
