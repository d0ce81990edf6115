//! The real content, small stories to go with its tables, and ways to play them.

use matchy_cafe_rules::*;
use std::{fs, path::Path, sync::LazyLock};

pub static FILES: LazyLock<Files> = LazyLock::new(|| {
    let root = Path::new("../../data/cafe");
    let mut files = Files::new();
    for folder in ["", "story/"] {
        for entry in fs::read_dir(root.join(folder)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let name = format!("{folder}{}", entry.file_name().display());
                files.insert(name, fs::read(entry.path()).unwrap());
            }
        }
    }
    files
});

static STORY: LazyLock<String> = LazyLock::new(|| compile(&FILES).unwrap());

pub const OUTCOMES: &str =
    "* [suits]\nSuits.\n* [asked]\nAsked.\n* [slip]\nSlip.\n* [other]\nOther.\n-\n";

pub fn real_cafe() -> Cafe {
    Cafe::new(Tables::read(&FILES).unwrap(), &STORY).unwrap()
}

/// One day with everything in stock but matcha, and no special drinks, endings or days after it.
/// `ink` opens its first scene, on line 2.
pub fn small_files(ink: &str) -> Files {
    let tables = Tables::read(&FILES).unwrap();
    let stock = tables.ingredients.iter().map(|it| &it.id).filter(|id| *id != "matcha");
    let days = format!(
        r#"[(title: "One", weather: Rain, stock: {:?}, recipes: ["latte"],
            scenes: [("first", Morning), ("second", Night)])]"#,
        stock.collect::<Vec<_>>()
    );
    let second = if ink.contains("== second") { "" } else { "=== second ===\nLater.\n-> DONE\n" };
    let mut files = FILES.clone();
    files.retain(|name, _| name.ends_with(".ron"));
    files.insert("days.ron".into(), days.into());
    files.insert("afterwards.ron".into(), "()".into());
    let cast = text(&files, "cast.ron");
    let before_specials = cast.split_once("// Serving one").unwrap().0;
    files.insert("cast.ron".into(), format!("{before_specials})").into());
    files.insert("story/main.ink".into(), format!("=== first ===\n{ink}\n{second}").into());
    files
}

/// The same, with these fields added to the cast.
pub fn with_cast(mut files: Files, fields: &str) -> Files {
    let cast = text(&files, "cast.ron");
    files.insert("cast.ron".into(), format!("{}{fields})", cast.trim_end_matches(')')).into());
    files
}

pub fn open(files: &Files) -> Cafe {
    Cafe::new(Tables::read(files).unwrap(), &compile(files).unwrap()).unwrap()
}

pub fn small_cafe(ink: &str) -> Cafe {
    let mut cafe = open(&small_files(ink));
    cafe.load(Save::new(1));
    cafe
}

pub fn at_order(id: &str) -> Cafe {
    small_cafe(&format!("@order {id}\n{OUTCOMES}-> DONE"))
}

pub fn text(files: &Files, file: &str) -> String {
    String::from_utf8(files[file].clone()).unwrap()
}

pub fn edited(mut files: Files, file: &str, old: &str, new: &str) -> Files {
    let text = text(&files, file);
    assert!(text.contains(old), "{file} has no {old}");
    files.insert(file.into(), text.replacen(old, new, 1).into());
    files
}

pub fn add(cafe: &mut Cafe, ids: &str) {
    for id in ids.split(' ') {
        cafe.apply(&Command::Add(id.into())).unwrap();
    }
}

pub fn serve(cafe: &mut Cafe, ids: &str) -> Vec<Event> {
    add(cafe, ids);
    cafe.apply(&Command::Serve).unwrap()
}

pub fn next(cafe: &mut Cafe) -> Vec<Event> {
    cafe.apply(&Command::Next).unwrap()
}

pub fn line(cafe: &Cafe) -> &str {
    match cafe.prompt() {
        Prompt::Line(line) => &line.text,
        other => panic!("expected a line, not {other:?}"),
    }
}
