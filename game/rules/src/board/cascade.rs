//! What follows a swap: lines clear, tiles fall and refill, until the board is still.

use super::{Board, Cell, Match, Swap, Tile, deal::any_colour};
use crate::{BigMatches, Colour, ColourAmount, Colours, random::Random};

/// Tiles in one match that earn an extra turn, and that leave a wildcard. An L or a T has five.
const FOUR: usize = 4;
const FIVE: usize = 5;

/// A tile on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Negative for a new tile, which starts above the board.
    pub from_row: isize,
    pub to: Cell,
    pub tile: Tile,
}

/// One round of clearing and falling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    /// The board just before it cleared.
    pub board: Board,
    /// The matches, and the blockers beside them.
    pub cleared: Vec<Cell>,
    pub scores: Vec<Score>,
    /// Cleared cells where a wildcard is left, before anything falls.
    pub wildcards: Vec<Cell>,
    pub falls: Vec<Fall>,
}

/// What one match is worth.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub of: Match,
    pub multiplier: u32,
    pub amount: ColourAmount,
    pub earns_turn: bool,
}

/// The whole story of one swap, or of a helper's strike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cascade {
    /// Of a cell with itself, if a helper set the cascade off.
    pub swap: Swap,
    pub waves: Vec<Wave>,
    /// Whether the last wave left no move, so that `settled` is a reshuffle.
    pub reshuffled: bool,
    pub settled: Board,
}

/// What makes a match worth more than its tiles.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Bonuses {
    pub big_matches: Option<BigMatches>,
    /// A colour, and what it is multiplied by.
    pub craving: Option<(Colour, u32)>,
}

impl Cascade {
    pub(crate) fn resolve(
        board: &Board,
        swap: Swap,
        bonuses: Bonuses,
        random: &mut Random,
    ) -> Self {
        Self::play_out(board.swapped(swap), swap, Vec::new(), bonuses, random)
    }

    /// Its first wave clears `cells`, or turns them into wildcards. `None` without any.
    pub(crate) fn strike(
        before: &Board,
        cells: &[Cell],
        leaves_wildcards: bool,
        bonuses: Bonuses,
        random: &mut Random,
    ) -> Option<Self> {
        let (&from, mut board) = (cells.first()?, before.clone());
        let wildcards = if leaves_wildcards { cells.to_vec() } else { Vec::new() };
        let score = |colour| {
            let is_taken = |cell: &Cell| before.get(*cell) == Some(colour) && !leaves_wildcards;
            let cells: Vec<_> = cells.iter().copied().filter(is_taken).collect();
            let amount = ColourAmount(cells.len() as u32);
            let of = (!cells.is_empty()).then_some(Match { colour, cells })?;
            Some(Score { of, multiplier: 1, amount, earns_turn: false })
        };
        let scores = Colour::all().filter_map(score).collect();
        let wave = board.clear(cells.to_vec(), scores, wildcards, random);
        Some(Self::play_out(board, Swap { from, to: from }, vec![wave], bonuses, random))
    }

    fn play_out(
        mut board: Board,
        swap: Swap,
        mut waves: Vec<Wave>,
        bonuses: Bonuses,
        random: &mut Random,
    ) -> Self {
        waves.extend(std::iter::from_fn(|| board.clear_lines(swap, bonuses, random)));
        // The last wave left no line.
        let reshuffled = board.moves().next().is_none();
        let settled = if reshuffled { board.reshuffled(random) } else { board };
        Self { swap, waves, reshuffled, settled }
    }

    /// Whether the player set it off, and not a helper.
    pub fn is_swapped(&self) -> bool {
        self.swap.from != self.swap.to
    }

    pub fn gains(&self) -> Colours {
        let mut gains = Colours::new();
        for score in self.waves.iter().flat_map(|wave| &wave.scores) {
            let gain = gains.entry(score.of.colour).or_default();
            *gain = gain.plus(score.amount);
        }
        gains
    }

