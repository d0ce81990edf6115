//! What holds whatever the order of commands, checked against a ledger kept outside the rules.

use crate::support::*;
use matchy_rules::*;
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use std::{collections::BTreeSet, time::Duration};

/// Every line, found by trying each stretch of cells: slow, and too plain to be wrong.
fn naive_lines(board: &Board) -> Vec<(Colour, Vec<Cell>)> {
    let mut lines = Vec::new();
    for Cell { row, column } in board.size().cells() {
        for (down, right) in [(0, 1), (1, 0)] {
            for length in 3..=9 {
                let cells: Vec<_> =
                    (0..length).map(|it| Cell::new(row + down * it, column + right * it)).collect();
                let Some(colour) = cells.iter().find_map(|&cell| board.get(cell)) else { continue };
                let fits = |&cell: &Cell| {
                    board.get(cell) == Some(colour) || board.tile(cell) == Some(Tile::Wild)
                };
                if cells.iter().all(fits) {
                    lines.push((colour, cells));
                }
            }
        }
    }
    lines
}

fn naive_scan(board: &Board) -> Vec<Cell> {
    BTreeSet::from_iter(naive_lines(board).into_iter().flat_map(|(_, cells)| cells))
        .into_iter()
        .collect()
}

/// Lines of one colour, joined for as long as any two share a cell.
fn naive_matches(board: &Board) -> BTreeSet<(Colour, BTreeSet<Cell>)> {
    let lines = naive_lines(board);
    let grow = |(colour, cells): &(Colour, Vec<Cell>)| {
        let mut whole = BTreeSet::from_iter(cells.clone());
        for (other, cells) in lines.iter().cycle().take(lines.len() * lines.len()) {
            if other == colour && cells.iter().any(|cell| whole.contains(cell)) {
                whole.extend(cells);
            }
        }
        (*colour, whole)
    };
    lines.iter().map(grow).collect()
}

fn count(board: &Board, wanted: Tile) -> usize {
    board.tiles().filter(|&(_, tile)| tile == wanted).count()
}

fn has_naive_move(board: &Board) -> bool {
    let rows: Vec<Vec<u8>> = board.to_rows().into_iter().map(String::into_bytes).collect();
    let pairs = board.size().cells().flat_map(|a| board.size().cells().map(move |b| (a, b)));
    pairs
        .filter(|&(a, b)| {
            a < b
                && a.is_beside(b)
                && ![a, b].map(|it| board.tile(it)).contains(&Some(Tile::Blocker))
        })
        .any(|(a, b)| {
            let mut swapped = rows.clone();
            swapped[a.row][a.column] = rows[b.row][b.column];
            swapped[b.row][b.column] = rows[a.row][a.column];
            !naive_scan(
                &Board::parse(swapped.iter().map(|row| str::from_utf8(row).unwrap())).unwrap(),
            )
            .is_empty()
        })
}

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
                None if game.phase() == Phase::Mischief => Command::Finish,
                None => game.hint().map_or(Command::Settle, Command::from),
            },
        }
    }
}

const CAP: i64 = 8;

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

/// Signed, so that spending what is not there shows.
#[derive(Default)]
struct Ledger {
    bank: [i64; 6],
    willingness: i64,
    relief: i64,
    is_whole_game: bool,
    cleared: Vec<Colour>,
    earned_a_turn: bool,
    /// Turns used since the last trick.
    turns: u32,
    is_sulking: bool,
    craving: Option<Colour>,
    /// A reservation that has been neither committed nor released.
    owed: Option<Interaction>,
}

