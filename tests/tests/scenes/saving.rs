//! What a visit leaves for the next.

use matchy_cat::Launch;
use matchy_rules::Need;
use matchy_tests::*;

fn visit(storage: &Storage) -> Play {
    let launch = Launch { seed: 1, ..Launch::default() };
    Play::open(&Project::committed(), Setting::LANDSCAPE_MOUSE, launch, storage.clone()).unwrap()
}

fn feed(play: &mut Play) {
    play.play_until(|now| now.needs[&Need::Hunger].0 == 66);
}

#[test]
fn hunger_and_mood_come_back_and_willingness_does_not() {
    let storage = Storage::default();
    visit(&storage).play_until(|now| now.mood.0 == 60 && now.willingness.0 == 10);
    let next = visit(&storage);
    let now = next.snapshot();
    assert_eq!(
        (now.shown.need.0, now.mood.0, now.willingness.0, next.alpha("SaveWarning")),
        (66, 60, 0, 0)
    );
}

#[test]
fn a_damaged_or_newer_save_is_set_aside_untouched() {
    for text in ["(version:1,needs:{Hun", "(version:99,hats:[])"] {
        let storage = Storage::holding(text);
        let mut play = visit(&storage);
        assert_eq!((play.snapshot().shown.need.0, play.alpha("SaveWarning")), (100, 255));
        feed(&mut play);
        assert_eq!(storage.contents().set_aside, [text]);
        assert_eq!(visit(&storage).snapshot().shown.need.0, 66);
    }
}

#[test]
fn a_save_that_cannot_be_set_aside_is_never_overwritten() {
    let storage = Storage::holding("damaged");
    storage.contents().is_full = true;
    let mut play = visit(&storage);
    storage.contents().is_full = false;
    feed(&mut play);
    assert_eq!(
        (storage.contents().save.as_deref(), play.alpha("SaveWarning")),
        (Some("damaged"), 255)
    );
}

#[test]
fn with_full_storage_the_game_plays_on_and_shows_that_it_cannot_save() {
    let storage = Storage::default();
    storage.contents().is_full = true;
    let mut play = visit(&storage);
    feed(&mut play);
    assert_eq!(play.alpha("SaveWarning"), 255);
}
