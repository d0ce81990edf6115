//! What an active helper does to the board.

use crate::{Board, Cell, Piece, Tile};
use serde::{Deserialize, Serialize};
use strum_macros::Display;

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Ability {
    /// Clears the target's row.
    Slash,
    /// Clears every tile of the target's colour.
    Gobble,
    /// Turns the target into a wildcard.
    Conjure,
    /// Leaves the board alone, and only gives its boost.
    Sing,
}

impl Ability {
    pub fn takes_target(self) -> bool {
        self != Self::Sing
    }

    pub fn leaves_wildcards(self) -> bool {
        self == Self::Conjure
    }

    /// The cells that it would clear, in reading order. None, if it cannot be aimed there.
    pub fn reach(self, board: &Board, target: Cell) -> Vec<Cell> {
        let Some(aimed) = board.piece(target) else { return Vec::new() };
        let is_hit = |&(cell, piece): &(Cell, Piece)| match self {
            Self::Slash => cell.row == target.row && piece != Piece::Bell,
            Self::Gobble => piece == aimed && piece.tile().colour().is_some(),
            Self::Conjure => cell == target && matches!(piece, Piece::Tile(it) if it != Tile::Wild),
            Self::Sing => false,
        };
        board.pieces().filter(is_hit).map(|(cell, _)| cell).collect()
    }
}
