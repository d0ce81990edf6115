//! Making a playable board: a new one, or an old one reshuffled.

use super::{Board, BoardSize, Tile};
use crate::{Colour, random::Random};
use strum::VariantArray;

/// A board of nearly one colour has no playable order, so shuffling has to give up in the end.
const SHUFFLE_ATTEMPTS: usize = 300;

pub(super) fn any_colour(random: &mut Random) -> Tile {
    Tile::Colour(Colour::VARIANTS[random.index(Colour::VARIANTS.len())])
}

impl Board {
    pub(crate) fn deal(size: BoardSize, random: &mut Random) -> Self {
        loop {
            let mut board =
                Self { size, tiles: size.cells().map(|_| any_colour(random)).collect() };
            while let Some(&cell) = board.matched_cells().first() {
                board.set(cell, any_colour(random));
            }
            if board.is_playable() {
                return board;
            }
        }
    }

    /// The same tiles in a playable order, or new tiles if no such order turns up.
    pub(crate) fn reshuffled(&self, random: &mut Random) -> Self {
        let mut board = self.clone();
        for _ in 0..SHUFFLE_ATTEMPTS {
            random.shuffle(&mut board.tiles);
            if board.is_playable() {
                return board;
            }
        }
        Self::deal(self.size, random)
    }
}
