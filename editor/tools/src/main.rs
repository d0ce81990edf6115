//! The engine's half of `cargo xtask check`, `balance`, `strip` and `clips`.

use clap::Parser;
use fyrox::core::log::Log;
use matchy_atlas::extension;
use matchy_cat::{Fault, content::ROOMS};
use room_tools::{
    Findings, ROOM_FOLDER, art_notes, check, course, extract_clips, other_places, simulate,
    strip::Studio, tables, tables_of_play,
};
use std::{
    collections::BTreeSet,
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

/// A draft must not stop an export, so it is only named.
fn name_skipped_rooms(root: &Path, checked: &[PathBuf]) {
    let files = std::fs::read_dir(root.join(ROOM_FOLDER)).into_iter().flatten().flatten();
    let rooms =
        BTreeSet::from_iter(files.map(|file| Path::new(ROOM_FOLDER).join(file.file_name())));
    for room in rooms.iter().filter(|it| extension(it) == "rgs" && !checked.contains(it)) {
        let room = room.display();
        println!(
            "{room}: skipped, as it is not in Room Order. `cargo xtask check {room}` checks it"
        );
    }
}

/// Returns how many of the bots' aims are missed.
fn run(task: &Task, root: &Path) -> Result<usize, Vec<Fault>> {
    let scenes = match task {
        Task::Check { scenes } | Task::Balance { scenes } => scenes,
        Task::Clips { prefabs } => {
            for prefab in prefabs {
                let lines = extract_clips(root, prefab).map_err(|fault| vec![fault])?;
                lines.iter().for_each(|line| println!("{}: {line}", prefab.display()));
            }
            return Ok(0);
        }
        Task::Strip { clips, out, room } => {
            let drawn = Studio::open(root, room.clone()).and_then(|it| draw_strips(it, clips, out));
            return drawn.map(|()| 0).map_err(|fault| vec![fault]);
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
        name_skipped_rooms(root, &scenes);
    }
    let (mut faults, mut missed) = (Vec::new(), 0);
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
                simulate(&verdict, &course).map(|needs| {
                    let tables = tables_of_play(&verdict, &course, place == 0);
                    missed += needs.missed + tables.missed;
                    [needs.lines, tables.lines].concat()
                })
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
    match task {
        Task::Check { .. } => art_notes(root).iter().for_each(|note| println!("{note}")),
        _ if faults.is_empty() => println!("{}", Findings::verdict(missed)),
        _ => {}
    }
    if faults.is_empty() { Ok(missed) } else { Err(faults) }
}

fn main() -> ExitCode {
    Log::enable_writing_to_stdout(false);
    let outcome = run(&Task::parse(), Path::new("."));
    outcome.as_ref().err().into_iter().flatten().for_each(|fault| println!("{fault}"));
    if outcome == Ok(0) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