    pub fn earns_turn(&self) -> bool {
        self.waves.iter().flat_map(|wave| &wave.scores).any(|score| score.earns_turn)
    }
}

impl Board {
    /// Each tile counts once: a wildcard in two matches multiplies both, and counts for the first.
    pub(crate) fn scores(&self, bonuses: Bonuses) -> Vec<Score> {
        let mut counted = Vec::new();
        let score = |of: Match| {
            let tiles = of.cells.iter().filter(|cell| !counted.contains(*cell)).count() as u32;
            counted.extend(of.cells.iter().copied());
            let has_wildcard = of.cells.iter().any(|&cell| self.tile(cell) == Some(Tile::Wild));
            let wild =
                bonuses.big_matches.filter(|_| has_wildcard).map(|it| it.wildcard_multiplier);
            let craved = bonuses.craving.filter(|it| it.0 == of.colour).map(|it| it.1);
            let multiplier = wild.unwrap_or(1) * craved.unwrap_or(1);
            let big = bonuses.big_matches.filter(|_| of.cells.len() >= FOUR);
            let amount = ColourAmount((tiles + big.map_or(0, |it| it.bonus.0)) * multiplier);
            Score { of, multiplier, amount, earns_turn: big.is_some() }
        };
        self.matches().into_iter().map(score).collect()
    }

    fn clear_lines(&mut self, swap: Swap, bonuses: Bonuses, random: &mut Random) -> Option<Wave> {
        let scores = self.scores(bonuses);
        if scores.is_empty() {
            return None;
        }
        let mut cleared: Vec<_> =
            scores.iter().flat_map(|it| it.of.cells.iter().copied()).collect();
        let is_freed = |&(cell, tile): &(Cell, Tile)| {
            tile == Tile::Blocker && cleared.iter().any(|matched| matched.is_beside(cell))
        };
        let freed: Vec<_> = self.tiles().filter(is_freed).map(|(cell, _)| cell).collect();
        cleared.extend(freed);
        cleared.sort();
        cleared.dedup();
        let leaves_one = |score: &&Score| score.earns_turn && score.of.cells.len() >= FIVE;
        let mut wildcards: Vec<_> = (scores.iter().filter(leaves_one))
            .map(|Score { of: Match { cells, .. }, .. }| {
                let moved = [swap.to, swap.from].into_iter().find(|cell| cells.contains(cell));
                moved.unwrap_or(cells[cells.len() / 2])
            })
            .collect();
        wildcards.sort();
        wildcards.dedup();
        Some(self.clear(cleared, scores, wildcards, random))
    }

    fn clear(
        &mut self,
        cleared: Vec<Cell>,
        scores: Vec<Score>,
        wildcards: Vec<Cell>,
        random: &mut Random,
    ) -> Wave {
        let board = self.clone();
        wildcards.iter().for_each(|&cell| self.set(cell, Tile::Wild));
        let falls = self.fall(|cell| cleared.contains(&cell) && !wildcards.contains(&cell), random);
        Wave { board, cleared, scores, wildcards, falls }
    }

    fn fall(&mut self, is_empty: impl Fn(Cell) -> bool, random: &mut Random) -> Vec<Fall> {
        let (before, mut falls) = (self.clone(), Vec::new());
        for column in 0..self.size.columns {
            let bottom_up = (0..self.size.rows).rev().map(|row| Cell::new(row, column));
            let survivors = bottom_up
                .clone()
                .filter(|&cell| !is_empty(cell))
                .filter_map(|cell| Some((cell.row as isize, before.tile(cell)?)));
            let newcomers = (1..).map(|height: isize| (-height, any_colour(random)));
            for (to, (from_row, tile)) in bottom_up.zip(survivors.chain(newcomers)) {
                if from_row != to.row as isize {
                    self.set(to, tile);
                    falls.push(Fall { from_row, to, tile });
                }
            }
        }
        falls
    }
}
