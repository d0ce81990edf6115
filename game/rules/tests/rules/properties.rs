//! What holds whatever the order of commands, checked against a ledger kept outside the rules.

use crate::support::*;
use matchy_rules::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use std::{collections::BTreeSet, time::Duration};

/// Runs of three, found by sliding a window: slow, and too plain to be wrong.
fn naive_scan(board: &Board) -> Vec<Cell> {
    let mut found = BTreeSet::new();
    for Cell { row, column } in board.size().cells() {
        for (down, right) in [(0, 1), (1, 0)] {
            let window = [0, 1, 2].map(|step| Cell::new(row + down * step, column + right * step));
            if window.iter().all(|&cell| board.get(cell) == board.get(window[0])) {
                found.extend(window);
            }
        }
    }
    found.into_iter().collect()
}

fn has_naive_move(board: &Board) -> bool {
    let rows: Vec<Vec<u8>> = board.to_rows().into_iter().map(String::into_bytes).collect();
    let pairs = board.size().cells().flat_map(|a| board.size().cells().map(move |b| (a, b)));
    pairs.filter(|&(a, b)| a < b && a.is_beside(b)).any(|(a, b)| {
        let mut swapped = rows.clone();
        swapped[a.row][a.column] = rows[b.row][b.column];
        swapped[b.row][b.column] = rows[a.row][a.column];
        !naive_scan(&Board::parse(swapped.iter().map(|row| str::from_utf8(row).unwrap())).unwrap())
            .is_empty()
    })
}

