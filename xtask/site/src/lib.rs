//! The files of the web game, as they lie on disk before a release packs them.

mod page_words;

use anyhow::{Context, Result};
use matchy_atlas::{ATLAS_FOLDER, BAKED_SOUNDS, is_hidden};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};
use walkdir::{DirEntry, WalkDir};
use wasm_bindgen_cli_support::Bindgen;

/// Each file's path within the site, and where it is on disk.
pub type Site = BTreeMap<String, PathBuf>;

/// Where the parts of a site come from.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Sources {
    checkout: PathBuf,
    built: PathBuf,
    content: PathBuf,
}

impl Sources {
    /// `built` is the folder that cargo built the wasm into, and `content` the one that holds `data`.
    pub fn new(checkout: &Path, built: &Path, content: &Path) -> Self {
        Self { checkout: checkout.into(), built: built.into(), content: content.into() }
    }

    /// Binds the wasm and bakes the art if they have changed, writes the page's words, and lists
    /// what a player may fetch.
    pub fn gather(&self) -> Result<Site> {
        self.bind()?;
        self.write_page_words()?;
        match matchy_baker::refresh(&self.content) {
            // An export has been stopped by its check already, and the rest of the game can be played.
            Err(error) if matchy_baker::is_mistake(&error) => eprintln!("{error:#}"),
            outcome => outcome?,
        }
        self.list()
    }

    fn bind(&self) -> Result<()> {
        let (wasm, bound) = (self.built.join("executor_wasm.wasm"), self.built.join("bound"));
        let built_at = fs::metadata(&wasm).and_then(|it| it.modified());
        let built_at = format!("{:?}", built_at.with_context(|| wasm.display().to_string())?);
        let stamp = self.built.join("bound-with-names.stamp");
        if fs::read_to_string(&stamp).ok().as_ref() != Some(&built_at) || !bound.is_dir() {
            eprintln!("Binding the wasm to JavaScript.");
            Bindgen::new()
                .input_path(&wasm)
                .out_name("matchy-cat")
                .web(true)?
                .typescript(false)
                .generate(&bound)
                .context("wasm-bindgen failed")?;
            fs::write(stamp, built_at)?;
        }
        Ok(())
    }

    fn write_page_words(&self) -> Result<()> {
        let script = page_words::script(&self.content, &self.checkout)?;
        let file = self.built.join("bound").join(page_words::SCRIPT);
        // Another server or export may be reading it.
        if fs::read_to_string(&file).ok().as_ref() != Some(&script) {
            fs::write(&file, script).with_context(|| file.display().to_string())?;
        }
        Ok(())
    }

    fn list(&self) -> Result<Site> {
        let page = self.checkout.join("executor-wasm");
        let mut site = Site::from([
            ("unpack.wasm".into(), self.built.join("unpack.wasm")),
            ("sw.js".into(), page.join("worker/sw.js")),
        ]);
        add_folder(&mut site, &self.built.join("bound"), "")?;
        add_folder(&mut site, &page.join("site"), "")?;
        let story =
            Some(matchy_baker::BAKED_STORY_FOLDER).filter(|it| self.content.join(it).is_dir());
        for folder in ["data", ATLAS_FOLDER, BAKED_SOUNDS].into_iter().chain(story) {
            add_folder(&mut site, &self.content.join(folder), &format!("{folder}/"))?;
        }
        site.retain(|path, _| is_for_players(path));
        Ok(site)
    }
}

fn add_folder(site: &mut Site, folder: &Path, prefix: &str) -> Result<()> {
    // The engine reads a resource's import options, which a listing of art would hide.
    let is_wanted = |entry: &DirEntry| {
        let is_options = entry.path().extension().is_some_and(|it| it == "options");
        let name = if is_options { entry.path().file_stem() } else { Some(entry.file_name()) };
        entry.depth() == 0 || !name.is_some_and(is_hidden)
    };
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_wanted) {
        let file = entry?.into_path();
        if file.is_file() {
            let within = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            site.insert(format!("{prefix}{within}"), file);
        }
    }
    Ok(())
}

/// Art and story sources, templates, and files that only the editor or the type checker reads, stay behind. So
/// do `data/atlas`, where an older project has its pages, the editor's pictures of the pages, and the
/// sources of the page's words.
fn is_for_players(path: &str) -> bool {
    let folders = ["data/art/", "data/atlas/", "data/templates/"];
    !(folders.iter().any(|start| path.starts_with(start))
        || (path.starts_with(ATLAS_FOLDER) && path.ends_with(".png"))
        || Path::new(path).ends_with(page_words::SOURCE)
        || [".d.ts", ".ink", ".log"].iter().any(|end| path.ends_with(end)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_system_leaves_in_a_folder_is_no_part_of_the_site() {
        let folder = tempfile::Builder::new().prefix(".checkout").tempdir().unwrap();
        let wanted = ["main.js", "ui/font.ttf.options"];
        let strays =
            [".DS_Store", ".main.js.swp", "ui/Thumbs.db", "ui/._font.ttf.options", ".idea/a.js"];
        for name in wanted.iter().chain(&strays) {
            let file = folder.path().join(name);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        let mut site = Site::new();
        add_folder(&mut site, folder.path(), "").unwrap();
        assert_eq!(Vec::from_iter(site.keys()), wanted);
    }
}
