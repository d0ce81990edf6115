//! The twelve acceptance points of the first challenge, each in portrait and in landscape, by mouse
//! and by touch.

use approx::assert_abs_diff_eq;
use fyrox::core::algebra::Vector2;
use matchy_cat::{
    Launch, PointerAction,
    scripts::GeneratorCard,
    snapshot::{Flight, Snapshot},
};
use matchy_rules::{Colour::*, *};
use matchy_tests::*;
use std::collections::BTreeSet;

fn everywhere(test: impl Fn(Play)) {
    for setting in Setting::ALL {
        println!("{setting:?}");
        test(Play::as_authored(&Project::committed(), setting));
    }
}

/// Every number of the rules, and every number on screen.
fn numbers(frame: &Snapshot) -> impl PartialEq + std::fmt::Debug {
    (frame.bank.clone(), frame.willingness, frame.needs.clone(), frame.shown.clone())
}

fn state(frame: &Snapshot) -> Option<TransactionState> {
    frame.interaction.as_ref().map(|interaction| interaction.state)
}

/// Films a transaction, and checks that every number changes on the frame of its commit and no
/// other. Returns the frames, and that frame's index.
fn film_transaction(play: &mut Play, before: &Snapshot) -> (Vec<Snapshot>, usize) {
    let frames = play.film(|now| now.phase != Phase::Interacting);
    let commit =
        frames.iter().position(|frame| state(frame) == Some(TransactionState::Committed)).unwrap();
    assert!(frames[..commit].iter().all(|frame| numbers(frame) == numbers(before)));
    assert!(frames[commit..].iter().all(|frame| numbers(frame) == numbers(&frames[commit])));
    (frames, commit)
}

fn seconds_of_reaction(frames: &[Snapshot], prefix: &str) -> f32 {
    frames
        .iter()
        .filter(|frame| frame.reaction.as_ref().is_some_and(|clip| clip.starts_with(prefix)))
        .count() as f32
        / 60.0
}

/// The first frame on which a sprite flies from near one node to near another.
#[track_caller]
fn flight(play: &Play, frames: &[Snapshot], sprite: &str, from: &str, to: &str) -> usize {
    let (from, to) = (play.position(from), play.position(to));
    let fits = |flight: &Flight| {
        flight.sprite == sprite
            && from.metric_distance(&Vector2::from(flight.from)) < 12.0
            && to.metric_distance(&Vector2::from(flight.to)) < 12.0
    };
    frames
        .iter()
        .position(|frame| frame.flights.iter().any(fits))
        .unwrap_or_else(|| panic!("no flight of {sprite}"))
}

#[test]
fn point_01_a_match_fills_the_meter_of_its_own_colour_and_no_other() {
    for setting in Setting::ALL {
        for colour in Colour::all() {
            // One line of this colour, in the top row, where nothing can fall into another.
            let others: Vec<char> =
                Colour::all().filter(|&other| other != colour).map(Colour::initial).collect();
            let mut rows: Vec<String> = (0..7)
                .map(|row| (0..7).map(|column| others[(row * 2 + column) % 5]).collect())
                .collect();
            rows[0].replace_range(..4, &format!("{0}{0}{1}{0}", colour.initial(), others[0]));
            let board = Some(Board::parse(rows.iter().map(String::as_str)).unwrap());
            let launch = Launch { seed: 1, board, ..Launch::default() };
            let mut play =
                Play::open(&Project::committed(), setting, launch, Storage::default()).unwrap();
            play.swap(Swap { from: Cell::new(0, 3), to: Cell::new(0, 2) });
            let frames = play.film(|now| now.phase == Phase::Deciding);
            play.wait(1.0);
            for meter in Colour::all() {
                let expected = if meter == colour { 3 } else { 0 };
                assert_eq!(
                    (play.snapshot().bank[&meter].0, play.snapshot().shown.bank[&meter].0),
                    (expected, expected)
                );
                assert_eq!(
                    play.drawn(&format!("{meter}Meter/Digits"))[0].sprite,
                    format!("digits/{expected}")
                );
                assert_eq!(play.drawn(&format!("{meter}Meter/Fill")).is_empty(), expected == 0);
            }
            let (flights, icon) = (
                frames
                    .iter()
                    .map(|frame| &frame.flights)
                    .max_by_key(|flights| flights.len())
                    .unwrap(),
                &play.drawn(&format!("{colour}Meter/Icon"))[0],
            );
            // One more feeds the card, if that lacks the colour.
            let (fed, flights): (Vec<_>, Vec<_>) =
                flights.iter().partition(|it| holds(frames[0].generators[0].rect, it.to));
            assert_eq!(
                (flights.len(), fed.len()),
                (3, usize::from(frames[0].generators[0].costs.contains_key(&colour)))
            );
            for flight in flights {
                assert!(flight.sprite == icon.sprite && holds(frames[0].board_rect, flight.from));
                assert!(icon.centre().metric_distance(&Vector2::from(flight.to)) < 4.0);
            }
        }
    }
}

