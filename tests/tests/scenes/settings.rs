//! The settings panel.

use fyrox::core::algebra::Vector2;
use matchy_rules::{Phase, Recording};
use matchy_tests::*;

fn visit(storage: &Storage) -> Play {
    Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, storage, 1)
}

fn bus_gain(play: &Play, name: &str) -> f32 {
    let context = play.graph().sound_context.state();
    context.bus_graph_ref().buses_iter().find(|bus| bus.name() == name).unwrap().gain()
}

#[test]
fn each_setting_takes_effect_and_comes_back_on_the_next_visit() {
    let storage = Storage::default();
    let mut play = visit(&storage);
    play.operate("Open");
    let music = centre(play.snapshot().controls["Music"]);
    play.drag(music, music - Vector2::new(500.0, 90.0));
    for control in ["Effects", "Motion", "FullScreen", "Close"] {
        play.operate(control);
    }
    for play in [play, visit(&storage)].iter_mut() {
        play.step();
        let (now, gains) = (play.snapshot(), ["Music", "Effects"].map(|bus| bus_gain(play, bus)));
        assert_eq!(gains, [0.0, 0.25]);
        assert!(now.settings.reduced_motion && now.settings.full_screen);
        assert_eq!(Vec::from_iter(now.controls.keys()), ["Open"]);
    }
}

#[test]
fn reduced_motion_follows_the_system_until_the_player_chooses() {
    let storage = Storage::default();
    storage.contents().prefers_reduced_motion = true;
    let mut play = visit(&storage);
    assert!(play.snapshot().settings.reduced_motion);
    play.operate("Open");
    play.operate("Effects");
    storage.contents().prefers_reduced_motion = false;
    assert!(!visit(&storage).snapshot().settings.reduced_motion);
    storage.contents().prefers_reduced_motion = true;
    play.operate("Motion");
    assert!(!visit(&storage).snapshot().settings.reduced_motion);
}

#[test]
fn the_open_panel_keeps_presses_from_the_room() {
    let mut play = visit(&Storage::default());
    play.wait(1.0);
    play.operate("Open");
    play.swap(best_swap(&play.snapshot()));
    assert_eq!((play.snapshot().phase, play.snapshot().last_swap), (Phase::Deciding, None));
}

#[test]
fn starting_over_asks_first_works_mid_pat_and_keeps_the_settings() {
    let storage = Storage::default();
    let mut play = visit(&storage);
    play.play_until(|now| now.mood.0 == 60 && now.generators[0].enabled);
    play.operate("Open");
    play.operate("Motion");
    let (before, button) = (storage.contents().save.clone(), play.snapshot().controls["StartOver"]);
    for _ in 0..2 {
        play.tap(centre(button));
        play.wait(0.1);
    }
    assert_eq!(storage.contents().save, before, "a double tap does not confirm");
    play.wait(0.5);
    play.operate("Decline");
    play.operate("Close");
    play.tap_card();
    for control in ["Open", "StartOver", "Confirm"] {
        play.operate(control);
    }
    play.wait(6.0);
    for now in [play.snapshot(), visit(&storage).snapshot()] {
        assert_eq!((now.shown.need.0, now.mood.0, now.willingness.0), (100, 50, 0));
        assert!(now.settings.reduced_motion && now.bank.values().all(|amount| amount.0 == 0));
    }
    assert!(play.snapshot().hint.is_some(), "the guidance is back");
}

#[test]
fn a_recording_of_the_challenge_is_saved_with_a_tap() {
    let storage = Storage::default();
    let mut play = visit(&storage);
    play.wait(1.0);
    play.decide();
    let board = play.settle().board;
    play.operate("Open");
    play.act("Recording");
    play.wait(0.1);
    let recording =
        Recording::parse(storage.contents().recording.take().unwrap().as_bytes()).unwrap();
    assert_eq!(recording.replay(|_, _| {}).unwrap().board().to_rows(), board);
}
