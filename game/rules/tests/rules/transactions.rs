//! Generators, cares and the turn controller.

use crate::support::*;
use matchy_rules::{Colour::*, Command::*, TransactionState::*, *};
use std::time::Duration;

fn states(events: &[Event]) -> Vec<TransactionState> {
    let state = |event: &Event| match event {
        Event::Transaction(_, state) => Some(*state),
        _ => None,
    };
    events.iter().filter_map(state).collect()
}

#[test]
fn a_locked_generator_names_exactly_what_is_missing() {
    let mut game = start_on("RRGR OPBY BYOP PGYB");
    decide(&mut game, swap((0, 3), (0, 2)));
    assert_refused(
        &mut game,
        pat(),
        Refusal::MissingColours(colours([(RedFish, 3), (YellowCupcake, 5)])),
    );
}

#[test]
fn cost_and_gain_land_together_at_the_marker_and_once() {
    let mut game = ready_for(&pat());
    let bank = game.bank().clone();
    let mut events = run(&mut game, &[pat(), Start, Perform]);
    assert_eq!((game.bank(), game.willingness()), (&bank, Willingness(0)));
    events.extend(run(&mut game, &[ReachMarker]));
    assert_eq!(game.willingness(), Willingness(10));
    assert_eq!(game.bank().held(RedFish).0, bank.held(RedFish).0 - 6);
    assert_eq!(game.bank().held(YellowCupcake).0, bank.held(YellowCupcake).0 - 5);
    assert_refused(&mut game, ReachMarker, Refusal::OutOfOrder);
    assert_refused(&mut game, Cancel, Refusal::OutOfOrder);
    events.extend(run(&mut game, &[Finish]));
    assert_eq!(states(&events), [Reserved, Starting, Performing, Completing, Committed, Idle]);
}

#[test]
fn nothing_else_starts_during_a_transaction_or_a_cascade() {
    let ready = ready_for(&pat());
    let next = Command::Swap(ready.helpful_swap().unwrap());
    for first in [pat(), next.clone()] {
        let mut game = ready.clone();
        run(&mut game, &[first]);
        for second in [pat(), feed(), next.clone()] {
            assert_refused(&mut game, second, Refusal::Busy);
        }
    }
}

#[test]
fn cancel_interruption_and_timeout_each_leave_no_trace() {
    let ready = ready_for(&pat());
    let endings = [
        (Cancel, CancelReason::Player),
        (Finish, CancelReason::Interrupted),
        (Tick(Duration::from_millis(4001)), CancelReason::TimedOut),
    ];
    for steps in 1..=3 {
        for (ending, reason) in &endings {
            let mut game = ready.clone();
            run(&mut game, &[pat(), Start, Perform][..steps]);
            let events = game.apply(ending).unwrap();
            assert!(events.contains(&Event::Cancelled(*reason)));
            assert_eq!(states(&events), [Cancelled, Idle]);
            assert_eq!(game, ready);
        }
    }
}

#[test]
fn the_marker_may_come_until_duration_plus_grace() {
    let mut game = ready_for(&pat());
    run(&mut game, &[pat(), Start, Perform, Tick(Duration::from_secs(4)), ReachMarker]);
    assert_eq!(game.willingness(), Willingness(10));
    run(&mut game, &[Tick(Duration::MAX)]);
    assert_eq!((game.phase(), game.willingness()), (Phase::Deciding, Willingness(10)));
}

#[test]
fn whether_an_interaction_can_be_cancelled_is_data() {
    let mut game = ready_for(&feed());
    run(&mut game, &[feed(), Start]);
    assert_refused(&mut game, Cancel, Refusal::NotCancellable);
}

#[test]
fn whether_an_interaction_uses_the_turn_is_data() {
    for uses_turn in [false, true] {
        let mut setup = setup();
        setup.generators[0].uses_turn = uses_turn;
        let mut game = start(setup, 1);
        play_up_to(&mut game, &pat());
        let before = game.turns_used();
        decide(&mut game, pat());
        assert_eq!(game.turns_used() - before, u32::from(uses_turn));
    }
}

