//! Finding lines of three or more, and the swaps that make them.

use super::{Board, Cell, Swap};

const SHORTEST_LINE: usize = 3;

impl Board {
    /// Every tile that is in a line, once each, in reading order.
    pub fn matched_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.is_in_line(cell)).collect()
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

    pub(crate) fn makes_line(&self, swap: Swap) -> bool {
        let board = self.swapped(swap);
        board.is_in_line(swap.from) || board.is_in_line(swap.to)
    }

    fn is_in_line(&self, cell: Cell) -> bool {
        [(0, 1), (1, 0)].into_iter().any(|(down, right)| {
            1 + self.run_from(cell, down, right) + self.run_from(cell, -down, -right)
                >= SHORTEST_LINE
        })
    }

    /// How many tiles of the cell's colour follow it in one direction.
    fn run_from(&self, start: Cell, down: isize, right: isize) -> usize {
        let step = |cell: &Cell| {
            Some(Cell::new(
                cell.row.checked_add_signed(down)?,
                cell.column.checked_add_signed(right)?,
            ))
        };
        let colour = self.get(start);
        std::iter::successors(step(&start), step)
            .take_while(|&cell| self.get(cell) == colour)
            .count()
    }
}
