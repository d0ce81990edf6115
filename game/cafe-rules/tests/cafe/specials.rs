//! Special drinks, drawings in the foam, and what a scene asks of the room.

use crate::support::*;
use matchy_cafe_rules::*;

const NANS: &str = "cocoa oat ginger marshmallows";

/// Dob orders in each of the day's two scenes.
fn at_dobs_order(from_day: usize) -> Cafe {
    let order = format!("@order mon_dob\n* [special]\nSpecial.\n{OUTCOMES}-> DONE");
    let ink = format!(
        "VAR special_dob = false\n{order}\n=== second ===\n{order}\n=== later ===\nOpened {{special_dob}}.\n-> DONE"
    );
    let special = format!(
        r#"specials: {{"dob": (recipe: "nans_cocoa", from_day: {from_day}, scene: "later")}}"#
    );
    let mut cafe = open(&with_cast(small_files(&ink), &special));
    cafe.load(Save::new(1));
    cafe
}

fn verdict(cafe: &mut Cafe, drink: &str) -> String {
    serve(cafe, drink);
    let said = line(cafe).to_owned();
    next(cafe);
    said
}

#[test]
fn a_special_drink_opens_its_scene_before_the_days_last_and_only_once() {
    let mut cafe = at_dobs_order(1);
    assert_eq!(verdict(&mut cafe, NANS), "Special.");
    cafe.load(cafe.save());
    assert_eq!(line(&cafe), "Opened true.");
    next(&mut cafe);
    assert_eq!(verdict(&mut cafe, NANS), "Asked.");
    assert!(
        matches!(cafe.prompt(), Prompt::DayEnd(end) if end.finds.contains(&Find::Special("dob".into())))
    );
}

#[test]
fn served_in_the_days_last_scene_it_opens_its_own_afterwards() {
    let mut cafe = at_dobs_order(1);
    assert_eq!(verdict(&mut cafe, "black"), "Other.");
    assert_eq!(verdict(&mut cafe, NANS), "Special.");
    assert_eq!(line(&cafe), "Opened true.");
}

#[test]
fn it_may_have_something_extra_but_not_ice_and_it_counts_only_from_its_day() {
    for (from_day, drink, expected) in [
        (1, format!("{NANS} honey steamed"), "Special."),
        (1, format!("{NANS} iced"), "Suits."),
        (1, "cocoa oat ginger".into(), "Asked."),
        (2, NANS.into(), "Asked."),
    ] {
        assert_eq!(verdict(&mut at_dobs_order(from_day), &drink), expected, "{drink}");
    }
}

#[test]
fn an_order_needs_a_branch_for_a_special_drink_from_its_day_on() {
    let files = small_files(&format!("@order mon_dob\n{OUTCOMES}-> DONE\n=== later ===\n-> DONE"));
    let special = r#"specials: {"dob": (recipe: "nans_cocoa", from_day: 1, scene: "later")}"#;
    assert_eq!(
        check(&with_cast(files, special), 1).unwrap_err()[0].cause,
        "this order has no `* [special]`"
    );
}

#[test]
fn a_drawing_needs_foam_and_goes_when_the_milk_does() {
    let mut cafe = at_order("mon_dob");
    add(&mut cafe, "espresso oat");
    assert_eq!(cafe.apply(&Command::Add("drawn_cat".into())), Err(Refusal::Needs("foamed".into())));
    add(&mut cafe, "foamed drawn_cat drawn_fish");
    assert_eq!(cafe.cup().name(), "oat cappuccino with foam fish");
    cafe.apply(&Command::Remove("oat".into())).unwrap();
    assert_eq!(cafe.cup().ids(), ["espresso"]);
}

#[test]
fn music_and_a_picture_survive_a_reload_and_end_with_their_scene() {
    let mut cafe =
        small_cafe("@music tender\n@show wall\nOne.\n@show none\nTwo.\n@show sink\n-> DONE");
    let mut seen = Vec::new();
    for _ in 0..3 {
        cafe.load(cafe.save());
        seen.extend(cafe.staging().map(|it| (it.tune, it.picture.clone())));
        next(&mut cafe);
    }
    let tender = Some(Tune::Tender);
    assert_eq!(seen, [(tender, Some("wall".into())), (tender, None), (None, None)]);
}
