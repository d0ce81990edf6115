//! Where things are.

use anyhow::{Context, Result};
use std::{
    env,
    path::{Path, PathBuf},
};

/// Read at run time, because checkouts that share a target folder share this binary.
pub fn root() -> PathBuf {
    let xtask =
        env::var_os("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).parent().map(Path::to_owned).unwrap_or_default()
}

/// Where cargo puts the desktop's programs, this one among them.
pub fn programs_folder() -> Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(""))
}

pub fn target_folder() -> Result<PathBuf> {
    Ok(programs_folder()?.parent().context("xtask is not in a target folder")?.into())
}

/// Where downloaded tools are kept.
pub fn cache_folder() -> Result<PathBuf> {
    let chosen = env::var_os("XDG_CACHE_HOME").filter(|it| !it.is_empty()).map(PathBuf::from);
    let cache = chosen.or_else(|| Some(env::home_dir()?.join(".cache")));
    Ok(cache.context("this user has no cache folder")?.join("matchy-cat"))
}
