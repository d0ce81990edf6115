//! Score, chain and deck in a challenge.

use crate::support::*;
use matchy_rules::{Colour::*, *};

/// Swapping (0, 2) down matches red and then, a row lower, green. (4, 0) to the right matches blue.
const BOARD: &str = "RRGOPY GGRPOB OPYBYO PBOYPR BOPRGY YBGOBP";
const RED_THEN_GREEN: [(usize, usize); 2] = [(0, 2), (1, 2)];
const BLUE: [(usize, usize); 2] = [(4, 0), (4, 1)];

fn helped(kinds: &[&str]) -> Setup {
    Setup { helpers: Some(helper_table(kinds)), board_size: board(BOARD).size(), ..setup() }
}

/// A game on `BOARD`, with a seed on which the swap clears only what can be seen.
fn before(setup: Setup, [from, to]: [(usize, usize); 2], tally: Tally) -> (Challenge, Command) {
    let opening = |seed| StartingPoint {
        seed,
        board: Some(board(BOARD)),
        tally: tally.clone(),
        ..StartingPoint::default()
    };
    let is_plain = |game: &Challenge| {
        let events = run(&mut game.clone(), &[swap(from, to)]);
        matches!(&events[0], Event::Swapped(cascade) if cascade.waves.len() == 1)
    };
    let game = (0..100).map(|seed| start_helped(setup.clone(), opening(seed))).find(is_plain);
    (game.unwrap(), swap(from, to))
}

fn fired(events: &[Event]) -> Vec<&str> {
    fn id(event: &Event) -> Option<&str> {
        if let Event::HelperFired(id) = event { Some(id) } else { None }
    }
    events.iter().filter_map(id).collect()
}

fn standing(game: &Challenge) -> (u32, u32, u32) {
    let tally = game.tally().unwrap();
    (tally.points.0, tally.chain, game.multiplier().0)
}

fn chain_of(links: u32) -> Tally {
    Tally { chain: links, ..Tally::default() }
}

#[test]
fn matches_score_when_they_settle_at_the_multiplier_of_the_chain_so_far() {
    let (mut game, swap) = before(helped(&[]), RED_THEN_GREEN, chain_of(5));
    run(&mut game, &[swap]);
    assert_eq!((standing(&game), game.bookmark().tally.points), ((0, 5, 150), Points(90)));
    assert!(run(&mut game, &[Command::Settle]).contains(&Event::Scored(Points(90))));
    assert_eq!(standing(&game), (90, 6, 160));
}

#[test]
fn matches_of_one_wave_count_in_reading_order() {
    let (mut game, swap) = before(
        helped(&[
            "Reactive(on: Sequence([GreenTuna, RedFish]), gives: (points: 1))",
            "Reactive(on: Sequence([RedFish, GreenTuna]), gives: (points: 100))",
            "Reactive(on: ExactColour(RedFish), gives: (multiplier: 100))",
        ]),
        RED_THEN_GREEN,
        Tally::default(),
    );
    assert_eq!(fired(&decide(&mut game, swap)), ["2", "1"]);
    assert_eq!(standing(&game), (30 + 2 * (30 + 100), 1, 210), "red doubles what follows it");
}

#[test]
fn later_waves_count_later_and_earn_more() {
    let mut long_cascades = 0;
    for seed in 0..200 {
        let mut game = start(setup(), seed);
        let command = Command::Swap(game.helpful_swap().unwrap());
        let Event::Swapped(cascade) = &run(&mut game, std::slice::from_ref(&command))[0] else {
            panic!()
        };
        let [first, second] = &cascade.waves[..] else { continue };
        let ([early], [late]) = (&first.scores[..], &second.scores[..]) else { continue };
        if early.of.colour == late.of.colour {
            continue;
        }
        long_cascades += 1;
        let kinds = [(late, early), (early, late)].map(|(a, b)| {
            format!("Reactive(on: Sequence([{}, {}]), gives: (turns: 1))", a.of.colour, b.of.colour)
        });
        let setup = Setup { helpers: Some(helper_table(&[&kinds[0], &kinds[1]])), ..setup() };
        let mut game = start_helped(setup, StartingPoint { seed, ..StartingPoint::default() });
        assert_eq!(fired(&decide(&mut game, command)), ["1"]);
        let tiles = (first.cleared.len() + second.cleared.len()) as u32;
        assert_eq!(standing(&game).0, 10 * tiles + 20);
    }
    assert!(long_cascades > 10);
}

const PATIENT: &str = "Reactive(on: Set([RedFish, BlueMilk, OrangeBowl]), gives: (points: 1))";

