//! What can stand in a cell.

use crate::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tile {
    Colour(Colour),
    /// Stands for any colour, and multiplies its match.
    Wild,
    /// Cannot be swapped or matched. It falls like any tile, and a match beside it clears it.
    Blocker,
}

impl Tile {
    pub fn colour(self) -> Option<Colour> {
        if let Self::Colour(colour) = self { Some(colour) } else { None }
    }

    /// The character that stands for it in a board written as text.
    pub fn letter(self) -> char {
        match self {
            Self::Colour(colour) => colour.initial(),
            Self::Wild => '*',
            Self::Blocker => '@',
        }
    }

    pub fn from_letter(letter: char) -> Option<Self> {
        let mut all = Colour::all().map(Self::Colour).chain([Self::Wild, Self::Blocker]);
        all.find(|tile| tile.letter() == letter)
    }
}
