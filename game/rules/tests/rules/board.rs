//! Swaps, cascades, reshuffles and the bank.

use crate::support::*;
use matchy_rules::{Colour::*, *};

const ONE_RED_MOVE: &str = "RRGR OPBY BYOP PGYB";
const DEAD: &str = "GOPB PBRY RYGO GOPB";

fn cascade(game: &mut Challenge, command: Command) -> Cascade {
    match game.apply(&command).unwrap().remove(0) {
        Event::Swapped(cascade) => cascade,
        other => panic!("expected a swap, got {other:?}"),
    }
}

#[test]
fn colours_are_banked_only_when_the_cascade_settles() {
    let mut game = start_on(ONE_RED_MOVE);
    assert_eq!(cascade(&mut game, swap((0, 3), (0, 2))).gains(), colours([(RedFish, 3)]));
    assert_eq!((game.phase(), game.bank().held(RedFish)), (Phase::Resolving, ColourAmount(0)));
    run(&mut game, &[Command::Settle]);
    assert_eq!((game.phase(), game.bank().held(RedFish)), (Phase::Deciding, ColourAmount(3)));
    assert_eq!((game.willingness(), game.turns_used()), (Willingness(0), 1));
}

#[test]
fn a_failed_swap_costs_nothing() {
    let mut game = start_on(ONE_RED_MOVE);
    assert_refused(&mut game, swap((3, 0), (3, 1)), Refusal::NoLine);
    for to in [(1, 2), (0, 1), (0, 3), (0, 4), (usize::MAX, 0)] {
        assert_refused(&mut game, swap((0, 3), to), Refusal::NotNeighbours);
    }
}

#[test]
fn a_tile_in_two_lines_counts_once() {
    let l_shape = cascade(&mut start_on("RGOP ROPB GRRY RBYO"), swap((3, 0), (2, 0)));
    let expected =
        [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)].map(|(row, column)| Cell::new(row, column));
    assert_eq!(l_shape.waves[0].cleared, expected);
    assert_eq!(board("GROP RRRB ORPY BYGO").matched_cells().len(), 5, "a cross");
}

#[test]
fn tiles_fall_and_new_ones_follow() {
    let cascade = cascade(&mut start_on("BOPY RPOG RGYO GRBB"), swap((3, 1), (3, 0)));
    let falls = &cascade.waves[0].falls;
    assert_eq!(falls[0], Fall { from_row: 0, to: Cell::new(3, 0), tile: Tile::Colour(BlueMilk) });
    assert_eq!(falls.iter().map(|fall| fall.from_row).collect::<Vec<_>>(), [0, -1, -2, -3]);
}

#[test]
fn a_line_made_by_falling_tiles_clears_in_the_next_wave() {
    let cascade = cascade(&mut start_on("GOPY YBBO RRGB GORP"), swap((3, 2), (2, 2)));
    assert_eq!(cascade.waves[1].board.to_rows()[2], "YBBB");
    assert!(cascade.waves[1].cleared.contains(&Cell::new(2, 3)));
    assert!(cascade.gains()[&BlueMilk] >= ColourAmount(3));
}

#[test]
fn a_dead_opening_board_is_reshuffled_with_the_same_tiles() {
    let sorted = |board: &Board| {
        let mut tiles: Vec<_> = board.tiles().map(|(_, colour)| colour).collect();
        tiles.sort();
        tiles
    };
    assert_eq!(board(DEAD).moves().count(), 0);
    let game = start_on(DEAD);
    assert!(game.board().is_playable());
    assert_eq!(sorted(game.board()), sorted(&board(DEAD)));
}

#[test]
fn a_board_that_no_order_can_fix_is_dealt_again() {
    assert!(start_on("RRRR RRRR RRRR RRRR").board().is_playable());
}

#[test]
fn running_out_of_moves_reshuffles_and_loses_nothing() {
    let mut game = start(Setup { board_size: BoardSize::new(4, 4).unwrap(), ..setup() }, 3);
    for _ in 0..100 {
        let (before, next) = (game.bank().clone(), game.board().moves().next().unwrap());
        let cascade = cascade(&mut game, Command::Swap(next));
        run(&mut game, &[Command::Settle]);
        if cascade.reshuffled {
            assert!(game.board().is_playable());
            assert!(Colour::all().all(|colour| game.bank().held(colour) >= before.held(colour)));
            return;
        }
    }
    panic!("a 4 x 4 board should run out of moves");
}

#[test]
fn what_is_over_the_cap_spills() {
    let mut setup = Setup { board_size: BoardSize::new(4, 4).unwrap(), ..setup() };
    setup.caps.insert(RedFish, ColourAmount(2));
    setup.generators[0].costs = colours([(RedFish, 2)]);
    let opening = StartingPoint { board: Some(board(ONE_RED_MOVE)), ..StartingPoint::default() };
    let mut game = Challenge::new(setup, opening).unwrap();
    let events = decide(&mut game, swap((0, 3), (0, 2)));
    assert!(events.contains(&Event::ColoursBanked {
        gained: colours([(RedFish, 3)]),
        spilled: colours([(RedFish, 1)])
    }));
    assert_eq!(game.bank().held(RedFish), ColourAmount(2));
}

#[test]
fn the_hint_prefers_a_colour_that_the_pat_needs() {
    let game = start_on("RRGR OPBY BYOP GGYG");
    assert_eq!(game.hint().map(Command::from), Some(swap((0, 3), (0, 2))));
}

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    assert_eq!(
        start(setup(), 1).board().to_rows().join(" "),
        "RGRBRPO BRBRBYR BGBYOGO GBYGYGO RYORYPR GRBGRYR OOGRYRB"
    );
}

#[test]
fn a_malformed_board_is_explained() {
    let error = |rows: &str| Board::parse(rows.split(',')).unwrap_err().to_string();
    assert_eq!(error("GOPB,GOP,GOPB,GOPB"), "row 2 has 3 tiles, but the first row has 4");
    assert!(error("GOPB,GOPB,GOXB,GOPB").starts_with("row 3 has the letter 'X'"));
    assert!(error("").contains("each side must be 4 to 12"));
}
