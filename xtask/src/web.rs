//! Building the web game, and playing, exporting or measuring it.

use crate::{
    project::{root, target_folder},
    steps::{command, run, say, side_by_side, step},
    system,
    toolchain::{WASM, WebToolchain},
    tools::{self, Tool},
};
use anyhow::Result;
use std::{
    ffi::OsStr,
    path::{Path, PathBuf, absolute},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Build {
    Quick,
    Release,
}

impl Build {
    pub fn profile(self) -> &'static str {
        match self {
            Self::Quick => "web-dev",
            Self::Release => "web-release",
        }
    }

    pub fn folder(self) -> Result<PathBuf> {
        Ok(WebToolchain::target_folder()?.join(WASM).join(self.profile()))
    }

    pub fn compile(self) -> Result<()> {
        let doing = match self {
            Self::Quick => "Compiling the web game",
            Self::Release => "Compiling and optimising the web release",
        };
        step(doing, WebToolchain::get()?.cargo("build")?.args(["--profile", self.profile()]))
    }
}

pub fn play(port: Option<u16>) -> Result<()> {
    let prepare_art = || {
        tools::build(&[Tool::Baker, Tool::Server])?;
        step("Baking what has changed", Tool::Baker.command()?.arg("--changes"))
    };
    side_by_side(prepare_art, || Build::Quick.compile())?;
    say("Starting the server.");
    run(Tool::Server.command()?.arg(Build::Quick.folder()?).args(port.map(|it| it.to_string())))
}

/// Whether the settings offer full screen, which some portals forbid.
#[derive(Clone, Copy, PartialEq)]
pub enum FullScreen {
    Offered,
    Hidden,
}

/// The game with the data in `content`, unless one of its rooms has a fault.
pub fn export(content: &Path, out: &Path, zip: Option<&Path>, button: FullScreen) -> Result<()> {
    tools::build(&[Tool::RoomTools, Tool::Exporter])?;
    tools::check(content, &[])?;
    Build::Release.compile()?;
    pack(content, out, zip, button)
}

/// The last part of an export. The release and the exporter must have been built.
pub fn pack(content: &Path, out: &Path, zip: Option<&Path>, button: FullScreen) -> Result<()> {
    let mut exporter = Tool::Exporter.command()?;
    exporter.args([Build::Release.folder()?, absolute(content)?, absolute(out)?]);
    exporter.arg(if button == FullScreen::Offered { "yes" } else { "no" });
    step("Packing the release", exporter.args(zip.map(absolute).transpose()?))
}

/// Hands an export to the benchmark in `tests/bench`.
pub fn bench(site: Option<PathBuf>, other: Option<&OsStr>, parts: &[String]) -> Result<()> {
    system::install_for_browsing()?;
    let site = match site {
        Some(site) => site,
        None => {
            let site = target_folder()?.join("benched-site");
            export(&root(), &site, None, FullScreen::Offered)?;
            site
        }
    };
    let mut node = command("node");
    // Both folders are as they were typed.
    node.current_dir(std::env::current_dir()?).arg(root().join("tests/bench/main.js"));
    step("Measuring", node.arg(parts.join(",")).arg(site).args(other))
}