fn hopeful() -> Tally {
    let progress = ComboProgress { seen: vec![OrangeBowl], rounds: 0 };
    let deck = vec![Seat { id: "0".into(), progress, rest: 0 }];
    Tally { bonus: Percent(50), deck, ..chain_of(5) }
}

#[test]
fn a_swap_of_no_use_scores_and_then_breaks_chain_bonus_and_combos() {
    let (mut game, swap) =
        before(helped(&[&PATIENT.replace("BlueMilk", "GreenTuna")]), BLUE, hopeful());
    assert!(decide(&mut game, swap).contains(&Event::ChainBroke));
    assert_eq!(standing(&game), (60, 0, 100));
    assert_eq!(game.tally().unwrap().deck[0].progress, ComboProgress::default());
}

#[test]
fn a_trick_breaks_the_chain_as_it_lands_and_not_before() {
    let mut setup = Setup { mischief: Some(mischief(&[TrickKind::Crave])), ..helped(&[PATIENT]) };
    setup.generators[0].costs = Colour::all().map(|colour| (colour, ColourAmount(20))).collect();
    let (mut game, swap) = before(setup, RED_THEN_GREEN, hopeful());
    decide(&mut game, swap);
    let next = Command::Swap(game.helpful_swap().unwrap());
    decide(&mut game, next);
    assert_eq!((game.phase(), standing(&game).1), (Phase::Mischief, 7));
    assert!(run(&mut game, &[Command::ReachMarker]).contains(&Event::ChainBroke));
    assert_eq!((standing(&game).1, game.multiplier()), (0, Percent(100)));
    assert_eq!(game.tally().unwrap().deck[0].progress, ComboProgress::default());
}

#[test]
fn no_refusal_and_no_cancelled_transaction_touches_the_chain() {
    let (game, _) = before(helped(&[PATIENT]), BLUE, hopeful());
    let bank = colours([(RedFish, 9), (YellowCupcake, 9)]);
    let mut game =
        Challenge::new(game.setup().clone(), StartingPoint { bank, ..game.bookmark() }).unwrap();
    assert_refused(&mut game, swap((5, 4), (5, 5)), Refusal::NoLine);
    assert_refused(&mut game, feed(), Refusal::Unwilling { missing: Willingness(20) });
    assert_refused(&mut game, Command::UseHelper("0".into(), None), Refusal::NotActive);
    run(&mut game, &[pat(), Command::Cancel]);
    assert_eq!(game.tally(), Some(&hopeful()));
}

#[test]
fn a_care_scores_at_its_marker_and_its_helpers_wait_for_the_transaction_to_end() {
    let mut setup = helped(&[
        "Reactive(on: Care, gives: (points: 1000, turns: 3))",
        "Reactive(on: Win, gives: (points: 5000))",
    ]);
    setup.mischief = Some(mischief(&TRICKS));
    setup.helpers.as_mut().unwrap().scoring = Scoring { par: 10, spare_turn: Points(7), ..SCORING };
    let opening = StartingPoint {
        willingness: Willingness(40),
        need: Some(NeedLevel(68)),
        ..StartingPoint::default()
    };
    let mut game = start_helped(setup, opening);
    run(&mut game, &[feed(), Command::Start, Command::Perform]);
    assert_eq!(standing(&game), (0, 0, 100));
    assert!(fired(&run(&mut game, &[Command::ReachMarker])).is_empty());
    assert_eq!((standing(&game), game.bookmark().tally.points), ((200, 1, 110), Points(1300)));
    assert_eq!(fired(&run(&mut game, &[Command::Finish])), ["0"]);
    assert_eq!((standing(&game).0, game.scheme().unwrap().countdown), (1300, 2 - 1 + 3));
    assert_eq!(fired(&decide(&mut game, feed())), ["0", "1"]);
    assert_eq!(standing(&game).0, 1300 + 220 + 9 * 7 + 1200 + 6000);
}

#[test]
fn passive_helpers_add_up() {
    let mut setup = helped(&[
        "Passive(gives: (multiplier: 40, turns: 1))",
        "Passive(gives: (multiplier: 60, turns: 2, points: 5))",
    ]);
    setup.mischief = Some(mischief(&TRICKS));
    let (mut game, swap) = before(setup, BLUE, chain_of(10));
    assert_eq!((game.multiplier(), game.scheme().unwrap().countdown), (Percent(300), 5));
    decide(&mut game, swap);
    assert_eq!(standing(&game), (3 * 35, 0, 200), "and outlast the chain");
}

#[test]
fn the_board_stops_scoring_at_par_and_the_multiplier_has_a_cap() {
    let (mut game, swap) =
        before(helped(&[]), RED_THEN_GREEN, Tally { turns: 999, ..chain_of(u32::MAX) });
    decide(&mut game, swap);
    assert_eq!(standing(&game), (0, u32::MAX, 990));
}

