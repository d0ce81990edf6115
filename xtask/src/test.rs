//! Every check and test.

use crate::{
    export,
    project::{command, root, run, target_folder},
    system,
    toolchain::WebToolchain,
    tools,
};
use anyhow::Result;

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];

pub fn run_all() -> Result<()> {
    system::install_for_tests()?;
    let web = WebToolchain::get()?;
    run(command("npm").args(["ci", "--no-audit", "--no-fund"]))?;

    run(command("cargo").args(["fmt", "--all", "--check"]))?;
    run(command("npm").args(["run", "lint"]))?;
    run(command("cargo")
        .args(["clippy", "--locked", "--workspace", "--all-targets"])
        .args(DENY_WARNINGS))?;
    run(command("cargo")
        .args(["clippy", "--locked", "--workspace"])
        .args(tools::HOT_RELOAD)
        .args(DENY_WARNINGS))?;
    run(web.cargo("clippy")?.args(DENY_WARNINGS))?;

    let target = target_folder()?;
    let (exported, screenshots) = (target.join("tested-site"), target.join("screenshots"));
    // Before the tests, one of which exports from the editor and would wait for this build.
    export::release(&root(), &exported)?;
    run(command("cargo")
        .args(["test", "--locked", "--workspace"])
        .env("SCREENSHOTS", &screenshots))?;
    tools::build_scripts()?;
    run(command("cargo")
        .args(["test", "--locked", "--package", "executor"])
        .args(tools::HOT_RELOAD)
        .arg("rebuilt_library"))?;
    run(command("npm").arg("test").env("SITE", exported).env("SCREENSHOTS", &screenshots))?;
    println!("Everything passed. The browser's screenshots are in {}", screenshots.display());
    Ok(())
}
