//! Whole releases, packed from a small made-up project.

use super::*;
use crate::split::tests::program;
use matchy_atlas::{
    ATLAS_FOLDER, Atlas, DENSITIES, INDEX_FILE, PackedPage, PackedSprite, Region, Texels,
    packed_file,
};
use matchy_rules::table;
use serde_json::{Value, json};

pub fn files(texts: &[(&str, &str)]) -> Files {
    texts.iter().map(|&(path, text)| (path.into(), text.into())).collect()
}

/// Adds an atlas as the baker would lay it out, in which neighbouring texels differ.
pub fn with_atlas(mut data: Files, sprites: &[(&str, (u32, u32))]) -> Files {
    let mut atlas = Atlas::default();
    atlas.add_pages(sprites.iter().copied()).unwrap();
    for (number, &size) in atlas.pages.iter().enumerate() {
        for density in DENSITIES {
            let sprite = |it: &Region| {
                let texel = |x, y| [x + it.x, 41 * y + it.y, 67 * x, x * y].map(|it| it as u8);
                let texels = Texels::from_fn(it.width * density, it.height * density, texel);
                PackedSprite::new(it, &texels).unwrap()
            };
            let sprites = atlas.sprites.values().filter(|it| it.page == number).map(sprite);
            let path = format!("{ATLAS_FOLDER}/{}", packed_file(number, density));
            data.insert(path, PackedPage::new(size, sprites.collect()).to_bytes());
        }
    }
    data.insert(format!("{ATLAS_FOLDER}/{INDEX_FILE}"), table::to_text(&atlas).unwrap().into());
    data
}

/// What the page and the worker are told, given the table of places.
fn release(places: Option<&str>) -> [Value; 2] {
    let site = files(&[
        ("index.html", ">null</script>"),
        ("sw.js", "JSON.parse(\"null\")"),
        (UNPACKER, ""),
        ("data/tables/rooms.ron", r#"["data/kitchen.rgs", "data/garden.rgs"]"#),
        ("data/kitchen.rgs", r#""stove" "purr""#),
        ("data/garden.rgs", r#""lawn""#),
        ("data/porch.rgs", r#""swing" "creak""#),
        ("data/ui/settings.ui", ""),
        ("data/ui/porch/sign.ui", ""),
        ("baked/sounds/purr.ogg", ""),
        ("baked/sounds/creak.ogg", ""),
    ]);
    let mut site = with_atlas(site, &["stove", "lawn", "swing"].map(|name| (name, (4, 4))));
    site.extend(places.map(|table| ("data/tables/places.ron".into(), table.into())));
    let functions = ["matchy_cat::places::porch::open", "text::draw", "gif::decode"];
    site.insert(PROGRAM.into(), program(&functions.map(|name| (name, &[][..])), &functions));
    let list = SpareList::parse("gif::\n[interface]\ntext::").unwrap();
    let cache = tempfile::tempdir().unwrap();
    let site = bundle_up(site, &list, cache.path()).unwrap();
    let page = site["index.html"][1..].strip_suffix(b"</script>").unwrap();
    [page, &site["sw.js"]].map(|text| serde_json::from_slice(text).unwrap())
}

const PORCH: Option<&str> = Some(r#"[(id: "porch", scene: "data/porch.rgs")]"#);

fn name_of(url: &str) -> &str {
    url.trim_start_matches("packs/").rsplit_once('-').map_or(url, |(name, _)| name)
}

fn packs<'a>(page: &'a Value, when: &str) -> Vec<&'a str> {
    let packs = page["packs"].as_array().unwrap().iter().filter(|pack| pack["when"] == when);
    packs.map(|pack| name_of(pack["url"].as_str().unwrap())).collect()
}

fn stored(files: &Value) -> Vec<&str> {
    files.as_object().unwrap().keys().map(|url| name_of(url)).collect()
}

#[test]
fn the_program_comes_first_and_the_interface_first_of_what_comes_behind_play() {
    let [page, _] = release(PORCH);
    assert_eq!(packs(&page, "start"), ["program", "page-0-2x", "first-room"]);
    assert_eq!(
        packs(&page, "later"),
        ["interface-code", "interface", "page-1-2x", "rooms", "sounds", "spare"]
    );
    assert_eq!(packs(&page, "asked"), ["page-0-4x", "page-1-4x", "page-2-4x"]);
    assert_eq!(page["modules"], json!([PROGRAM, "interface.wasm", "porch.wasm", "spare-1.wasm"]));
}

#[test]
fn a_place_comes_at_its_door_and_the_worker_does_not_install_it() {
    let [page, worker] = release(PORCH);
    assert_eq!(page["places"], json!([{ "id": "porch", "scene": "data/porch.rgs" }]));
    let mut bundle = packs(&page, "door");
    assert_eq!(bundle, ["place-porch-code", "page-2-2x", "place-porch"]);
    assert_eq!(packs(&page, "behind"), ["place-porch-sounds"]);
    bundle.push("place-porch-sounds");
    let mut for_the_worker = stored(&worker["places"]["porch"]);
    for_the_worker.sort();
    bundle.sort();
    assert_eq!(for_the_worker, bundle);
    let installed = stored(&worker["files"]);
    assert!(installed.contains(&"spare") && installed.contains(&"interface-code"));
    assert!(!installed.iter().any(|name| bundle.contains(name) || name.ends_with("4x")));
}

#[test]
fn a_place_can_have_its_own_art_sounds_and_files_come_behind_play_but_not_the_cats() {
    let table =
        r#"[(id: "porch", scene: "data/porch.rgs", later: ["sw", "creak", "data/ui/", "stove"])]"#;
    let [page, worker] = release(Some(table));
    assert_eq!(packs(&page, "door"), ["place-porch-code", "place-porch"]);
    assert_eq!(
        packs(&page, "behind"),
        ["page-2-2x", "place-porch-later", "place-porch-later-sounds"]
    );
    assert_eq!(stored(&worker["places"]["porch"]).len(), 5);
    assert_eq!(packs(&page, "start"), ["program", "page-0-2x", "first-room"]);
}

#[test]
fn the_code_of_a_place_that_is_not_listed_is_fetched_by_nothing() {
    for places in [None, Some("[]")] {
        let [page, worker] = release(places);
        assert_eq!(packs(&page, "door"), ["place-porch-code"]);
        assert_eq!([&page["places"], &worker["places"]], [&json!([]), &json!({})]);
        assert!(!stored(&worker["files"]).contains(&"place-porch-code"));
    }
}
