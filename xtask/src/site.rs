//! Building the web game and listing the files of its site.

use crate::{
    project::{root, run},
    toolchain::{WASM, WebToolchain},
};
use anyhow::{Context, Result};
use matchy_packer::UNPACKER;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;
use wasm_bindgen_cli_support::Bindgen;

/// Each file's path within the site, and where it is on disk.
pub type Site = BTreeMap<String, PathBuf>;

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Quick,
    Release,
}

impl Build {
    pub fn profile(self) -> &'static str {
        match self {
            Self::Quick => "web-dev",
            Self::Release => "web-release",
        }
    }
}

/// `content` is the folder that holds `data`.
pub fn build(build: Build, content: &Path) -> Result<Site> {
    let profile = build.profile();
    run(WebToolchain::get()?.cargo("build")?.args(["--profile", profile]))?;
    let built = WebToolchain::target_folder()?.join(WASM).join(profile);
    let (wasm, bound) = (built.join("executor_wasm.wasm"), built.join("bound"));
    let (stamp, built_at) =
        (built.join("bound-with-names.stamp"), format!("{:?}", fs::metadata(&wasm)?.modified()?));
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
    let mut site = Site::from([
        (UNPACKER.into(), built.join(UNPACKER)),
        ("sw.js".into(), root().join("executor-wasm/worker/sw.js")),
    ]);
    add_folder(&mut site, &bound, "")?;
    add_folder(&mut site, &root().join("executor-wasm/site"), "")?;
    add_folder(&mut site, &content.join("data"), "data/")?;
    site.retain(|path, _| is_for_players(path));
    Ok(site)
}

fn add_folder(site: &mut Site, folder: &Path, prefix: &str) -> Result<()> {
    for entry in WalkDir::new(folder) {
        let file = entry?.into_path();
        if file.is_file() {
            let within = file.strip_prefix(folder)?.to_string_lossy().replace('\\', "/");
            site.insert(format!("{prefix}{within}"), file);
        }
    }
    Ok(())
}

/// Art sources, templates, and files that only the editor or the type checker reads, stay behind.
fn is_for_players(path: &str) -> bool {
    !(["data/art/", "data/templates/", "data/."].iter().any(|start| path.starts_with(start))
        || [".meta", ".d.ts", ".log"].iter().any(|end| path.ends_with(end)))
}
