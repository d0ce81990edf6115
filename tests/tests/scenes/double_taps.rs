//! The second tap of a double tap does not land on the screen that the first has opened.

use fyrox::core::algebra::Vector2;
use matchy_cat::{
    PointerAction::{Press, Release},
    snapshot::{CssRect, Snapshot},
};
use matchy_rules::{Need, NeedLevel, Phase, Points, Save, Victory};
use matchy_tests::*;

/// Seconds between the taps. `None` puts both into one slow frame.
const GAPS: [Option<f32>; 3] = [None, Some(0.2), Some(0.42)];

fn visit(save: &Save) -> Play {
    Play::visit(&Project::committed(), Setting::PORTRAIT_TOUCH, &Storage::of(save), 1)
}

fn tap_twice(play: &mut Play, rect: CssRect, gap: Option<f32>) -> Snapshot {
    let (pointer, at) = (play.setting.pointer, centre(rect));
    // A finger does not come down on the same pixel twice.
    for at in [at, at + Vector2::new(4.0, -3.0)] {
        play.game().point(pointer, Press, at);
        play.game().point(pointer, Release, at);
        play.wait(gap.unwrap_or_default());
    }
    play.wait(0.6);
    play.snapshot()
}

fn button(play: &Play, name: &str) -> CssRect {
    play.snapshot().menu.unwrap().buttons[name]
}

#[test]
fn the_gear_opens_the_settings_and_a_later_tap_there_closes_them() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    let gear = play.snapshot().controls["Open"];
    for gap in GAPS {
        assert!(tap_twice(&mut play, gear, gap).controls.contains_key("Music"), "{gap:?}");
        play.tap(centre(gear));
        play.wait(0.6);
        assert!(!play.snapshot().controls.contains_key("Music"));
    }
}

#[test]
fn the_win_screens_button_leaves_the_picker_as_it_is() {
    let mut save = veteran(&Project::committed(), Need::Hunger);
    let mut play = visit(&save);
    play.keep_the_loadout();
    play.play_until(|now| now.turns_used == 1);
    save = play.storage.save();
    save.needs.insert(Need::Hunger, NeedLevel(1));
    for gap in GAPS {
        let mut play = visit(&save);
        play.play_until(|now| now.phase == Phase::Complete);
        play.wait(3.0);
        let again = play.snapshot().again_rect.unwrap();
        let now = tap_twice(&mut play, again, gap);
        assert!(now.controls.contains_key("Go"), "{gap:?}");
        let mut cards = Vec::from_iter(now.generators.iter().map(|it| &it.id));
        cards.sort();
        assert_eq!(
            cards,
            ["pat_head", "roll_ball", "wiggle_mouse"],
            "the best for the next need, {gap:?}"
        );
    }
}

#[test]
fn a_menus_button_acts_once() {
    for gap in GAPS {
        let mut save = collector(&Project::committed(), &[]);
        let (level, awards) = ("house_cat".into(), vec!["finn".into()]);
        save.helpers.victory = Some(Victory { level, points: Points(1), old_best: None, awards });
        let mut play = visit(&save);
        play.wait(1.5);
        play.choose("Card:finn");
        let add = button(&play, "Add");
        let now = tap_twice(&mut play, add, gap);
        assert_eq!((now.menu.unwrap().page, now.helpers.deck), ("Victory", vec!["finn".into()]));

        play.choose("Continue");
        play.keep_the_loadout();
        play.operate("OpenLevels");
        play.choose("Collection");
        let cards = play.snapshot().menu.unwrap().buttons;
        for (name, card) in cards.into_iter().filter(|it| it.0.starts_with("Card:")) {
            let now = tap_twice(&mut play, card, gap);
            assert_eq!((now.menu.unwrap().page, now.helpers.deck.len()), ("Card", 1), "{name}");
            play.choose("Close");
        }
    }
}
