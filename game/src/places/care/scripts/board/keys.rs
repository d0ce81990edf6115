//! Playing the board with the arrow keys.

use super::{Board, Grid};
use crate::{input::Direction, places::care::scripts::prelude::*, ui::Cursor};
use matchy_rules::{Cell, Swap};

impl Board {
    /// The cell that the keys have come to. They start in the middle.
    pub(super) fn cursor_cell(&self, grid: Grid) -> Cell {
        self.live.cursor.unwrap_or(Cell::new(grid.size.rows() / 2, grid.size.columns() / 2))
    }

    pub(crate) fn cursor(&self, graph: &Graph) -> Option<(Cell, Cursor)> {
        let grid = self.grid()?;
        let (cell, size) = (self.cursor_cell(grid), grid.cell_size());
        let corner = grid.centre(Grid::spot(cell)) - size / 2.0;
        let is_edge = |way: &Direction| grid.neighbour(cell, way.step()).is_none();
        let cursor = Cursor {
            bounds: nodes::box_around(Placement::of(graph, grid.node), corner, size),
            is_shown: self.live.has_focus,
            is_holding: self.live.selected == Some(cell),
            edges: Direction::ALL.into_iter().filter(is_edge).collect(),
        };
        Some((cell, cursor))
    }

    /// Picks up the tile under the cursor or puts it down, or aims a helper there. A toy that is
    /// put down where it was goes off.
    pub(super) fn press_key(&mut self) -> Option<Command> {
        let (cell, live) = (self.cursor_cell(self.grid()?), &mut self.live);
        if let Some(aim) = &live.aim {
            return Some(Command::UseHelper(aim.helper.clone(), Some(cell)));
        }
        if live.selected == Some(cell) && live.playback.as_ref()?.holds_toy(cell) {
            live.selected = None;
            return Some(Command::Swap(Swap { from: cell, to: cell }));
        }
        live.selected = Some(cell).filter(|_| live.takes_input && live.selected != Some(cell));
        None
    }

    /// Moves the cursor. A tile that has been picked up goes with it.
    pub(super) fn steer(&mut self, way: Direction) -> Option<Command> {
        let grid = self.grid()?;
        let from = self.cursor_cell(grid);
        let to = grid.neighbour(from, way.step())?;
        self.live.cursor = Some(to);
        (self.live.selected.take() == Some(from)).then_some(Command::Swap(Swap { from, to }))
    }
}
