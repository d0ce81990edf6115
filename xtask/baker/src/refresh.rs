//! Baking on demand: only what has changed since it was last baked.

use crate::{
    files::{files, read_within_limit},
    story::{self, STORY_FOLDER},
};
use anyhow::{Context, Result};
use matchy_atlas::{
    ART_FOLDER, ATLAS_FOLDER, BAKED_FOLDER, BAKED_SOUNDS, Mistakes, RECORDED_SOUNDS, Remark,
};
use matchy_rules::table;
use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

/// One folder of baked files.
struct Product {
    name: &'static str,
    folder: &'static str,
    sources: fn(&Path) -> Vec<PathBuf>,
    bake: fn(&Path) -> Result<Outcome>,
}

/// How many were made, and what there is to say of their sources.
type Outcome = (usize, Vec<Remark>);

const PRODUCTS: [Product; 3] = [
    Product {
        name: "sprites",
        folder: ATLAS_FOLDER,
        sources: |root| {
            let mut art = files(root, &[ART_FOLDER]);
            art.retain(|file| !matchy_synth::is_source(file));
            art
        },
        bake: |root| crate::bake_what_is_good(root).map(|it| (it.0.sprites.len(), it.1)),
    },
    Product {
        name: "sounds",
        folder: BAKED_SOUNDS,
        sources: |root| {
            let mut sounds = files(root, &[ART_FOLDER]);
            sounds.retain(|file| matchy_synth::is_source(file));
            [sounds, files(root, &[RECORDED_SOUNDS])].concat()
        },
        bake: |root| matchy_synth::bake_what_is_good(root).map(|it| (it.0.len(), it.1)),
    },
    // Last, so that a mistake in it costs no other.
    Product {
        name: "story files",
        folder: matchy_cafe_rules::BAKED_FOLDER,
        sources: |root| files(root, &[STORY_FOLDER]),
        bake: |root| Ok((story::bake(root)?, Vec::new())),
    },
];

/// Brings the atlas, the sounds and the story of the project at `root` up to date with their sources.
/// If [`is_mistake`](crate::is_mistake) holds for the error, all that is good has been baked.
pub fn refresh(root: &Path) -> Result<()> {
    bake_unless(root, |old, new| old == new)
}

/// Bakes the atlas, the sounds and the story even if their sources are unchanged.
pub fn rebake(root: &Path) -> Result<()> {
    bake_unless(root, |_, _| false)
}

/// What the last bake had to say of the art and the sounds.
pub fn remarks(root: &Path) -> Vec<Remark> {
    let read = |it: &Product| table::parse(&fs::read(it.file(root, "remarks")).ok()?).ok();
    PRODUCTS.iter().filter_map(read).flat_map(|remarks: Vec<Remark>| remarks).collect()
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
        let (file, sources) = (product.file(root, "stamp"), product.digest(root));
        let stamp = || format!("{sources} {:?}\n", files(root, &[product.folder]));
        if fs::read_to_string(&file).is_ok_and(|old| is_fresh(&old, &stamp())) {
            continue;
        }
        eprintln!("Baking the {} into {}.", product.name, product.folder);
        // A bake that is cut short must not pass for the last whole one.
        fs::remove_file(&file).ok();
        let (count, remarks) = (product.bake)(root)?;
        remarks.iter().filter(|it| !it.is_mistake).for_each(|note| eprintln!("note: {note}"));
        fs::write(product.file(root, "remarks"), table::to_text(&remarks)?)
            .and_then(|()| fs::write(&file, stamp()))
            .with_context(|| format!("writing to {}", baked.display()))?;
        eprintln!("Baked {count} {}.", product.name);
    }
    Ok(Mistakes::among(remarks(root))?)
}

impl Product {
    fn file(&self, root: &Path, extension: &str) -> PathBuf {
        root.join(BAKED_FOLDER).join(self.name.replace(' ', "-")).with_extension(extension)
    }

    /// Of contents and not of times, which a checkout or a copy changes.
    fn digest(&self, root: &Path) -> u64 {
        let mut digest = DefaultHasher::new();
        env!("BAKER_CODE").hash(&mut digest);
        for file in (self.sources)(root) {
            (read_within_limit(&root.join(&file)).ok(), file).hash(&mut digest);
        }
        digest.finish()
    }
}