impl Ledger {
    fn note(&mut self, command: &Command, event: &Event) {
        match event {
            Event::Swapped(cascade) => {
                assert!(self.cleared.is_empty() && self.owed.is_none());
                self.earned_a_turn = false;
                cascade.waves.iter().for_each(|wave| self.note_wave(wave));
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
                        let rise = 4 * i64::from(std::mem::take(&mut self.is_sulking));
                        self.bank[Colour::RedFish as usize] -= 2 + rise;
                        self.bank[Colour::YellowCupcake as usize] -= 1 + rise;
                        self.willingness = (self.willingness + 25).min(40);
                    }
                    Interaction::Care(_) => {
                        self.willingness -= 20;
                        self.relief = (self.relief + 34).min(100);
                    }
                }
            }
            Event::TurnUsed => {
                assert!(!std::mem::take(&mut self.earned_a_turn));
                self.turns += 1;
            }
            Event::ExtraTurn => assert!(std::mem::take(&mut self.earned_a_turn)),
            Event::TrickBegan(_) => {
                assert!(self.turns == 2 && self.owed.is_none() && self.cleared.is_empty())
            }
            Event::Unlocked => assert!(self.turns < 2 || !self.is_whole_game),
            Event::TrickLanded(prank) => {
                assert_eq!(std::mem::take(&mut self.turns), 2, "each trick lands once");
                (self.is_sulking, self.craving) = (matches!(prank, Prank::Sulked(_)), None);
                match *prank {
                    Prank::Stole(colour, _) => {
                        self.bank[colour as usize] -= (self.bank[colour as usize] / 2).min(4)
                    }
                    Prank::Craved(colour) => self.craving = Some(colour),
                    _ => {}
                }
            }
            Event::Won => {
                assert!(self.relief == 100 && self.willingness >= 0);
                self.willingness = 0;
            }
            _ => {}
        }
    }

    fn note_wave(&mut self, wave: &Wave) {
        let scored =
            wave.scores.iter().map(|it| (it.of.colour, BTreeSet::from_iter(it.of.cells.clone())));
        assert_eq!(BTreeSet::from_iter(scored), naive_matches(&wave.board));
        let mut cleared = BTreeSet::new();
        for Match { colour, cells } in wave.scores.iter().map(|score| &score.of) {
            let is_big = self.is_whole_game && cells.len() > 3;
            let tiles =
                cells.iter().filter(|&&cell| cleared.insert(cell)).count() + usize::from(is_big);
            let wild =
                if cells.iter().any(|&it| wave.board.tile(it) == Some(Tile::Wild)) { 3 } else { 1 };
            let craved = if self.craving == Some(*colour) { 4 } else { 1 };
            self.cleared.extend(vec![*colour; tiles * wild * craved]);
            self.earned_a_turn |= is_big;
            let leaves_wildcard = wave.wildcards.iter().any(|cell| cells.contains(cell));
            assert!(leaves_wildcard || !is_big || cells.len() == 4);
        }
        let blockers = wave.board.tiles().filter(|&(_, tile)| tile == Tile::Blocker);
        let freed: Vec<_> =
            blockers.filter(|(at, _)| cleared.iter().any(|it| it.is_beside(*at))).collect();
        cleared.extend(freed.into_iter().map(|(cell, _)| cell));
        assert_eq!(Vec::from_iter(cleared), wave.cleared);
    }

    fn assert_agrees_with(&self, game: &Challenge) {
        assert!(count(game.board(), Tile::Blocker) <= game.board().tiles().count() / 6);
        assert!(self.bank.iter().all(|&held| held >= 0) && game.board().is_playable());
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
        if naive_scan(&board).is_empty() {
            prop_assert_eq!(board.moves().next().is_some(), has_naive_move(&board));
        }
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
        is_whole_game in prop::bool::weighted(0.75),
        (rows, columns) in (4..=7usize, 4..=7usize),
        steps in prop::collection::vec(any_step(), 1..300),
    ) {
        let mut game = start(quick_setup(rows, columns, is_whole_game), seed);
        let (mut replay, mut ledger, mut log) = (game.clone(), Ledger { is_whole_game, ..Ledger::default() }, Vec::new());
        for step in steps {
            let (command, before) = (step.command(&game), game.clone());
            match game.apply(&command) {
                Ok(events) => events.iter().for_each(|event| ledger.note(&command, event)),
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
    fn however_hard_the_mischief_any_swaps_win_in_the_end(seed: u64, side in 4..=7usize, strength in 1..=20u32) {
        let mut setup = quick_setup(side, side, true);
        setup.mischief.iter_mut().flat_map(|it| &mut it.tricks).for_each(|it| it.strength = strength);
        let mut game = start(setup, seed);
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
        let mut game = Challenge::new(setup, Opening { seed, board: Some(board), ..Opening::default() }).unwrap();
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
