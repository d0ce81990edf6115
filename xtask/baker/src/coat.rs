//! Coats: the SVGs of one folder again, in other colours.

use crate::{
    drawing::Drawing,
    source::{Source, Sprite},
};
use anyhow::{Result, ensure};
use matchy_atlas::{ART_FOLDER, extension};
use matchy_rules::table;
use serde::Deserialize;
use std::{collections::BTreeMap, fs, path::Path};

/// The length of a colour such as `#AAB7D3`.
const HEX_LENGTH: usize = 7;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Palette {
    folder: String,
    #[serde(deserialize_with = "table::unique_keys")]
    colours: BTreeMap<String, String>,
}

/// Each drawing that a palette changes, by its name within its folder.
pub fn dye(
    root: &Path,
    file: &Path,
    art: &BTreeMap<String, Sprite>,
) -> Result<Vec<(String, Source)>> {
    let palette: Palette = table::parse(&fs::read(root.join(file))?)?;
    for colour in palette.colours.iter().flat_map(|(from, to)| [from, to]) {
        let digits = colour.strip_prefix('#').filter(|_| colour.len() == HEX_LENGTH);
        let is_hex = digits.is_some_and(|it| it.bytes().all(|digit| digit.is_ascii_hexdigit()));
        ensure!(is_hex, "{colour:?} is not a colour like \"#AAB7D3\"");
    }
    let mut sprites = Vec::new();
    let folder = Path::new(ART_FOLDER).join(&palette.folder);
    let is_dyed = |it: &Sprite| it.file.parent() == Some(&folder) && extension(&it.file) == "svg";
    for (name, sprite) in art.iter().filter(|(_, sprite)| is_dyed(sprite)) {
        let original = fs::read(root.join(&sprite.file))?;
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
            let name = name.rsplit('/').next().unwrap_or_default().into();
            sprites.push((name, Source::of_drawing(Drawing::read(&dyed, &root.join(&folder))?)));
        }
    }
    ensure!(
        !sprites.is_empty(),
        "no SVG in the folder {:?} has any of its colours",
        palette.folder
    );
    Ok(sprites)
}
