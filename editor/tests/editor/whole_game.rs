//! Making a day and a reaction, and seeing a room as the player will, with no text file.

use crate::{above, artist::Artist};
use matchy_cat::content::{DAYS, GENERATORS};
use matchy_tests::{FIRST_ROOM, Project};

const SHOWN: &str = "the viewport shows what the player sees";

#[test]
fn a_day_is_made_in_the_form_and_seen_in_the_viewport_with_the_late_game() {
    let project = Project::copy();
    let mut artist = Artist::open(&project, &[]);
    artist.expect("Check Room: No faults");
    let before = project.read(DAYS);
    artist.menu("Paint Board");
    artist.click_at(artist.find("Viewport", "Cells").at());
    artist.menu("Tables");
    artist.screenshot("tables");
    artist.pick("Tables", "Generators", "Level Days");
    artist.click("Tables", "Copy");
    artist.expect("Check Room: No faults");
    artist.fill(&artist.field("Tables", "id"), "windfall");
    artist.expect("Check Room: No faults");
    artist.click("Tables", "Take Board");
    artist.expect("Check Room: No faults");
    artist.screenshot("day");
    let copied = project.read(DAYS);
    artist.fill(&artist.field("Tables", "luck"), "999");
    artist.expect("day \"windfall\"");
    artist.act("key ctrl+z");
    artist.expect("Check Room: No faults");
    assert_eq!(artist.field("Tables", "luck").words, "1");
    assert!(project.read(DAYS) == copied && copied.starts_with(&before[..600]));

    artist.menu("Stage of the Game");
    artist.pick("Stage of the Game", "The scene alone", "Late game");
    artist.expect(SHOWN);
    artist.screenshot("late");
    artist.pick("Stage of the Game", "Late game", "Late game, picking cards");
    artist.expect(SHOWN);
    artist.screenshot("picker");
    artist.pick("Stage of the Game", "At home", "windfall");
    artist.expect(SHOWN);
    artist.menu("Switch Orientation");
    artist.expect(SHOWN);
    artist.screenshot("stage");
    assert!(
        project
            .read("settings.ron")
            .replace([' ', '\n'], "")
            .contains(r#""--","--stage","late","--day","windfall""#)
    );
    artist.save();
    assert_eq!(project.check(FIRST_ROOM).faults, []);
    let course = room_tools::course(project.root()).unwrap();
    let rows = course.days_of("house_cat")[1].plan.layout.as_ref().unwrap().to_rows();
    assert!(rows[3] == "_ _ _ . _ _ _" && !project.read(FIRST_ROOM).contains(&rows[3]));
}

#[test]
fn a_reaction_is_posed_keyed_marked_sounded_previewed_and_pooled() {
    let (project, cat) = (Project::copy(), "data/prefabs/cat.rgs");
    let mut artist = Artist::open(&project, &[cat]);
    artist.expect(cat);
    artist.click_at(artist.field("World Viewer", "Search*").at());
    artist.act("type Pose");
    artist.click("World Viewer", "Pose*");
    artist.menu("Reaction");
    artist.fill(&artist.field("Reaction", "Clip"), "pat_hop");
    artist.click("Reaction", "Create");
    artist.click("Reaction", "Key Pose");
    artist.expect("stands as it was last saved");
    let rest = artist.find("Viewport", "Pose").at();
    artist.drag(&[45, 60, 75].map(|pixels| above(&artist, "Pose", pixels)));
    for step in ["Key Pose", "Mark Completion", "Add Sound"] {
        artist.click("Reaction", step);
    }
    assert_eq!(artist.find("Viewport", "Pose").at(), rest);
    artist.click("Reaction", "Preview");
    artist.expect("Playing pat_hop");
    artist.screenshot("reaction");
    artist.click("Reaction", "Add to Pool");
    artist.expect("Check Room: No faults");
    let clip = project.read("data/clips/cat/pat_hop.ron");
    let parts = [
        "seconds: 2",
        "(1, \"complete\")",
        "(1, \"sound:",
        "\"Pose\"",
        "y: [(0, 0), (1, ",
        "(2, 0)]",
    ];
    assert!(parts.iter().all(|part| clip.contains(part)) && clip.lines().count() < 11, "{clip}");
    assert!(project.read(GENERATORS).contains("\n            (clip: \"pat_hop\", weight: 4),\n"));
    let saved =
        |project: &Project| matchy_sprites::flatten(&project.scene(cat).graph, &atlas(project));
    assert!(saved(&project) == saved(&Project::committed()), "the cat is saved at rest");
}

fn atlas(project: &Project) -> matchy_atlas::Atlas {
    room_tools::tables::read(project.root(), "baked/atlas/sprites.ron").unwrap()
}
