//! The engine's half of `cargo xtask check`, `balance`, `strip` and `clips`.

use clap::Parser;
use fyrox::core::log::Log;
use matchy_cat::{Fault, content::ROOMS};
use room_tools::{
    balance, check, course, extract_clips, other_places, strip::Studio, tables, tables_of_play,
};
use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Without scenes, each task takes every room of the game.
#[derive(Parser)]
enum Task {
    Check {
        scenes: Vec<PathBuf>,
    },
    Balance {
        scenes: Vec<PathBuf>,
    },
    Clips {
        prefabs: Vec<PathBuf>,
    },
    Strip {
        clips: Vec<String>,
        #[arg(long)]
        out: PathBuf,
        #[arg(long)]
        room: Option<PathBuf>,
    },
}

fn draw_strips(mut studio: Studio, clips: &[String], out: &Path) -> Result<(), Fault> {
    for clip in if clips.is_empty() { studio.clips() } else { clips.to_vec() } {
        let strip = studio.strip(&clip)?;
        let file = out.join(format!("{}.png", clip.replace(['/', '\\'], "_")));
        std::fs::create_dir_all(out).map_err(|error| Fault::new(out, error))?;
        strip.save(&file).map_err(|error| Fault::new(&file, error))?;
        println!("{}", file.display());
    }
    Ok(())
}

fn run(task: &Task, root: &Path) -> Result<(), Vec<Fault>> {
    let scenes = match task {
        Task::Check { scenes } | Task::Balance { scenes } => scenes,
        Task::Clips { prefabs } => {
            for prefab in prefabs {
                let lines = extract_clips(root, prefab).map_err(|fault| vec![fault])?;
                lines.iter().for_each(|line| println!("{}: {line}", prefab.display()));
            }
            return Ok(());
        }
        Task::Strip { clips, out, room } => {
            let drawn = Studio::open(root, room.clone()).and_then(|it| draw_strips(it, clips, out));
            return drawn.map_err(|fault| vec![fault]);
        }
    };
    let mut scenes: Vec<PathBuf> = if scenes.is_empty() {
        tables::read(root, ROOMS).map_err(|fault| vec![fault])?
    } else {
        scenes.clone()
    };
    if scenes.is_empty() {
        return Err(vec![Fault::new(ROOMS, "it lists no room. Add one")]);
    }
    if matches!(task, Task::Check { scenes } if scenes.is_empty()) {
        scenes.extend(other_places(root).map_err(|fault| vec![fault])?.into_iter().map(|it| it.1));
    }
    let mut faults = Vec::new();
    for (place, scene) in scenes.into_iter().enumerate() {
        if matches!(task, Task::Balance { .. }) {
            eprintln!("The bots are playing {}.", scene.display());
        }
        let verdict = check(root, &scene, None);
        let lines = match task {
            Task::Check { .. } if verdict.faults.is_empty() => Ok(vec!["no faults".into()]),
            Task::Check { .. } => Err(verdict.faults),
            _ => {
                // Days bring their own boards, so one room speaks for all.
                let course = course(root).unwrap_or_default();
                let tables = tables_of_play(&verdict, &course, place == 0);
                balance(verdict).map(|lines| lines.into_iter().chain(tables).collect())
            }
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