#[test]
fn point_02_no_match_moves_willingness() {
    everywhere(|mut play| {
        for _ in 0..12 {
            play.swap(best_swap(&play.snapshot()));
            let frames = play.film(|now| now.phase == Phase::Deciding);
            assert!(
                frames
                    .iter()
                    .all(|frame| frame.willingness.0 == 0 && frame.shown.willingness.0 == 0)
            );
        }
        assert_eq!(play.snapshot().turns_used, 12);
    });
}

#[test]
fn point_03_the_pat_is_disabled_until_both_costs_are_there_and_both_are_plain_to_see() {
    everywhere(|mut play| {
        let mut seen_half_paid = false;
        loop {
            play.wait(0.8);
            let now = play.snapshot();
            let mut missing = Vec::new();
            for (line, colour, cost) in [("Cost1", RedFish, 6), ("Cost2", YellowCupcake, 5)] {
                let drawn = play.drawn(&format!("PatCard/{line}"));
                assert_eq!(drawn[0].sprite, play.drawn(&format!("{colour}Meter/Icon"))[0].sprite);
                assert!(drawn.iter().all(|part| holds(now.generators[0].rect, part.centre())));
                let pips = |colour| {
                    drawn[1..]
                        .iter()
                        .filter(|pip| pip.colour == colour)
                        .map(|pip| pip.node)
                        .collect::<BTreeSet<_>>()
                };
                let parts: BTreeSet<_> = drawn[1..].iter().map(|pip| pip.node).collect();
                let empty = pips(drawn[1].colour).len();
                assert_eq!(
                    (empty, parts.len() - empty),
                    (cost, cost.min(now.bank[&colour].0 as usize))
                );
                missing.extend((now.bank[&colour].0 < cost as u32).then_some(colour));
            }
            assert_eq!(now.generators[0].enabled, missing.is_empty());
            assert_eq!(play.alpha("PatCard/Glow") > 100, missing.is_empty());
            if missing.is_empty() {
                break;
            }
            seen_half_paid |= missing.len() == 1;
            play.tap_card();
            let card = play.graph()[find(play.graph(), "PatCard")]
                .try_get_script::<GeneratorCard>()
                .unwrap();
            assert_eq!(card.shaking(), missing);
            assert!(
                play.snapshot().interaction.is_none() && numbers(&play.snapshot()) == numbers(&now)
            );
            play.swap(best_swap(&now));
            play.settle();
        }
        assert!(seen_half_paid);
    });
}

#[test]
fn point_04_starting_the_pat_reserves_the_colours_and_subtracts_nothing_yet() {
    everywhere(|mut play| {
        let before = play.afford_the_pat();
        play.tap_card();
        play.tap_card();
        play.swap(best_swap(&before));
        let now = play.snapshot();
        assert_eq!(
            (now.phase, now.interaction.as_ref().unwrap().id.as_str()),
            (Phase::Interacting, "pat_head")
        );
        assert_eq!(numbers(&now), numbers(&before));
        assert!(!now.generators[0].enabled && now.board == before.board);
        assert_eq!(play.settle().willingness, Willingness(10), "two taps bought one pat");
    });
}

