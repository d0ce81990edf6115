//! A pack: files joined into one download. `executor-wasm/site/release.d.ts` has the same types.

use crate::{Files, cache, digest};
use anyhow::{Context, Result};
use brotli::enc::BrotliEncoderParams;
use serde::Serialize;
use std::{collections::BTreeSet, path::Path};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum When {
    /// Before the first swap.
    Start,
    /// Behind play.
    Later,
    /// When the player goes to one of its places.
    Door,
    /// Behind play, once the player is there.
    Behind,
    /// Only if the game asks for it.
    Asked,
}

/// What goes in one pack. They sort in the order that they are fetched.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    pub when: When,
    pub places: BTreeSet<String>,
    pub rank: u8,
    pub name: String,
    pub brotli: bool,
}

#[derive(Serialize)]
pub struct Pack {
    pub url: String,
    bytes: usize,
    pub when: When,
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub places: BTreeSet<String>,
    brotli: bool,
    files: Vec<(String, usize)>,
    #[serde(skip)]
    pub contents: Vec<u8>,
}

impl Pack {
    pub fn new(group: &Group, files: &Files, cache: &Path) -> Result<Self> {
        let mut contents = files.values().map(Vec::as_slice).collect::<Vec<_>>().concat();
        if group.brotli {
            contents = cache::kept(cache, &group.name, &contents, compressed)
                .with_context(|| format!("compressing into {}", cache.display()))?;
        }
        Ok(Self {
            url: format!("packs/{}-{}.bin", group.name, digest([&contents[..]])),
            bytes: contents.len(),
            when: group.when,
            places: group.places.clone(),
            brotli: group.brotli,
            files: files.iter().map(|(path, bytes)| (path.clone(), bytes.len())).collect(),
            contents,
        })
    }
}

fn compressed(mut bytes: &[u8]) -> Result<Vec<u8>> {
    // The decoder sets aside a whole window, so it is no larger than the pack.
    let lgwin = (bytes.len().next_power_of_two().ilog2() as i32).clamp(16, 24);
    let (mut packed, best) =
        (Vec::new(), BrotliEncoderParams { quality: 11, lgwin, ..Default::default() });
    brotli::BrotliCompress(&mut bytes, &mut packed, &best)?;
    Ok(packed)
}
