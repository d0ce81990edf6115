//! The grid of tiles, and its text form.

mod cascade;
mod deal;
mod lines;
mod meddling;
mod tile;

pub(crate) use cascade::Bonuses;
pub use cascade::{Cascade, Fall, Score, Wave};
pub use lines::Match;
pub use tile::Tile;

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
    #[error("row {row} has the letter {letter:?}, which is none of G, O, P, B, R, Y, * and @")]
    Letter { row: usize, letter: char },
}

/// A full grid: no state of a board has a hole.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Board {
    size: BoardSize,
    tiles: Vec<Tile>,
}

impl Board {
    /// Reads rows of tiles' letters, top row first.
    pub fn parse<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self, BoardError> {
        let rows: Vec<&str> = rows.into_iter().collect();
        let expected = rows.first().map_or(0, |row| row.chars().count());
        let mut tiles = Vec::new();
        for (row, text) in (1..).zip(&rows) {
            let found = text.chars().count();
            if found != expected {
                return Err(BoardError::Ragged { row, found, expected });
            }
            for letter in text.chars() {
                tiles.push(Tile::from_letter(letter).ok_or(BoardError::Letter { row, letter })?);
            }
        }
        Ok(Self { size: BoardSize::new(rows.len(), expected)?, tiles })
    }

    /// The inverse of [`Board::parse`].
    pub fn to_rows(&self) -> Vec<String> {
        self.tiles
            .chunks(self.size.columns)
            .map(|row| row.iter().map(|tile| tile.letter()).collect())
            .collect()
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The tile in a cell, or `None` off the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.size.contains(cell).then(|| self.tiles[self.index(cell)])
    }

    /// The colour in a cell, if it holds one.
    pub fn get(&self, cell: Cell) -> Option<Colour> {
        self.tile(cell)?.colour()
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.size.cells().zip(self.tiles.iter().copied())
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row * self.size.columns + cell.column
    }

    fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        self.tiles[index] = tile;
    }

    /// The board after a swap of two of its cells, before anything clears.
    pub(crate) fn swapped(&self, swap: Swap) -> Self {
        let mut board = self.clone();
        board.tiles.swap(self.index(swap.from), self.index(swap.to));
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

/// Rows with commas between them, as in the page's address.
impl TryFrom<String> for Board {
    type Error = BoardError;

    fn try_from(rows: String) -> Result<Self, BoardError> {
        Self::parse(rows.split(','))
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_rows().join(",")
    }
}
