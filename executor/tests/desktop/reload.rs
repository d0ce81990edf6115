//! Hot reload, from a saved script to the running game.

use crate::Desktop;
use matchy_rules::{Recording, Willingness};
use matchy_tests::Project;
use std::{
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
};

const SOURCES: &str = "game/src";
const SCRIPT: &str = "game/src/places/care/scripts/care_station/mod.rs";

/// The checkout as links, but with a copy of the game's sources to change.
struct Workbench(PathBuf);

impl Workbench {
    /// It is always in the same place, so that the compiler can reuse its last run.
    fn new() -> Self {
        let (checkout, bench) = (Project::committed(), target_folder().join("tmp/workbench"));
        fs::remove_dir_all(&bench).ok();
        for file in checkout.files(SOURCES) {
            fs::create_dir_all(bench.join(&file).parent().unwrap()).unwrap();
            fs::write(bench.join(&file), checkout.read(&file)).unwrap();
        }
        for folder in ["", "game"] {
            for entry in fs::read_dir(checkout.root().join(folder)).unwrap().map(Result::unwrap) {
                let link = bench.join(folder).join(entry.file_name());
                if !link.exists() {
                    symlink(entry.path(), link).unwrap();
                }
            }
        }
        Self(bench)
    }

    fn programs(&self) -> PathBuf {
        self.0.join("programs")
    }

    /// With the engine that is built already. A profile and a folder of its own keep the changed game
    /// from ever passing for the checkout's.
    fn build(&self, package: &str) {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--locked", "--package", package, "--features", "hot-reload"]);
        cargo.args(["--config", "profile.dev.package.matchy-cat.debug=false"]);
        cargo
            .env("CARGO_BUILD_BUILD_DIR", target_folder())
            .env("CARGO_TARGET_DIR", self.programs());
        assert!(cargo.current_dir(&self.0).status().unwrap().success());
    }

    fn replace(&self, file: &str, old: &str, new: &str) {
        let text = fs::read_to_string(self.0.join(file)).unwrap();
        assert_eq!(text.matches(old).count(), 1, "{file} must have {old:?} once");
        fs::write(self.0.join(file), text.replace(old, new)).unwrap();
    }
}

fn target_folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

#[test]
fn a_changed_script_of_any_place_takes_effect_and_the_game_goes_on() {
    let bench = Workbench::new();
    bench.build("matchy-dylib");
    bench.build("executor");
    let program = bench.programs().join("debug/executor");
    let project = Project::copy();
    // The first lesson would put its own cost in place of the station's.
    project.replace("data/tables/board.ron", "cost: 10, ", "");
    let desktop = Desktop::start_program(program.to_str().unwrap(), project);
    let played = desktop.play_a_swap();

    bench.replace(SCRIPT, "cost: Willingness(*self.cost),", "cost: Willingness(*self.cost / 2),");
    bench.build("matchy-dylib");
    desktop.wait_for_output("Reloaded data/rooms/kitchen.rgs");
    let reloaded = desktop.recording(|recording| recording.commands.is_empty());
    let cost = |recording: &Recording| recording.setup.live_station().unwrap().cost;
    assert_eq!([cost(&played), cost(&reloaded)], [20, 10].map(Willingness));
    assert_eq!(reloaded.outcome, played.outcome);
    drop(desktop);

    // On a scratch save, as under the editor's Play button.
    let start = "fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {";
    let report = |what: &str| {
        format!(
            "{start} if let Some((place, _)) = crate::Game::lend::<{what}>(&mut context.plugins) {{"
        )
    };
    let places = [
        (
            "cafe",
            "cafe",
            ["--cafe-day", "3"],
            "session::CafePlace",
            "it.day().0",
            "New code: Some(3)",
        ),
        (
            "toast",
            "corner",
            ["--stage", "first"],
            "stay::ToastPlace",
            "it.toast.affection()",
            "New code: Some(0)",
        ),
    ];
    for (place, script, flags, state, reading, expected) in places {
        let scene = format!("data/places/{place}.rgs");
        let flags = [&["--override-scene", &scene][..], &flags].concat();
        let desktop = Desktop::start_with(program.to_str().unwrap(), &flags, Project::copy());
        desktop.display.window("Matchy Cat");
        let line =
            format!("println!(\"New code: {{:?}}\", place.0.as_ref().map(|it| {reading})); }}");
        let new = report(&format!("crate::places::{place}::{state}")) + &line;
        bench.replace(&format!("{SOURCES}/places/{place}/scripts/{script}.rs"), start, &new);
        bench.build("matchy-dylib");
        desktop.wait_for_output(expected);
        desktop.wait_for_output(&format!("Reloaded {scene}"));
    }
}
