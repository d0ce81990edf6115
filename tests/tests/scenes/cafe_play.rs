//! The café, from its door through its first days.

use matchy_cat::{Intent, PointerAction, scripts::DrinkStation};
use matchy_rules::{Need, Phase};
use matchy_sprites::plane;
use matchy_tests::*;
use serde_json::json;
use std::collections::BTreeSet;

fn open(setting: Setting) -> Play {
    Play::in_cafe(&Project::committed(), setting, &Storage::default())
}

fn at_the_counter() -> Play {
    let mut play = open(Setting::PORTRAIT_TOUCH);
    play.read_to("Counter");
    play
}

fn act(play: &mut Play, actions: &[&str]) {
    actions.iter().for_each(|action| play.act(action));
}

fn rect_of(play: &Play, action: &str) -> [f32; 4] {
    play.full_snapshot().actions.into_iter().find(|it| it.id == action).unwrap().rect
}

#[test]
fn the_first_day_is_legible_in_a_wide_window_and_with_the_largest_text() {
    let mut play = open(Setting::LANDSCAPE_MOUSE);
    act(&mut play, &["Menu", "TextSize", "TextSize", "Close"]);
    let mut largest: f32 = 0.0;
    play.read_until(|play| {
        play.assert_legible();
        let texts = play.full_snapshot().texts;
        let in_box = texts
            .iter()
            .filter(|it| play.cafe()["line"] == it.text && play.cafe()["screen"] == "Talk");
        largest = in_box.map(|it| it.size).fold(largest, f32::max);
        play.cafe()["screen"] == "DayEnd"
    });
    assert_eq!(largest, 23.0);
}

#[test]
fn a_tap_shows_the_whole_line_the_next_goes_on_and_none_lands_on_an_answer() {
    let mut play = open(Setting::PORTRAIT_TOUCH);
    let first = play.read_to("Talk")["line"].clone();
    play.decide_in_cafe();
    assert_eq!(play.wait_for_cafe()["line"], first);
    play.decide_in_cafe();
    assert_ne!(play.wait_for_cafe()["line"], first);

    let mut other = open(Setting::PORTRAIT_TOUCH);
    let asked = other.read_until(|play| play.offers("Answer:0"));
    for _ in 0..150 {
        play.tap(centre(rect_of(&other, "Answer:1")));
        play.wait(0.15);
    }
    assert_eq!(play.wait_for_cafe(), asked);
    assert!(play.offers("Answer:1"));
}

#[test]
fn taps_that_go_on_past_the_last_line_do_not_close_the_days_end() {
    let mut play = open(Setting::PORTRAIT_TOUCH);
    play.read_until(|play| play.cafe()["line"] == "The handle has been turned to the left.");
    for _ in 0..30 {
        play.tap([180.0, 460.0].into());
        play.wait(0.2);
    }
    assert_eq!(play.wait_for_cafe()["screen"], "DayEnd");
    assert!(play.words().contains(&"1/2".into()) && play.outline().has_sheet);
    play.read_until(|play| play.cafe()["day"] == 2);
    play.act("Journal");
    assert!(play.words().contains(&"Topic: The second cup".into()), "it is on her page");
}

#[test]
fn each_step_shows_in_the_cup_and_on_the_meters_and_can_be_undone() {
    let mut play = at_the_counter();
    let layers = |play: &Play| play.drawn("WorkCup/Drink").len();
    let pips = |play: &Play, meter| play.drawn(&format!("{meter}Meter/Segments")).len() - 6;
    assert!(!play.offers("Serve") && !play.offers("Undo"));
    act(&mut play, &["Station:kettle", "Pick:black"]);
    assert!(play.alpha("Stream") > 0 && play.alpha("Jug") > 0, "it is being poured");
    act(&mut play, &["Station:syrups", "Pick:sugar"]);
    play.wait(1.0);
    play.assert_legible();
    assert_eq!(play.cafe()["cup"], json!(["black", "sugar"]));
    assert_eq!([layers(&play), pips(&play, "Sweet"), pips(&play, "Lively")], [2, 2, 2]);
    play.act("Undo");
    play.wait(1.0);
    assert_eq!(
        (&play.cafe()["cup"], layers(&play), pips(&play, "Sweet")),
        (&json!(["black"]), 1, 0)
    );
    play.act("PourAway");
    assert_eq!(play.cafe()["cup"], json!([]));
    play.act("Undo");
    assert_eq!(play.cafe()["cup"], json!(["black"]));
}

