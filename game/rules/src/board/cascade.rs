//! What follows a swap: lines clear, tiles fall and refill, until the board is still.

use super::{Board, Cell, Swap, deal::any_colour};
use crate::{Colour, ColourAmount, Colours, random::Random};

/// A tile on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Negative for a new tile, which starts above the board.
    pub from_row: isize,
    pub to: Cell,
    pub colour: Colour,
}

/// One round of clearing and falling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    /// The board just before it cleared.
    pub board: Board,
    pub cleared: Vec<Cell>,
    pub falls: Vec<Fall>,
}

/// The whole story of one swap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cascade {
    pub swap: Swap,
    pub waves: Vec<Wave>,
    /// Whether the last wave left no move, so that `settled` is a reshuffle.
    pub reshuffled: bool,
    pub settled: Board,
}

impl Cascade {
    pub(crate) fn resolve(board: &Board, swap: Swap, random: &mut Random) -> Self {
        let mut board = board.swapped(swap);
        let waves = std::iter::from_fn(|| board.clear_lines(random)).collect();
        let reshuffled = !board.is_playable();
        let settled = if reshuffled { board.reshuffled(random) } else { board };
        Self { swap, waves, reshuffled, settled }
    }

    /// One of its colour for each cleared tile.
    pub fn gains(&self) -> Colours {
        let mut gains = Colours::new();
        for wave in &self.waves {
            for colour in wave.cleared.iter().filter_map(|&cell| wave.board.get(cell)) {
                let gain = gains.entry(colour).or_default();
                *gain = gain.plus(ColourAmount(1));
            }
        }
        gains
    }
}

impl Board {
    fn clear_lines(&mut self, random: &mut Random) -> Option<Wave> {
        let cleared = self.matched_cells();
        if cleared.is_empty() {
            return None;
        }
        let before = self.clone();
        let mut falls = Vec::new();
        for column in 0..self.size.columns {
            let bottom_up = (0..self.size.rows).rev().map(|row| Cell::new(row, column));
            let survivors = bottom_up
                .clone()
                .filter(|cell| !cleared.contains(cell))
                .filter_map(|cell| Some((cell.row as isize, before.get(cell)?)));
            let newcomers = (1..).map(|height: isize| (-height, any_colour(random)));
            for (to, (from_row, colour)) in bottom_up.zip(survivors.chain(newcomers)) {
                if from_row != to.row as isize {
                    self.set(to, colour);
                    falls.push(Fall { from_row, to, colour });
                }
            }
        }
        Some(Wave { board: before, cleared, falls })
    }
}
