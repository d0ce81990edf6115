//! The project's commands. Run them as `cargo xtask <command>`.

mod export;
mod project;
mod serve;
mod site;
mod system;
mod test;
mod toolchain;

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
    /// Bakes data/art into data/atlas.
    Art,
    /// Writes the release site, ready for any static host.
    Export {
        /// The folder to write to. Files that an export did not write are left alone.
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// Installs the system libraries that the editor and the desktop game need.
    Setup,
}

impl Task {
    fn run(self) -> Result<()> {
        match self {
            Self::Play { port } => serve::serve(&site::build(Build::Quick)?, port),
            Self::Test => test::run_all(),
            Self::Art => {
                let atlas = matchy_baker::bake(&project::root())?;
                println!(
                    "Baked {} sprites onto {} page(s).",
                    atlas.sprites.len(),
                    atlas.pages.len()
                );
                Ok(())
            }
            Self::Export { out } => {
                export::write(&site::build(Build::Release)?, &out)?;
                println!("Exported to {}", out.display());
                Ok(())
            }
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
