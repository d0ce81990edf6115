//! Star levels and their menus, by touch.

use matchy_cat::{
    PointerAction,
    content::{HELPERS, LEVELS},
    snapshot::{Menu, Snapshot},
};
use matchy_rules::{Need, Phase, Points, Run, Save};
use matchy_tests::*;

fn visit(storage: &Storage) -> Play {
    let mut play = Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, storage, 1);
    play.wait(0.5);
    play
}

fn menu(play: &Play) -> Menu {
    play.snapshot().menu.expect("no menu is up")
}

#[track_caller]
fn assert_says(play: &Play, expected: &[&str]) {
    let words = menu(play).words;
    assert!(expected.iter().all(|line| words.iter().any(|it| it == line)), "{words:?}");
}

fn enter(play: &mut Play, level: &str) {
    play.operate("OpenLevels");
    play.choose(&format!("Level:{level}"));
    play.keep_the_loadout();
}

/// Leafs through the collection to it.
#[track_caller]
fn open_card(play: &mut Play, id: &str) {
    let leaf = |play: &Play| Vec::from_iter(menu(play).buttons.into_keys());
    let (button, first_leaf) = (format!("Card:{id}"), leaf(play));
    while !menu(play).buttons.contains_key(&button) {
        play.choose("Next");
        assert_ne!(leaf(play), first_leaf, "no leaf has {id}");
    }
    play.choose(&button);
}

fn win(play: &mut Play) -> Snapshot {
    play.keep_the_loadout();
    play.play_until(|now| now.phase == Phase::Complete)
}

fn go_on(play: &mut Play) {
    let again = play.until(|now| now.again_rect.is_some()).again_rect.unwrap();
    play.wait(0.6);
    play.tap(centre(again));
    play.step();
}

fn on_the_last_day(mut save: Save) -> Storage {
    let room = "data/rooms/garden.rgs".into();
    let run = Run { day: 1, points: Points(1000), room, under_way: None };
    save.helpers.runs.insert("house_cat".into(), run);
    save.helpers.playing = Some("house_cat".into());
    Storage::of(&save)
}

#[test]
fn without_lessons_nothing_of_them_shows_until_the_fourth_need_has_been_met() {
    let project = Project::released();
    let mut play = Play::of(&project, Setting::PORTRAIT_TOUCH);
    let mut met = std::collections::BTreeSet::new();
    while met.len() < 4 {
        let now = win(&mut play);
        assert!(now.score.is_none() && !now.controls.contains_key("OpenLevels"));
        assert_eq!(
            (play.drawn("Rail"), play.full_snapshot().extras.unwrap().things),
            (vec![], vec![])
        );
        met.insert(now.active_need);
        go_on(&mut play);
    }
    assert_eq!(play.snapshot().score.unwrap().points, Points::ZERO);
    play.wait(1.0);
    play.operate("OpenLevels");
    let levels = menu(&play).buttons.into_keys().filter(|name| name.starts_with("Level:"));
    assert_eq!(Vec::from_iter(levels), ["Level:house_cat"]);
}

#[test]
fn a_run_takes_its_days_in_turn_and_can_be_left_and_resumed() {
    let storage = Storage::of(&veteran(&Project::committed(), Need::Play));
    let mut play = visit(&storage);
    enter(&mut play, "house_cat");
    let first = win(&mut play);
    assert_eq!((first.active_need, first.run.unwrap().day), (Need::Hunger, 2));
    go_on(&mut play);
    play.keep_the_loadout();
    let left = play.play_until(|now| now.turns_used == 3);
    assert_eq!((left.active_need, left.room.as_str()), (Need::Thirst, "data/rooms/garden.rgs"));

    play.operate("OpenLevels");
    assert_says(&play, &["House Cat", &format!("{}/6", play.full_snapshot().extras.unwrap().paws)]);
    play.choose("Home");
    assert_eq!((play.snapshot().active_need, play.snapshot().run), (Need::Play, None));
    let mut play = visit(&storage);
    enter(&mut play, "house_cat");
    let back = play.snapshot();
    assert_eq!(
        (&back.board, &back.bank, &back.mischief),
        (&left.board, &left.bank, &left.mischief)
    );
    let total = first.score.unwrap().points.plus(left.score.unwrap().points);
    assert_eq!(back.score.unwrap().shown, total);
}

