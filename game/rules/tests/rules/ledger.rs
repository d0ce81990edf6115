//! A second set of books, kept outside the rules from their events alone.

use crate::support::*;
use matchy_rules::*;
use std::collections::BTreeSet;

pub const CAP: i64 = 8;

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

pub fn naive_scan(board: &Board) -> Vec<Cell> {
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

pub fn has_naive_move(board: &Board) -> bool {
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

/// Signed, so that spending what is not there shows.
#[derive(Default)]
pub struct Ledger {
    bank: [i64; 6],
    willingness: i64,
    relief: i64,
    is_whole_game: bool,
    cleared: Vec<Colour>,
    earned_a_turn: bool,
    /// Used turns before the next trick.
    countdown: u32,
    helpers: Vec<Helper>,
    /// By id, with the used turns that each has yet to rest.
    deck: Vec<(String, u32)>,
    points: u32,
    chain: u32,
    is_in_transaction: bool,
    is_sulking: bool,
    craving: Option<Colour>,
    /// A reservation that has been neither committed nor released.
    owed: Option<Interaction>,
}

impl Ledger {
    pub fn new(game: &Challenge) -> Self {
        let mut ledger = Self {
            is_whole_game: game.setup().mischief.is_some(),
            helpers: catalogue().helpers.helpers,
            deck: game.deck().map(|(helper, _)| (helper.id.clone(), 0)).collect(),
            ..Self::default()
        };
        ledger.wind_up();
        ledger
    }

    fn helper(&self, id: &str) -> &Helper {
        self.helpers.iter().find(|helper| helper.id == id).unwrap()
    }

    fn calm_turns(&self) -> u32 {
        let calm = self.deck.iter().map(|(id, _)| match self.helper(id).kind {
            HelperKind::Passive { gives } => gives.turns,
            _ => 0,
        });
        calm.sum()
    }

    fn wind_up(&mut self) {
        self.countdown = 2 + self.calm_turns();
    }

    fn is_wanted(&self, colour: Colour) -> bool {
        let wants = |(id, _): &(String, u32)| match self.helper(id).trigger() {
            Some(Trigger::ExactColour(it)) => *it == colour,
            Some(Trigger::CountInARow { colour: it, .. }) => it.is_none_or(|it| it == colour),
            Some(
                Trigger::Sequence(all)
                | Trigger::Set(all)
                | Trigger::PatternCount { pattern: all, .. },
            ) => all.contains(&colour),
            _ => false,
        };
        [Colour::RedFish, Colour::YellowCupcake].contains(&colour) || self.deck.iter().any(wants)
    }

    pub fn note_helping(&mut self, command: &Command, event: &Event, game: &Challenge) {
        match event {
            Event::Transaction(_, state) => {
                self.is_in_transaction = *state != TransactionState::Idle
            }
            Event::HelperFired(id) => {
                assert!(!self.is_in_transaction && self.deck.iter().any(|seat| seat.0 == *id));
                self.countdown = (self.countdown + self.helper(id).gives().turns).min(99);
            }
            Event::HelperActed(Deed { helper, cascade, cells, .. }) => {
                assert!(!self.is_in_transaction && self.cleared.is_empty());
                let cooldown = self.helper(helper).cooldown();
                let seat = self.deck.iter_mut().find(|seat| seat.0 == *helper).unwrap();
                assert_eq!(std::mem::replace(&mut seat.1, cooldown), 0, "it was rested");
                if let Some([strike, later @ ..]) = cascade.as_ref().map(|it| &it.waves[..]) {
                    let taken = cells.iter().filter(|cell| !strike.wildcards.contains(cell));
                    self.cleared.extend(taken.filter_map(|&cell| strike.board.get(cell)));
                    later.iter().for_each(|wave| self.note_wave(wave));
                    self.earned_a_turn = false;
                }
            }
            Event::DeckChanged => {
                assert!(!self.is_in_transaction);
                let seats: Vec<_> = game.deck().map(|(_, it)| (it.id.clone(), it.rest)).collect();
                assert_eq!(
                    *command,
                    Command::ChooseDeck(seats.iter().map(|it| it.0.clone()).collect())
                );
                let keeps_rest =
                    |new: &(_, _)| self.deck.iter().all(|old| old.0 != new.0 || old == new);
                assert!(seats.iter().all(keeps_rest));
                let calm_before = self.calm_turns();
                self.deck = seats;
                if game
                    .tally()
                    .is_some_and(|it| it.points == Points::ZERO && it.turns == 0 && !it.was_helped)
                {
                    self.countdown = self.countdown - calm_before + self.calm_turns();
                }
            }
            Event::TurnUsed => self.deck.iter_mut().for_each(|it| it.1 = it.1.saturating_sub(1)),
            Event::Scored(points) => self.points += points.0,
            Event::Swapped(_) => {
                let is_useful = self.cleared.iter().any(|&it| self.is_wanted(it));
                self.chain = if is_useful { self.chain + 1 } else { 0 };
            }
            Event::Charmed { .. } | Event::Cared { .. } => self.chain += 1,
            Event::TrickLanded(_) => self.chain = 0,
            _ => {}
        }
    }

    pub fn note(&mut self, command: &Command, event: &Event) {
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
                self.countdown = self.countdown.saturating_sub(1);
            }
            Event::ExtraTurn => assert!(std::mem::take(&mut self.earned_a_turn)),
            Event::TrickBegan(_) => {
                assert!(self.countdown == 0 && self.owed.is_none() && self.cleared.is_empty())
            }
            Event::Unlocked => assert!(self.countdown > 0 || !self.is_whole_game),
            Event::TrickLanded(prank) => {
                assert_eq!(self.countdown, 0, "each trick lands once");
                self.wind_up();
                (self.is_sulking, self.craving) = (matches!(prank, TrickOutcome::Sulked(_)), None);
                match *prank {
                    TrickOutcome::Stole(colour, _) => {
                        self.bank[colour as usize] -= (self.bank[colour as usize] / 2).min(4)
                    }
                    TrickOutcome::Craved(colour) => self.craving = Some(colour),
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

    pub fn assert_agrees_with(&self, game: &Challenge) {
        assert!(count(game.board(), Tile::Blocker) <= game.board().tiles().count() / 6);
        assert!(self.bank.iter().all(|&held| held >= 0) && game.board().is_playable());
        assert!(Colour::all().map(|colour| i64::from(game.bank().held(colour).0)).eq(self.bank));
        assert_eq!(i64::from(game.willingness().0), self.willingness);
        assert_eq!(i64::from(game.need().0), 100 - self.relief);
        if let Some(tally) = game.tally() {
            assert_eq!((tally.points.0, game.bookmark().tally.chain), (self.points, self.chain));
            assert_eq!(game.scheme().unwrap().countdown, self.countdown);
            assert!(tally.deck.iter().map(|it| (it.id.clone(), it.rest)).eq(self.deck.clone()));
        }
    }
}