/// Few colours make crosses, Ls and long lines common.
fn any_board() -> impl Strategy<Value = Board> {
    (4..=9usize, 4..=9usize, 2..=6usize).prop_flat_map(|(rows, columns, colours)| {
        let tile = (0..colours).prop_map(|index| char::from(b"GOPBRY"[index]));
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
}

fn any_step() -> impl Strategy<Value = Step> {
    use Command::*;
    let cell = || (0..9usize, 0..9usize);
    prop_oneof![
        10 => Just(Step::Sensible),
        1 => any::<Index>().prop_map(Step::ValidSwap),
        1 => (cell(), cell()).prop_map(|(from, to)| Step::Raw(swap(from, to))),
        1 => (0..6000u64).prop_map(|millis| Step::Raw(Tick(Duration::from_millis(millis)))),
        6 => prop::sample::select(vec![pat(), feed(), Settle, Start, Perform, ReachMarker, Finish, Cancel]).prop_map(Step::Raw),
    ]
}

impl Step {
    fn command(&self, game: &Challenge) -> Command {
        match self {
            Self::Raw(command) => command.clone(),
            Self::ValidSwap(index) => {
                Command::Swap(*index.get(&game.board().moves().collect::<Vec<_>>()))
            }
            Self::Sensible => match game.transaction().map(|transaction| transaction.state) {
                Some(TransactionState::Reserved) => Command::Start,
                Some(TransactionState::Starting) => Command::Perform,
                Some(TransactionState::Performing) => Command::ReachMarker,
                Some(_) => Command::Finish,
                None => game.hint().map_or(Command::Settle, Command::from),
            },
        }
    }
}

const CAP: i64 = 8;

/// Cheap enough that a few hundred steps often win.
fn quick_setup(rows: usize, columns: usize) -> Setup {
    let mut setup = Setup { board_size: BoardSize::new(rows, columns).unwrap(), ..setup() };
    setup.caps.values_mut().for_each(|cap| *cap = ColourAmount(CAP as u32));
    setup.generators[0].costs = colours([(Colour::RedFish, 2), (Colour::YellowCupcake, 1)]);
    setup.generators[0].reward = Willingness(25);
    setup
}

/// Signed, so that spending what is not there shows.
#[derive(Default)]
struct Ledger {
    bank: [i64; 6],
    willingness: i64,
    relief: i64,
    cleared: Vec<Colour>,
    /// A reservation that has been neither committed nor released.
    owed: Option<Interaction>,
}

impl Ledger {
    fn note(&mut self, command: &Command, event: &Event) {
        match event {
            Event::Swapped(cascade) => {
                assert!(self.cleared.is_empty() && self.owed.is_none());
                for wave in &cascade.waves {
                    self.cleared.extend(
                        naive_scan(&wave.board).iter().filter_map(|&cell| wave.board.get(cell)),
                    );
                }
                assert!(
                    naive_scan(&cascade.settled).is_empty() && has_naive_move(&cascade.settled)
                );
            }
            Event::ColoursBanked { .. } => {
                for colour in self.cleared.drain(..) {
                    self.bank[colour as usize] = (self.bank[colour as usize] + 1).min(CAP);
                }
            }
            Event::Transaction(interaction, TransactionState::Reserved) => {
                assert!(
                    self.owed.replace(interaction.clone()).is_none() && self.cleared.is_empty()
                );
            }
            Event::Transaction(_, TransactionState::Cancelled) => {
                assert!(self.owed.take().is_some())
            }
            Event::Transaction(_, TransactionState::Committed) => {
                assert_eq!(*command, Command::ReachMarker);
                match self.owed.take().expect("one commit for each reservation") {
                    Interaction::Generator(_) => {
                        self.bank[Colour::RedFish as usize] -= 2;
                        self.bank[Colour::YellowCupcake as usize] -= 1;
                        self.willingness = (self.willingness + 25).min(40);
                    }
                    Interaction::Care(_) => {
                        self.willingness -= 20;
                        self.relief = (self.relief + 34).min(100);
                    }
                }
            }
            Event::Won => {
                assert!(self.relief == 100 && self.willingness >= 0);
                self.willingness = 0;
            }
            _ => {}
        }
    }

    fn assert_agrees_with(&self, game: &Challenge) {
        assert!(Colour::all().map(|colour| i64::from(game.bank().held(colour).0)).eq(self.bank));
        assert_eq!(i64::from(game.willingness().0), self.willingness);
        assert_eq!(i64::from(game.need().0), 100 - self.relief);
    }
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
    }

    #[test]
    fn any_opening_board_becomes_playable(board in any_board(), seed: u64) {
        let setup = Setup { board_size: board.size(), ..setup() };
        for board in [Some(board), None] {
            let game = Challenge::new(setup.clone(), Opening { seed, board, ..Opening::default() }).unwrap();
            prop_assert!(naive_scan(game.board()).is_empty() && has_naive_move(game.board()));
            prop_assert_eq!(game.board().tiles().count(), game.board().size().cells().count());
        }
    }

    #[test]
    fn nothing_is_made_lost_or_spent_twice_and_control_returns(
        seed: u64,
        (rows, columns) in (4..=7usize, 4..=7usize),
        steps in prop::collection::vec(any_step(), 1..300),
    ) {
        let mut game = start(quick_setup(rows, columns), seed);
        let (mut replay, mut ledger, mut log) = (game.clone(), Ledger::default(), Vec::new());
        for step in steps {
            let (command, before) = (step.command(&game), game.clone());
            match game.apply(&command) {
                Ok(events) => events.iter().for_each(|event| ledger.note(&command, event)),
                Err(_) => prop_assert_eq!(&game, &before),
            }
            ledger.assert_agrees_with(&game);
            let mut abandoned = game.clone();
            run(&mut abandoned, &[Command::Tick(Duration::from_secs(600))]);
            prop_assert!(matches!(abandoned.phase(), Phase::Deciding | Phase::Complete));
            log.push(command);
        }
        for command in &log {
            replay.apply(command).ok();
        }
        prop_assert_eq!(replay, game);
    }

    #[test]
    fn falls_turn_each_wave_into_the_next(seed: u64, index: Index) {
        let mut game = start(setup(), seed);
        let command = Step::ValidSwap(index).command(&game);
        let [Event::Swapped(cascade)] = &run(&mut game, &[command])[..] else { panic!("one event") };
        let results = cascade.waves.iter().skip(1).map(|wave| &wave.board);
        for (wave, after) in cascade.waves.iter().zip(results.chain((!cascade.reshuffled).then_some(&cascade.settled))) {
            prop_assert_eq!(wave.falls.iter().filter(|fall| fall.from_row < 0).count(), wave.cleared.len());
            for (cell, colour) in after.tiles() {
                let fall = wave.falls.iter().find(|fall| fall.to == cell);
                prop_assert!(fall.is_none_or(|fall| fall.tile == colour));
                if let Ok(row) = usize::try_from(fall.map_or(cell.row as isize, |fall| fall.from_row)) {
                    let source = Cell { row, ..cell };
                    prop_assert!(!wave.cleared.contains(&source));
                    prop_assert_eq!(wave.board.tile(source), Some(colour));
                }
            }
        }
    }
}