#[test]
fn point_05_the_pat_is_timed_and_colours_fly_to_the_cat_and_hearts_to_the_meter() {
    everywhere(|mut play| {
        play.afford_the_pat();
        play.tap_card();
        let mut frames = play.film(|now| now.flights.len() > 6);
        play.wait(0.4);
        assert_eq!(play.alpha("Cat/Hand"), 255);
        frames.extend(play.film(|now| now.phase == Phase::Deciding));
        assert_abs_diff_eq!(seconds_of_reaction(&frames, "pat_") + 0.4, 2.2, epsilon = 0.08);
        let fish = flight(&play, &frames, "tiles/red_fish", "RedFishMeter/Icon", "Cat/TouchArea");
        let cake = flight(
            &play,
            &frames,
            "tiles/yellow_cupcake",
            "YellowCupcakeMeter/Icon",
            "Cat/TouchArea",
        );
        assert!(
            fish.max(cake)
                < flight(&play, &frames, "ui/heart", "Cat/TouchArea", "WillingnessMeter/Heart1")
        );
    });
}

#[test]
fn point_06_colours_fall_and_willingness_rises_at_the_completion_point_not_before() {
    everywhere(|mut play| {
        let before = play.afford_the_pat();
        play.tap_card();
        let (frames, commit) = film_transaction(&mut play, &before);
        let after = &frames[commit];
        assert!(commit > 60 && after.reaction.is_some());
        let spent: Vec<_> =
            Colour::all().map(|colour| before.bank[&colour].0 - after.bank[&colour].0).collect();
        assert_eq!(spent, [0, 0, 0, 0, 6, 5]);
        assert_eq!(
            (after.willingness.0, after.shown.willingness.0, &after.shown.bank),
            (10, 10, &after.bank)
        );
        play.wait(1.0);
        assert_eq!(
            play.drawn("WillingnessMeter").iter().filter(|part| part.sprite == "ui/heart").count(),
            1
        );
    });
}

#[test]
fn point_07_an_unwilling_cat_refuses_the_food_and_spends_nothing() {
    everywhere(|mut play| {
        let before = play.play_until(|now| now.willingness.0 == 10);
        play.wait(1.0);
        let hearts = [
            "FoodStation/Heart1",
            "FoodStation/Heart2",
            "WillingnessMeter/Heart1",
            "WillingnessMeter/Heart2",
            "WillingnessMeter/Heart3",
        ];
        let swollen = |play: &Play| {
            hearts.map(|heart| {
                play.graph()[find(play.graph(), heart)].local_transform().scale().x > 1.1
            })
        };
        play.carry_cat_to_station();
        play.wait(0.3);
        assert_eq!(
            swollen(&play),
            [false, true, false, true, false],
            "only the missing heart pulses"
        );
        play.until(|now| now.reaction.is_some());
        let frames = play.film(|now| now.reaction.is_none());
        assert!((0.9..=1.2).contains(&seconds_of_reaction(&frames, "refuse_")));
        assert!(frames.iter().all(
            |frame| numbers(frame) == numbers(&before) && frame.turns_used == before.turns_used
        ));
        play.wait(1.5);
        assert_abs_diff_eq!(play.position("Cat"), play.position("IdleAnchor"), epsilon = 0.01);
    });
}

#[test]
fn point_08_the_station_lights_up_once_it_can_be_paid() {
    everywhere(|mut play| {
        for (willingness, lit) in [(0, false), (10, false), (20, true)] {
            play.play_until(|now| now.willingness.0 == willingness);
            play.wait(1.0);
            assert_eq!(
                (play.snapshot().station.enabled, play.alpha("FoodStation/Glow") > 150),
                (lit, lit)
            );
            let full = play
                .drawn("FoodStation/Hearts")
                .iter()
                .filter(|part| part.sprite == "ui/heart")
                .count();
            assert_eq!(full as u32, willingness / 10);
        }
    });
}

