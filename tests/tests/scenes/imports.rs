//! The modules of `game` use each other in one direction only.

use matchy_tests::Project;
use std::collections::{BTreeMap, BTreeSet};
use syn::{Item, UseTree};

/// A module may use only those that come after it. docs/architecture.md has the same list.
const LAYERS: [&str; 17] = [
    "plugin", "compat", "shell", "places", "kit", "prelude", "services", "ui", "words", "host",
    "input", "audio", "render", "assets", "nodes", "motion", "fault",
];

/// Names from the crate's root.
type Path = Vec<String>;

/// Each module, with everything that it imports from the crate.
struct Modules(BTreeMap<Path, Vec<Path>>);

fn leaves(tree: &UseTree, start: &[String]) -> Vec<Path> {
    let with = |name: &dyn ToString| [start, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(it) if it.ident == "crate" => leaves(&it.tree, &[]),
        UseTree::Path(it) if it.ident == "super" => leaves(&it.tree, &start[..start.len() - 1]),
        UseTree::Path(it) => leaves(&it.tree, &with(&it.ident)),
        UseTree::Name(it) => vec![with(&it.ident)],
        UseTree::Rename(it) => vec![with(&it.ident)],
        UseTree::Glob(_) => vec![start.into()],
        UseTree::Group(it) => it.items.iter().flat_map(|tree| leaves(tree, start)).collect(),
    }
}

fn imports(items: &[Item], module: &[String]) -> Vec<Path> {
    let of_item = |item: &Item| match item {
        Item::Use(it) => leaves(&it.tree, module),
        Item::Mod(it) => {
            let inner = [module, &[it.ident.to_string()]].concat();
            it.content.iter().flat_map(|(_, items)| imports(items, &inner)).collect()
        }
        _ => Vec::new(),
    };
    items.iter().flat_map(of_item).collect()
}

impl Modules {
    fn parse<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let module = |(file, text): (&str, &str)| {
            let names = file.trim_end_matches(".rs").split('/');
            let path: Path =
                names.filter(|it| !["mod", "lib"].contains(it)).map(Into::into).collect();
            let imports = imports(&syn::parse_file(text).unwrap().items, &path);
            (path, imports)
        };
        Self(files.into_iter().map(module).collect())
    }

    /// The module that defines an item, through any re-exports.
    fn home(&self, item: &[String]) -> Path {
        let length = (0..=item.len()).rfind(|&it| self.0.contains_key(&item[..it])).unwrap();
        let is_source = |it: &&Path| it.last() == item.get(length) && **it != item;
        let source = self.0[&item[..length]].iter().find(is_source);
        source.map_or_else(|| item[..length].into(), |source| self.home(source))
    }

    /// Which files and folders use which others of the same folder. What a `mod.rs` itself defines
    /// is common to its folder.
    fn uses(&self) -> BTreeSet<(Path, Path)> {
        let between = |user: &Path, item: &Path| {
            let used = self.home(item);
            let fork = user.iter().zip(&used).position(|(one, other)| one != other)?;
            Some((user[..=fork].into(), used[..=fork].into()))
        };
        let all = self.0.iter().flat_map(|(user, items)| items.iter().map(move |it| (user, it)));
        all.filter_map(|(user, item)| between(user, item)).collect()
    }

    fn faults(&self) -> Vec<String> {
        let mut uses = self.uses();
        let say = |(user, used): &(Path, Path), why| {
            format!("{} uses {}, {why}", user.join("::"), used.join("::"))
        };
        let layer = |path: &Path| {
            let layer = LAYERS.iter().position(|&layer| layer == path[0]);
            layer.unwrap_or_else(|| panic!("give {} its place in LAYERS", path[0]))
        };
        let is_place = |path: &Path| path.len() == 2 && path[0] == "places";
        let upwards = uses.iter().filter(|it| layer(&it.0) > layer(&it.1));
        let mut faults = Vec::from_iter(upwards.map(|it| say(it, "which is above it")));
        faults.extend(uses.iter().filter(|it| is_place(&it.0)).map(|it| say(it, "another place")));
        // Whatever is left once the loose ends have been cut off lies on a cycle.
        while let Some(end) = uses.iter().find(|(user, used)| {
            uses.iter().all(|it| it.0 != *used) || uses.iter().all(|it| it.1 != *user)
        }) {
            uses.remove(&end.clone());
        }
        faults.extend(uses.iter().map(|it| say(it, "in a cycle")));
        faults
    }
}

#[test]
fn the_games_imports_go_one_way() {
    let project = Project::committed();
    let mut files = project.files("game/src");
    files.retain(|file| file.ends_with(".rs"));
    let texts = Vec::from_iter(files.iter().map(|file| project.read(file)));
    for (file, text) in files.iter().zip(&texts) {
        for line in text.lines().filter(|it| it.contains("crate::") || it.contains("super::")) {
            assert!(line.contains("use "), "{file}: import this at the top of the file: {line}");
        }
    }
    let names = files.iter().map(|file| file.trim_start_matches("game/src/"));
    let modules = Modules::parse(names.zip(texts.iter().map(String::as_str)));
    assert!(modules.uses().contains(&(vec!["shell".into()], vec!["places".into()])));
    assert_eq!(modules.faults(), [""; 0]);
}

#[test]
fn an_import_upwards_between_places_or_in_a_cycle_is_found() {
    let modules = Modules::parse([
        ("lib.rs", "pub use shell::Door;"),
        ("shell.rs", ""),
        ("ui.rs", "use crate::Door;"),
        ("places/mod.rs", ""),
        ("places/cafe.rs", "use super::care::{cat::Cat, *};"),
        ("places/care/mod.rs", "pub use board::Board;"),
        ("places/care/board.rs", "use crate::places::care::cat::Cat;"),
        ("places/care/cat.rs", "use super::Board;"),
    ]);
    let expected = [
        "ui uses shell, which is above it",
        "places::cafe uses places::care, another place",
        "places::care::board uses places::care::cat, in a cycle",
        "places::care::cat uses places::care::board, in a cycle",
    ];
    assert_eq!(modules.faults(), expected);
}
