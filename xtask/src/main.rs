//! The project's commands. Run them as `cargo xtask <command>`.

mod bench;
mod export;
mod project;
mod replay;
mod serve;
mod site;
mod system;
mod test;
mod toolchain;
mod tools;

use anyhow::Result;
use clap::Parser;
use site::Build;
use std::{path::PathBuf, process::ExitCode};

/// Builds, tests and publishes Matchy Cat. Each command installs what it needs.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Builds the web game, serves it on loopback and prints its address.
    Play {
        /// The port to serve on. Without it: 8080, or any free port if that is taken.
        #[arg(long)]
        port: Option<u16>,
    },
    /// Checks formatting, runs clippy and the linters, then every test.
    Test,
    /// Bakes data/art into data/atlas and data/sounds.
    Art,
    /// Writes the release site, ready for any static host.
    Export {
        /// The folder to write to. Files that an export did not write are left alone.
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
        /// The folder that holds the `data` to export, instead of this checkout.
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
        /// Also writes the site as a zip, for a game portal.
        #[arg(long, value_name = "FILE")]
        zip: Option<PathBuf>,
    },
    /// Plays the exported site in Chromium, and prints its download, speed and memory.
    Bench {
        /// Another game's folder or address, to measure side by side.
        other: Option<String>,
        /// An export to measure, instead of making one.
        #[arg(long, value_name = "DIR")]
        site: Option<PathBuf>,
        /// Only some of the figures.
        #[arg(long, value_name = "PART")]
        only: Vec<bench::Part>,
    },
    /// Checks rooms and tables without a window, and prints one line for each fault.
    Check {
        /// Without any, every room of the game.
        scenes: Vec<PathBuf>,
    },
    /// Has bots play rooms a thousand times, and reports how long they take.
    Balance {
        /// Without any, every room of the game.
        scenes: Vec<PathBuf>,
    },
    /// Draws the cat's clips as strips of frames, one PNG for each.
    Strip {
        /// Without any, every clip.
        clips: Vec<String>,
        /// The folder to write to.
        #[arg(long, value_name = "DIR", default_value = "strips")]
        out: PathBuf,
        /// The room whose cat and stations perform, instead of the first.
        #[arg(long, value_name = "SCENE")]
        room: Option<PathBuf>,
    },
    /// Plays a recording again on the rules. F9 in the game hands one out.
    Replay { file: PathBuf },
    /// Opens the editor with code hot reload.
    Edit { scenes: Vec<PathBuf> },
    /// Rebuilds the scripts for a running editor or game that has hot reload.
    Reload,
    /// Installs the system libraries that the editor and the desktop game need.
    Setup,
}

impl Task {
    fn run(self) -> Result<()> {
        match self {
            Self::Play { port } => {
                serve::serve(&site::build(Build::Quick, &project::root())?, port)
            }
            Self::Test => test::run_all(),
            Self::Art => {
                let atlas = matchy_baker::bake(&project::root())?;
                println!(
                    "Baked {} sprites onto {} page(s).",
                    atlas.sprites.len(),
                    atlas.pages.len()
                );
                println!("Baked {} sounds.", matchy_synth::bake(&project::root())?.len());
                Ok(())
            }
            Self::Export { out, content, zip } => {
                let release = export::release(&content.unwrap_or_else(project::root))?;
                export::write(&release, &out)?;
                zip.map(|file| export::zip(&release, &file)).transpose()?;
                println!("Exported to {}", out.display());
                Ok(())
            }
            Self::Bench { other, site, only } => bench::measure(site, other, &only),
            Self::Check { scenes } => tools::run_on_rooms("check", &project::root(), &scenes),
            Self::Balance { scenes } => tools::run_on_rooms("balance", &project::root(), &scenes),
            Self::Strip { clips, out, room } => tools::strip(&clips, &out, room.as_slice()),
            Self::Replay { file } => replay::replay(&file, &mut std::io::stdout()),
            Self::Edit { scenes } => tools::edit(&scenes),
            Self::Reload => tools::build_scripts(),
            Self::Setup => system::install(system::DESKTOP),
        }
    }
}

fn main() -> ExitCode {
    match Task::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
