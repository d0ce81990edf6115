//! What holds on any board with holes, clutter and toys.

use crate::support::*;
use matchy_rules::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use std::collections::BTreeSet;

const WORDS: [(u32, &str); 13] = [
    (40, "_"),
    (5, "."),
    (2, "1"),
    (2, "3R"),
    (3, "y"),
    (3, "m"),
    (1, "t"),
    (1, "b"),
    (1, "*"),
    (1, "h"),
    (1, "v"),
    (1, "c"),
    (1, "f"),
];

/// Some of these could never be authored, as yarn and tantrums can make them in play.
fn any_game() -> impl Strategy<Value = Challenge> {
    let words =
        Vec::from_iter(WORDS.iter().flat_map(|&(weight, word)| vec![word; weight as usize]));
    let layout = (4..=8usize, 4..=8usize).prop_flat_map(move |(rows, columns)| {
        let row = prop::collection::vec(prop::sample::select(words.clone()), columns);
        prop::collection::vec(row.prop_map(|row| row.join(" ")), rows)
    });
    let start = |(rows, seed, bells, weight): (Vec<String>, u64, u32, u32)| {
        let (layout, mut rules) = (Layout::try_from(rows).unwrap(), toy_rules());
        let (board_size, big_matches) = (layout.size(), Some(BIG_MATCHES));
        (rules.layout, rules.bells, rules.payouts.foil) = (Some(layout), bells, ColourAmount(2));
        rules.deal = [(Colour::RedFish, weight), (Colour::BlueMilk, weight)].into();
        let setup = Setup { board_size, big_matches, mischief: Some(mischief(&TRICKS)), ..setup() };
        Challenge::with_rules(setup, rules, StartingPoint { seed, ..StartingPoint::default() }).ok()
    };
    (layout, any::<u64>(), 0..3u32, 3..=30u32).prop_filter_map("it has no room for a move", start)
}

fn holes(board: &Board) -> Vec<Cell> {
    board.cells_where(|it| it.is_hole())
}

fn assert_full(board: &Board) {
    assert_eq!(board.cells_where(|it| it.piece.is_none()), holes(board), "{board:?}");
}

/// Every piece that stays is where it was or has fallen, once, and no fixed one has moved.
fn assert_gravity(wave: &FullWave) {
    assert_full(&wave.after);
    let before = |cell| match wave.left.iter().find(|it| it.0 == cell) {
        Some(&(_, piece)) => Some(piece),
        None => wave.board.piece(cell).filter(|_| !wave.cleared.contains(&cell)),
    };
    let mut moved = BTreeSet::new();
    for descent in &wave.descents {
        assert_eq!(wave.after.piece(descent.to), Some(descent.piece));
        if let Origin::Cell(from) = descent.from {
            let (down, across) = (
                descent.to.row as isize - from.row as isize,
                descent.to.column.abs_diff(from.column),
            );
            assert!(down > 0 && across as isize <= down, "{descent:?}");
            assert!(before(from) == Some(descent.piece) && moved.insert(from), "{descent:?}");
            assert!(!descent.piece.is_parcel() && !wave.after.contents(from).has_yarn);
        }
    }
    for cell in
        wave.board.size().cells().filter(|cell| before(*cell).is_some() && !moved.contains(cell))
    {
        assert!(wave.descents.iter().all(|it| it.to != cell), "something fell on {cell:?}");
        assert_eq!(wave.after.piece(cell), before(cell));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_cascade_ends_fills_the_board_and_leaves_a_move_and_none_of_it_cares_for_the_cat(
        mut game in any_game(),
        picks in prop::collection::vec(any::<Index>(), 25),
    ) {
        let shape = holes(game.board());
        for pick in picks {
            prop_assert!(game.board().is_playable(), "{:?}", game.board());
            assert_full(game.board());
            prop_assert_eq!(&holes(game.board()), &shape);
            let swap = *pick.get(&Vec::from_iter(game.moves()));
            let events = game.apply(&Command::Swap(swap)).unwrap();
            let cascade = game.resolving().unwrap();
            prop_assert!(!cascade.waves.is_empty());
            prop_assert_eq!(events, [Event::Swapped(cascade.into())]);
            cascade.waves.iter().for_each(assert_gravity);
            game.apply(&Command::Settle).unwrap();
            game.apply(&Command::Finish).ok();
            prop_assert_eq!((game.willingness(), game.need()), (Willingness::ZERO, NeedLevel(100)));
        }
        let text = table::to_text(game.board()).unwrap();
        prop_assert_eq!(&table::parse::<Board>(text.as_bytes()).unwrap(), game.board());
    }

    #[test]
    fn every_pair_uses_up_both_and_clears_more_than_either_would_alone(
        row in 0..7usize, column in 0..6usize, is_backwards: bool,
    ) {
        let (left, right) = ((row, column), (row, column + 1));
        let (from, to) = if is_backwards { (right, left) } else { (left, right) };
        let word = |(row, column): (usize, usize), letter| format!("{row}.{column}.{letter}");
        let alone = |letter| match letter {
            '*' => 0,
            toy => play(&mut with_toys(&word(to, toy)), to, to).waves[0].cleared.len(),
        };
        let mut pairs = Vec::new();
        for (a, b) in "hvcf*".chars().flat_map(|a| "hvcf*".chars().map(move |b| (a, b))) {
            let mut game = with_toys(&format!("{} {}", word(from, a), word(to, b)));
            // A wildcard that makes a line as the challenge opens is shuffled away.
            if [from, to].iter().any(|it| game.board().get(Cell::new(it.0, it.1)).is_some()) {
                continue;
            }
            let wave = play(&mut game, from, to).waves.remove(0);
            prop_assert!([from, to].iter().all(|it| wave.cleared.contains(&Cell::new(it.0, it.1))));
            prop_assert!(wave.cleared.len() > alone(a).max(alone(b)), "{a} and {b}");
            pairs.extend(wave.pair.filter(|pair| !pairs.contains(pair)));
        }
        prop_assert!(pairs.len() >= 6, "{pairs:?}");
    }
}

#[test]
fn two_wildcards_clear_the_whole_board() {
    let mut game = with_toys("0.0.* 0.1.* 0.2.1");
    let wave = play(&mut game, (0, 0), (0, 1)).waves.remove(0);
    assert_eq!((wave.pair, wave.cleared.len()), (Some(Pair::Wildcards), 49));
}

#[test]
fn a_recording_keeps_its_boards_rules() {
    let (setup, mut rules, opening) = parts_with_things("3.3.c 5.5.2R 1.1.m", true);
    (rules.bells, rules.luck) = (2, 3);
    let (mut game, mut recording) = Recording::start_with_rules(setup, rules, opening).unwrap();
    for _ in 0..10 {
        let swap = Command::Swap(game.helpful_swap().unwrap());
        [swap, Command::Settle].iter().for_each(|it| drop(recording.apply(&mut game, it).unwrap()));
    }
    let read = Recording::parse(recording.to_text().unwrap().as_bytes()).unwrap();
    assert_eq!(read.replay(|_, _| {}).unwrap(), game);
}