#[test]
fn a_known_recipe_is_one_tap_and_the_drink_decides_what_is_said() {
    let verdict = |extras: &[&str]| {
        let mut play = at_the_counter();
        act(&mut play, &["Book", "Recipe:white_tea"]);
        assert_eq!(play.cafe()["cup"], json!(["black", "whole"]));
        act(&mut play, extras);
        play.act("Serve");
        let line = play.wait_for_cafe()["line"].as_str().unwrap().to_owned();
        assert!(play.drawn("Seat1/Drink").len() >= 2, "it stands before her");
        line
    };
    assert_eq!(verdict(&[]), "Yes. That is tea.");
    assert!(verdict(&["Station:syrups", "Pick:honey"]).starts_with("There is honey in this."));
}

#[test]
fn the_cup_can_be_dragged_to_a_station_and_a_drop_elsewhere_does_nothing() {
    let mut play = at_the_counter();
    let cup = play.position("WorkCup") - plane::Point::y() * 20.0;
    play.drag(cup, [5.0, 5.0].into());
    play.wait(1.0);
    assert!(!play.offers("Pick:honey") && (play.position("WorkCup").x - cup.x).abs() < 1.0);
    play.pull(cup, centre(rect_of(&play, "Station:syrups")));
    play.point(PointerAction::Cancel, cup);
    play.wait(1.0);
    assert!(!play.offers("Pick:honey"));
    play.drag(cup, centre(rect_of(&play, "Station:syrups")));
    play.wait(1.0);
    assert!(play.offers("Pick:honey"));
    assert!(play.position("WorkCup").metric_distance(&play.position("SyrupRack/CupAnchor")) < 1.0);
}

#[test]
fn keys_alone_talk_make_a_drink_and_open_the_menus() {
    let mut play = open(Setting::LANDSCAPE_MOUSE);
    play.tab_to("Next");
    while play.wait_for_cafe()["screen"] != "Counter" {
        let focus = play.full_snapshot().focus.unwrap();
        assert!(focus == "Next" || focus == "Answer:0", "Enter alone reads on, not {focus}");
        play.key(Intent::Accept);
    }
    ["Station:kettle", "Pick:green", "Serve"].into_iter().for_each(|it| play.enter(it));
    assert_eq!(play.wait_for_cafe()["screen"], "Talk");
    for (action, screen) in [("Journal", "Journal"), ("Menu", "Menu"), ("Log", "Talk")] {
        play.enter(action);
        assert!(play.wait_for_cafe()["screen"] == screen && play.offers("Close"));
        play.key(Intent::Back);
        assert!(play.wait_for_cafe()["screen"] == "Talk" && play.offers("Next"));
    }
}

#[test]
fn auto_reads_as_far_as_a_question_and_skip_only_what_has_been_read() {
    let mut play = open(Setting::PORTRAIT_TOUCH);
    play.read_to("Talk");
    assert!(!play.offers("Skip"));
    play.act("Auto");
    play.wait(40.0);
    assert!(play.offers("Answer:0"));
    let asked = play.cafe()["line"].clone();
    play.act("Log");
    assert!(
        play.words().iter().any(|it| it.ends_with(asked.as_str().unwrap())),
        "{:?}",
        play.words()
    );
    act(&mut play, &["Close", "Answer:0", "Auto", "Menu", "Slot:1", "Next", "Skip"]);
    play.wait(2.0);
    assert_eq!(play.cafe()["line"], asked);
    play.act("Answer:1");
    assert!(play.offers("Next") && !play.offers("Skip"));
}

