//! The checks and the tests: all of them, the quick ones, or those of one area.

use crate::{
    project::{root, target_folder},
    steps::{command, say, side_by_side, step, summary},
    system,
    toolchain::WebToolchain,
    tools::{self, Tool},
    web::{self, Build, FullScreen},
};
use anyhow::{Context, Result, anyhow, ensure};
use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
};

const DENY_WARNINGS: [&str; 3] = ["--", "--deny", "warnings"];
const SCENE_TESTS: &str = "tests/tests/scenes";
const BROWSER_TESTS: &str = "tests/browser";
/// The browser tests that need an export with a second place.
const DOOR_TESTS: &str = "doors";
/// The one Rust test that needs the web release.
const EXPORTING_TEST: &str = "an_artist_builds_a_room";
/// The scene tests of the quick tier. A new file is left out, so that the tier stays quick.
const QUICK_SCENES: &str =
    "acceptance committed guidance handling imports input keys layout saving settings tables";

enum Area {
    Quick,
    Lint,
    /// The arguments that pick its tests.
    Cargo(&'static [&'static str]),
    Editor,
    Scene(String),
    Browser(String),
}

/// The scene tests and the browser tests are an area for each file.
fn areas() -> Result<Vec<(String, Area)>> {
    let named = [
        ("quick", Area::Quick),
        ("lint", Area::Lint),
        ("rules", Area::Cargo(&["--test", "rules"])),
        ("tools", Area::Cargo(&["--lib", "--bins", "--test", "bake", "--test", "commands"])),
        ("desktop", Area::Cargo(&["--test", "desktop"])),
        ("editor", Area::Editor),
        ("cafe", Area::Cargo(&["--test", "cafe"])),
        ("toast", Area::Cargo(&["--test", "toast"])),
    ];
    let mut areas = Vec::from_iter(named.map(|(name, area)| (name.into(), area)));
    let scenes = stems(SCENE_TESTS, ".rs")?.into_iter().filter(|name| name != "main");
    areas.extend(scenes.map(|name| (name.clone(), Area::Scene(name))));
    let pages = stems(BROWSER_TESTS, ".test.js")?.into_iter();
    areas.extend(pages.map(|name| (format!("web-{name}"), Area::Browser(name))));
    Ok(areas)
}

fn stems(folder: &str, end: &str) -> Result<Vec<String>> {
    let files = fs::read_dir(root().join(folder)).context(folder.to_owned())?.flatten();
    let mut stems: Vec<String> =
        files.filter_map(|it| Some(it.file_name().to_str()?.strip_suffix(end)?.into())).collect();
    stems.sort();
    Ok(stems)
}

pub fn run(names: &[PathBuf]) -> Result<()> {
    let areas = areas()?;
    let known = Vec::from_iter(areas.iter().map(|it| it.0.as_str())).join(" ");
    if names == [Path::new("list")] {
        println!("{known}");
        return Ok(());
    }
    let find = |name: &PathBuf| {
        let area = areas.iter().find(|(known, _)| name == Path::new(known)).map(|it| &it.1);
        area.with_context(|| format!("there is no area {name:?}. There are: {known}"))
    };
    let chosen = names.iter().map(find).collect::<Result<Vec<_>>>()?;
    ensure!(cfg!(target_os = "linux"), "the tests need Linux");
    system::install_for_tests()?;
    report(if chosen.is_empty() {
        everything()
    } else {
        chosen.into_iter().try_for_each(Area::run)
    })
}

pub fn soak() -> Result<()> {
    system::install_for_tests()?;
    let scenes = step("Soaking the scenes", cargo_test(&["--test", "scenes"])?.env("SOAK", "1"));
    let browser = browser_tests(&["monkey".into()])
        .and_then(|mut npm| step("Soaking in Chromium", npm.env("SOAK", "1")));
    report(scenes.and(browser))
}

fn report(outcome: Result<()>) -> Result<()> {
    eprintln!("\n{}\n", summary());
    outcome?;
    say(&format!("It all passed. The screenshots are in {}", screenshots()?.display()));
    Ok(())
}

