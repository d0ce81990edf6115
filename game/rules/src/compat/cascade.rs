//! A [`FullCascade`] told in tiles alone, as events carry it.

use crate::{
    Board, Cell, Colours, Descent, FullCascade, FullWave, Origin, Piece, Score, Swap, Tile,
    board::gains,
};

/// A tile on its way down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    /// Negative for a new tile, which starts above the board.
    pub from_row: isize,
    pub to: Cell,
    pub tile: Tile,
}

/// One round of clearing and falling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wave {
    /// The board just before it cleared.
    pub board: Board,
    /// The matches, and whatever else went with them.
    pub cleared: Vec<Cell>,
    pub scores: Vec<Score>,
    /// Cleared cells where a wildcard is left, before anything falls.
    pub wildcards: Vec<Cell>,
    pub falls: Vec<Fall>,
}

/// The story of one swap, or of a helper's strike. [`Challenge::resolving`](crate::Challenge::resolving)
/// has its toys and clutter too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cascade {
    /// Of a cell with itself, if a helper or a tap on a toy set the cascade off.
    pub swap: Swap,
    pub waves: Vec<Wave>,
    /// Whether the last wave left no move, so that `settled` is a reshuffle.
    pub reshuffled: bool,
    pub settled: Board,
}

impl Cascade {
    /// Whether two tiles changed places.
    pub fn is_swapped(&self) -> bool {
        self.swap.from != self.swap.to
    }

    pub fn gains(&self) -> Colours {
        gains(self.waves.iter().flat_map(|wave| &wave.scores))
    }

    pub fn earns_turn(&self) -> bool {
        self.waves.iter().flat_map(|wave| &wave.scores).any(|score| score.earns_turn)
    }
}

impl From<&Descent> for Fall {
    fn from(&Descent { from, to, piece }: &Descent) -> Self {
        let from_row = match from {
            Origin::Cell(cell) => cell.row as isize,
            Origin::Above { height, .. } => -(height as isize),
            Origin::Nowhere => -1,
        };
        Self { from_row, to, tile: piece.tile() }
    }
}

impl From<&FullWave> for Wave {
    fn from(wave: &FullWave) -> Self {
        let wildcards = wave.left.iter().filter(|it| it.1 == Piece::Tile(Tile::Wild));
        Self {
            board: wave.board.clone(),
            cleared: wave.cleared.clone(),
            scores: wave.scores.clone(),
            wildcards: wildcards.map(|it| it.0).collect(),
            falls: wave.descents.iter().map(Fall::from).collect(),
        }
    }
}

impl From<&FullCascade> for Cascade {
    fn from(FullCascade { swap, waves, reshuffled, settled, .. }: &FullCascade) -> Self {
        let waves = waves.iter().map(Wave::from).collect();
        Self { swap: *swap, waves, reshuffled: *reshuffled, settled: settled.clone() }
    }
}
