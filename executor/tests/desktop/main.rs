//! The desktop game in a real window.
#![cfg(target_os = "linux")]

mod reload;

use matchy_cat::{content::GENERATORS, scripts::CareStation};
use matchy_rules::{ColourAmount, Need, Recording, Save, Swap, Willingness};
use matchy_tests::{Display, Project, Running, script_mut};
use std::os::unix::fs::PermissionsExt;

const GAME: &str = env!("CARGO_BIN_EXE_executor");

struct Desktop {
    game: Running,
    display: Display,
    project: Project,
}

impl Desktop {
    fn start(project: Project) -> Self {
        Self::start_program(GAME, project)
    }

    fn start_program(program: &str, project: Project) -> Self {
        Self::start_with(program, &["--seed", "1", "--save", "save.ron"], project)
    }

    fn start_with(program: &str, flags: &[&str], project: Project) -> Self {
        let display = Display::start(1400, 800);
        let game = display.launch(program, flags, project.root());
        Self { game, display, project }
    }

    /// Presses F9 until the game hands out a recording of which `wanted` is true.
    fn recording(&self, wanted: impl Fn(&Recording) -> bool) -> Recording {
        Display::wait_for("a recording", || {
            self.display.xdotool(&["key", "F9", "sleep", "0.5"]);
            let file =
                self.project.files(".").into_iter().find(|file| file.contains("recording-"))?;
            let recording = Recording::parse(self.project.read(&file).as_bytes()).unwrap();
            self.project.remove(&file);
            Some(recording).filter(&wanted)
        })
    }

    /// Makes the swap that the hint would suggest.
    fn play_a_swap(&self) -> Recording {
        let window = self.display.window("Matchy Cat");
        let challenge = self.recording(|_| true).replay(|_, _| {}).unwrap();
        // The browser's tests expect the same of this seed.
        assert_eq!(challenge.board().to_rows()[..2], ["RGORRPO", "BYBYRYR"]);
        let Swap { from, to } = challenge.helpful_swap().unwrap();
        let [from, to] = [from, to].map(|cell| {
            let [x, y] = [595 + 89 * cell.column, 126 + 89 * cell.row];
            format!("mousemove --window {window} {x} {y}")
        });
        let drag = format!("{from} mousedown 1 {to} mouseup 1");
        self.display.xdotool(&drag.split(' ').collect::<Vec<_>>());
        self.recording(|recording| recording.commands.contains(&matchy_rules::Command::Settle))
    }

    fn wait_for_output(&self, words: &str) {
        Display::wait_for(words, || self.project.read("output.log").contains(words).then_some(()));
    }
}

#[test]
fn a_deleted_prefab_is_named_in_the_terminal() {
    let project = Project::copy();
    project.remove("data/prefabs/board.rgs");
    let mut desktop = Desktop::start(project);
    assert_eq!(
        Display::wait_for("the game to stop", || desktop.game.0.try_wait().unwrap()).code(),
        Some(1)
    );
    desktop.wait_for_output("data/prefabs/board.rgs: it cannot be read");
}

#[test]
fn the_art_is_baked_saved_tables_art_and_prefabs_reload_and_a_broken_table_keeps_the_old_values() {
    let project = Project::copy();
    project.remove("baked/atlas/sprites.ron");
    let desktop = Desktop::start(project);
    let (played, project) = (desktop.play_a_swap(), &desktop.project);
    assert!(played.outcome.bank.values().any(|&held| held >= ColourAmount(3)));
    assert_eq!(played.replay(|_, _| {}).unwrap().bookmark(), played.outcome);

    let line = project.replace(GENERATORS, "reward: 10", "rewart: 20");
    desktop.wait_for_output(&format!("Keeping the old values. {GENERATORS}, line {line},"));
    assert_eq!(desktop.recording(|_| true), played);

    project.replace(GENERATORS, "rewart", "reward");
    let reloaded =
        desktop.recording(|recording| recording.setup.generators[0].reward == Willingness(20));
    assert_eq!(reloaded.outcome, played.outcome, "the challenge goes on");

    project.write(
        "data/art/paw.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>"#,
    );
    project.replace(GENERATORS, "generators/pat_head", "paw");
    desktop.recording(|recording| recording.setup.generators[0].icon == "paw");

    project.edit("data/prefabs/food_station.rgs", |graph| {
        *script_mut::<CareStation>(graph, "FoodStation").duration = 3.25
    });
    desktop.recording(|recording| recording.setup.live_station().unwrap().duration.0 == 3.25);
}

