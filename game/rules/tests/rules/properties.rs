//! What holds whatever the order of commands, checked against a ledger kept outside the rules.

use crate::{ledger::*, support::*};
use matchy_rules::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use std::time::Duration;

/// Few colours make crosses, Ls and long lines common.
fn any_board() -> impl Strategy<Value = Board> {
    (4..=9usize, 4..=9usize, 2..=6usize).prop_flat_map(|(rows, columns, colours)| {
        let plain = (0..colours).prop_map(|index| char::from(b"GOPBRY"[index]));
        let tile = prop_oneof![12 => plain, 1 => Just('*'), 1 => Just('@')];
        let row = prop::collection::vec(tile, columns).prop_map(String::from_iter);
        prop::collection::vec(row, rows)
            .prop_map(|rows| Board::parse(rows.iter().map(String::as_str)).unwrap())
    })
}

#[derive(Clone, Debug)]
enum Step {
    /// Whatever moves the game on, so that runs reach cares and wins.
    Sensible,
    ValidSwap(Index),
    Raw(Command),
    /// One of the deck, by its place.
    Helper(Index, Cell),
}

/// Up to three of the game's own helpers.
fn any_deck() -> impl Strategy<Value = Vec<String>> {
    let ids: Vec<_> = catalogue().helpers.helpers.into_iter().map(|helper| helper.id).collect();
    prop::sample::subsequence(ids, 0..=DECK_SIZE).prop_shuffle()
}

fn start_with(mut setup: Setup, deck: &[String], seed: u64) -> Challenge {
    let mut opening = StartingPoint { seed, ..StartingPoint::default() };
    if setup.mischief.is_some() {
        opening.tally.seat(deck, setup.helpers.insert(catalogue().helpers));
    }
    Challenge::new(setup, opening).unwrap()
}

fn any_step() -> impl Strategy<Value = Step> {
    use Command::*;
    let cell = || (0..9usize, 0..9usize);
    prop_oneof![
        10 => Just(Step::Sensible),
        1 => any::<Index>().prop_map(Step::ValidSwap),
        1 => (cell(), cell()).prop_map(|(from, to)| Step::Raw(swap(from, to))),
        2 => (any::<Index>(), 0..8usize, 0..8usize).prop_map(|(seat, row, column)| Step::Helper(seat, Cell::new(row, column))),
        1 => any_deck().prop_map(|deck| Step::Raw(ChooseDeck(deck))),
        1 => (0..6000u64).prop_map(|millis| Step::Raw(Tick(Duration::from_millis(millis)))),
        6 => prop::sample::select(vec![pat(), feed(), Settle, Start, Perform, ReachMarker, Finish, Cancel]).prop_map(Step::Raw),
    ]
}

impl Step {
    fn command(&self, game: &Challenge) -> Command {
        match self {
            Self::Raw(command) => command.clone(),
            Self::Helper(seat, cell) => {
                let ids = game.tally().map(Tally::ids).unwrap_or_default();
                Command::UseHelper(
                    ids.get(seat.index(DECK_SIZE)).cloned().unwrap_or_default(),
                    Some(*cell),
                )
            }
            Self::ValidSwap(index) => {
                Command::Swap(*index.get(&game.board().moves().collect::<Vec<_>>()))
            }
            Self::Sensible => match game.transaction().map(|transaction| transaction.state) {
                Some(TransactionState::Reserved) => Command::Start,
                Some(TransactionState::Starting) => Command::Perform,
                Some(TransactionState::Performing) => Command::ReachMarker,
                Some(_) => Command::Finish,
                None if game.phase() == Phase::Mischief => Command::Finish,
                None => game.hint().map_or(Command::Settle, Command::from),
            },
        }
    }
}

