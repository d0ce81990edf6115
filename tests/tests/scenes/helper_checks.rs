//! `cargo xtask check`, on the helpers, the star levels and their menus.

use fyrox::graph::SceneGraph;
use matchy_cat::content::{HELPERS, LEVELS, MISCHIEF};
use matchy_tests::*;

const CARD: &str = "data/ui/card.ui";

/// Makes one change to a file, and expects a fault with all of these words, and no other fault.
#[track_caller]
fn assert_trips(file: &str, [old, new]: [&str; 2], expected: &[&str]) {
    let project = Project::copy();
    project.replace(file, old, new);
    let faults = project.check(FIRST_ROOM).faults;
    let [fault] = &faults[..] else { panic!("{faults:#?}") };
    assert!(expected.iter().all(|words| fault.to_string().contains(words)), "{fault}");
}

#[test]
fn an_unknown_id() {
    assert_trips(
        LEVELS,
        [r#""echo", "#, r#""echo", "eko", "#],
        &[LEVELS, "garden_party", "\"eko\""],
    );
    assert_trips(LEVELS, ["rooms/attic.rgs", "rooms/loft.rgs"], &[LEVELS, "day 1", "loft.rgs"]);
    assert_trips(HELPERS, ["helpers/echo", "helpers/eko"], &[HELPERS, "no sprite \"helpers/eko\""]);
}

#[test]
fn a_combo_that_can_never_fire() {
    for change in
        [["[BlueMilk, YellowCupcake]", "[]"], ["times: 3", "times: 0"], ["OrangeBowl", "GreenTuna"]]
    {
        assert_trips(HELPERS, change, &[HELPERS, "can never fire"]);
    }
}

#[test]
fn a_helper_that_nothing_awards() {
    assert_trips(LEVELS, [r#""echo", "#, ""], &["\"echo\"", "no level awards it"]);
}

#[test]
fn a_level_whose_station_and_trick_are_gone_is_reported_and_still_plays() {
    let project = Project::copy();
    project.edit(FIRST_ROOM, |graph| graph.remove_node(find(graph, "BrushStation")));
    let tricks = project.read(MISCHIEF);
    let without_sulk = tricks.lines().filter(|line| !line.contains("kind: Sulk"));
    project.write(MISCHIEF, Vec::from_iter(without_sulk).join("\n"));
    let faults = project.check(FIRST_ROOM).faults;
    let count = |cause| faults.iter().filter(|fault| fault.cause.contains(cause)).count();
    assert_eq!(
        (count("has no Sulk"), count("no station for Hygiene"), faults.len()),
        (5, 4, 9),
        "{faults:#?}"
    );

    let storage = Storage::of(&collector(&project, &[]));
    let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    play.keep_the_loadout();
    play.operate("OpenLevels");
    play.choose("Level:grand_tour");
    play.keep_the_loadout();
    assert_eq!(play.play_until(|now| now.turns_used == 8).run.unwrap().level, "grand_tour");
}

#[test]
fn a_menu_that_lacks_a_widget_or_is_damaged() {
    assert_trips(
        CARD,
        ["<str:\"Flavour\">", "<str:\"Motto\">"],
        &[CARD, "no widget named \"Flavour\""],
    );
    assert_trips(
        CARD,
        ["RootCanvas[Index<u32:0>", "RootCanvas[Index<u32:999>"],
        &[CARD, "root node"],
    );
    assert_trips(CARD, ["Nodes[]", "Nodes["], &[CARD]);
}

#[test]
fn a_player_who_opens_a_damaged_menu_is_told_why_and_others_play_on() {
    let project = Project::copy();
    project.write(CARD, &project.read(CARD)[..5000]);
    let storage = Storage::of(&collector(&project, &[]));
    let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    play.keep_the_loadout();
    play.play_until(|now| now.turns_used == 1);
    assert_eq!(storage.contents().fault, None);
    for action in ["OpenLevels", "Collection", "Card:finn"] {
        play.act(action);
    }
    assert!(storage.contents().fault.as_ref().unwrap().to_string().contains(CARD));
}
