//! Pieces fall past holes and slide round what is fixed, until no cell is empty.

use super::{Board, Cell, Piece, Terms, deal::Dealer};
use crate::random::Random;
use std::cmp::Reverse;

/// Where a falling piece starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    Cell(Cell),
    /// A new piece, which waits in a queue above a column's top cell. The first has a height of 1.
    Above {
        top: Cell,
        height: usize,
    },
    /// A new piece in a cell that yarn or parcels have shut off.
    Nowhere,
}

/// A piece on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Descent {
    pub from: Origin,
    pub to: Cell,
    pub piece: Piece,
}

/// Where a loose cell gets its next piece from.
#[derive(Clone, Copy, PartialEq)]
enum Feed {
    Top,
    From(Cell),
    Shut,
}

impl Board {
    /// For each cell, in reading order. A feed always comes from a higher row.
    fn feeds(&self) -> Vec<Feed> {
        let mut feeds = Vec::with_capacity(self.cells.len());
        for cell in self.size.cells() {
            let mut upwards = (0..cell.row).rev().map(|row| Cell { row, ..cell });
            let is_fed = |&from: &Cell| {
                self.contents(from).is_loose() && feeds[self.index(from)] != Feed::Shut
            };
            // Tiles slide towards the edges first, which spares the middle columns.
            let inwards = if 2 * cell.column < self.size.columns { 1 } else { -1 };
            let feed = match upwards.find(|&above| !self.contents(above).is_hole()) {
                None => Feed::Top,
                Some(above) => [above, cell.moved(-1, inwards), cell.moved(-1, -inwards)]
                    .into_iter()
                    .find(is_fed)
                    .map_or(Feed::Shut, Feed::From),
            };
            feeds.push(feed);
        }
        feeds
    }

    /// The loose cells that no new tile can fall into.
    pub(super) fn unfed_cells(&self) -> Vec<Cell> {
        let feeds = self.feeds();
        let is_shut = |cell: &Cell| feeds[self.index(*cell)] == Feed::Shut;
        self.cells_where(|it| it.is_loose()).into_iter().filter(is_shut).collect()
    }

    /// Whether a cell has nothing but holes below it.
    pub fn is_lowest(&self, cell: Cell) -> bool {
        (cell.row + 1..self.size.rows).all(|row| self.contents(Cell { row, ..cell }).is_hole())
    }

    /// Fills every empty cell. The descents come column by column, lowest first.
    pub(super) fn fall(&mut self, terms: &Terms, random: &mut Random) -> Vec<Descent> {
        let (feeds, mut queues) = (self.feeds(), vec![0; self.size.columns]);
        let mut filled = Vec::new();
        for to in self.cells_where(|it| it.is_loose()).into_iter().rev() {
            let mut at = to;
            let from = loop {
                match feeds[self.index(at)] {
                    _ if self.piece(at).is_some() => break Origin::Cell(at),
                    Feed::From(above) => at = above,
                    Feed::Top => {
                        queues[at.column] += 1;
                        break Origin::Above { top: at, height: queues[at.column] };
                    }
                    Feed::Shut => break Origin::Nowhere,
                }
            };
            if from != Origin::Cell(to) {
                self.edit(to).piece = self.edit(at).piece.take();
                filled.push((from, to));
            }
        }
        filled.sort_by_key(|&(_, to)| (to.column, Reverse(to.row)));
        self.drop_a_bell(terms, random);
        let dealer = Dealer::of(self, terms);
        let descent = |(from, to)| {
            let piece = self.edit(to).piece.get_or_insert_with(|| Piece::Tile(dealer.draw(random)));
            Descent { from, to, piece: *piece }
        };
        filled.into_iter().map(descent).collect()
    }

    /// Makes one of the new pieces a bell, if the board is short of them.
    fn drop_a_bell(&mut self, terms: &Terms, random: &mut Random) {
        if terms.bells == 0 || self.pieces().filter(|it| it.1 == Piece::Bell).count() >= terms.bells
        {
            return;
        }
        let mut empty = self.cells_where(|it| it.is_loose() && it.piece.is_none());
        // One that rang as it landed could keep a cascade going for ever.
        empty.retain(|&cell| !self.is_lowest(cell));
        if let Some(&cell) = empty.get(random.index(empty.len())) {
            self.edit(cell).piece = Some(Piece::Bell);
        }
    }
}