/// Cheap enough that a few hundred steps often win.
fn quick_setup(rows: usize, columns: usize, is_whole_game: bool) -> Setup {
    let mut setup = Setup { board_size: BoardSize::new(rows, columns).unwrap(), ..setup() };
    setup.caps.values_mut().for_each(|cap| *cap = ColourAmount(CAP as u32));
    setup.generators[0].costs = colours([(Colour::RedFish, 2), (Colour::YellowCupcake, 1)]);
    setup.generators[0].reward = Willingness(25);
    setup.big_matches = is_whole_game.then_some(BIG_MATCHES);
    setup.mischief = is_whole_game.then(|| mischief(&TRICKS));
    setup
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 160,
        rng_seed: RngSeed::Fixed(0xCA7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn match_finding_agrees_with_a_naive_scan(board in any_board()) {
        prop_assert_eq!(board.matched_cells(), naive_scan(&board));
        if naive_scan(&board).is_empty() {
            prop_assert_eq!(board.moves().next().is_some(), has_naive_move(&board));
        }
    }

    #[test]
    fn any_opening_board_becomes_playable(board in any_board(), seed: u64) {
        let setup = Setup { board_size: board.size(), ..setup() };
        for board in [Some(board), None] {
            let game = Challenge::new(setup.clone(), StartingPoint { seed, board, ..StartingPoint::default() }).unwrap();
            prop_assert!(naive_scan(game.board()).is_empty() && has_naive_move(game.board()));
            prop_assert_eq!(game.board().tiles().count(), game.board().size().cells().count());
        }
    }

    #[test]
    fn nothing_is_made_lost_or_spent_twice_and_control_returns(
        seed: u64,
        is_whole_game in prop::bool::weighted(0.75),
        (rows, columns) in (4..=7usize, 4..=7usize),
        deck in any_deck(),
        steps in prop::collection::vec(any_step(), 1..300),
    ) {
        let mut game = start_with(quick_setup(rows, columns, is_whole_game), &deck, seed);
        let (mut replay, mut ledger, mut log) = (game.clone(), Ledger::new(&game), Vec::new());
        for step in steps {
            let (command, before) = (step.command(&game), game.clone());
            match game.apply(&command) {
                Ok(events) => for event in &events {
                    ledger.note(&command, event);
                    ledger.note_helping(&command, event, &game);
                },
                Err(_) => prop_assert_eq!(&game, &before),
            }
            ledger.assert_agrees_with(&game);
            let mut abandoned = game.clone();
            // One wait ends the turn, and another the trick that may follow it.
            run(&mut abandoned, &vec![Command::Tick(Duration::from_secs(600)); 2]);
            prop_assert!(matches!(abandoned.phase(), Phase::Deciding | Phase::Complete));
            log.push(command);
        }
        for command in &log {
            replay.apply(command).ok();
        }
        prop_assert_eq!(replay, game);
    }

    #[test]
    fn however_hard_the_mischief_any_swaps_win_in_the_end(seed: u64, side in 4..=7usize, strength in 1..=20u32, deck in any_deck()) {
        let mut setup = quick_setup(side, side, true);
        setup.mischief.iter_mut().flat_map(|it| &mut it.tricks).for_each(|it| it.strength = strength);
        let mut game = start_with(setup, &deck, seed);
        for turn in 0..3000 {
            match game.hint() {
                None if game.phase() == Phase::Complete => break,
                None => run(&mut game, &[Command::Finish]),
                Some(Hint::Swap(_)) => {
                    let moves: Vec<_> = game.board().moves().collect();
                    decide(&mut game, Command::Swap(moves[turn % moves.len()]))
                }
                Some(purchase) => decide(&mut game, purchase.into()),
            };
        }
        prop_assert_eq!(game.phase(), Phase::Complete);
    }

    #[test]
    fn falls_turn_each_wave_into_the_next(seed: u64, board in any_board(), index: Index) {
        let setup = Setup { board_size: board.size(), big_matches: Some(BIG_MATCHES), ..setup() };
        let mut game = Challenge::new(setup, StartingPoint { seed, board: Some(board), ..StartingPoint::default() }).unwrap();
        let command = Step::ValidSwap(index).command(&game);
        let [Event::Swapped(cascade)] = &run(&mut game, &[command])[..] else { panic!("one event") };
        let results = cascade.waves.iter().skip(1).map(|wave| &wave.board);
        for (wave, after) in cascade.waves.iter().zip(results.chain((!cascade.reshuffled).then_some(&cascade.settled))) {
            prop_assert_eq!(wave.falls.iter().filter(|fall| fall.from_row < 0).count(), wave.cleared.len() - wave.wildcards.len());
            for (cell, colour) in after.tiles() {
                let fall = wave.falls.iter().find(|fall| fall.to == cell);
                prop_assert!(fall.is_none_or(|fall| fall.tile == colour));
                if let Ok(row) = usize::try_from(fall.map_or(cell.row as isize, |fall| fall.from_row)) {
                    let source = Cell { row, ..cell };
                    let is_new = wave.wildcards.contains(&source);
                    prop_assert_eq!(wave.cleared.contains(&source), is_new);
                    prop_assert_eq!(if is_new { Some(Tile::Wild) } else { wave.board.tile(source) }, Some(colour));
                }
            }
        }
    }
}