#[test]
fn point_09_it_is_the_cat_that_is_dragged_and_the_food_cannot_be() {
    everywhere(|mut play| {
        let before = play.afford_the_food();
        play.wait(1.0);
        let (bowl, cat, grip) =
            (play.position("FoodStation"), play.position("Cat"), centre(before.cat_rect));
        play.pull(centre(before.station.drop_rect), grip);
        assert_eq!((play.position("FoodStation"), play.position("Cat")), (bowl, cat));
        play.point(PointerAction::Release, grip);
        assert_eq!(play.snapshot().phase, Phase::Deciding);

        let elsewhere = centre(before.board_rect);
        play.pull(grip, elsewhere);
        assert_abs_diff_eq!(play.position("Cat") - cat, elsewhere - grip, epsilon = 4.0);
        play.point(PointerAction::Release, elsewhere);
        play.until(|now| now.cat.doing == "Idling");
        assert_abs_diff_eq!(play.position("Cat"), cat, epsilon = 0.01);
        assert!(
            play.snapshot().board == before.board && numbers(&play.snapshot()) == numbers(&before)
        );
    });
}

#[test]
fn point_10_feeding_is_timed_and_willingness_and_hunger_fall_at_its_completion_point() {
    everywhere(|mut play| {
        let before = play.afford_the_food();
        play.carry_cat_to_station();
        let (frames, commit) = film_transaction(&mut play, &before);
        let after = &frames[commit];
        assert!(commit > 120 && after.reaction.is_some());
        assert_abs_diff_eq!(seconds_of_reaction(&frames, "eat_"), 3.0, epsilon = 0.08);
        assert_eq!((after.willingness.0, after.needs[&Need::Hunger].0), (0, 66));
        assert_eq!((after.shown.willingness.0, after.shown.need.0), (0, 66));
        let hearts = flight(&play, &frames, "ui/heart", "WillingnessMeter/Heart2", "FoodStation");
        assert!(
            hearts < flight(&play, &frames, "needs/hunger", "Cat/TouchArea", "NeedMeter/Segment3")
        );
    });
}

#[test]
fn point_11_the_board_takes_input_again_by_itself() {
    everywhere(|mut play| {
        let stages: [fn(&Snapshot) -> bool; 3] = [
            |now| now.turns_used == 1,
            |now| now.willingness.0 == 10,
            |now| now.needs[&Need::Hunger].0 == 66,
        ];
        for stage in stages {
            let now = play.play_until(stage);
            play.swap(best_swap(&now));
            assert_eq!(play.snapshot().phase, Phase::Resolving);
            assert_eq!(play.settle().turns_used, now.turns_used + 1);
        }
    });
}

#[test]
fn point_12_three_feedings_end_the_challenge_with_a_satisfied_cat_and_need_and_mood_are_saved() {
    everywhere(|mut play| {
        for (hunger, mood) in [(66, 60), (32, 70), (0, 80)] {
            let now = play.play_until(|now| now.needs[&Need::Hunger].0 == hunger);
            assert_eq!(now.phase == Phase::Complete, hunger == 0);
            let save = play.storage.save();
            assert_eq!((save.needs[&Need::Hunger].0, save.mood.0), (hunger, mood));
        }
        play.until(|now| now.reaction.as_ref().is_some_and(|clip| clip.starts_with("finale_")));
        let end = play.until(|now| now.reaction.is_none());
        play.wait(3.0);
        assert_eq!((play.alpha("Cat/EyesHappy"), play.snapshot().phase), (255, Phase::Complete));

        play.tap(centre(end.again_rect.unwrap()));
        let again = play.snapshot();
        assert_eq!(
            (again.phase, again.shown.need.0, again.willingness.0, again.mood.0),
            (Phase::Deciding, 100, 0, 80)
        );
        assert!(again.bank.values().all(|held| held.0 == 0) && again.board != end.board);
        play.play_until(|now| now.turns_used == 1);
        assert!(play.drawn("Ending").is_empty());
    });
}
