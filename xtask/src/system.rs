//! System packages, by their Debian names.

use crate::{
    project::root,
    steps::{ask, command, is_on_path, step},
};
use anyhow::{Result, bail};
use std::{fs, process::Command};

/// What the engine needs to build and open a window on Linux.
pub const DESKTOP: &[&str] = &[
    "pkg-config",
    "libasound2-dev",
    "libudev-dev",
    "libxkbcommon-dev",
    "libxkbcommon-x11-0",
    "libgl1-mesa-dri",
    "libgl1",
    "libegl1",
    "libxcursor1",
    "libxi6",
    "libxrandr2",
    "libxcb-shape0-dev",
    "libxcb-xfixes0-dev",
];

/// The programs that the tests run, and the package that has each.
const TEST_PROGRAMS: &[(&str, &str)] = &[
    ("Xvfb", "xvfb"),
    ("xdotool", "xdotool"),
    ("openbox", "openbox"),
    ("scrot", "scrot"),
    ("firefox-esr", "firefox-esr"),
    ("WebKitWebDriver", "webkit2gtk-driver"),
];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const NODE: &[(&str, &str)] = &[("node", "nodejs"), (NPM, "npm")];

pub fn install_for_tests() -> Result<()> {
    install(&DESKTOP.iter().copied().chain(absent(TEST_PROGRAMS)).collect::<Vec<_>>())?;
    install_for_browsing()
}

/// Chromium, and what drives it.
pub fn install_for_browsing() -> Result<()> {
    let browser = std::env::var_os("CHROMIUM").is_none().then_some(("chromium", "chromium"));
    install(&absent(NODE).chain(absent(browser.as_slice())).collect::<Vec<_>>())?;
    let saved_at = |file| fs::metadata(root().join(file)).and_then(|it| it.modified()).ok();
    // npm writes the first of these last.
    if saved_at("node_modules/.package-lock.json") >= saved_at("package-lock.json") {
        return Ok(());
    }
    step("Installing the JavaScript tools", npm().args(["ci", "--no-audit", "--no-fund"]))
}

pub fn npm() -> Command {
    command(NPM)
}

fn absent<'a>(programs: &'a [(&str, &'static str)]) -> impl Iterator<Item = &'static str> + 'a {
    programs.iter().filter(|(program, _)| !is_on_path(program)).map(|it| it.1)
}

pub fn install(packages: &[&str]) -> Result<()> {
    if !is_on_path("apt-get") {
        if cfg!(target_os = "linux") && !packages.is_empty() {
            eprintln!(
                "If a build fails, install your system's equivalents of: {}",
                packages.join(" ")
            );
        }
        return Ok(());
    }
    let missing: Vec<_> =
        packages.iter().copied().filter(|package| !is_installed(package)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let list = missing.join(" ");
    if ask(command("id").arg("-u")).as_deref() != Some("0") {
        bail!(
            "some system packages are missing. Install them with:\n\n    sudo apt-get update && sudo apt-get install {list}"
        );
    }
    step("Updating the list of system packages", command("apt-get").arg("update"))?;
    step(
        &format!("Installing {list}"),
        command("apt-get")
            .args(["install", "--yes"])
            .args(missing)
            .env("DEBIAN_FRONTEND", "noninteractive"),
    )
}

fn is_installed(package: &str) -> bool {
    let status =
        ask(command("dpkg-query").args(["--show", "--showformat=${db:Status-Status}\n", package]));
    status.is_some_and(|status| status.lines().any(|line| line == "installed"))
}
