//! The real editor, driven with a mouse and a keyboard as an artist would.
#![cfg(target_os = "linux")]

use fyrox::{core::visitor::Visitor, graph::SceneGraph};
use matchy_cat::scripts::CareStation;
use matchy_sprites::plane;
use matchy_tests::{Display, FIRST_ROOM, Project, Running, find, script_mut};
use std::{
    env,
    process::Command,
    sync::{Mutex, MutexGuard, PoisonError},
};

/// The coordinates below are pixels of the editor's default layout on this screen.
const SCREEN: (u32, u32) = (1440, 810);
const MENU: [&str; 11] = [
    "New Room",
    "Add Station",
    "Add Drop Area",
    "Add Cat Anchor",
    "Add Meter",
    "Switch Orientation",
    "Check Room",
    "Simulate",
    "Generator Costs",
    "Room Order",
    "Export for Web",
];
const PORCH: &str = "data/rooms/sun_porch.rgs";

struct Artist<'a> {
    editor: Running,
    display: Display,
    project: &'a Project,
    /// How much of the editor's log has been waited for.
    read: usize,
    _turn: MutexGuard<'static, ()>,
}

/// One editor at a time: each takes all the processors that it can get.
static TURN: Mutex<()> = Mutex::new(());

impl<'a> Artist<'a> {
    fn open(project: &'a Project, scenes: &[&str]) -> Self {
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let display = Display::start(SCREEN.0, SCREEN.1);
        let editor = display.launch(env!("CARGO_BIN_EXE_editor"), scenes, project.root());
        display.window("FyroxEd");
        Self { editor, display, project, read: 0, _turn }
    }

    /// Does each step, and lets the editor finish with it before the next.
    fn act(&self, steps: &str) {
        for step in steps.split(", ") {
            self.display.xdotool(&step.split(' ').collect::<Vec<_>>()).unwrap();
            self.editor.wait_until_idle();
        }
    }

    fn click(&self, x: usize, y: usize) {
        self.act(&format!("mousemove {x} {y}, click 1"));
    }

    /// The editor never idles while a button is down, so this alone goes by the clock.
    fn drag(&self, path: &[[usize; 2]]) {
        let moves: Vec<_> = path.iter().map(|[x, y]| format!("mousemove {x} {y}")).collect();
        self.act(&format!(
            "{}, mousedown 1 sleep 1.5 {} sleep 1.5 mouseup 1",
            moves[0],
            moves[1..].join(" sleep 1.5 ")
        ));
    }

    fn menu(&self, item: &str) {
        self.click(343, 32);
        self.click(375, 54 + 22 * MENU.iter().position(|&other| other == item).unwrap());
    }

    /// Waits for a new line of the log.
    #[track_caller]
    fn expect(&mut self, words: &str) {
        self.read += Display::wait_for(words, || {
            // An editor that nobody touches falls asleep.
            self.display.xdotool(&[
                "mousemove_relative",
                "0",
                "1",
                "mousemove_relative",
                "--",
                "0",
                "-1",
            ]);
            Some(self.project.read("output.log")[self.read..].find(words)? + words.len())
        });
        self.editor.wait_until_idle();
    }

    /// Saves, and returns the station's cost and height as the file has them.
    fn save(&mut self) -> (u32, f32) {
        self.click(17, 32);
        self.click(62, 159);
        self.expect("successfully saved");
        self.expect("Check Room: ");
        let mut graph = self.project.scene(PORCH).graph;
        (
            *script_mut::<CareStation>(&mut graph, "FoodStation").cost,
            -plane::position(&graph, find(&graph, "FoodStation")).y,
        )
    }

    fn screenshot(&self, name: &str) {
        self.display.screenshot(&format!("editor-{name}"));
    }
}

impl Drop for Artist<'_> {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.screenshot(&format!(
                "failed-{}",
                std::thread::current().name().unwrap_or_default()
            ));
        }
    }
}

#[test]
fn an_artist_builds_a_room_and_the_exported_game_takes_the_cat_at_the_new_place_and_cost() {
    let project = Project::copy();
    let mut artist = Artist::open(&project, &[]);
    artist.expect("Check Room: No faults");
    artist.menu("New Room");
    artist.act("type --delay 100 Sun, key space, type --delay 100 Porch");
    artist.click(718, 442);
    artist.expect("Check Room: No faults");

    artist.click(668, 436);
    artist.act("key Delete");
    artist.menu("Check Room");
    artist.expect("no station serves its need, Hunger");
    artist.menu("Add Station");
    assert_eq!(artist.save(), (20, -4.0));

    artist.drag(&[[668, 400], [668, 390], [668, 378]]);
    artist.click(1300, 425);
    artist.act("key End, key BackSpace, key BackSpace, key 1, key 0, key Return");
    artist.click(774, 656);
    let (cost, height) = artist.save();
    assert!(cost == 20 && height > 20.0, "undo took back only the cost: {cost}, {height}");
    artist.click(800, 656);
    assert_eq!(artist.save(), (10, height));
    artist.screenshot("station");

    artist.menu("Switch Orientation");
    let landscape = project.read(PORCH);
    artist.menu("Simulate");
    artist.expect("too short");
    artist.screenshot("simulate");
    artist.save();
    assert!(project.read(PORCH) == landscape, "the preview is not saved");

    artist.menu("Generator Costs");
    artist.click(935, 334);
    artist.act("key End, key BackSpace, key 4, key Return");
    artist.screenshot("costs");
    artist.click(718, 485);
    artist.menu("Room Order");
    artist.click(856, 380);
    drop(artist);

    let mut artist = Artist::open(&project, &[]);
    artist.expect("Check Room: No faults");
    assert_eq!(artist.save(), (10, height));
    artist.menu("Export for Web");
    artist.expect("The site is in the folder");
    drop(artist);
    let mut browser = Command::new("node");
    browser.arg("tests/browser/artists-room.js").current_dir(Project::committed().root());
    browser
        .env("SITE", project.root().join("dist"))
        .env("SCREENSHOTS", matchy_tests::screenshot_folder());
    assert!(browser.env("RAISED", (height + 4.0).to_string()).status().unwrap().success());
}