#[test]
fn the_light_blends_from_one_hour_to_the_next_and_the_window_shows_the_weather() {
    let mut play = open(Setting::PORTRAIT_TOUCH);
    let sky = |play: &Play| play.drawn("Sky")[0].colour.b;
    assert_eq!((sky(&play), play.count_drawn("cafe/room/raindrop")), (255, 0));
    play.read_to("DayEnd");
    play.wait(5.0);
    play.read_until(|play| play.cafe()["day"] == 2);
    let dawn = Vec::from_iter((0..40).map(|_| (play.wait(0.1), sky(&play)).1));
    assert!(dawn[0] < 200 && dawn[39] > 245, "{dawn:?}");
    assert!(dawn.windows(2).all(|it| (0..15).contains(&it[1].wrapping_sub(it[0]))), "{dawn:?}");
    assert!(play.count_drawn("cafe/room/raindrop") > 20);
}

#[test]
fn the_door_appears_with_the_first_win_and_the_cat_shows_it_once() {
    let (project, storage) = (Project::committed(), Storage::default());
    let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
    assert!(!play.offers("Door:cafe") && play.alpha("CafeDoor") == 0);
    play.play_until(|now| now.phase == Phase::Complete);
    let shrugs = || {
        let mut play = Play::visit(&project, Setting::PORTRAIT_TOUCH, &storage, 1);
        // Its greeting comes first.
        let frames = (0..600).map(|_| (play.step(), play.snapshot().cat.clip).1);
        let has_shrugged = Vec::from_iter(frames).iter().any(|clip| clip.contains("shrug"));
        (has_shrugged, play)
    };
    assert!(shrugs().0);
    let (has_shrugged, mut play) = shrugs();
    assert!(!has_shrugged);
    play.act("Door:cafe");
    assert_eq!(play.wait_for_cafe()["day"], 1);
    play.act("Door:care");
    assert_eq!(play.snapshot().affection, 1);
}

#[test]
fn every_room_has_the_door_and_the_cat_comes_along_in_its_coat_and_accessory() {
    let project = Project::committed();
    let mut save = veteran(&project, Need::Hunger);
    let wardrobe = |play: &Play| {
        BTreeSet::from_iter(
            play.drawn("Cat/Head")
                .into_iter()
                .map(|it| it.sprite)
                .filter(|it| it.starts_with("coats/") || it.contains("bow")),
        )
    };
    (save.coat, save.accessory) = (Some("ginger".into()), Some("bow".into()));
    for room in project.rooms() {
        let launch = matchy_cat::Launch { room: Some(room.into()), ..Default::default() };
        let mut play =
            Play::open(&project, Setting::LANDSCAPE_MOUSE, launch, Storage::of(&save)).unwrap();
        play.keep_the_loadout();
        play.act("Door:cafe");
        play.wait_for_cafe();
        let worn = wardrobe(&play);
        assert!(
            worn.iter().any(|it| it.contains("ginger")) && worn.iter().any(|it| it.contains("bow")),
            "{worn:?}"
        );
    }
}

#[test]
fn the_cat_is_an_answer_and_goes_to_the_visitor() {
    let mut play = open(Setting::PORTRAIT_TOUCH);
    play.read_until(|play| play.words().contains(&"Set the cat on her lap.".into()));
    play.act("Answer:0");
    assert!(play.position("CafeCat").metric_distance(&play.position("Seat1/Lap")) < 1.0);
}

#[test]
fn an_artist_moves_a_station_and_changes_what_it_offers() {
    let project = Project::copy();
    project.edit(CAFE, |graph| {
        let [ice, kettle] = ["IceBox", "Kettle"].map(|it| find(graph, it));
        let places = [kettle, ice].map(|it| plane::position(graph, it));
        [ice, kettle]
            .into_iter()
            .zip(places)
            .for_each(|(it, at)| plane::set_position(graph, it, at));
        let station = script_mut::<DrinkStation>(graph, "IceBox");
        station.id.set_value_and_mark_modified("fridge".into());
        station.offers.get_value_mut_and_mark_modified().push("oat".into());
    });
    assert_eq!(project.check(CAFE).faults, []);
    let mut play = Play::in_cafe(&project, Setting::PORTRAIT_TOUCH, &Storage::default());
    play.read_to("Counter");
    assert!(rect_of(&play, "Station:fridge")[0] < rect_of(&play, "Station:kettle")[0]);
    act(&mut play, &["Station:fridge", "Pick:oat"]);
    assert_eq!(play.cafe()["cup"], json!(["oat"]));
}