#[test]
fn closing_the_page_at_a_victory_neither_loses_nor_doubles_the_award() {
    let storage = on_the_last_day(veteran(&Project::committed(), Need::Play));
    let mut play = visit(&storage);
    play.keep_the_loadout();
    play.play_until(|now| now.station.enabled && now.shown.need <= now.station.reduction);
    play.carry_cat_to_station();
    let last_care = play.until(|now| now.shown.need.0 == 0);
    let total = last_care.score.unwrap().points.plus(Points(1000));
    assert_eq!(last_care.menu, None);

    // Closed before the victory shows, and then while it does.
    for _ in 0..2 {
        play = visit(&storage);
        assert_says(&play, &["House Cat done!", &format!("{} points", total.0), "Finn", "Dash"]);
        assert_eq!(play.snapshot().helpers.owned, ["finn", "duchess", "dash"]);
    }
    play.tap([2.0, 2.0].into());
    play.choose("Continue");
    let now = visit(&storage).snapshot();
    assert_eq!((now.menu, now.run, now.helpers.owned.len()), (None, None, 3));
    assert_eq!(now.bests, [("house_cat".into(), total)].into());
}

#[test]
fn a_second_victory_shows_no_cards_and_keeps_the_better_score() {
    let mut save = collector(&Project::committed(), &[]);
    save.helpers.bests.insert("house_cat".into(), Points(900_000));
    let mut play = visit(&on_the_last_day(save.clone()));
    win(&mut play);
    play.wait(4.0);
    assert_says(&play, &["Your best is 900000"]);
    assert_eq!(Vec::from_iter(menu(&play).buttons.into_keys()), ["Continue"]);
    let now = play.snapshot();
    assert_eq!((now.helpers.owned, now.bests), (save.helpers.owned, save.helpers.bests));
}

#[test]
fn the_collection_changes_the_deck_and_any_card_tells_of_its_helper() {
    let mut save = collector(&Project::committed(), &["finn", "dash"]);
    save.helpers.owned.retain(|id| id != "chomp");
    let storage = Storage::of(&save);
    let mut play = visit(&storage);
    play.operate("OpenLevels");
    play.choose("Collection");
    let all = Project::committed().catalogue().helpers.helpers.len();
    assert_says(&play, &[&format!("{} of {all} met", all - 1)]);
    open_card(&mut play, "chomp");
    assert_says(&play, &["Chomp", "Active", "Finish Top of the Tree to meet"]);
    assert_eq!(Vec::from_iter(menu(&play).buttons.into_keys()), ["Close"]);
    play.choose("Close");
    open_card(&mut play, "biscuit");
    assert_says(
        &play,
        &[
            "Biscuit",
            "Reactive",
            "Milk, then a cupcake: +300 points.",
            "Kneads the dough. And your lap.",
        ],
    );
    play.choose("Add");
    open_card(&mut play, "mochi");
    assert_says(&play, &["Passive", "Swap for Finn"]);
    play.choose("Add");
    play.choose("Deck:dash");
    play.choose("Remove");
    play.choose("Close");
    for now in [play.snapshot(), visit(&storage).snapshot()] {
        assert_eq!((now.helpers.deck, now.menu), (vec!["biscuit".into(), "mochi".into()], None));
        assert_eq!(Vec::from_iter(now.seats.iter().map(|it| &it.id)), ["biscuit", "mochi"]);
    }
}

#[test]
fn a_menu_keeps_presses_from_the_board_and_a_press_that_slides_off_does_nothing() {
    let mut play = visit(&Storage::of(&collector(&Project::committed(), &[])));
    play.keep_the_loadout();
    play.operate("OpenLevels");
    let before = play.snapshot();
    let buttons = menu(&play).buttons;
    play.drag(centre(buttons["Collection"]), centre(buttons["Close"]));
    play.point(PointerAction::Press, centre(buttons["Close"]));
    play.point(PointerAction::Cancel, centre(buttons["Close"]));
    play.wait(0.4);
    assert_eq!(play.snapshot().menu, before.menu);
    play.swap(best_swap(&before));
    assert_eq!((play.snapshot().phase, play.snapshot().turns_used), (Phase::Deciding, 0));
}