impl Area {
    fn run(&self) -> Result<()> {
        match self {
            Self::Quick => {
                check_formatting()?;
                step("Testing the rules", &mut cargo_test(&["--test", "rules"])?)?;
                let mut others = stems(SCENE_TESTS, ".rs")?;
                others.retain(|name| !QUICK_SCENES.split(' ').any(|quick| quick == name));
                let mut tests = cargo_test(&["--test", "scenes", "--"])?;
                tests.args(others.iter().map(|name| format!("--skip={name}::")));
                step(&format!("Testing these scenes: {QUICK_SCENES}"), &mut tests)
            }
            Self::Lint => check_formatting().and_then(|()| side_by_side(lint_web, lint_desktop)),
            Self::Cargo(targets) => step("Testing", &mut cargo_test(targets)?),
            Self::Editor => step("Testing the editor", &mut cargo_test(&["--test", "editor"])?),
            Self::Scene(name) => {
                step("Testing", &mut cargo_test(&["--test", "scenes", &format!("{name}::")])?)
            }
            Self::Browser(name) => test_in_browser(std::slice::from_ref(name)),
        }
    }
}

/// Optimising the release keeps one processor busy for minutes, so the Rust tests do not wait for it.
fn everything() -> Result<()> {
    check_formatting()?;
    WebToolchain::get()?;
    let web = || {
        lint_web()?;
        test_in_browser(&stems(BROWSER_TESTS, ".test.js")?)
    };
    let desktop = || {
        lint_desktop()?;
        step("Compiling the tests", tools::cargo("test").arg("--no-run"))?;
        tools::check(&root(), &[])?;
        let mut others = cargo_test(&["--no-fail-fast", "--", "--skip", EXPORTING_TEST])?;
        let mut exporting = cargo_test(&["--test", "editor", EXPORTING_TEST])?;
        let outcome = step("Running the Rust tests", &mut others);
        // This waits for the other side's build, which could outlast that test's patience.
        Build::Release.compile()?;
        outcome.and(step("Building and exporting a room in the editor", &mut exporting))
    };
    side_by_side(web, desktop)
}

fn check_formatting() -> Result<()> {
    step("Checking the formatting", command("cargo").args(["fmt", "--all", "--check"]))
}

fn lint_web() -> Result<()> {
    step("Linting the JavaScript", system::npm().args(["run", "lint"]))?;
    // In the release's profile, so that the two share their compiled macros.
    let mut clippy = WebToolchain::get()?.cargo("clippy")?;
    step(
        "Linting the web game",
        clippy.args(["--profile", Build::Release.profile()]).args(DENY_WARNINGS),
    )
}

fn lint_desktop() -> Result<()> {
    let mut clippy = tools::cargo("clippy");
    step("Linting the Rust", clippy.args(["--all-targets", "--all-features"]).args(DENY_WARNINGS))
}

fn screenshots() -> Result<PathBuf> {
    Ok(target_folder()?.join("screenshots"))
}

fn cargo_test(arguments: &[&str]) -> Result<Command> {
    let mut cargo = tools::cargo("test");
    cargo.args(arguments).env("SCREENSHOTS", screenshots()?);
    Ok(cargo)
}

fn test_in_browser(names: &[String]) -> Result<()> {
    let mut npm = browser_tests(names)?;
    // Minutes of the Rust tests' output may follow, so the error says again what failed and why.
    step("Testing in browsers", &mut npm).map_err(|error| {
        let log = browser_log().and_then(|file| Ok(fs::read_to_string(file)?)).unwrap_or_default();
        anyhow!("{error:#}{}", log.split_once("failing tests:").unwrap_or_default().1)
    })
}

fn browser_log() -> Result<PathBuf> {
    Ok(target_folder()?.join("browser-tests.log"))
}

/// Exports the site, and returns the command that tests it.
fn browser_tests(names: &[String]) -> Result<Command> {
    Build::Release.compile()?;
    tools::build(&[Tool::Exporter])?;
    let site = target_folder()?.join("tested-site");
    web::pack(&root(), &site, None, FullScreen::Offered)?;
    let mut npm = system::npm();
    if names.iter().any(|name| name == DOOR_TESTS) {
        let [project, site] = ["porch-project", "porch-site"].map(|name| site.with_file_name(name));
        step("Adding a second place", Tool::PorchProject.built()?.arg(&project))?;
        // This export also tries the switch for portals.
        web::pack(&project, &site, None, FullScreen::Hidden)?;
        npm.env("PORCH_SITE", site);
    }
    npm.args(["test", "--", "--test-reporter-destination=stdout", "--test-reporter=spec"]);
    npm.arg("--test-reporter-destination").arg(browser_log()?);
    npm.args(names.iter().map(|it| format!("{BROWSER_TESTS}/{it}.test.js")));
    npm.env("SITE", site).env("SCREENSHOTS", screenshots()?);
    Ok(npm)
}
