//! The grid of cells.

mod cascade;
mod clearing;
mod contents;
mod deal;
mod gravity;
mod layout;
mod lines;
mod meddling;
mod terms;
mod text;
mod tile;
mod toys;

pub(crate) use cascade::gains;
pub use cascade::{FullCascade, FullWave};
pub(crate) use clearing::Clearing;
pub use clearing::{Clutter, Score};
pub use contents::{Contents, Ground, LayoutError, Piece, Toy, ToyKind};
pub use gravity::{Descent, Origin};
pub use layout::Layout;
pub use lines::Match;
pub use terms::Knack;
pub(crate) use terms::Terms;
pub use tile::Tile;
pub use toys::{Blast, Pair};

use crate::Colour;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// A place on the board. Row 0 is the top and column 0 the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    pub fn is_beside(self, other: Self) -> bool {
        matches!(
            (self.row.abs_diff(other.row), self.column.abs_diff(other.column)),
            (0, 1) | (1, 0)
        )
    }

    /// A step off the top or left wraps round to a cell that is off the board too.
    fn moved(self, down: isize, right: isize) -> Self {
        Self::new(self.row.wrapping_add_signed(down), self.column.wrapping_add_signed(right))
    }

    fn neighbours(self) -> [Self; 4] {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].map(|(down, right)| self.moved(down, right))
    }

    /// The square of four that has this cell at its top left.
    fn square(self) -> [Self; 4] {
        [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| self.moved(down, right))
    }
}

/// The tile at `from` trades places with the tile at `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap {
    pub from: Cell,
    pub to: Cell,
}

/// A number of rows and columns that can be played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(usize, usize)", into = "(usize, usize)")]
pub struct BoardSize {
    rows: usize,
    columns: usize,
}

impl BoardSize {
    pub const SIDE: RangeInclusive<usize> = 4..=12;

    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if Self::SIDE.contains(&rows) && Self::SIDE.contains(&columns) {
            Ok(Self { rows, columns })
        } else {
            Err(BoardError::Size { rows, columns })
        }
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn columns(self) -> usize {
        self.columns
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows)
            .flat_map(move |row| (0..self.columns).map(move |column| Cell { row, column }))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    #[error(
        "a board of {rows} x {columns} cannot be played: each side must be {} to {}",
        BoardSize::SIDE.start(),
        BoardSize::SIDE.end()
    )]
    Size { rows: usize, columns: usize },
    #[error("row {row} has {found} tiles, but the first row has {expected}")]
    Ragged { row: usize, found: usize, expected: usize },
    #[error(
        "row {row} has the letter {letter:?}, which is none of G, O, P, B, R, Y, *, @ and a dot"
    )]
    Letter { row: usize, letter: char },
}

/// A full grid: every cell but a hole has a piece.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "text::Written", into = "text::Written")]
pub struct Board {
    size: BoardSize,
    cells: Vec<Contents>,
    /// Whether a square of four is a match.
    squares_match: bool,
    /// What has spilled into the jar since it last dropped a toy.
    jar: u32,
}

impl Board {
    fn new(size: BoardSize, cells: Vec<Contents>) -> Self {
        Self { size, cells, squares_match: false, jar: 0 }
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// All that a cell holds. A cell off the board is a hole.
    #[inline]
    pub fn contents(&self, cell: Cell) -> Contents {
        if self.size.contains(cell) { self.cells[self.index(cell)] } else { Contents::HOLE }
    }

    #[inline]
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        self.contents(cell).piece
    }

    /// The tile in a cell, or `None` off the board. A toy, a bell or a parcel is a blocker here.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.piece(cell).map(Piece::tile)
    }

    /// The colour in a cell, if it holds one.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        self.tile(cell)?.colour()
    }

    pub fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.size.cells().zip(&self.cells).filter_map(|(cell, it)| Some((cell, it.piece?)))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.pieces().map(|(cell, piece)| (cell, piece.tile()))
    }

    /// The cells whose contents pass a test, in reading order.
    pub fn cells_where(&self, test: impl Fn(Contents) -> bool) -> Vec<Cell> {
        self.size.cells().filter(|&cell| test(self.contents(cell))).collect()
    }

    pub(crate) fn jar(&self) -> u32 {
        self.jar
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.columns + cell.column
    }

    fn edit(&mut self, cell: Cell) -> &mut Contents {
        let index = self.index(cell);
        &mut self.cells[index]
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        self.edit(cell).piece = Some(Piece::Tile(tile));
    }

    /// The board after a swap of two of its cells, before anything clears.
    pub(crate) fn swapped(&self, Swap { from, to }: Swap) -> Self {
        let mut board = self.clone();
        (board.edit(from).piece, board.edit(to).piece) = (self.piece(to), self.piece(from));
        board
    }
}

impl TryFrom<(usize, usize)> for BoardSize {
    type Error = BoardError;

    fn try_from((rows, columns): (usize, usize)) -> Result<Self, BoardError> {
        Self::new(rows, columns)
    }
}

impl From<BoardSize> for (usize, usize) {
    fn from(size: BoardSize) -> Self {
        (size.rows, size.columns)
    }
}
