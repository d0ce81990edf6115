//! Writes what a player of this version would have kept: `keep PROJECT SAVE OUT`.

use std::{env, fs, path::PathBuf};

fn main() -> anyhow::Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(Into::into).collect();
    let [project, save, out] = &arguments[..] else { anyhow::bail!("keep PROJECT SAVE OUT") };
    let visit = released_program::visit(project, Some(fs::read_to_string(save)?), 12)?;
    fs::write(out.join("save.ron"), visit.save)?;
    fs::write(out.join("recording.ron"), visit.recording)?;
    Ok(fs::write(out.join("snapshot.json"), visit.snapshot.to_string())?)
}
