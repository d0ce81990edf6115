//! Every check and test.

use crate::{
    export,
    project::{command, root, run, target_folder},
    site::Build,
    system,
    toolchain::WebToolchain,
    tools::{self, HOT_RELOAD},
};
use anyhow::{Result, anyhow};
use std::{process::Command, thread};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

fn cargo(subcommand: &str) -> Command {
    let mut cargo = command("cargo");
    cargo.args([subcommand, "--locked"]);
    cargo
}

pub fn run_all() -> Result<()> {
    system::install_for_tests()?;
    let web = WebToolchain::get()?;
    run(command("cargo").args(["fmt", "--all", "--check"]))?;
    run(command("npm").args(["run", "lint"]))?;

    // Side by side, because each has long stretches that use one processor.
    thread::scope(|scope| {
        let web = scope.spawn(|| lint_and_build_web(&web));
        lint_and_build_desktop().and(web.join().map_err(|_| anyhow!("the web build panicked"))?)
    })?;

    let target = target_folder()?;
    let (exported, screenshots) = (target.join("tested-site"), target.join("screenshots"));
    export::write(&export::release(&root())?, &exported)?;
    run(cargo("test").arg("--workspace").env("SCREENSHOTS", &screenshots))?;
    tools::build_scripts()?;
    run(cargo("test")
        // In the library's own profile, or the two would disagree about their shared types.
        .args(["--profile", "dev", "--package", "executor", "--test", "window"])
        .args(HOT_RELOAD)
        .arg("rebuilt_library"))?;
    run(command("npm").arg("test").env("SITE", exported).env("SCREENSHOTS", &screenshots))?;
    println!("Everything passed. The screenshots are in {}", screenshots.display());
    Ok(())
}

fn lint_and_build_web(web: &WebToolchain) -> Result<()> {
    // In the release's profile, so that the two share their compiled macros.
    run(web.cargo("clippy")?.args(["--profile", Build::Release.profile()]).args(DENY_WARNINGS))?;
    export::pack(&root()).map(drop)
}

fn lint_and_build_desktop() -> Result<()> {
    run(cargo("clippy").args(["--workspace", "--all-targets"]).args(DENY_WARNINGS))?;
    run(cargo("clippy")
        .args(["--workspace", "--all-targets"])
        .args(HOT_RELOAD)
        .args(DENY_WARNINGS))?;
    run(cargo("test").args(["--workspace", "--no-run"]))
}
