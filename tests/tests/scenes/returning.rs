//! Nothing is lost on the way out of a challenge and back.

use matchy_cat::{PointerAction, snapshot::Snapshot};
use matchy_rules::{Colour, Need, NeedLevel, Phase};
use matchy_tests::*;

const DAY: u64 = 24 * 3600;

fn visit(storage: &Storage) -> Play {
    Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, storage, 1)
}

fn late_game() -> Play {
    let mut play = visit(&Storage::of(&collector(&Project::committed(), &[])));
    play.keep_the_loadout();
    play
}

fn go(play: &mut Play, button: &str) {
    play.operate("OpenLevels");
    play.choose(button);
}

fn generators(now: &Snapshot) -> Vec<&str> {
    now.generators.iter().map(|it| it.id.as_str()).collect()
}

fn pick_another_generator(play: &mut Play) {
    let choices = play.snapshot().choices;
    play.tap(centre(choices.iter().find(|it| !it.chosen).unwrap().rect));
    play.operate("Go");
}

#[test]
fn a_run_and_the_challenge_at_home_each_keep_their_generators() {
    let mut play = late_game();
    go(&mut play, "Level:garden_party");
    play.keep_the_loadout();
    let day = play.play_until(|now| now.turns_used == 1);
    go(&mut play, "Home");
    pick_another_generator(&mut play);
    let home = play.play_until(|now| now.turns_used == 1);
    assert_ne!(generators(&day), generators(&home));
    go(&mut play, "Level:house_cat");

    let mut play = visit(&play.storage);
    play.keep_the_loadout();
    for (button, left) in [("Level:garden_party", day), ("Home", home)] {
        go(&mut play, button);
        let now = play.snapshot();
        assert_eq!((generators(&now), &now.board), (generators(&left), &left.board), "{button}");
    }
}

#[test]
fn hearts_wait_while_another_challenge_is_played() {
    let mut play = late_game();
    let home = play.play_until(|now| now.willingness.0 > 0);
    go(&mut play, "Level:garden_party");
    assert_eq!(play.snapshot().willingness.0, 0);
    play.keep_the_loadout();
    let day = play.play_until(|now| now.willingness.0 > 0);
    for (button, left) in [("Home", home), ("Level:garden_party", day)] {
        go(&mut play, button);
        let now = play.snapshot();
        assert_eq!(
            (now.willingness, now.bank, now.board),
            (left.willingness, left.bank, left.board)
        );
    }
}

#[test]
fn a_reload_gives_back_the_colours_of_unspent_hearts_once() {
    let storage = Storage::default();
    let mut play = visit(&storage);
    let before = play.afford_the_pat();
    // Buying the same pat again, straight after each reload, earns nothing.
    for _ in 0..3 {
        play.tap_card();
        let after = play.settle();
        assert!(after.willingness.0 == 10 && after.bank != before.bank);
        play = visit(&storage);
        assert_eq!((play.snapshot().willingness.0, &play.snapshot().bank), (0, &before.bank));
    }
    let fed = play.play_until(|now| now.needs[&Need::Hunger].0 == 66);
    assert_eq!((fed.willingness.0, fed.bank), (0, visit(&storage).snapshot().bank));
}

#[test]
fn a_care_uses_up_its_share_of_those_colours() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    play.play_until(|now| now.turns_used == 1);
    let mut save = play.storage.save();
    save.under_way.as_mut().unwrap().bank = play.snapshot().bank_cap;
    let mut play = visit(&Storage::of(&save));
    let cost = play.snapshot().generators[0].costs[&Colour::RedFish].0;
    for _ in 0..3 {
        play.tap_card();
        play.settle();
    }
    play.wait(1.0);
    play.carry_cat_to_station();
    let fed = play.settle();
    let back = visit(&play.storage).snapshot().bank[&Colour::RedFish].0;
    assert_eq!((fed.willingness.0, back), (20, fed.bank[&Colour::RedFish].0 + 2 * cost));
}

#[test]
fn a_tab_that_was_hidden_for_a_day_is_as_after_a_reload_but_keeps_its_hearts() {
    let mut save = veteran(&Project::committed(), Need::Hunger);
    save.mood.0 = 100;
    let mut play = visit(&Storage::of(&save));
    play.keep_the_loadout();
    let before = play.play_until(|now| now.willingness.0 > 0);
    let copy = Storage::of(&play.storage.save());
    (copy.contents().now, play.storage.contents().now) = (DAY, DAY);
    let mut reloaded = visit(&copy);
    let [now, expected] =
        [&mut play, &mut reloaded].map(|play| play.until(|now| now.cat.clip.contains("welcome")));
    assert!(now.mood < before.mood);
    assert_eq!((now.mood, now.needs, now.board), (expected.mood, expected.needs, expected.board));
    assert_eq!((now.willingness, now.bank), (before.willingness, before.bank));
}

#[test]
fn a_gift_that_was_won_just_before_a_reload_is_shown_once() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    play.play_until(|now| now.needs[&Need::Hunger].0 < 34 && now.station.enabled);
    play.carry_cat_to_station();
    play.until(|now| now.affection == 1);
    let icon = &Project::committed().catalogue().progression.unlocks[0].icon;
    let is_shown = |play: &mut Play| {
        play.wait(2.0);
        play.drawn("Ending").iter().any(|it| it.sprite == *icon)
    };
    let mut next = visit(&play.storage);
    assert!(is_shown(&mut next) && next.snapshot().again_rect.is_none());
    next.play_until(|now| now.turns_used == 1);
    assert!(!is_shown(&mut next) && !is_shown(&mut visit(&play.storage)));
}

/// Taps a button that leads to another room, and turns back before that room has come.
fn set_out_and_turn_back(play: &mut Play, button: [f32; 4]) -> Snapshot {
    play.point(PointerAction::Press, centre(button));
    play.point(PointerAction::Release, centre(button));
    play.storage.contents().turns_back = true;
    play.keep_the_loadout();
    play.snapshot()
}

#[test]
fn turning_back_from_a_level_resumes_the_challenge_that_was_left() {
    let mut play = late_game();
    let left = play.play_until(|now| now.willingness.0 > 0);
    play.operate("OpenLevels");
    let button = play.snapshot().menu.unwrap().buttons["Level:garden_party"];
    let now = set_out_and_turn_back(&mut play, button);
    assert_eq!((now.room, now.run, now.board), (left.room, None, left.board));
    assert_eq!((now.willingness, play.storage.save().helpers.playing), (left.willingness, None));
}

#[test]
fn turning_back_after_a_win_starts_the_next_challenge_in_this_room() {
    let mut play = late_game();
    play.play_until(|now| now.turns_used == 1);
    let mut save = play.storage.save();
    save.needs.insert(Need::Hunger, NeedLevel(1));
    let mut play = visit(&Storage::of(&save));
    play.play_until(|now| now.phase == Phase::Complete);
    play.wait(3.0);
    assert_ne!(play.storage.save().room.unwrap(), FIRST_ROOM);
    let again = play.snapshot().again_rect.unwrap();
    let now = set_out_and_turn_back(&mut play, again);
    assert_eq!((now.room.as_str(), now.phase, now.affection), (FIRST_ROOM, Phase::Deciding, 31));
    play.play_until(|now| now.turns_used == 1);
}
