//! What the cat does to the board. None of it makes a line, and each returns the cells that changed.

use super::{Board, Cell, Tile};
use crate::{Colour, random::Random};

/// At most one cell in this many holds a blocker.
const CELLS_PER_BLOCKER: usize = 6;
const SCRAMBLE_ATTEMPTS: usize = 200;

impl Board {
    fn some_cells(&self, wanted: impl Fn(Tile) -> bool, random: &mut Random) -> Vec<Cell> {
        let mut cells: Vec<_> = self.tiles().filter(|it| wanted(it.1)).map(|it| it.0).collect();
        random.shuffle(&mut cells);
        cells
    }

    /// Gives up to `count` tiles of one colour another.
    pub(crate) fn repaint(&mut self, from: Colour, count: usize, random: &mut Random) -> Vec<Cell> {
        let mut cells = self.some_cells(|tile| tile == Tile::Colour(from), random);
        cells.truncate(count);
        cells.retain(|&cell| {
            let mut paints: Vec<_> = Colour::all().filter(|&colour| colour != from).collect();
            random.shuffle(&mut paints);
            let kept = paints.into_iter().chain([from]).find(|&paint| {
                self.set(cell, Tile::Colour(paint));
                !self.is_in_line(cell)
            });
            kept.is_some_and(|paint| paint != from)
        });
        cells
    }

    /// Puts blockers in the place of up to `count` coloured tiles.
    pub(crate) fn block(&mut self, count: usize, random: &mut Random) -> Vec<Cell> {
        let present = self.tiles.iter().filter(|&&tile| tile == Tile::Blocker).count();
        let room = (self.tiles.len() / CELLS_PER_BLOCKER).saturating_sub(present);
        let mut cells = self.some_cells(|tile| tile.colour().is_some(), random);
        cells.truncate(count.min(room));
        cells.iter().for_each(|&cell| self.set(cell, Tile::Blocker));
        cells
    }

    /// Shuffles a square of the board, `side` cells across.
    pub(crate) fn scramble(&mut self, side: usize, random: &mut Random) -> Vec<Cell> {
        let [rows, columns] = [self.size.rows, self.size.columns].map(|length| {
            let start = random.index(length.saturating_sub(side) + 1);
            start..start + side
        });
        let is_inside = |cell: &Cell| rows.contains(&cell.row) && columns.contains(&cell.column);
        let cells: Vec<_> = self.size.cells().filter(is_inside).collect();
        let mut tiles: Vec<_> = cells.iter().filter_map(|&cell| self.tile(cell)).collect();
        let mut trial = self.clone();
        for _ in 0..SCRAMBLE_ATTEMPTS {
            random.shuffle(&mut tiles);
            cells.iter().zip(&tiles).for_each(|(&cell, &tile)| trial.set(cell, tile));
            if trial.is_playable() {
                *self = trial;
                return cells;
            }
        }
        Vec::new()
    }
}
