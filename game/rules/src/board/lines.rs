//! Finding lines of three or more, and the swaps that make them.

use super::{Board, Cell, Swap};
use crate::Colour;

const SHORTEST_LINE: usize = 3;

impl Board {
    /// Every tile that is in a line, once each, in reading order.
    pub fn matched_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| is_in_line(cell, |cell| self.get(cell))).collect()
    }

    /// Every swap that makes a line, each pair of cells once.
    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        self.size
            .cells()
            .flat_map(|from| {
                [Cell::new(from.row, from.column + 1), Cell::new(from.row + 1, from.column)]
                    .map(|to| Swap { from, to })
            })
            .filter(|&swap| self.size.contains(swap.to) && self.makes_line(swap))
    }

    /// Whether the player could be handed this board: it has no line and has a move.
    pub fn is_playable(&self) -> bool {
        self.matched_cells().is_empty() && self.moves().next().is_some()
    }

    pub(crate) fn makes_line(&self, Swap { from, to }: Swap) -> bool {
        let swapped = |cell| {
            self.get(if cell == from {
                to
            } else if cell == to {
                from
            } else {
                cell
            })
        };
        is_in_line(from, swapped) || is_in_line(to, swapped)
    }
}

/// Takes the tiles as a function, so that a swap can be tried without copying the board.
#[inline]
fn is_in_line(cell: Cell, tile: impl Fn(Cell) -> Option<Colour>) -> bool {
    let colour = tile(cell);
    // A step off the top or left wraps round to a cell that is off the board too.
    let run = |down: isize, right: isize| {
        let along = |steps: isize| {
            Cell::new(
                cell.row.wrapping_add_signed(down * steps),
                cell.column.wrapping_add_signed(right * steps),
            )
        };
        (1..SHORTEST_LINE as isize).take_while(|&steps| tile(along(steps)) == colour).count()
    };
    1 + run(0, 1) + run(0, -1) >= SHORTEST_LINE || 1 + run(1, 0) + run(-1, 0) >= SHORTEST_LINE
}
