//! What an artist does without thinking, and FyroxEd alone would get wrong.

use crate::{PORCH, above, artist::Artist, save_porch};
use fyrox::graph::SceneGraph;
use matchy_cat::scripts::{CareStation, DropArea};
use matchy_sprites::{Picture, plane};
use matchy_tests::{Display, FIRST_ROOM, Project, find, script_mut};

fn porch() -> Project {
    let project = Project::copy();
    project.write(PORCH, project.read("data/templates/room.rgs"));
    project
}

#[test]
fn a_picture_is_added_and_the_keys_save_and_undo_wherever_the_focus_is() {
    let project = porch();
    let mut artist = Artist::open(&project, &[PORCH]);
    artist.expect("Check Room: No faults");
    let press_save = |artist: &mut Artist| {
        artist.act("key ctrl+s");
        artist.expect("successfully saved");
        project.scene(PORCH).graph
    };
    artist.click("", "Create");
    artist.hover("", "2D");
    artist.click("", "Picture");
    artist.menu("Sprites");
    artist.pick("Sprites", "room", "accessories");
    artist.click("Sprites", "accessories/crown");
    let graph = press_save(&mut artist);
    let picture = graph[find(&graph, "Stage/Picture")].cast::<Picture>().unwrap();
    assert!(&**picture.sprite == "accessories/crown" && picture.size.x > 28.0);
    artist.screenshot("picture");

    artist.click("World Viewer", "Picture*");
    artist.act("key Delete");
    assert!(press_save(&mut artist).find_by_name_from_root("Picture").is_none());

    artist.click_at(above(&artist, "FoodStation", 12));
    let cost = |artist: &mut Artist| {
        *script_mut::<CareStation>(&mut press_save(artist), "FoodStation").cost
    };
    artist.fill(&artist.field("Inspector", "Cost"), "10");
    assert_eq!(cost(&mut artist), 10);
    artist.fill(&artist.field("Inspector", "Cost"), "30");
    artist.act("key ctrl+z");
    assert_eq!(cost(&mut artist), 10);
}

#[test]
fn outlines_select_and_resize_and_the_parts_of_a_prefab_stay() {
    let project = porch();
    let mut artist = Artist::open(&project, &[PORCH]);
    artist.expect("Check Room: No faults");
    let size = || *script_mut::<DropArea>(&mut project.scene(PORCH).graph, "DropArea").size;
    let (graph, before) = (project.scene(PORCH).graph, size());
    let [area, anchor] = ["DropArea", "CatAnchor"].map(|it| artist.find("Viewport", it).at());
    let place = |node| plane::position(&graph, find(&graph, node));
    let zoom = (area[0] - anchor[0]) as f32 / (place("DropArea") - place("CatAnchor")).x;
    let at = |x: f32, y: f32| {
        [0, 1].map(|axis| area[axis] + ([x, y][axis] * before[axis] * zoom) as i32)
    };

    artist.click_at(at(0.5, -0.1));
    artist.find("Inspector", "DropArea");
    artist.drag(&[at(0.5, -0.5), at(0.45, -0.5), at(0.4, -0.6)]);
    artist.screenshot("handles");
    save_porch(&mut artist);
    let shares = size().component_div(&before);
    assert!((shares - plane::Point::new(0.8, 1.2)).norm() < 0.08, "{shares}");
    artist.choose("Edit", "Undo");

    artist.click_at([anchor[0] - (30.0 * zoom) as i32, anchor[1]]);
    assert_eq!(artist.count("Inspector", "DropArea"), 0, "the Script list has followed");
    artist.find("Inspector", "CatAnchor");
    artist.act("key Delete");
    artist.expect("\"CatAnchor\" is a part of the prefab data/prefabs/food_station.rgs");
    artist.screenshot("part");
    artist.click("Not Removed", "OK");
    save_porch(&mut artist);
    assert!(size() == before && project.read(PORCH).contains("Name<str:\"CatAnchor\">"));
}

#[test]
fn a_changed_prefab_shows_at_once_and_findings_go_with_their_tab() {
    let project = porch();
    project.edit(PORCH, |graph| graph.remove_node(find(graph, "BlueMilkMeter")));
    let mut artist = Artist::open(&project, &[FIRST_ROOM]);
    artist.expect("Check Room: No faults");
    artist.click("Folders", "/prefabs");
    let before = artist.find("Viewport", "Lamp").at();
    project.edit("data/prefabs/kitchen_backdrop.rgs", |graph| {
        let lamp = find(graph, "Lamp");
        plane::set_position(graph, lamp, plane::position(graph, lamp) + plane::Point::x() * 90.0);
    });
    Display::wait_for("the lamp to move", || {
        artist.nudge();
        (artist.find("Viewport", "Lamp").at()[0] > before[0] + 30).then_some(())
    });
    artist.screenshot("thumbnails");
    artist.save();
    assert!(!project.read(FIRST_ROOM).contains("vec3f32:-608; 114"), "the room only inherits it");
    drop(artist);

    let mut artist = Artist::open(&project, &[PORCH]);
    artist.expect("Meter script that shows BlueMilk");
    artist.find("Check Room", "1 to mend*");
    artist.choose("File", "Close Current Scene");
    assert_eq!(artist.count("Check Room", "1 to mend*"), 0);
}
