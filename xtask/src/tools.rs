//! Running the programs that link the engine.

use crate::{
    project::{command, root, run},
    system,
};
use anyhow::{Context, Result};
use std::{
    path::{Path, PathBuf},
    process::Command,
};

pub const HOT_RELOAD: [&str; 2] = ["--features", "hot-reload"];

fn room_tools(task: &str, content: &Path) -> Result<Command> {
    system::install(system::DESKTOP)?;
    let mut cargo = command("cargo");
    cargo
        .args(["run", "--locked", "--package", "room-tools", "--manifest-path"])
        .arg(root().join("Cargo.toml"));
    cargo.args(["--", task]).current_dir(content);
    Ok(cargo)
}

/// Runs a task of `room-tools` on the data in `content`.
pub fn run_on_rooms(task: &str, content: &Path, scenes: &[PathBuf]) -> Result<()> {
    run(room_tools(task, content)?.args(from_here(scenes)?)).context("the rooms did not pass")
}

/// `room` holds at most one scene.
pub fn strip(clips: &[String], out: &Path, room: &[PathBuf]) -> Result<()> {
    let mut tool = room_tools("strip", &root())?;
    for room in from_here(room)? {
        tool.arg("--room").arg(room);
    }
    run(tool.arg("--out").arg(std::path::absolute(out)?).args(clips))
        .context("the strips were not drawn")
}

/// Paths as typed, made to mean the same in the project's root.
fn from_here(scenes: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let absolute = scenes.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
    Ok(absolute.iter().map(|scene| scene.strip_prefix(root()).unwrap_or(scene).into()).collect())
}

pub fn build_scripts() -> Result<()> {
    run(command("cargo").args(["build", "--package", "matchy-dylib"]).args(HOT_RELOAD))
}

pub fn edit(scenes: &[PathBuf]) -> Result<()> {
    system::install(system::DESKTOP)?;
    build_scripts()?;
    run(command("cargo")
        .args(["run", "--package", "editor"])
        .args(HOT_RELOAD)
        .arg("--")
        .args(from_here(scenes)?))
}