#[test]
fn each_addition_is_one_undo_step_and_a_click_on_a_finding_selects_its_node() {
    let project = Project::copy();
    project
        .edit("data/templates/room.rgs", |graph| graph.remove_node(find(graph, "BlueMilkMeter")));
    project.write(PORCH, project.read("data/templates/room.rgs"));
    let nodes = || project.scene(PORCH).graph.linear_iter().count();
    let mut artist = Artist::open(&project, &[PORCH]);
    artist.expect("Meter script that shows BlueMilk");
    artist.menu("Add Meter");
    artist.save();
    assert_eq!(room_tools::check(project.root(), PORCH.as_ref(), None).faults, []);

    let before = nodes();
    artist.click(668, 436);
    for (item, added) in [("Add Drop Area", 1), ("Add Cat Anchor", 1)] {
        artist.menu(item);
        artist.save();
        let mut graph = project.scene(PORCH).graph;
        let station = script_mut::<CareStation>(&mut graph, "FoodStation").clone();
        let wired = if item == "Add Drop Area" { *station.drop_area } else { *station.anchor };
        assert!(
            nodes() == before + added && graph[wired].resource().is_none(),
            "{item} is wired to the station"
        );
        artist.click(774, 656);
        artist.save();
        assert_eq!(
            (nodes(), room_tools::check(project.root(), PORCH.as_ref(), None).faults),
            (before, Vec::new())
        );
    }

    // A second station is dragged in from the asset browser, off the top of the portrait screen.
    artist.click(66, 729);
    artist.drag(&[[423, 730], [440, 700], [640, 400], [668, 320], [668, 300]]);
    artist.save();
    let graph = project.scene(PORCH).graph;
    let stations: Vec<_> =
        graph.linear_iter().filter(|node| node.has_script::<CareStation>()).collect();
    assert!(stations.len() == 2 && stations[0].parent() == stations[1].parent());
    assert_eq!(stations[1].try_get_script::<CareStation>().unwrap().definition().id, "brush");
    artist.click(500, 170);
    artist.click(840, 440);
    artist.screenshot("findings");

    artist.menu("Add Drop Area");
    artist.save();
    let graph = project.scene(PORCH).graph;
    let added = graph
        .linear_iter()
        .find(|node| node.name() == "DropArea" && node.resource().is_none())
        .unwrap();
    assert_eq!(
        graph[added.parent()].try_get_script::<CareStation>().unwrap().definition().id,
        "brush",
        "the finding selected it"
    );
}

#[test]
fn opening_and_saving_each_committed_scene_loses_nothing() {
    let project = Project::copy();
    let files: Vec<_> =
        project.files("data").into_iter().filter(|file| file.ends_with(".rgs")).collect();
    let contents = |file: &str| {
        let mut visitor = Visitor::new();
        project.scene(file).save("Scene", &mut visitor).unwrap();
        // What follows the nodes holds only the place of the editor's camera.
        let text = visitor.save_ascii_to_string();
        // Maps are written in any order, so compare lines without their item numbers.
        let unnumbered = |line: &str| {
            line.trim().trim_start_matches("Item").trim_start_matches(char::is_numeric).to_owned()
        };
        let mut lines: Vec<_> =
            text.split("SoundContext").next().unwrap().lines().map(unnumbered).collect();
        // The editor's own nodes pass through the holes of the pool, which changes only its records.
        let records = ["FreeStack[", "Records[", "[Generation<", "Payload[IsSome<u8:0>]", "{", "}"];
        lines.retain(|line| !records.iter().any(|start| line.starts_with(start)));
        lines.sort();
        lines
    };
    let before: Vec<_> = files.iter().map(|file| contents(file)).collect();
    // The editor renders every open scene, which software GL cannot do for all of them at once.
    for batch in files.chunks(3) {
        let artist = Artist::open(&project, &batch.iter().map(String::as_str).collect::<Vec<_>>());
        Display::wait_for("every scene to be saved", || {
            artist.click(17, 32);
            artist.click(52, 209);
            let log = project.read("output.log");
            batch
                .iter()
                .all(|file| log.contains(&format!("{file} was successfully saved")))
                .then_some(())
        });
    }
    for (file, before) in files.iter().zip(before) {
        let after = contents(file);
        assert_eq!(before.iter().zip(&after).find(|(old, new)| old != new), None, "{file}");
        assert_eq!(before.len(), after.len(), "{file}");
    }
}

#[test]
fn a_menu_that_is_changed_in_the_editor_still_passes_the_check() {
    let (project, card) = (Project::copy(), "data/ui/card.ui");
    let mut artist = Artist::open(&project, &[card]);
    artist.expect(card);
    artist.click(100, 256);
    artist.click(1330, 179);
    artist.act("key Home, key Delete, key Delete, key 7, key Return");
    artist.screenshot("menu");
    artist.click(17, 32);
    artist.click(62, 159);
    artist.expect("successfully saved");
    let narrowed = |project: &Project| project.read(card).matches("Width[Value<f32:78>").count();
    assert_eq!((narrowed(&Project::committed()), narrowed(&project)), (0, 1));
    assert_eq!(room_tools::check(project.root(), FIRST_ROOM.as_ref(), None).faults, []);
}
