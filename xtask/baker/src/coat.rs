//! Coats: the SVGs of one folder again, in other colours.

use crate::source::Source;
use anyhow::{Context, Result, ensure};
use matchy_atlas::COATS;
use matchy_rules::table;
use serde::Deserialize;
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// The length of a colour such as `#AAB7D3`.
const HEX_LENGTH: usize = 7;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Palette {
    folder: String,
    #[serde(deserialize_with = "table::unique_keys")]
    colours: BTreeMap<String, String>,
}

fn files(folder: &Path, extension: &str) -> Vec<(String, PathBuf)> {
    let paths = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    (paths.filter(|path| path.extension().is_some_and(|end| end == extension)))
        .filter_map(|path| Some((path.file_stem()?.to_str()?.to_owned(), path)))
        .collect()
}

/// A sprite `coats/COAT/NAME` for each SVG that a coat changes.
pub fn read_all(art: &Path) -> Result<Vec<(String, Source)>> {
    let mut sprites = Vec::new();
    for (coat, path) in files(&art.join(COATS), "ron") {
        let dyed = dye(art, &path).with_context(|| path.display().to_string())?;
        sprites.extend(dyed.into_iter().map(|(name, it)| (format!("{COATS}/{coat}/{name}"), it)));
    }
    Ok(sprites)
}

fn dye(art: &Path, file: &Path) -> Result<Vec<(String, Source)>> {
    let palette: Palette = table::parse(&fs::read(file)?)?;
    for colour in palette.colours.iter().flat_map(|(from, to)| [from, to]) {
        let digits = colour.strip_prefix('#').filter(|_| colour.len() == HEX_LENGTH);
        let is_hex = digits.is_some_and(|it| it.bytes().all(|digit| digit.is_ascii_hexdigit()));
        ensure!(is_hex, "{colour:?} is not a colour like \"#AAB7D3\"");
    }
    let mut sprites = Vec::new();
    for (name, path) in files(&art.join(&palette.folder), "svg") {
        let original = fs::read(path)?;
        // Matched against the original, so that one new colour is never replaced by the next.
        let mut dyed = original.clone();
        for (at, window) in original.windows(HEX_LENGTH).enumerate() {
            let mut colours = palette.colours.iter();
            if let Some((_, to)) =
                colours.find(|(from, _)| window.eq_ignore_ascii_case(from.as_bytes()))
            {
                dyed[at..at + HEX_LENGTH].copy_from_slice(to.as_bytes());
            }
        }
        if dyed != original {
            sprites.push((name, Source::from_svg(&dyed)?));
        }
    }
    ensure!(
        !sprites.is_empty(),
        "no SVG in the folder {:?} has any of its colours",
        palette.folder
    );
    Ok(sprites)
}
