//! Compiling the café's Ink, which the web game cannot do for itself.

use crate::files::files;
use anyhow::{Context, Result};
use matchy_cafe_rules::{
    BAKED_FOLDER, BAKED_OPENING, BAKED_STORY, FOLDER, Files, Problem, compile, compile_opening,
};
use std::{fs, path::Path};

pub const STORY_FOLDER: &str = "data/cafe/story";

/// Returns how many Ink files there are. A project need have none.
pub fn bake(root: &Path) -> Result<usize> {
    let mut sources = Files::new();
    for file in files(root, &[STORY_FOLDER]) {
        let name = file.strip_prefix(FOLDER)?.to_string_lossy().replace('\\', "/");
        sources.insert(name, fs::read(root.join(&file)).context(file.display().to_string())?);
    }
    if !sources.is_empty() {
        let placed = |mut problem: Problem| {
            problem.file = format!("{FOLDER}/{}", problem.file);
            problem
        };
        let stories = [
            (BAKED_STORY, compile(&sources).map_err(placed)?),
            (BAKED_OPENING, compile_opening(&sources).map_err(placed)?),
        ];
        for (file, story) in stories {
            fs::create_dir_all(root.join(BAKED_FOLDER))
                .and_then(|()| fs::write(root.join(file), story))
                .with_context(|| format!("writing {file}"))?;
        }
    }
    Ok(sources.len())
}
