//! Check Room, Simulate and Export for Web. Each runs on a thread, on a copy of the room.

use crate::project;
use matchy_cat::{Fault, content::ROOMS};
use room_tools::{Findings, forms::Subject};
use std::{
    env,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

/// Where Export for Web writes, in the project's root.
const EXPORT_FOLDER: &str = "dist";

#[derive(Default)]
pub struct Answer {
    pub lines: Vec<String>,
    pub faults: Vec<Fault>,
}

impl From<Vec<Fault>> for Answer {
    fn from(faults: Vec<Fault>) -> Self {
        let summary = match faults.len() {
            0 => "No faults.".into(),
            count => format!("{count} to mend. Click one to select its node."),
        };
        Self { lines: vec![summary], faults }
    }
}

pub fn check(room: &Path, bytes: Option<Vec<u8>>) -> Answer {
    let mut answer = Answer::from(room_tools::check(project(), room, bytes).faults);
    answer.lines.extend(room_tools::art_notes(project()));
    answer
}

pub fn simulate(room: &Path, bytes: Option<Vec<u8>>) -> Answer {
    let start = Instant::now();
    let course = room_tools::course(project()).unwrap_or_default();
    match room_tools::simulate(&room_tools::check(project(), room, bytes), &course) {
        Ok(Findings { lines, missed, .. }) => {
            let seconds = start.elapsed().as_secs_f32();
            let summary = format!("{} Simulated in {seconds:.1} s.", Findings::verdict(missed));
            Answer { lines: [vec![summary], lines].concat(), faults: Vec::new() }
        }
        Err(faults) => faults.into(),
    }
}

/// Checks the first scene that reads a form's tables.
pub fn check_tables(subject: Subject) -> Answer {
    let scene = match subject.is_of_cafe() {
        true => room_tools::other_places(project())
            .map(|all| all.into_iter().find(|it| it.0 == "cafe").map(|it| it.1)),
        false => room_tools::tables::read(project(), ROOMS)
            .map(|all: Vec<PathBuf>| all.into_iter().next()),
    };
    let faults = scene.map(|scene| scene.map(|it| room_tools::check(project(), &it, None).faults));
    faults.map_or_else(|fault| vec![fault], Option::unwrap_or_default).into()
}

/// Runs `cargo xtask export`, so that the two cannot differ.
pub fn export() -> Answer {
    let run = || {
        let (content, out) = (env::current_dir()?, std::path::absolute(EXPORT_FOLDER)?);
        let source =
            env::var_os("CARGO_MANIFEST_DIR").map_or_else(|| content.clone(), PathBuf::from);
        let mut xtask = Command::new("cargo");
        xtask.args(["xtask", "export", "--content"]).arg(content).arg("--out").arg(out);
        xtask.current_dir(source).stdin(Stdio::null()).output()
    };
    let lines = match run() {
        Ok(output) if output.status.success() => {
            vec![format!("The site is in the folder \"{EXPORT_FOLDER}\".")]
        }
        Ok(output) => {
            let (faults, errors) =
                (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
            let why = faults
                .lines()
                .chain(errors.lines().skip_while(|line| !line.starts_with("error")).take(12));
            ["Nothing was exported."].into_iter().chain(why).map(String::from).collect()
        }
        Err(error) => vec![format!("Cannot start cargo: {error}")],
    };
    Answer { lines, faults: Vec::new() }
}