#[test]
fn each_ability_clears_what_it_says_without_a_turn_a_link_or_any_willingness() {
    let target = Cell::new(1, 2);
    for (ability, reached, gained) in [
        ("Slash", 6, (GreenTuna, 2)),
        ("Gobble", 5, (RedFish, 5)),
        ("Conjure", 1, (PurpleFoodBox, 0)),
    ] {
        let kind = format!("Active(ability: {ability}, cooldown: 2)");
        let (mut game, _) = before(helped(&[&kind]), BLUE, chain_of(3));
        let command = Command::UseHelper("0".into(), Some(target));
        for nowhere in [None, Some(Cell::new(6, 0))] {
            assert_refused(&mut game, Command::UseHelper("0".into(), nowhere), Refusal::NoTarget);
        }
        let events = run(&mut game, &[command.clone(), Command::Settle]);
        let Event::HelperActed(Deed { cells, cascade: Some(cascade), .. }) = &events[0] else {
            panic!()
        };
        let strike = &cascade.waves[0];
        let taken =
            strike.scores.iter().find(|it| it.of.colour == gained.0).map_or(0, |it| it.amount.0);
        assert_eq!((cells.len(), &strike.cleared, taken), (reached, cells, gained.1), "{ability}");
        assert_eq!(strike.wildcards.contains(&target), ability == "Conjure");
        assert_eq!((game.turns_used(), standing(&game).1, game.willingness().0), (0, 3, 0));
        for turns in [2, 1] {
            assert_refused(&mut game, command.clone(), Refusal::Resting { turns });
            let next = Command::Swap(game.helpful_swap().unwrap());
            decide(&mut game, next);
        }
        assert!(game.available_helper("0").is_ok());
    }
}

#[test]
fn a_song_puts_mischief_off_but_not_during_a_transaction_and_a_new_deck_skips_no_cooldown() {
    let mut setup = helped(&["Active(ability: Sing, cooldown: 5, gives: (turns: 11))"]);
    setup.mischief = Some(mischief(&TRICKS));
    let mut game = start_helped(
        setup,
        StartingPoint { willingness: Willingness(20), ..StartingPoint::default() },
    );
    let (sing, mut busy) = (Command::UseHelper("0".into(), None), game.clone());
    run(&mut busy, &[feed()]);
    assert_refused(&mut busy, sing.clone(), Refusal::Busy);
    assert_refused(&mut busy, Command::ChooseDeck(Vec::new()), Refusal::Busy);

    run(&mut game, std::slice::from_ref(&sing));
    assert_eq!(game.scheme().unwrap().countdown, 2 + 11);
    let deck = ["gone", "0", "0"].map(String::from).into();
    run(&mut game, &[Command::ChooseDeck(Vec::new()), Command::ChooseDeck(deck)]);
    assert_eq!(game.tally().unwrap().ids(), ["0"]);
    assert_refused(&mut game, sing, Refusal::Resting { turns: 5 });
    let resumed = Challenge::new(game.setup().clone(), game.bookmark()).unwrap();
    assert_eq!((resumed.tally(), resumed.scheme()), (game.tally(), game.scheme()));
}

#[test]
fn a_helper_that_could_never_do_anything_is_refused() {
    for (kind, cause) in [
        ("Reactive(on: Sequence([]), gives: (points: 1))", "can never fire"),
        ("Reactive(on: Set([]), gives: (points: 1))", "can never fire"),
        ("Reactive(on: Set([RedFish, BlueMilk, RedFish]), gives: (points: 1))", "can never fire"),
        ("Reactive(on: CountInARow(count: 0), gives: (points: 1))", "can never fire"),
        ("Reactive(on: PatternCount(pattern: [], times: 2), gives: (points: 1))", "can never fire"),
        (
            "Reactive(on: PatternCount(pattern: [RedFish], times: 0), gives: (points: 1))",
            "can never fire",
        ),
        ("Reactive(on: CountInARow(count: 200), gives: (points: 1))", "takes 200 matches"),
        ("Passive(gives: ())", "gives nothing"),
        ("Passive(gives: (turns: 4000000000))", "turns is 4000000000"),
        ("Active(ability: Sing, cooldown: 3)", "gives nothing"),
        ("Active(ability: Slash, cooldown: 0)", "cooldown is 0"),
    ] {
        let error = Challenge::new(helped(&[kind]), StartingPoint::default()).unwrap_err();
        assert!(
            error.subject == Subject::Helper("0".into()) && error.cause.contains(cause),
            "{kind}: {error}"
        );
    }
    assert!(table::parse::<HelperKind>(b"Passive(gives: (willingness: 5))").is_err());
}
