//! The real editor, driven with a mouse and a keyboard as an artist would.
#![cfg(target_os = "linux")]

mod artist;
mod habits;
mod whole_game;

use artist::{Artist, Point};
use fyrox::{core::visitor::Visitor, graph::SceneGraph};
use matchy_cat::scripts::{Board, CareStation, Door, DrinkStation, Seat};
use matchy_sprites::plane;
use matchy_tests::{CAFE, Display, FIRST_ROOM, Project, find, script_mut};
use std::process::Command;

const PORCH: &str = "data/rooms/sun_porch.rgs";

/// Saves, and returns the station's cost and height as the file has them.
fn save_porch(artist: &mut Artist) -> (u32, f32) {
    artist.save();
    artist.expect("Check Room: ");
    let mut graph = artist.project.scene(PORCH).graph;
    (
        *script_mut::<CareStation>(&mut graph, "FoodStation").cost,
        -plane::position(&graph, find(&graph, "FoodStation")).y,
    )
}

/// A point in the viewport, so many pixels above a node.
fn above(artist: &Artist, node: &str, pixels: i32) -> Point {
    let [x, y] = artist.find("Viewport", node).at();
    [x, y - pixels]
}

/// `xtask/src/test.rs` runs it last, by the start of its name.
#[test]
fn an_artist_builds_a_room_and_the_exported_game_takes_the_cat_at_the_new_place_and_cost() {
    let project = Project::copy();
    // The first lesson would put its own cost in place of the station's.
    project.replace("data/tables/board.ron", "cost: 10, ", "");
    let mut artist = Artist::open(&project, &[]);
    artist.expect("Check Room: No faults");
    artist.menu("New Room");
    artist.act("type Sun, key space, type Porch");
    artist.click("New Room", "Create");
    artist.expect("Check Room: No faults");

    artist.click_at(above(&artist, "FoodStation", 12));
    artist.act("key Delete");
    artist.menu("Check Room");
    artist.expect("no station serves its need, Hunger");
    artist.menu("Add Station");
    assert_eq!(save_porch(&mut artist), (20, -4.0));

    // By the green arrow.
    artist.drag(&[45, 55, 67].map(|pixels| above(&artist, "FoodStation", pixels)));
    artist.fill(&artist.field("Inspector", "Cost"), "10");
    artist.choose("Edit", "Undo");
    let (cost, height) = save_porch(&mut artist);
    assert!(cost == 20 && height > 20.0, "undo took back only the cost: {cost}, {height}");
    artist.choose("Edit", "Redo");
    assert_eq!(save_porch(&mut artist), (10, height));
    artist.screenshot("station");

    artist.menu("Switch Orientation");
    let landscape = project.read(PORCH);
    artist.menu("Simulate");
    artist.expect("too short");
    artist.screenshot("simulate");
    save_porch(&mut artist);
    assert!(project.read(PORCH) == landscape, "the preview is not saved");

    artist.menu("Generator Costs");
    let [column, row] = ["RedFish", "pat_head"].map(|it| artist.find("Generator Costs", it).at());
    artist.fill(&artist.nearest("Generator Costs", None, [column[0], row[1]]), "4");
    artist.screenshot("costs");
    artist.click("Generator Costs", "Save");
    artist.menu("Room Order");
    let first = artist.find("Room Order", "First*").at();
    artist.click_at(artist.nearest("Room Order", Some("Choose"), first).at());
    drop(artist);

    let mut artist = Artist::open(&project, &[]);
    artist.expect("Check Room: No faults");
    assert_eq!(save_porch(&mut artist), (10, height));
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
    project.add_porch("ui/rosette");
    let nodes = || project.scene(PORCH).graph.linear_iter().count();
    let mut artist = Artist::open(&project, &[PORCH]);
    artist.expect("Meter script that shows BlueMilk");
    artist.menu("Add Meter");
    save_porch(&mut artist);
    assert_eq!(room_tools::check(project.root(), PORCH.as_ref(), None).faults, []);

    let before = nodes();
    artist.click_at(above(&artist, "FoodStation", 12));
    for (item, added) in [("Add Drop Area", 1), ("Add Cat Anchor", 1)] {
        artist.menu(item);
        save_porch(&mut artist);
        let mut graph = project.scene(PORCH).graph;
        let station = script_mut::<CareStation>(&mut graph, "FoodStation").clone();
        let wired = if item == "Add Drop Area" { *station.drop_area } else { *station.anchor };
        assert!(
            nodes() == before + added && graph[wired].resource().is_none(),
            "{item} is wired to the station"
        );
        artist.choose("Edit", "Undo");
        save_porch(&mut artist);
        assert_eq!(
            (nodes(), room_tools::check(project.root(), PORCH.as_ref(), None).faults),
            (before, Vec::new())
        );
    }

    artist.menu("Add Door");
    save_porch(&mut artist);
    artist.screenshot("door");
    assert_eq!(*script_mut::<Door>(&mut project.scene(PORCH).graph, "Door/Frame").place, "porch");
    artist.choose("Edit", "Undo");

    // A second station is dragged in from the asset browser, off the top of the portrait screen.
    artist.click("Folders", "/prefabs");
    // By its picture, which is above its name.
    let [x, y] = artist.find("Folder Content", "brush_station*").at();
    let y = y - 40;
    let [near, over, end] = [45, 125, 145].map(|pixels| above(&artist, "FoodStation", pixels));
    artist.drag(&[[x, y], [x + 17, y - 30], near, over, end]);
    save_porch(&mut artist);
    let graph = project.scene(PORCH).graph;
    let stations: Vec<_> =
        graph.linear_iter().filter(|node| node.has_script::<CareStation>()).collect();
    assert!(stations.len() == 2 && stations[0].parent() == stations[1].parent());
    assert_eq!(stations[1].try_get_script::<CareStation>().unwrap().definition().id, "brush");
    artist.click_at(above(&artist, "Cat", 20));
    artist.click("Check Room", "node \"Room/Landscape/StageSlot/Stage/BrushStation\"*");
    artist.screenshot("findings");

    artist.menu("Add Drop Area");
    save_porch(&mut artist);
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
fn an_artist_adds_to_the_cafe_and_hears_of_a_mistake_in_its_story() {
    let project = Project::copy();
    let mut artist = Artist::open(&project, &[CAFE]);
    artist.expect("Check Room: No faults");
    artist.screenshot("cafe");
    ["Add Seat", "Add Station"].into_iter().for_each(|item| artist.menu(item));
    artist.fill(&artist.field("Inspector", "Id"), "urn");
    artist.screenshot("cafe-station");
    artist.menu("Add Anchor");
    artist.save();
    // It stands in the drop area of the station that it was put beside.
    artist.expect("overlaps");
    let mut graph = project.scene(CAFE).graph;
    let seats = graph.linear_iter().filter_map(|node| node.try_get_script::<Seat>());
    assert_eq!(Vec::from_iter(seats.map(|seat| *seat.order)), [1, 2, 3]);
    let station = script_mut::<DrinkStation>(&mut graph, "Stations/Station").clone();
    assert!(*station.id == "urn" && graph[*station.anchor].resource().is_none());

    let story = "data/cafe/story/day1.ink";
    let line = project.replace(story, "Garrow: Three", "Barrow: Three");
    artist.menu("Check Room");
    artist.expect(&format!("{story}, line {line}"));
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
    let clips = || Vec::from_iter(project.files("data/clips").iter().map(|it| project.read(it)));
    let clips_before = clips();
    let artist = Artist::open(&project, &files.iter().map(String::as_str).collect::<Vec<_>>());
    Display::wait_for("every scene to be saved", || {
        artist.choose("File", "Save All");
        let log = project.read("output.log");
        files.iter().all(|it| log.contains(&format!("{it} was successfully saved"))).then_some(())
    });
    assert!(clips() == clips_before);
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
    artist.click("World Viewer", "Portrait*");
    artist.fill(&artist.field("Inspector", "Width"), "78");
    artist.screenshot("menu");
    artist.save();
    let narrowed = |project: &Project| project.read(card).matches("Width[Value<f32:78>").count();
    assert_eq!((narrowed(&Project::committed()), narrowed(&project)), (0, 1));
    assert_eq!(room_tools::check(project.root(), FIRST_ROOM.as_ref(), None).faults, []);
}

#[test]
fn the_animation_editor_opens_a_clips_file_and_saves_it() {
    let (project, cat) = (Project::copy(), "data/prefabs/cat.rgs");
    let first: Vec<String> =
        room_tools::tables::read(project.root(), "data/clips/cat.ron").unwrap();
    let file = format!("data/clips/cat/{}.ron", first[0]);
    let before = project.read(&file);
    let mut artist = Artist::open(&project, &[cat]);
    artist.expect(cat);
    artist.click_at(artist.field("World Viewer", "Search*").at());
    artist.act("type Animations");
    artist.click("World Viewer", "Animations*");
    artist.click("Inspector", "Open Animation Editor*");
    // The list of clips has no words until one is picked. It lies between two buttons.
    let [[left, y], [right, _]] =
        ["Import*", "Reimport*"].map(|tip| artist.find("Animation Editor", tip).at());
    artist.click_at([(left + right) / 2, y]);
    artist.click("", &first[0]);
    artist.click("Animation Editor", "Animation Editor*");
    artist.fill(&artist.field("Animation Editor", "End Time*"), "7.5");
    artist.screenshot("clip");
    artist.save();
    let (after, other_lines) =
        (project.read(&file), |it: &str| it.lines().skip(2).collect::<String>());
    assert!(after.starts_with("(\n    seconds: 7.5,\n"), "{after}");
    assert_eq!(other_lines(&after), other_lines(&before));
    assert!(!project.read(cat).contains("TracksData"));
}

#[test]
fn each_stroke_on_the_board_is_one_undo_step_and_the_check_finds_a_board_that_cannot_fill() {
    let project = Project::copy();
    let mut artist = Artist::open(&project, &[]);
    artist.expect("Check Room: No faults");
    // The meters stand over the board, 54 design pixels apart, and a cell is 44.3 of those.
    let [board, green, orange] = ["Cells", "GreenTunaMeter", "OrangeBowlMeter"]
        .map(|node| artist.find("Viewport", node).at());
    let side = (orange[0] - green[0]) as f32 * 44.3 / 54.0;
    let cell = |row: i32, column: i32| {
        [(0, column), (1, row)].map(|(axis, at)| board[axis] + ((at - 3) as f32 * side) as i32)
    };
    let saved = |artist: &mut Artist| {
        artist.save();
        let layout = script_mut::<Board>(&mut project.scene(FIRST_ROOM).graph, "Board").painted();
        layout.unwrap().map(|layout| layout.to_rows()).unwrap_or_default()
    };
    artist.menu("Paint Board");
    artist.drag(&[cell(0, 0), cell(0, 1)]);
    for (brush, row, column) in [
        ("Spilt Milk", 2, 5),
        ("Yarn", 3, 1),
        ("Catnip", 2, 3),
        ("Parcel 2", 5, 0),
        ("RedFish", 5, 0),
    ] {
        artist.click("Paint Board", brush);
        artist.click_at(cell(row, column));
    }
    let painted = saved(&mut artist);
    artist.expect("Check Room: No faults");
    assert_eq!(
        [0, 2, 3, 5].map(|row| &painted[row]),
        [". . _ _ _ _ _", "_ _ _ c _ m _", "_ y _ _ _ _ _", "2R _ _ _ _ _ _"]
    );
    artist.screenshot("paint");

    artist.click("Paint Board", "Parcel 1");
    artist.drag(&Vec::from_iter((1..7).map(|column| cell(5, column))));
    saved(&mut artist);
    artist.expect("the board cannot fill");
    artist.choose("Edit", "Undo");
    assert_eq!(saved(&mut artist), painted);
}