#[test]
fn every_page_fits_every_window_with_buttons_for_fingers() {
    let mut save = collector(&Project::committed(), &["finn", "dash", "tango"]);
    save.helpers.owned.retain(|id| id != "duchess");
    let mut play = visit(&on_the_last_day(save));
    let assert_fits = |play: &mut Play, page| {
        for size in [[320.0, 480.0], [640.0, 360.0], [3840.0, 2160.0], [360.0, 640.0]] {
            play.resize(size);
            play.wait(1.5);
            assert_eq!(menu(play).page, page);
            for (name, [x, y, width, height]) in menu(play).buttons {
                let is_inside = x.min(y) >= 0.0 && x + width <= size[0] && y + height <= size[1];
                let least = if size[0] < 360.0 { 38.0 } else { 43.9 };
                assert!(is_inside && width.min(height) >= least, "{page}: {name} in {size:?}");
            }
        }
    };
    play.operate("OpenLevels");
    assert_fits(&mut play, "Levels");
    for page in ["Days", "Today", "Household"] {
        play.choose(page);
        assert_fits(&mut play, page);
        if page == "Household" {
            play.choose("Rename");
            assert_fits(&mut play, "Naming");
            play.choose("Close");
        }
        play.choose("Back");
    }
    play.choose("Collection");
    assert_fits(&mut play, "Collection");
    open_card(&mut play, "tango");
    assert_fits(&mut play, "Card");
    play.choose("Close");
    play.choose("Close");
    win(&mut play);
    play.wait(2.0);
    assert_fits(&mut play, "Victory");
}

#[test]
fn another_helper_needs_only_data() {
    let project = Project::copy();
    let entry = r#"helpers: [
        (id: "pip", portrait: "helpers/finn", kind: Reactive(on: Win, gives: (points: 7))),"#;
    project.replace(HELPERS, "helpers: [", entry);
    project.replace(LEVELS, r#""echo", "#, r#""echo", "pip", "#);
    let words = "helper-pip-name = Pip\nhelper-pip-description = A win: +{ $points }.\n\
        helper-pip-flavour = Last in.\nlevels-title";
    for file in project.files("data/words").iter().filter(|file| file.ends_with("care.ftl")) {
        project.replace(file, "levels-title", words);
    }
    assert_eq!(project.check(FIRST_ROOM).faults, []);

    let storage = Storage::of(&collector(&project, &[]));
    let mut play = Play::visit(&project, Setting::LANDSCAPE_MOUSE, &storage, 1);
    play.keep_the_loadout();
    play.operate("OpenLevels");
    play.choose("Collection");
    let last = Project::committed().catalogue().helpers.helpers.pop().unwrap().id;
    open_card(&mut play, &last);
    play.choose("Close");
    open_card(&mut play, "pip");
    assert_says(&play, &["Pip", "A win: +7."]);
    play.choose("Add");
    play.choose("Close");
    assert_eq!(win(&mut play).seats[0].fired, 1);
}

#[test]
fn picking_the_level_whose_day_was_just_won_goes_on_to_its_next_day() {
    let mut play = visit(&Storage::of(&collector(&Project::committed(), &[])));
    enter(&mut play, "house_cat");
    let won = win(&mut play);
    play.wait(3.0);
    enter(&mut play, "house_cat");
    let now = play.snapshot();
    assert!(now.phase == Phase::Deciding && now.active_need != won.active_need, "{now:?}");
}

#[test]
fn a_waiting_run_shows_its_score_and_starts_again_only_once_that_is_confirmed() {
    for playing in [None, Some("house_cat")] {
        let mut save = collector(&Project::committed(), &[]);
        let run = Run { day: 1, points: Points(6400), room: FIRST_ROOM.into(), under_way: None };
        save.helpers.runs.insert("house_cat".into(), run);
        save.helpers.playing = playing.map(Into::into);
        let storage = Storage::of(&save);
        let mut play = visit(&storage);
        play.keep_the_loadout();
        play.operate("OpenLevels");
        play.choose("Days");
        assert_says(&play, &["House Cat", "6400 points"]);
        assert!(!play.offers("Restart:garden_party"));
        ["Restart:house_cat", "Decline"].into_iter().for_each(|it| play.act(it));
        assert_eq!(storage.save().helpers.runs["house_cat"].points, Points(6400));
        ["Restart:house_cat", "Confirm"].into_iter().for_each(|it| play.act(it));
        let helpers = storage.save().helpers;
        assert_eq!(
            (helpers.run().map(|it| (it.day, it.points)), play.snapshot().menu),
            (Some((0, Points(0))), None)
        );
        assert_eq!(
            (play.snapshot().score.unwrap().points, helpers.bests["house_cat"]),
            (Points(0), Points(12_345))
        );
    }
}
