//! Bakes the sound recipes of the art folder into Ogg Vorbis files.

mod envelope;
mod instrument;
mod part;
mod recipe;
mod room;
mod source;

use anyhow::{Context, Result, ensure};
use matchy_atlas::{BAKED_FOLDER, BAKED_SOUNDS, RECORDED_SOUNDS};
use recipe::Recipe;
use std::{fs, num::NonZero, ops::RangeInclusive, path::Path};
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};

pub const RECIPE_FOLDER: &str = "data/art/sounds";

/// Samples a second.
const RATE: f64 = 44_100.0;
/// The frequencies that a recipe may name.
const HERTZ: RangeInclusive<f64> = 10.0..=16_000.0;
/// The times that a recipe may name.
const SECONDS: RangeInclusive<f64> = 0.0..=120.0;
/// The same, where zero would be divided by.
const DURATION: RangeInclusive<f64> = 0.001..=*SECONDS.end();
const GAIN: RangeInclusive<f64> = 0.0..=100.0;

/// Bakes the sounds of the project at `root` and returns their names. Nothing is written unless
/// every recipe is good. A recipe gives way to a recording of the same name.
pub fn bake(root: &Path) -> Result<Vec<String>> {
    let recipes = root.join(RECIPE_FOLDER);
    let mut paths: Vec<_> = fs::read_dir(&recipes)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
        .with_context(|| format!("reading {}", recipes.display()))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ron"));
    paths.sort();
    let mut sounds = Vec::new();
    for path in paths {
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if root.join(RECORDED_SOUNDS).join(format!("{name}.ogg")).exists() {
            eprintln!("{RECORDED_SOUNDS}/{name}.ogg is played in place of its recipe.");
            continue;
        }
        sounds.push((name, bake_one(&path).with_context(|| path.display().to_string())?));
    }
    let folder = root.join(BAKED_SOUNDS);
    fs::create_dir_all(&folder).with_context(|| format!("creating {}", folder.display()))?;
    for (name, bytes) in &sounds {
        let path = folder.join(format!("{name}.ogg"));
        if fs::read(&path).is_ok_and(|old| old == *bytes) {
            continue;
        }
        // A running game may read the sound at any moment.
        let draft = root.join(BAKED_FOLDER).join(format!("sound-draft-{}", std::process::id()));
        fs::write(&draft, bytes)
            .and_then(|()| fs::rename(&draft, &path))
            .with_context(|| format!("writing {}", path.display()))?;
    }
    let names: Vec<_> = sounds.into_iter().map(|(name, _)| name).collect();
    for entry in fs::read_dir(&folder)? {
        let path = entry?.path();
        if !names.iter().any(|name| path.file_stem().is_some_and(|stem| stem == name.as_str())) {
            fs::remove_file(&path).with_context(|| format!("removing {}", path.display()))?;
        }
    }
    Ok(names)
}

fn bake_one(path: &Path) -> Result<Vec<u8>> {
    let recipe: Recipe = matchy_rules::table::parse(&fs::read(path)?)?;
    let samples = recipe.render()?;
    let rate = const { NonZero::new(RATE as u32).unwrap() };
    // The stream's serial number is usually random, which would make every bake differ.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, NonZero::<u8>::MIN, vec![], 1)
        .bitrate_management_strategy(QualityVbr { target_quality: recipe.quality as f32 })
        .build()?;
    // libvorbis slows down badly on long blocks.
    for block in samples.chunks(1024) {
        encoder.encode_audio_block([block])?;
    }
    Ok(encoder.finish()?)
}

fn samples_in(seconds: f64) -> usize {
    (seconds * RATE).round() as usize
}

/// NaN is in no range, so it fails too.
fn within(field: &str, value: f64, range: RangeInclusive<f64>) -> Result<()> {
    let (least, most) = (range.start(), range.end());
    ensure!(range.contains(&value), "{field} is {value:?}, but must be from {least} to {most}");
    Ok(())
}

/// For `#[serde(default)]`.
fn one<T: From<u8>>() -> T {
    1.into()
}
