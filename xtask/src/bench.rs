//! Handing an export to the benchmark in `tests/bench`.

use crate::{
    export,
    project::{command, root, run, target_folder},
    system,
};
use anyhow::Result;
use clap::ValueEnum;
use std::path::PathBuf;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Part {
    Download,
    Frames,
    Memory,
}

pub fn measure(site: Option<PathBuf>, other: Option<String>, only: &[Part]) -> Result<()> {
    system::install_for_browsing()?;
    let site = match site {
        Some(site) => site,
        None => {
            let site = target_folder()?.join("benched-site");
            export::write(&export::release(&root())?, &site)?;
            site
        }
    };
    let parts = if only.is_empty() { Part::value_variants() } else { only };
    let parts: Vec<_> = parts.iter().map(|part| format!("{part:?}").to_lowercase()).collect();
    let mut node = command("node");
    // Both folders are as they were typed.
    node.current_dir(std::env::current_dir()?).arg(root().join("tests/bench/main.js"));
    run(node.arg(parts.join(",")).arg(site).args(other))
}
