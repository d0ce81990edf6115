//! A pack: files joined into one download. `executor-wasm/site/release.d.ts` has the same types.

use crate::{Files, digest};
use anyhow::{Context, Result};
use brotli::enc::BrotliEncoderParams;
use serde::Serialize;
use std::{fs, path::Path, time::Duration};

/// Builds come and go, and each leaves megabytes in the cache.
const CACHE_LIFE: Duration = Duration::from_secs(14 * 24 * 3600);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum When {
    /// Before the first swap.
    Start,
    /// Behind play.
    Later,
    /// Only if the game asks for it.
    Asked,
}

/// What goes in one pack.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub when: When,
    pub name: String,
    pub brotli: bool,
}

#[derive(Serialize)]
pub struct Pack {
    pub url: String,
    bytes: usize,
    pub when: When,
    brotli: bool,
    files: Vec<(String, usize)>,
    #[serde(skip)]
    pub contents: Vec<u8>,
}

impl Pack {
    pub fn new(group: &Group, files: &Files, cache: &Path) -> Result<Self> {
        let mut contents = files.values().map(Vec::as_slice).collect::<Vec<_>>().concat();
        if group.brotli {
            contents = compressed(&group.name, &contents, cache)
                .with_context(|| format!("compressing into {}", cache.display()))?;
        }
        Ok(Self {
            url: format!("packs/{}-{}.bin", group.name, digest([&contents[..]])),
            bytes: contents.len(),
            when: group.when,
            brotli: group.brotli,
            files: files.iter().map(|(path, bytes)| (path.clone(), bytes.len())).collect(),
            contents,
        })
    }
}

/// Brotli's best takes minutes, so its results are kept.
fn compressed(name: &str, bytes: &[u8], cache: &Path) -> Result<Vec<u8>> {
    let file = cache.join(format!("{name}-{}.br", digest([bytes])));
    if let Ok(kept) = fs::read(&file) {
        return Ok(kept);
    }
    eprintln!("Compressing {name}.");
    let (mut packed, best) =
        (Vec::new(), BrotliEncoderParams { quality: 11, lgwin: 24, ..Default::default() });
    brotli::BrotliCompress(&mut &*bytes, &mut packed, &best)?;
    fs::create_dir_all(cache)?;
    let draft = file.with_extension(std::process::id().to_string());
    fs::write(&draft, &packed)?;
    fs::rename(draft, file)?;
    Ok(packed)
}

pub fn tidy(cache: &Path) {
    for entry in fs::read_dir(cache).into_iter().flatten().flatten() {
        let age =
            entry.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
        if age.is_some_and(|age| age > CACHE_LIFE) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
