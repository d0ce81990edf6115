//! A board as text: rows of one character for each cell, and a list of the things that those leave out.

use super::{Board, BoardError, BoardSize, Cell, Contents, LayoutError, Piece, Tile};
use serde::{Deserialize, Serialize};

const HOLE: char = '.';
const SQUARES: &str = "squares";

impl Board {
    /// Reads rows of tiles' letters, top row first. A dot is a hole.
    pub fn parse<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self, BoardError> {
        let rows: Vec<&str> = rows.into_iter().collect();
        let expected = rows.first().map_or(0, |row| row.chars().count());
        let mut cells = Vec::new();
        for (row, text) in (1..).zip(&rows) {
            let found = text.chars().count();
            if found != expected {
                return Err(BoardError::Ragged { row, found, expected });
            }
            for letter in text.chars() {
                let tile = Tile::from_letter(letter).map(Contents::of);
                let contents = tile.or((letter == HOLE).then_some(Contents::HOLE));
                cells.push(contents.ok_or(BoardError::Letter { row, letter })?);
            }
        }
        Ok(Self::new(BoardSize::new(rows.len(), expected)?, cells))
    }

    /// The inverse of [`Board::parse`].
    pub fn to_rows(&self) -> Vec<String> {
        let letter = |contents: &Contents| contents.piece.map_or(HOLE, |it| it.tile().letter());
        self.cells.chunks(self.size.columns).map(|row| row.iter().map(letter).collect()).collect()
    }

    /// Adds ground, covers and pieces, each as `ROW.COLUMN.WORD`, counting from 0.
    pub fn with_things<'a>(
        mut self,
        things: impl IntoIterator<Item = &'a str>,
    ) -> Result<Self, LayoutError> {
        for thing in things.into_iter().filter(|thing| !thing.is_empty()) {
            let refuse = |cause: &str| LayoutError(format!("{thing:?} cannot be placed: {cause}"));
            let mut parts = thing.splitn(3, '.');
            let mut number = || parts.next()?.parse().ok();
            let cell = number().zip(number()).map(|(row, column)| Cell::new(row, column));
            let (cell, word) =
                cell.zip(parts.next()).ok_or_else(|| refuse("write it as ROW.COLUMN.WORD"))?;
            let old = self.piece(cell).ok_or_else(|| refuse("the board has no such cell"))?;
            let new: Contents = word.parse()?;
            let new = Contents { piece: new.piece.or(Some(old)), ..new };
            if let Some(cause) = new.conflict() {
                return Err(refuse(cause));
            }
            *self.edit(cell) = new;
        }
        Ok(self)
    }

    /// The inverse of [`Board::with_things`].
    pub fn things(&self) -> Vec<String> {
        let thing = |(cell, piece): (Cell, Piece)| {
            let piece = Some(piece).filter(|piece| !matches!(piece, Piece::Tile(_)));
            let rest = Contents { piece, ..self.contents(cell) };
            (rest != Contents::default()).then(|| format!("{}.{}.{rest}", cell.row, cell.column))
        };
        self.pieces().filter_map(thing).collect()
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

/// A board in a save or a recording: `ROWS;THINGS;JAR;squares`. A plain board is its rows alone.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Written(String);

impl TryFrom<Written> for Board {
    type Error = LayoutError;

    fn try_from(Written(text): Written) -> Result<Self, LayoutError> {
        let mut parts = text.splitn(4, ';');
        let [rows, things, jar, squares] = [(); 4].map(|()| parts.next().unwrap_or_default());
        let board = Self::parse(rows.split(',')).map_err(|it| LayoutError(it.to_string()))?;
        let jar = if jar.is_empty() { Some(0) } else { jar.parse().ok() };
        let jar = (jar.filter(|_| ["", SQUARES].contains(&squares)))
            .ok_or_else(|| LayoutError("the board's jar cannot be read".into()))?;
        Ok(Self { jar, squares_match: squares == SQUARES, ..board.with_things(things.split(','))? })
    }
}

impl From<Board> for Written {
    fn from(board: Board) -> Self {
        let jar = if board.jar > 0 { board.jar.to_string() } else { String::new() };
        let squares = if board.squares_match { SQUARES } else { "" };
        let (rows, things) = (board.to_rows().join(","), board.things().join(","));
        Self(format!("{rows};{things};{jar};{squares}").trim_end_matches(';').into())
    }
}
