//! Big matches, and each of the cat's tricks.

use crate::support::*;
use matchy_rules::{Colour::*, *};

fn on(rows: &str, big_matches: Option<BigMatches>) -> Challenge {
    let board = board(rows);
    let setup = Setup {
        board_size: board.size(),
        big_matches,
        mischief: Some(mischief(&TRICKS)),
        ..setup()
    };
    Challenge::new(setup, StartingPoint { board: Some(board), ..StartingPoint::default() }).unwrap()
}

fn first_wave(game: &mut Challenge, swap: Command) -> Wave {
    let [Event::Swapped(cascade)] = &run(game, &[swap])[..] else { panic!("one event") };
    cascade.waves[0].clone()
}

#[test]
fn four_earn_a_turn_and_five_an_l_or_a_t_leave_a_wildcard_but_only_once_unlocked() {
    for (rows, swap, tiles, wildcard) in [
        ("RRGRB PBRGO GOPBY BYGOP", swap((1, 2), (0, 2)), 4, None),
        ("RRGRR PBRGO GOPBY BYGOP", swap((1, 2), (0, 2)), 5, Some(Cell::new(0, 2))),
        ("RRGRB PBRGO GORBY BYGOP", swap((0, 3), (0, 2)), 5, Some(Cell::new(0, 2))),
        ("PORGB PRGRO GORBY BYROP", swap((0, 2), (1, 2)), 5, Some(Cell::new(1, 2))),
    ] {
        for rules in [Some(BIG_MATCHES), None] {
            let mut game = on(rows, rules);
            let wave = first_wave(&mut game, swap.clone());
            assert_eq!(wave.scores[0].amount.0, tiles + u32::from(rules.is_some()), "{rows}");
            assert_eq!(wave.wildcards, Vec::from_iter(rules.and(wildcard)), "{rows}");
            run(&mut game, &[Command::Settle]);
            assert_eq!(game.scheme().unwrap().countdown, if rules.is_some() { 2 } else { 1 });
        }
    }
}

#[test]
fn a_wildcard_multiplies_its_match_and_a_blocker_goes_only_with_a_match_beside_it() {
    let mut game = on("R*GRB @BYGO GOPBY BYGO@", Some(BIG_MATCHES));
    assert_refused(&mut game, swap((1, 0), (0, 0)), Refusal::Blocked);
    let wave = first_wave(&mut game, swap((0, 3), (0, 2)));
    assert_eq!((wave.scores[0].of.colour, wave.scores[0].amount), (RedFish, ColourAmount(9)));
    assert_eq!(
        wave.cleared,
        [(0, 0), (0, 1), (0, 2), (1, 0)].map(|(row, column)| Cell::new(row, column))
    );
}

/// Plays two turns, and returns the game just before and just after its trick.
fn trick(kind: TrickKind) -> (Challenge, TrickOutcome, Challenge) {
    let bank = colours([(RedFish, 12), (GreenTuna, 20)]);
    let setup = Setup { mischief: Some(mischief(&[kind])), ..setup() };
    let mut game =
        Challenge::new(setup, StartingPoint { seed: 1, bank, ..StartingPoint::default() }).unwrap();
    for countdown in [2, 1] {
        assert_eq!(game.scheme().map(|it| (it.countdown, it.next)), Some((countdown, kind)));
        let swap = game.board().moves().next().unwrap();
        decide(&mut game, Command::Swap(swap));
    }
    let before = game.clone();
    assert_refused(&mut game, feed(), Refusal::Busy);
    let [Event::TrickLanded(prank)] = &run(&mut game, &[Command::ReachMarker])[..] else {
        panic!()
    };
    assert_refused(&mut game, Command::ReachMarker, Refusal::OutOfOrder);
    assert_eq!(run(&mut game, &[Command::Finish]), [Event::Unlocked]);
    (before, prank.clone(), game)
}

#[test]
fn three_tricks_change_the_board_and_nothing_else() {
    for kind in [TrickKind::Convert, TrickKind::Block, TrickKind::Shuffle] {
        let (before, prank, after) = trick(kind);
        let TrickOutcome::Meddled { cells, reshuffled: false, .. } = prank else {
            panic!("{prank:?}")
        };
        let changed: Vec<_> =
            after.board().tiles().filter(|&(at, it)| before.board().tile(at) != Some(it)).collect();
        assert!(changed.len() >= 4 && changed.iter().all(|(cell, _)| cells.contains(cell)));
        assert_eq!(
            (cells.len(), after.bank()),
            (if kind == TrickKind::Shuffle { 16 } else { 4 }, before.bank())
        );
        for (cell, tile) in changed {
            assert_eq!(tile == Tile::Blocker, kind == TrickKind::Block);
            assert!(kind != TrickKind::Convert || before.board().get(cell) == Some(YellowCupcake));
        }
    }
}

#[test]
fn the_cat_steals_what_is_of_use_sulks_until_it_is_patted_and_craves() {
    let (before, prank, after) = trick(TrickKind::Steal);
    assert_eq!(prank, TrickOutcome::Stole(RedFish, ColourAmount(4)));
    assert_eq!(after.bank().held(RedFish).0, before.bank().held(RedFish).0 - 4);

    let (_, _, sulking) = trick(TrickKind::Sulk);
    assert_eq!(sulking.generator(PAT).unwrap().costs, colours([(RedFish, 10), (YellowCupcake, 9)]));
    let bank = colours([(RedFish, 10), (YellowCupcake, 9)]);
    let mut resumed =
        Challenge::new(sulking.setup().clone(), StartingPoint { bank, ..sulking.bookmark() })
            .unwrap();
    decide(&mut resumed, pat());
    assert_eq!(
        (resumed.bank().held(RedFish).0, resumed.generator(PAT).unwrap().costs[&RedFish].0),
        (0, 6)
    );

    let (_, prank, craving) = trick(TrickKind::Crave);
    let TrickOutcome::Craved(colour @ (RedFish | YellowCupcake)) = prank else {
        panic!("{prank:?}")
    };
    assert_eq!(craving.craving(), Some((colour, 4)));
}
