//! Bakes the sound recipes and the recordings of the art folder into Ogg Vorbis files.

mod envelope;
mod instrument;
mod part;
mod recipe;
mod recording;
mod room;
mod source;

use anyhow::{Context, Result, ensure};
use matchy_atlas::{
    ART_FOLDER, BAKED_FOLDER, BAKED_SOUNDS, Mistakes, RECORDED_SOUNDS, Remark, extension, is_hidden,
};
use recipe::Recipe;
use std::{
    collections::BTreeMap,
    fs,
    num::NonZero,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};
use unicode_normalization::UnicodeNormalization;
use vorbis_rs::{VorbisBitrateManagementStrategy::QualityVbr, VorbisEncoderBuilder};
use walkdir::WalkDir;

const RECIPE_FOLDER: &str = "data/art/sounds";

/// Samples a second.
const RATE: f64 = 44_100.0;
/// The frequencies that a recipe may name.
const HERTZ: RangeInclusive<f64> = 10.0..=16_000.0;
/// The times that a recipe may name.
const SECONDS: RangeInclusive<f64> = 0.0..=120.0;
/// The same, where zero would be divided by.
const DURATION: RangeInclusive<f64> = 0.001..=*SECONDS.end();
const GAIN: RangeInclusive<f64> = 0.0..=100.0;

/// Whether a file of the art folder, given from the project's root, is a recipe or a recording.
pub fn is_source(file: &Path) -> bool {
    is_recipe(file) || recording::EXTENSIONS.contains(&&*extension(file))
}

fn is_recipe(file: &Path) -> bool {
    file.parent() == Some(RECIPE_FOLDER.as_ref()) && extension(file) == "ron"
}

/// Bakes the sounds of the project at `root` and returns their names. The error names each bad
/// file, and the rest are baked. A recipe gives way to a recording of the same name.
pub fn bake(root: &Path) -> Result<Vec<String>> {
    let (names, remarks) = bake_what_is_good(root)?;
    Mistakes::among(remarks)?;
    Ok(names)
}

/// The file that each sound is made from, by its name.
fn sources(root: &Path, remarks: &mut Vec<Remark>) -> Result<BTreeMap<String, PathBuf>> {
    let entries = WalkDir::new(root.join(ART_FOLDER)).sort_by_file_name().into_iter();
    let mut sources = BTreeMap::<String, PathBuf>::new();
    for entry in entries.filter_entry(|entry| !is_hidden(entry.file_name())) {
        let path = entry?.into_path();
        let file = path.strip_prefix(root)?;
        let name = String::from_iter(file.file_stem().unwrap_or_default().to_string_lossy().nfc());
        let kept = Path::new(RECORDED_SOUNDS).join(format!("{name}.ogg"));
        let rival = Some(kept).filter(|it| root.join(it).exists());
        match rival.or(sources.get(&name).filter(|it| !is_recipe(it)).cloned()) {
            _ if !is_source(file) || !path.is_file() => {}
            None => _ = sources.insert(name, file.into()),
            Some(_) if is_recipe(file) => {}
            Some(rival) => {
                let cause = format!("{} is played in its place. Rename one", rival.display());
                remarks.push(Remark::note(file, cause));
            }
        }
    }
    Ok(sources)
}

/// [`bake`], with all that there is to say of the files.
pub fn bake_what_is_good(root: &Path) -> Result<(Vec<String>, Vec<Remark>)> {
    let (mut sounds, mut remarks) = (Vec::new(), Vec::new());
    for (name, file) in sources(root, &mut remarks)? {
        match bake_one(root, &file) {
            Ok(bytes) => sounds.push((name, bytes)),
            Err(cause) => remarks.push(Remark::mistake(&file, cause)),
        }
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
    Ok((names, remarks))
}

fn bake_one(root: &Path, file: &Path) -> Result<Vec<u8>> {
    let (channels, target_quality) = if is_recipe(file) {
        let recipe: Recipe = matchy_rules::table::parse(&fs::read(root.join(file))?)?;
        (vec![recipe.render()?], recipe.quality as f32)
    } else {
        (recording::read(&root.join(file))?, recording::QUALITY)
    };
    let (rate, count) = (const { NonZero::new(RATE as u32).unwrap() }, channels.len() as u8);
    // The stream's serial number is usually random, which would make every bake differ.
    let mut encoder = VorbisEncoderBuilder::new_with_serial(rate, count.try_into()?, vec![], 1)
        .bitrate_management_strategy(QualityVbr { target_quality })
        .build()?;
    // libvorbis slows down badly on long blocks.
    for start in (0..channels[0].len()).step_by(1024) {
        let end = channels[0].len().min(start + 1024);
        encoder.encode_audio_block(Vec::from_iter(channels.iter().map(|it| &it[start..end])))?;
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