#[test]
fn flags_start_the_game_at_a_later_stage() {
    let flags = ["--override-scene", "data/rooms/garden.rgs", "--stage", "late", "--need", "Play"];
    let recording = Desktop::start_with(GAME, &flags, Project::copy()).recording(|_| true);
    let (setup, deck) = (&recording.setup, &recording.opening.tally.deck);
    assert_eq!((setup.need, setup.generators.len(), deck.len()), (Need::Play, 3, 3));
}

#[test]
fn a_saved_ink_file_shows_in_the_running_game_at_the_same_scene() {
    let project = Project::copy();
    let at_dobs_scene =
        r#"(now:(seed:1,day:1,finished:["mon_garrow"]),is_at_title:false,mornings:[])"#;
    project.write(
        "save.ron.cafe",
        format!("(version:2,data:(slots:(Some({at_dobs_scene}),None,None)))"),
    );
    project.write("save.ron.shell", r#"(version:1,data:(place:Some("cafe")))"#);
    let desktop = Desktop::start(project);
    let read_until = |saved: &str| {
        Display::wait_for(saved, || {
            desktop.display.xdotool(&["mousemove", "700", "300", "click", "1", "sleep", "0.2"]);
            Some(desktop.project.read("save.ron.cafe")).filter(|it| it.contains(saved))
        })
    };
    read_until(r#"knot:"mon_dob",steps:[Next"#);

    let question = "* [Hours ago. You're safe. #warm]";
    let ending = format!("@recap Rewritten.\n@leave dob\n-> DONE\n{question}");
    desktop.project.replace("data/cafe/story/day1.ink", question, &ending);
    desktop.wait_for_output("Reloaded data/places/cafe.rgs");
    let saved = read_until("Rewritten.");
    assert!(saved.contains(r#"recaps:{1:["Rewritten."]}"#), "no other scene was played: {saved}");
}

#[test]
fn the_keyboard_exports_from_the_settings_and_imports_through_the_file_dialog() {
    let project = Project::copy();
    let import = matchy_tests::veteran(&project, Need::Play).to_text().unwrap();
    project.write("chosen.ron", import);
    // With no desktop portal to ask, the dialog is zenity's.
    project.write("zenity", "#!/bin/sh\necho \"$PWD/chosen.ron\"\n");
    let launcher =
        format!("#!/bin/sh\nPATH=$PWD DBUS_SESSION_BUS_ADDRESS=disabled: exec {GAME} \"$@\"\n");
    project.write("game", launcher);
    let [_, game] = ["zenity", "game"].map(|program| {
        let path = project.root().join(program);
        std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
        path.to_string_lossy().into_owned()
    });
    let desktop = Desktop::start_program(&game, project);
    let board = desktop.play_a_swap().outcome.board;
    let press = |keys: &str| {
        keys.split(' ').for_each(|key| _ = desktop.display.xdotool(&["key", key]));
        // A recording is handed out at once, so two of them have a few frames between them.
        (0..2).for_each(|_| _ = desktop.recording(|_| true));
    };
    press("Tab shift+Tab Return");
    press("shift+Tab shift+Tab shift+Tab shift+Tab Return");
    desktop.wait_for_output("Wrote matchy-cat-save-1.ron");
    desktop.display.screenshot("desktop-export");
    let saved = |file| Save::parse(desktop.project.read(file).as_bytes()).unwrap();
    assert_eq!(saved("matchy-cat-save-1.ron").under_way.unwrap().board, board);
    press("Tab Return");
    desktop.display.screenshot("desktop-import");
    press("Left Return");
    Display::wait_for("the import", || (saved("save.ron").affection == 30).then_some(()));
}
