//! The café's second week, its endings, and the days after them.

use matchy_tests::*;
use serde_json::json;
use std::collections::BTreeSet;

fn on_day(day: usize, settings: &[&str]) -> Play {
    let project = Project::committed();
    Play::in_cafe(&project, Setting::PORTRAIT_TOUCH, &Storage::on_cafe_day(&project, day, settings))
}

/// All the words on the leaves of one of the journal's chapters.
fn chapter(play: &mut Play, name: &str) -> Vec<String> {
    play.act(&format!("Journal:{name}"));
    let mut words = Vec::new();
    loop {
        play.assert_legible();
        words.extend(play.words());
        if !play.offers("NextPage") {
            return words;
        }
        play.act("NextPage");
    }
}

fn count(words: &[String], start: &str) -> usize {
    words.iter().filter(|it| it.starts_with(start)).count()
}

#[test]
fn fourteen_days_are_legible_throughout_and_end_in_the_journal_and_the_cafe_opens_again() {
    let mut play =
        Play::in_cafe(&Project::committed(), Setting::PORTRAIT_TOUCH, &Storage::default());
    let (mut days, mut speakers, mut most_visitors) = (BTreeSet::new(), BTreeSet::new(), 0);
    let end = play.read_until(|play| {
        let now = play.cafe();
        play.assert_legible();
        days.extend(now["day"].as_u64().filter(|_| now["screen"] == "DayEnd"));
        speakers.extend(now["speaker"].as_str().map(String::from));
        most_visitors = most_visitors.max(now["visitors"].as_array().unwrap().len());
        now["screen"] == "Journal"
    });
    assert_eq!((days, most_visitors, speakers.len()), (BTreeSet::from_iter(1..=14), 2, 8));
    assert!(end["ending"].is_string() && end["closeness"]["wyn"].as_u64() > Some(0), "{end}");
    assert_eq!(count(&chapter(&mut play, "Endings"), "Not seen yet"), 3);
    assert_eq!(count(&chapter(&mut play, "Neighbours"), "Afterwards:"), 7);
    assert_eq!(count(&chapter(&mut play, "Days"), "Day "), 14);
    assert_eq!(count(&chapter(&mut play, "Finds"), "Keepsake:"), 14);
    assert!(count(&chapter(&mut play, "Recipes"), "Mocha") == 1);
    play.act("Close");
    assert!(play.words().contains(&"The end".into()), "{:?}", play.words());
    assert!(
        play.alpha("WingMirror") > 0 && play.alpha("Rosette") > 0,
        "keepsakes stay in the room"
    );

    let order = play.read_to("Counter");
    assert_eq!((&order["day"], &order["ending"]), (&json!(15), &end["ending"]));
    play.read_until(|play| (play.assert_legible(), play.cafe()["day"] == 17).1);
    ["Menu", "Replay", "NextPage", "Replay:12", "Journal"].into_iter().for_each(|it| play.act(it));
    assert_eq!((&play.cafe()["day"], &play.cafe()["ending"]), (&json!(12), &json!(null)));
    assert_eq!(count(&chapter(&mut play, "Days"), "Day "), 11);
    assert_eq!(count(&chapter(&mut play, "Neighbours"), "Afterwards:"), 0);
    assert_eq!(
        count(&chapter(&mut play, "Endings"), "Not seen yet"),
        3,
        "endings are kept across stories"
    );
    let stored = play.storage.contents();
    assert_eq!((&stored.fault, &stored.warning), (&None, &None));
    assert!(stored.parts["cafe"].len() < 120_000, "{} bytes", stored.parts["cafe"].len());
}

#[test]
fn what_is_in_the_till_decides_the_ending_and_each_has_its_picture() {
    for (in_till, ending, picture) in [
        ("wyn_signed", "wall", "WallStays"),
        ("street_bid", "keys", "SixteenKeys"),
        ("corrie_offer", "names", "BothNames"),
        ("", "circle", "TurningCircle"),
    ] {
        let settings = ["wyn_signed", "street_bid", "corrie_offer"]
            .map(|it| format!("{it}={}", it == in_till));
        let mut play = on_day(14, &settings.each_ref().map(String::as_str));
        assert_eq!(play.read_until(|play| !play.cafe()["ending"].is_null())["ending"], ending);
        play.wait(1.0);
        assert_eq!((play.alpha(picture), play.drawn("Illustrations").len()), (255, 1));
    }
}

#[test]
fn a_tap_on_a_picture_goes_on_and_never_through_the_door_beneath_it() {
    let mut play = on_day(7, &[]);
    let door = play.full_snapshot().actions.into_iter().find(|it| it.id == "Door:care").unwrap();
    let line = play.read_until(|play| play.alpha("Illustrations/Wall") > 0)["line"].clone();
    for _ in 0..2 {
        play.tap(centre(door.rect));
        play.wait(0.5);
    }
    assert_ne!(play.wait_for_cafe()["line"], line);
    play.read_until(|play| play.offers("Answer:0"));
    play.wait(1.0);
    assert!(play.offers("Door:care") && play.alpha("Illustrations/Wall") == 0);
}

#[test]
fn a_special_drink_goes_into_the_journal_and_opens_its_scene() {
    let mut play = on_day(6, &[]);
    play.read_to("Counter");
    for action in [
        "Station:kettle",
        "Pick:black",
        "Pick:strong",
        "Station:ice",
        "Pick:iced",
        "Station:syrups",
        "Pick:honey",
    ] {
        play.act(action);
    }
    assert!(play.words().contains(&"Sill tea".into()), "{:?}", play.words());
    ["Serve", "Journal"].into_iter().for_each(|it| play.act(it));
    let pages = chapter(&mut play, "Neighbours");
    assert_eq!(
        [count(&pages, "Special drink: Sill tea"), count(&pages, "Special drink: not found")],
        [1, 3]
    );
    play.act("Close");
    let now =
        play.read_until(|play| play.cafe()["line"] == "\"No Turning.\"" || play.cafe()["day"] == 7);
    assert_eq!((&now["day"], &now["speaker"]), (&json!(6), &json!("wyn")));
}

#[test]
fn a_drawing_is_offered_once_there_is_foam_and_shows_on_the_cup() {
    let mut play = on_day(13, &[]);
    play.read_to("Counter");
    ["Station:machine", "Pick:espresso", "Pick:strong", "Station:steamer", "Pick:almond"]
        .into_iter()
        .for_each(|it| play.act(it));
    assert!(!play.offers("Pick:drawn_cat"));
    ["Pick:foamed", "Pick:drawn_cat"].into_iter().for_each(|it| play.act(it));
    play.wait(2.0);
    play.assert_legible();
    assert!(play.drawn("WorkCup").iter().any(|it| it.sprite == "cafe/cup/drawn_cat"));
    // The longest name that a drink can have.
    for action in [
        "Station:syrups",
        "Pick:chestnut",
        "Pick:caramel",
        "Station:ice",
        "Pick:iced",
        "Station:toppings",
        "Pick:marshmallows",
    ] {
        play.act(action);
        play.assert_legible();
    }
}
