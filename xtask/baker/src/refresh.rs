//! Baking on demand: only what has changed since it was last baked.

use crate::story::{self, STORY_FOLDER};
use anyhow::{Context, Result};
use matchy_atlas::{ART_FOLDER, ATLAS_FOLDER, BAKED_FOLDER, BAKED_SOUNDS, RECORDED_SOUNDS};
use matchy_synth::RECIPE_FOLDER;
use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// One folder of baked files.
struct Product {
    name: &'static str,
    folder: &'static str,
    sources: fn(&Path) -> Vec<PathBuf>,
    /// Returns how many it made.
    bake: fn(&Path) -> Result<usize>,
}

const PRODUCTS: [Product; 3] = [
    Product {
        name: "sprites",
        folder: ATLAS_FOLDER,
        sources: |root| {
            let mut art = files(root, &[ART_FOLDER]);
            art.retain(|file| !file.starts_with(RECIPE_FOLDER));
            art
        },
        bake: |root| Ok(crate::bake(root)?.sprites.len()),
    },
    Product {
        name: "sounds",
        folder: BAKED_SOUNDS,
        sources: |root| files(root, &[RECIPE_FOLDER, RECORDED_SOUNDS]),
        bake: |root| Ok(matchy_synth::bake(root)?.len()),
    },
    // Last, so that a mistake in it costs no other.
    Product {
        name: "story files",
        folder: matchy_cafe_rules::BAKED_FOLDER,
        sources: |root| files(root, &[STORY_FOLDER]),
        bake: story::bake,
    },
];

/// Brings the atlas, the sounds and the story of the project at `root` up to date with their sources.
pub fn refresh(root: &Path) -> Result<()> {
    bake_unless(root, |old, new| old == new)
}

/// Bakes the atlas, the sounds and the story even if their sources are unchanged.
pub fn rebake(root: &Path) -> Result<()> {
    bake_unless(root, |_, _| false)
}

fn bake_unless(root: &Path, is_fresh: fn(&str, &str) -> bool) -> Result<()> {
    fs::read_dir(root.join(ART_FOLDER)).with_context(|| format!("reading {ART_FOLDER}"))?;
    let baked = root.join(BAKED_FOLDER);
    // The editor, its game and an export may all ask at once.
    let _turn = fs::create_dir_all(&baked)
        .and_then(|()| File::create(baked.join("lock")))
        .and_then(|lock| lock.lock().map(|()| lock))
        .with_context(|| format!("writing to {}", baked.display()))?;
    for product in PRODUCTS {
        let (file, sources) =
            (baked.join(product.name.replace(' ', "-") + ".stamp"), product.digest(root));
        let stamp = || format!("{sources} {:?}\n", files(root, &[product.folder]));
        if fs::read_to_string(&file).is_ok_and(|old| is_fresh(&old, &stamp())) {
            continue;
        }
        eprintln!("Baking the {} into {}.", product.name, product.folder);
        // A bake that is cut short must not pass for the last whole one.
        fs::remove_file(&file).ok();
        let count = (product.bake)(root)?;
        fs::write(&file, stamp()).with_context(|| format!("writing {}", file.display()))?;
        eprintln!("Baked {count} {}.", product.name);
    }
    Ok(())
}

impl Product {
    /// Of contents and not of times, which a checkout or a copy changes.
    fn digest(&self, root: &Path) -> u64 {
        let mut digest = DefaultHasher::new();
        env!("BAKER_CODE").hash(&mut digest);
        for file in (self.sources)(root) {
            (fs::read(root.join(&file)).ok(), file).hash(&mut digest);
        }
        digest.finish()
    }
}

/// In order, as paths from the root. The engine's own `.meta` files are left out.
pub fn files(root: &Path, folders: &[&str]) -> Vec<PathBuf> {
    let walk = |folder| WalkDir::new(root.join(folder)).sort_by_file_name();
    let paths = folders.iter().flat_map(walk).flatten().map(|entry| entry.into_path());
    paths
        .filter(|path| path.is_file() && path.extension().is_none_or(|end| end != "meta"))
        .filter_map(|path| Some(path.strip_prefix(root).ok()?.into()))
        .collect()
}
