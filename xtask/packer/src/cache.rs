//! The best compression takes minutes, so its results are kept.

use crate::digest;
use anyhow::Result;
use std::{fs, path::Path, time::Duration};

/// Builds come and go, and each leaves megabytes.
const LIFE: Duration = Duration::from_secs(14 * 24 * 3600);

/// What `compress` makes of `bytes`.
pub fn kept(
    cache: &Path,
    name: &str,
    bytes: &[u8],
    compress: fn(&[u8]) -> Result<Vec<u8>>,
) -> Result<Vec<u8>> {
    let file = cache.join(format!("{name}-{}.bin", digest([bytes])));
    if let Ok(kept) = fs::read(&file) {
        return Ok(kept);
    }
    eprintln!("Compressing {name}.");
    let packed = compress(bytes)?;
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
        if age.is_some_and(|age| age > LIFE) {
            fs::remove_file(entry.path()).ok();
        }
    }
}
