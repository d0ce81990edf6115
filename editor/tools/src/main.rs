//! The engine's half of `cargo xtask check` and `cargo xtask balance`.

use clap::Parser;
use fyrox::core::log::Log;
use matchy_cat::{Fault, content::ROOMS};
use room_tools::{balance, check, tables};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Without scenes, each task takes every room of the game.
#[derive(Parser)]
enum Task {
    Check { scenes: Vec<PathBuf> },
    Balance { scenes: Vec<PathBuf> },
}

fn run(task: &Task, root: &Path) -> Result<(), Vec<Fault>> {
    let (Task::Check { scenes } | Task::Balance { scenes }) = task;
    let scenes = if scenes.is_empty() {
        tables::read(root, ROOMS).map_err(|fault| vec![fault])?
    } else {
        scenes.clone()
    };
    if scenes.is_empty() {
        return Err(vec![Fault::new(ROOMS, "it lists no room. Add one")]);
    }
    let mut faults = Vec::new();
    for scene in scenes {
        let verdict = check(root, &scene, None);
        let lines = match task {
            Task::Check { .. } if verdict.faults.is_empty() => Ok(vec!["no faults".into()]),
            Task::Check { .. } => Err(verdict.faults),
            Task::Balance { .. } => balance(verdict),
        };
        match lines {
            Ok(lines) => lines.iter().for_each(|line| println!("{}: {line}", scene.display())),
            // A table's fault would otherwise be told once for each room.
            Err(found) => found
                .into_iter()
                .for_each(|fault| faults.extend((!faults.contains(&fault)).then_some(fault))),
        }
    }
    if faults.is_empty() { Ok(()) } else { Err(faults) }
}

fn main() -> ExitCode {
    Log::enable_writing_to_stdout(false);
    let Err(faults) = run(&Task::parse(), Path::new(".")) else { return ExitCode::SUCCESS };
    faults.iter().for_each(|fault| println!("{fault}"));
    ExitCode::FAILURE
}
