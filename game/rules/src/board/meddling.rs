//! What the cat does to the board. None of it makes a match.

use super::{Board, Cell, Contents, Ground, Piece, Tile};
use crate::{Colour, random::Random};

/// At most one cell in this many holds a blocker, and yarn stops spreading at one in that many.
const CELLS_PER_BLOCKER: usize = 6;
const CELLS_PER_YARN: usize = 3;
const SCRAMBLE_ATTEMPTS: usize = 200;

impl Board {
    /// In any order, but those that the cat has marked come first.
    fn some_cells(&self, wanted: impl Fn(Tile) -> bool, random: &mut Random) -> Vec<Cell> {
        let mut cells = self.loose_tiles(wanted);
        random.shuffle(&mut cells);
        cells.sort_by_key(|&cell| !self.contents(cell).is_marked);
        cells
    }

    /// Changes a cell, unless that would leave no move. Returns whether it did.
    pub(super) fn try_to(&mut self, cell: Cell, change: impl FnOnce(&mut Contents)) -> bool {
        let before = self.contents(cell);
        change(self.edit(cell));
        let has_move = self.moves().next().is_some();
        if !has_move {
            *self.edit(cell) = before;
        }
        has_move
    }

    /// Gives up to `count` tiles of one colour another. Returns their cells.
    pub(crate) fn repaint(&mut self, from: Colour, count: usize, random: &mut Random) -> Vec<Cell> {
        let mut cells = self.some_cells(|tile| tile == Tile::Colour(from), random);
        cells.truncate(count);
        cells.retain(|&cell| {
            let mut paints: Vec<_> = Colour::all().filter(|&colour| colour != from).collect();
            random.shuffle(&mut paints);
            let kept = paints.into_iter().chain([from]).find(|&paint| {
                self.set(cell, Tile::Colour(paint));
                !self.is_matched(cell)
            });
            kept.is_some_and(|paint| paint != from)
        });
        cells
    }

    /// Puts blockers in the place of up to `count` coloured tiles. Returns their cells.
    pub(crate) fn block(&mut self, count: usize, random: &mut Random) -> Vec<Cell> {
        let present = self.loose_tiles(|tile| tile == Tile::Blocker).len();
        let room = (self.pieces().count() / CELLS_PER_BLOCKER).saturating_sub(present);
        let mut cells = self.some_cells(|tile| tile.colour().is_some(), random);
        cells.truncate(count.min(room));
        cells.iter().for_each(|&cell| self.set(cell, Tile::Blocker));
        cells
    }

    /// Shuffles a square of the board, `side` cells across, around any marks. Returns its cells.
    pub(crate) fn scramble(&mut self, side: usize, random: &mut Random) -> Vec<Cell> {
        let mark = self.marked_cells().first().copied();
        let sides = [
            (self.size.rows, mark.map(|it| it.row)),
            (self.size.columns, mark.map(|it| it.column)),
        ];
        let [rows, columns] = sides.map(|(length, marked)| {
            let last = length.saturating_sub(side);
            let around = marked.map(|at| (at + 1).saturating_sub(side / 2).min(last));
            let start = around.unwrap_or_else(|| random.index(last + 1));
            start..start + side
        });
        let mut cells = self.loose_tiles(|_| true);
        cells.retain(|cell| rows.contains(&cell.row) && columns.contains(&cell.column));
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

    pub fn marked_cells(&self) -> Vec<Cell> {
        self.cells_where(|it| it.is_marked)
    }

    /// Marks a square of four for the next trick: one with as many loose tiles as can be, and of
    /// those, one with the most of `colour`.
    pub(crate) fn mark(&mut self, colour: Option<Colour>, random: &mut Random) {
        let loose = self.loose_tiles(|tile| tile.colour().is_some());
        let patch = |corner: Cell| corner.square().into_iter().filter(|cell| loose.contains(cell));
        let mut corners = Vec::from_iter(self.size.cells());
        random.shuffle(&mut corners);
        let rate = |&corner: &Cell| {
            (patch(corner).count(), patch(corner).filter(|&it| self.get(it) == colour).count())
        };
        for cell in corners.into_iter().max_by_key(rate).into_iter().flat_map(patch) {
            self.edit(cell).is_marked = true;
        }
    }

    pub(crate) fn unmark(&mut self) {
        self.cells.iter_mut().for_each(|contents| contents.is_marked = false);
    }

    /// Winds yarn round one more tile beside it, unless that would take the last move.
    pub(crate) fn spread_yarn(&mut self, random: &mut Random) {
        let yarn = self.cells_where(|it| it.has_yarn);
        if yarn.is_empty() || yarn.len() >= self.pieces().count() / CELLS_PER_YARN {
            return;
        }
        let mut cells = self.some_cells(|tile| tile.colour().is_some(), random);
        cells.retain(|cell| yarn.iter().any(|wound| wound.is_beside(*cell)));
        cells.into_iter().any(|cell| self.try_to(cell, |it| it.has_yarn = true));
    }

    /// Drops a parcel on each coloured tile of the tantrum's ground.
    pub(crate) fn throw_tantrum(&mut self) {
        for cell in self.loose_tiles(|tile| tile.colour().is_some()) {
            if self.contents(cell).ground == Ground::Tantrum {
                self.edit(cell).piece = Some(Piece::Parcel { layers: 1, holds: None });
            }
        }
    }
}
