//! The cup, names, meters, the book and the judging of orders.

use crate::support::*;
use matchy_cafe_rules::*;

#[test]
fn any_mix_has_a_sensible_name() {
    let tables = Tables::read(&FILES).unwrap();
    for (mix, name) in [
        ("espresso", "espresso"),
        ("water espresso", "americano"),
        ("espresso whole", "espresso with milk"),
        ("espresso whole steamed", "latte"),
        ("espresso oat foamed", "oat cappuccino"),
        (
            "espresso oat steamed iced strong vanilla cream",
            "strong iced vanilla oat latte with cream",
        ),
        (
            "black oat foamed sugar cinnamon",
            "breakfast tea with foamed oat milk, sugar and cinnamon",
        ),
        ("green honey ginger", "honey and ginger green tea"),
        ("cocoa whole steamed iced", "iced chocolate"),
        ("chamomile almond steamed honey", "almond nightcap"),
        ("whole steamed vanilla", "vanilla steamed milk"),
        ("iced mint", "iced mint water"),
        ("", "empty cup"),
    ] {
        assert_eq!(tables.mix(&mix.split(' ').collect::<Vec<_>>()).name(), name);
    }
}

#[test]
fn strength_moves_only_the_meters_of_the_base_and_meters_stay_in_range() {
    let tables = Tables::read(&FILES).unwrap();
    let meters = |ids: &[&str]| {
        let taste = tables.mix(ids).taste();
        [taste.sweet, taste.rich, taste.lively, taste.soothing]
    };
    assert_eq!(meters(&["chamomile", "honey"]), [1, 0, 0, 4]);
    assert_eq!(meters(&["chamomile", "honey", "strong"]), [1, 0, 0, 5]);
    assert_eq!(meters(&["espresso", "strong", "ginger", "iced"]), [0, 3, Taste::FULL, 0]);
}

#[test]
fn each_recipe_is_recognised_when_made_from_its_own_list() {
    let tables = Tables::read(&FILES).unwrap();
    assert!(tables.recipes.len() >= 10);
    for recipe in &tables.recipes {
        let ids: Vec<_> =
            recipe.of.iter().map(|it| if it == "milk" { "oat" } else { it }).collect();
        assert_eq!(tables.mix(&ids).recipe(), Some(recipe));
    }
}

#[test]
fn every_change_to_the_cup_is_one_undo() {
    let mut cafe = at_order("mon_dob");
    let mut names = Vec::new();
    for command in [
        Command::Add("cocoa".into()),
        Command::Make("latte".into()),
        Command::Add("oat".into()),
        Command::Remove("steamed".into()),
        Command::PourAway,
    ] {
        names.push(cafe.cup().name());
        cafe.apply(&command).unwrap();
    }
    assert_eq!(names, ["empty cup", "cocoa", "latte", "oat latte", "espresso with oat milk"]);
    while let Some(name) = names.pop() {
        cafe.apply(&Command::Undo).unwrap();
        assert_eq!(cafe.cup().name(), name);
    }
    assert_eq!(cafe.apply(&Command::Undo), Err(Refusal::NothingToUndo));
}

#[test]
fn water_replaces_the_milk_and_takes_the_foam_with_it() {
    let mut cafe = at_order("mon_dob");
    add(&mut cafe, "espresso oat foamed");
    let (added, removed) = (vec!["water".into()], vec!["oat".into(), "foamed".into()]);
    let events = cafe.apply(&Command::Add("water".into()));
    assert_eq!(events, Ok(vec![Event::CupChanged { added, removed }]));
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut cafe = at_order("mon_dob");
    let before = cafe.save();
    for (command, refusal) in [
        (Command::Serve, Refusal::EmptyCup),
        (Command::PourAway, Refusal::NoChange),
        (Command::Next, Refusal::NotNow),
        (Command::Answer(0), Refusal::NotNow),
        (Command::Add("matcha".into()), Refusal::NotInStock("matcha".into())),
        (Command::Add("foamed".into()), Refusal::Needs("milk".into())),
        (Command::Make("nightcap".into()), Refusal::NotInBook("nightcap".into())),
    ] {
        assert_eq!(cafe.apply(&command), Err(refusal));
        assert_eq!(cafe.save(), before);
    }
}

#[test]
fn a_drink_picks_its_branch_and_a_slip_outweighs_the_rest() {
    for (mix, branch, is_closer) in [
        ("cocoa sugar iced", "Suits.", true),
        ("cocoa sugar", "Asked.", true),
        ("cocoa sugar iced cream", "Slip.", false),
        ("espresso", "Other.", false),
    ] {
        let mut cafe = at_order("mon_dob");
        let events = serve(&mut cafe, mix);
        assert_eq!(line(&cafe), branch);
        assert_eq!(events.iter().any(|it| matches!(it, Event::GrewCloser { .. })), is_closer);
    }
}

#[test]
fn mood_changes_what_suits() {
    for (mood, branch) in [("rattled", "Suits."), ("low", "Asked.")] {
        let mut cafe =
            small_cafe(&format!("@enter lowell {mood}\n@order wed_lowell\n{OUTCOMES}-> DONE"));
        serve(&mut cafe, "cocoa sugar");
        assert_eq!(line(&cafe), branch);
    }
}

#[test]
fn the_book_fills_by_experiment() {
    let mut cafe = at_order("mon_dob");
    let events = serve(&mut cafe, "espresso water");
    assert!(events.contains(&Event::Found(Find::Recipe("americano".into()))));
    assert_eq!(cafe.book().iter().map(|it| &it.id).collect::<Vec<_>>(), ["americano", "latte"]);
}
