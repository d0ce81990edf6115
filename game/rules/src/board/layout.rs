//! A board as an artist lays it out, before its tiles are dealt.

use super::{Board, BoardSize, Cell, Contents, Ground, LayoutError, Piece};
use serde::{Deserialize, Serialize};

/// It is written as rows of words, one word for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Layout(pub(super) Board);

impl Layout {
    /// A full rectangle.
    pub fn plain(size: BoardSize) -> Self {
        Self(Board::new(size, size.cells().map(|_| Contents::default()).collect()))
    }

    pub fn parse<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self, LayoutError> {
        let rows = Vec::from_iter(rows.into_iter().map(str::split_whitespace));
        let columns = rows.first().map_or(0, |row| row.clone().count());
        let size = BoardSize::new(rows.len(), columns).map_err(|it| LayoutError(it.to_string()))?;
        let mut cells = Vec::new();
        for (number, row) in (1..).zip(rows) {
            let found = row.clone().count();
            if found != columns {
                let cause = format!("row {number} has {found} cells, but the first has {columns}");
                return Err(LayoutError(cause));
            }
            for word in row {
                cells.push(word.parse().map_err(|it| LayoutError(format!("row {number}: {it}")))?);
            }
        }
        Ok(Self(Board::new(size, cells)))
    }

    /// The inverse of [`Layout::parse`].
    pub fn to_rows(&self) -> Vec<String> {
        let row = |row: &[Contents]| Vec::from_iter(row.iter().map(Contents::to_string)).join(" ");
        self.0.cells.chunks(self.0.size.columns).map(row).collect()
    }

    /// A board that still has empty cells.
    pub(crate) fn undealt(&self) -> Board {
        self.0.clone()
    }

    pub fn size(&self) -> BoardSize {
        self.0.size
    }

    pub fn contents(&self, cell: Cell) -> Contents {
        self.0.contents(cell)
    }

    /// The same cells in another size, from the top left. New ones are plain.
    #[must_use]
    pub fn resized(&self, size: BoardSize) -> Self {
        let kept = |cell| self.size().contains(cell).then(|| self.contents(cell));
        Self(Board::new(size, size.cells().map(|cell| kept(cell).unwrap_or_default()).collect()))
    }

    /// Adds `paint` to a cell, in place of whatever cannot share it. Plain paint wipes the cell, and
    /// a colour on a parcel is what it holds.
    pub fn paint(&mut self, cell: Cell, paint: Contents) {
        if !self.size().contains(cell) {
            return;
        }
        let old = self.contents(cell);
        let mixed = Contents {
            ground: if paint.ground == Ground::Floor { old.ground } else { paint.ground },
            piece: match (old.piece, paint.piece.and_then(|piece| piece.tile().colour())) {
                (Some(Piece::Parcel { layers, .. }), holds @ Some(_)) => {
                    Some(Piece::Parcel { layers, holds })
                }
                _ => paint.piece.or(old.piece),
            },
            has_yarn: paint.has_yarn || old.has_yarn,
            is_marked: false,
        };
        let is_mixed = paint != Contents::default() && mixed.conflict().is_none();
        *self.0.edit(cell) = if is_mixed { mixed } else { paint };
    }

    /// The first thing that would spoil it for a player, and the cell to blame if there is one.
    pub fn fault(&self) -> Option<(Option<Cell>, LayoutError)> {
        let board = &self.0;
        let at = |cell: Cell, cause: &str| {
            let (row, column) = (cell.row + 1, cell.column + 1);
            (Some(cell), LayoutError(format!("at row {row}, column {column}, {cause}")))
        };
        let is_rung =
            |&cell: &Cell| board.piece(cell) == Some(Piece::Bell) && board.is_lowest(cell);
        if board.place_for_a_move(Contents::is_loose).is_none() {
            let cause = "no swap can make a line on it. Leave three open cells in a line, and one beside them";
            return Some((None, LayoutError(cause.into())));
        }
        let unfed = "no tile can fall in, so the board cannot fill. Open a cell above it, or diagonally above it";
        (board.unfed_cells().first().map(|&cell| at(cell, unfed)))
            .or_else(|| {
                Some(at(*board.matched_cells().first()?, "the tiles already match. Change one"))
            })
            .or_else(|| {
                Some(at(
                    board.size.cells().find(is_rung)?,
                    "a bell is already at the bottom. Move it up",
                ))
            })
    }
}

impl TryFrom<Vec<String>> for Layout {
    type Error = LayoutError;

    fn try_from(rows: Vec<String>) -> Result<Self, LayoutError> {
        Self::parse(rows.iter().map(String::as_str))
    }
}

impl From<Layout> for Vec<String> {
    fn from(layout: Layout) -> Self {
        layout.to_rows()
    }
}
