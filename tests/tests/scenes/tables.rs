//! Tables as the editor's forms change them.

use matchy_cat::content::{GENERATORS, ROOMS};
use matchy_rules::{Colour, ColourAmount, Colours};
use matchy_tests::*;
use room_tools::tables::{set_costs, set_rooms};

#[test]
fn new_costs_change_one_entry_and_keep_comments_and_line_ends() {
    let project = Project::copy();
    let original = project.read(GENERATORS);
    let entry = &original[original.find("    (").unwrap()..original.find("\n    ),").unwrap() + 8];
    let decoy = format!(
        "[ // costs: {{RedFish: 1}}\n/* {{ */\n{}",
        entry.replacen("pat_head", "other {id}", 1)
    );
    let before = format!("\u{feff}{}", original.replacen('[', &decoy, 1)).replace('\n', "\r\n");
    project.write(GENERATORS, &before);
    set_costs(project.root(), "pat_head", &[(Colour::BlueMilk, ColourAmount(2))].into()).unwrap();
    let (head, tail) = before.rsplit_once("RedFish: 6, YellowCupcake: 5").unwrap();
    assert_eq!(project.read(GENERATORS), format!("{head}BlueMilk: 2{tail}"));
    assert_eq!(
        Play::of(&project, Setting::LANDSCAPE_MOUSE).snapshot().generators[0].costs.len(),
        1
    );
}

#[test]
fn a_change_that_would_break_the_game_writes_nothing() {
    let project = Project::copy();
    let before = [GENERATORS, ROOMS].map(|file| project.read(file));
    assert!(
        set_costs(project.root(), "pat_head", &Colours::new())
            .unwrap_err()
            .cause
            .contains("at least one colour")
    );
    assert!(set_rooms(project.root(), &[]).unwrap_err().cause.contains("at least one room"));
    assert_eq!([GENERATORS, ROOMS].map(|file| project.read(file)), before);
}

#[test]
fn the_game_opens_in_the_first_room_of_the_list() {
    let project = Project::copy();
    project.write("data/rooms/porch.rgs", project.read("data/templates/room.rgs"));
    set_rooms(project.root(), &["data/rooms/porch.rgs".into(), FIRST_ROOM.into()]).unwrap();
    assert!(project.read(ROOMS).starts_with("// The rooms"));
    assert_eq!(
        Play::of(&project, Setting::LANDSCAPE_MOUSE).snapshot().room,
        "data/rooms/porch.rgs"
    );
}
