//! The workspace's other programs, each built only when a command needs it.

use crate::{
    project::{programs_folder, root},
    steps::{command, run, step},
    system,
};
use anyhow::{Context, Result};
use std::{
    ffi::OsStr,
    path::{Path, PathBuf},
    process::Command,
};

const HOT_RELOAD: [&str; 2] = ["--features", "hot-reload"];

/// Cargo with the packages and the profile of the tests. Any other choice changes some crate's
/// features or flags, and then that crate and all that use it are compiled once more.
pub fn cargo(subcommand: &str) -> Command {
    let mut cargo = command("cargo");
    cargo.args([subcommand, "--locked", "--workspace", "--profile", "test"]);
    cargo
}

#[derive(Clone, Copy)]
pub enum Tool {
    Baker,
    Server,
    Exporter,
    Replayer,
    RoomTools,
    PorchProject,
}

impl Tool {
    fn program(self) -> &'static str {
        match self {
            Self::Baker => "matchy-baker",
            Self::Server => "matchy-site",
            Self::Exporter => "matchy-export",
            Self::Replayer => "matchy-replay",
            Self::RoomTools => "room-tools",
            Self::PorchProject => "porch-project",
        }
    }

    /// To be run in the project's root, once it has been built.
    pub fn command(self) -> Result<Command> {
        Ok(command(programs_folder()?.join(self.program())))
    }

    pub fn built(self) -> Result<Command> {
        build(&[self])?;
        self.command()
    }
}

pub fn build(tools: &[Tool]) -> Result<()> {
    let names: Vec<_> = tools.iter().map(|tool| tool.program()).collect();
    let mut doing = format!("Building {}", names.join(" and "));
    if tools.iter().any(|tool| matches!(tool, Tool::RoomTools)) {
        system::install(system::DESKTOP)?;
        doing += ", with the desktop engine";
    }
    step(&doing, cargo("build").args(names.iter().flat_map(|name| ["--bin", name])))
}

/// Runs a task of `room-tools` on the data in `content`.
pub fn on_scenes(doing: &str, task: &str, content: &Path, scenes: &[PathBuf]) -> Result<()> {
    let mut tool = Tool::RoomTools.built()?;
    step(doing, tool.current_dir(content).arg(task).args(from_here(scenes)?))
}

pub fn check(content: &Path, scenes: &[PathBuf]) -> Result<()> {
    on_scenes("Checking the rooms", "check", content, scenes).context("the rooms did not pass")
}

pub fn strip(clips: &[impl AsRef<OsStr>], out: &Path, room: Option<PathBuf>) -> Result<()> {
    let mut tool = Tool::RoomTools.built()?;
    tool.args(["strip", "--out"]).arg(std::path::absolute(out)?).args(clips);
    for room in from_here(room.as_slice())? {
        tool.arg("--room").arg(room);
    }
    step("Drawing the strips", &mut tool).context("the strips were not drawn")
}

/// Paths as typed, made to mean the same in the project's root.
fn from_here(scenes: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let absolute = scenes.iter().map(std::path::absolute).collect::<Result<Vec<_>, _>>()?;
    Ok(absolute.iter().map(|scene| scene.strip_prefix(root()).unwrap_or(scene).into()).collect())
}

pub fn build_scripts() -> Result<()> {
    let mut cargo = command("cargo");
    step(
        "Building the scripts",
        cargo.args(["build", "--package", "matchy-dylib"]).args(HOT_RELOAD),
    )
}

pub fn edit(scenes: &[PathBuf]) -> Result<()> {
    system::install(system::DESKTOP)?;
    build_scripts()?;
    let editor = |subcommand| {
        let mut cargo = command("cargo");
        cargo.args([subcommand, "--package", "editor"]).args(HOT_RELOAD);
        cargo
    };
    step("Building the editor", &mut editor("build"))?;
    run(editor("run").arg("--").args(from_here(scenes)?))
}
