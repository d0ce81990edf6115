//! Recordings, bookmarks and the balance bots.

use crate::support::*;
use matchy_rules::{balance::simulate, *};
use std::time::Duration;

#[test]
fn a_recording_replays_through_text_with_its_refusals_and_timeouts() {
    let (mut game, mut recording) =
        Recording::start(setup(), StartingPoint { seed: 5, ..StartingPoint::default() }).unwrap();
    for _ in 0..20 {
        let decision = Command::from(game.hint().unwrap());
        recording.apply(&mut game, &feed()).unwrap_err();
        recording.apply(&mut game, &decision).unwrap();
        for _ in 0..300 {
            recording.apply(&mut game, &Command::Tick(Duration::from_millis(100))).unwrap();
        }
    }
    assert_eq!(recording.commands.len(), 60, "ticks are merged");
    let read = Recording::parse(recording.to_text().unwrap().as_bytes()).unwrap();
    let mut refusals = 0;
    assert_eq!(read.replay(|_, answer| refusals += usize::from(answer.is_err())).unwrap(), game);
    assert_eq!((refusals, read.outcome), (20, game.bookmark()));
    assert_eq!(Recording::parse(b"(version: 7)"), Err(ReplayError::UnknownVersion(7)));
}

#[test]
fn a_bookmark_resumes_within_new_limits_and_keeps_an_unsettled_cascade() {
    let mut game = ready_for(&feed());
    let next = Command::Swap(game.helpful_swap().unwrap());
    run(&mut game, &[next]);
    let bookmark = game.bookmark();
    run(&mut game, &[Command::Settle]);
    let resumed = Challenge::new(setup(), bookmark.clone()).unwrap();
    assert_eq!(
        (resumed.board(), resumed.bank(), resumed.willingness()),
        (game.board(), game.bank(), Willingness(20))
    );

    let mut smaller = setup();
    smaller.caps.values_mut().for_each(|cap| *cap = ColourAmount(6));
    (smaller.max_willingness, smaller.stations[0].cost) = (Willingness(10), Willingness(10));
    let resumed = Challenge::new(smaller, bookmark).unwrap();
    assert_eq!(resumed.willingness(), Willingness(10));
    assert_eq!(Colour::all().map(|colour| resumed.bank().held(colour).0).max(), Some(6));
}

#[test]
fn the_bots_tell_a_fair_room_from_a_trivial_and_a_hopeless_one() {
    let [careless, thoughtful] = &simulate(&setup(), 200).unwrap()[..] else { panic!("two bots") };
    assert!(thoughtful.swaps.0[1] < careless.swaps.0[1]);
    assert!(
        careless.to_string().contains("on target") && thoughtful.to_string().contains("on target")
    );

    let mut other = setup();
    other.stations[0].reduction = NeedLevel(100);
    assert!(simulate(&other, 20).unwrap()[0].to_string().contains("too short"));
    other.stations[0].reduction = NeedLevel(1);
    assert_eq!(simulate(&other, 2).unwrap()[0].given_up, 2);
}
