//! The wordless guidance.

use matchy_cat::{Launch, snapshot::Hint};
use matchy_rules::{Cell, Need, Phase, Swap};
use matchy_tests::*;

fn next_hint(play: &mut Play) -> Hint {
    play.until(|now| now.hint.is_some()).hint.unwrap()
}

#[test]
fn doing_what_the_hand_does_feeds_the_cat_and_then_the_hand_is_gone_for_good() {
    let mut play = Play::new(Setting::PORTRAIT_TOUCH);
    let mut story = String::new();
    while play.snapshot().needs[&Need::Hunger].0 == 100 {
        let hint = next_hint(&mut play);
        play.wait(0.35);
        let (now, hand) = (play.snapshot(), play.position("Guide/Hand"));
        assert!(play.alpha("Guide/Hand") > 200 && story.len() < 60);
        match hint {
            Hint::Carry { .. } => {
                assert!(holds(now.cat_rect, hand) && play.alpha("Guide/Path") > 200);
                play.carry_cat_to_station();
                story.push('c');
            }
            Hint::Generator { .. } => {
                assert!(holds(now.generators[0].rect, hand));
                play.tap_card();
                story.push('p');
            }
            Hint::Swap { from, to, .. } => {
                let [from, to] = [from, to].map(|[row, column]| Cell::new(row, column));
                assert!(hand.metric_distance(&cell_centre(&now, from)) < 10.0);
                play.swap(Swap { from, to });
                assert_eq!(play.snapshot().phase, Phase::Resolving);
                story.push('s');
            }
        }
        play.settle();
    }
    let mut beats: Vec<char> = story.chars().collect();
    beats.dedup();
    assert!(matches!(String::from_iter(beats).as_str(), "cspspc" | "cspc"), "{story}");

    let returning =
        Play::open(&Project::committed(), play.setting, Launch::default(), play.storage.clone())
            .unwrap();
    for mut play in [play, returning] {
        play.wait(5.0);
        assert_eq!(play.snapshot().hint, None);
        assert!(matches!(next_hint(&mut play), Hint::Swap { guided: false, .. }));
        play.wait(1.0);
        assert!(play.alpha("Guide/Hand") == 0 && play.alpha("Guide/Rings") > 0);
    }
}

#[test]
fn a_player_who_ignores_the_carry_is_shown_a_swap() {
    let mut idle = Play::new(Setting::LANDSCAPE_MOUSE);
    assert_eq!(next_hint(&mut idle), Hint::Carry { guided: true });
    idle.until(|now| matches!(now.hint, Some(Hint::Swap { guided: true, .. })));

    let mut eager = Play::new(Setting::LANDSCAPE_MOUSE);
    eager.play_until(|now| now.turns_used == 1);
    assert!(matches!(next_hint(&mut eager), Hint::Swap { .. }));
}