#[test]
fn willingness_stops_at_its_maximum_and_disables_generators() {
    let mut setup = setup();
    setup.generators[0].reward = Willingness(30);
    let mut game = start(setup, 1);
    while game.willingness() < Willingness(40) {
        let swap = Command::Swap(game.helpful_swap().unwrap());
        let next = if game.available_generator(PAT).is_ok() { pat() } else { swap };
        decide(&mut game, next);
    }
    assert_eq!(game.willingness(), Willingness(40));
    assert_refused(&mut game, pat(), Refusal::FullyWilling);
}

#[test]
fn a_station_refuses_an_unwilling_cat_or_one_that_does_not_need_it() {
    let mut setup = setup();
    setup.stations.push(Station {
        id: "water".into(),
        need: Need::Thirst,
        ..setup.stations[0].clone()
    });
    let mut game = start(setup, 1);
    assert_refused(&mut game, feed(), Refusal::Unwilling { missing: Willingness(20) });
    play_up_to(&mut game, &feed());
    assert_refused(&mut game, Care("water".into()), Refusal::NotNeeded);
    assert_refused(&mut game, Care("bath".into()), Refusal::UnknownId("bath".into()));
}

#[test]
fn three_feedings_win_and_reset_willingness() {
    let mut setup = setup();
    setup.generators[0].reward = Willingness(25);
    let mut game = start(setup, 1);
    for need in [66, 32, 0] {
        play_up_to(&mut game, &feed());
        assert_eq!(decide(&mut game, feed()).contains(&Event::Won), need == 0);
        assert_eq!(game.need(), NeedLevel(need));
    }
    assert_eq!(
        (game.phase(), game.willingness(), game.mood()),
        (Phase::Complete, Willingness(0), Mood(80))
    );
    assert_refused(&mut game, pat(), Refusal::Over);
}

#[test]
fn refusals_escalate_with_temper_and_a_routine_stays_possible() {
    let entry = |clip, temper| Reaction { temper, ..Reaction::new(clip, 5) };
    let routine = Reaction { duration: Some(Seconds(5.0)), ..entry("routine", 1) };
    let pool = [entry("a", 0), entry("b", 0), entry("c", 2), entry("d", 2), routine];
    let mut picker = ReactionPicker::new(1);
    for (temper, expected) in [(0, "a b"), (1, "a b routine"), (9, "c d routine")] {
        let seen: std::collections::BTreeSet<_> =
            (0..100).map(|_| picker.draw(&pool, temper).unwrap().clip.as_str()).collect();
        assert_eq!(Vec::from_iter(seen).join(" "), expected);
    }
}

#[test]
fn a_routine_is_not_timed_out_by_the_shorter_duration_of_its_action() {
    let mut setup = setup();
    setup.generators[0].reactions[0].duration = Some(Seconds(6.0));
    let mut game = start(setup, 1);
    play_up_to(&mut game, &pat());
    let wait = |seconds| Command::Tick(std::time::Duration::from_secs(seconds));
    run(&mut game, &[pat(), Command::Start, Command::Perform, wait(6)]);
    assert_eq!(game.phase(), Phase::Interacting);
    assert!(run(&mut game, &[wait(3)]).contains(&Event::Cancelled(CancelReason::TimedOut)));
}

#[test]
fn reactions_follow_their_weights_and_never_repeat() {
    let (pats, refusals) = (pool(&[("a", 10), ("b", 10), ("rare", 1)]), pool(&[("no", 1)]));
    let mut picker = ReactionPicker::new(1);
    let picks: Vec<_> = (0..1000)
        .map(|_| {
            assert_eq!(picker.pick(&refusals), Some("no"));
            picker.pick(&pats).unwrap()
        })
        .collect();
    assert!(picks.windows(2).all(|pair| pair[0] != pair[1]));
    assert!((40..140).contains(&picks.iter().filter(|&&clip| clip == "rare").count()));
}
