//! Listing and reading source files.

use anyhow::{Result, ensure};
use matchy_atlas::is_hidden;
use std::{
    fs,
    path::{Path, PathBuf},
};
use walkdir::WalkDir;

/// In bytes.
const LARGEST_FILE: u64 = 64_000_000;

/// In order, as paths from the root. Hidden files and folders are left out.
pub fn files(root: &Path, folders: &[&str]) -> Vec<PathBuf> {
    let walk = |folder| {
        let entries = WalkDir::new(root.join(folder)).sort_by_file_name().into_iter();
        entries.filter_entry(|entry| !is_hidden(entry.file_name()))
    };
    let paths = folders.iter().flat_map(walk).flatten().map(|entry| entry.into_path());
    paths
        .filter(|path| path.is_file())
        .filter_map(|path| Some(path.strip_prefix(root).ok()?.into()))
        .collect()
}

pub fn read_within_limit(file: &Path) -> Result<Vec<u8>> {
    let most = LARGEST_FILE / 1_000_000;
    ensure!(fs::metadata(file)?.len() <= LARGEST_FILE, "it is over {most} MB. Make it smaller");
    Ok(fs::read(file)?)
}
