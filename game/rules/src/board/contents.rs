//! What one cell holds, and the short word that stands for it in a layout or an address.

use super::Tile;
use crate::Colour;
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};
use strum_macros::Display;

/// The most layers that a parcel can have.
const MOST_LAYERS: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ground {
    #[default]
    Floor,
    /// Not part of the board. Tiles fall past it, and no line crosses it.
    Hole,
    /// A match on it mops it up, and pays double.
    Milk,
    /// The cat drops a parcel here with each trick.
    Tantrum,
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum ToyKind {
    Laser,
    Catnip,
    Feather,
}

/// It has no colour, and goes off when it is swapped, tapped or hit by another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Toy {
    RowLaser,
    ColumnLaser,
    Catnip,
    Feather,
}

impl Toy {
    pub fn kind(self) -> ToyKind {
        match self {
            Self::RowLaser | Self::ColumnLaser => ToyKind::Laser,
            Self::Catnip => ToyKind::Catnip,
            Self::Feather => ToyKind::Feather,
        }
    }
}

/// What stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Piece {
    Tile(Tile),
    Toy(Toy),
    /// Falls like a tile, matches nothing, and rings at the bottom of its column.
    Bell,
    /// Stays where it is. Each layer that comes off spills the colour that it holds.
    Parcel {
        layers: u8,
        holds: Option<Colour>,
    },
}

impl Piece {
    /// To a line, whatever is not a tile is a blocker.
    pub fn tile(self) -> Tile {
        if let Self::Tile(tile) = self { tile } else { Tile::Blocker }
    }

    pub fn toy(self) -> Option<Toy> {
        if let Self::Toy(toy) = self { Some(toy) } else { None }
    }

    pub fn is_parcel(self) -> bool {
        matches!(self, Self::Parcel { .. })
    }
}

const PIECE_LETTERS: [(char, Piece); 5] = [
    ('h', Piece::Toy(Toy::RowLaser)),
    ('v', Piece::Toy(Toy::ColumnLaser)),
    ('c', Piece::Toy(Toy::Catnip)),
    ('f', Piece::Toy(Toy::Feather)),
    ('b', Piece::Bell),
];
const GROUND_LETTERS: [(char, Ground); 3] =
    [('.', Ground::Hole), ('m', Ground::Milk), ('t', Ground::Tantrum)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contents {
    pub ground: Ground,
    /// `None` in a hole, and where a layout leaves the tile to the deal.
    pub piece: Option<Piece>,
    /// Yarn holds its tile, which can match but not move.
    pub has_yarn: bool,
    /// The cat's next trick is aimed here, and a match here foils it.
    pub is_marked: bool,
}

impl Contents {
    pub(super) const HOLE: Self =
        Self { ground: Ground::Hole, piece: None, has_yarn: false, is_marked: false };

    pub(super) fn of(tile: Tile) -> Self {
        Self { piece: Some(Piece::Tile(tile)), ..Self::default() }
    }

    pub fn is_hole(self) -> bool {
        self.ground == Ground::Hole
    }

    /// Whether what it holds can fall.
    pub fn is_loose(self) -> bool {
        !self.is_hole() && !self.has_yarn && !self.piece.is_some_and(Piece::is_parcel)
    }

    /// The cause, if its parts cannot share a cell.
    pub(super) fn conflict(self) -> Option<&'static str> {
        let is_plain = self.piece.is_none_or(|piece| piece.tile().colour().is_some());
        match self {
            _ if self.is_hole() && self != Self::HOLE => Some("a hole can hold nothing"),
            _ if self.has_yarn && !is_plain => Some("yarn can hold only a coloured tile"),
            _ => None,
        }
    }
}

/// Why a layout, or a list of things on a board, cannot be read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct LayoutError(pub(super) String);

impl FromStr for Contents {
    type Err = LayoutError;

    fn from_str(word: &str) -> Result<Self, LayoutError> {
        let refuse = |cause: &str| LayoutError(format!("{word:?} is not a cell: {cause}"));
        let (mut contents, mut letters) = (Self::default(), word.chars().peekable());
        while let Some(letter) = letters.next() {
            let ground = GROUND_LETTERS.iter().find(|it| it.0 == letter).map(|it| it.1);
            let piece = match letter.to_digit(10).map(|layers| layers as u8) {
                Some(layers @ 1..=MOST_LAYERS) => {
                    let holds = letters.next_if(|&it| Colour::from_initial(it).is_some());
                    Some(Piece::Parcel { layers, holds: holds.and_then(Colour::from_initial) })
                }
                Some(_) => return Err(refuse("a parcel has 1 to 3 layers")),
                None => (PIECE_LETTERS.iter().find(|it| it.0 == letter).map(|it| it.1))
                    .or(Tile::from_letter(letter).map(Piece::Tile)),
            };
            match (letter, ground, piece) {
                ('_', ..) => {}
                ('y', ..) => contents.has_yarn = true,
                ('x', ..) => contents.is_marked = true,
                (_, Some(ground), _) if contents.ground == Ground::Floor => {
                    contents.ground = ground
                }
                (_, _, Some(_)) if contents.piece.is_none() => contents.piece = piece,
                (_, None, None) => return Err(refuse(&format!("{letter:?} stands for nothing"))),
                _ => return Err(refuse("it has two grounds or two pieces")),
            }
        }
        contents.conflict().map_or(Ok(contents), |cause| Err(refuse(cause)))
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut word = String::new();
        match self.piece {
            Some(Piece::Tile(tile)) => word.push(tile.letter()),
            Some(Piece::Parcel { layers, holds }) => {
                word.push_str(&layers.to_string());
                word.extend(holds.map(Colour::initial));
            }
            piece => {
                word.extend(PIECE_LETTERS.iter().find(|it| Some(it.1) == piece).map(|it| it.0))
            }
        }
        word.extend(GROUND_LETTERS.iter().find(|it| it.1 == self.ground).map(|it| it.0));
        word.extend(self.has_yarn.then_some('y'));
        word.extend(self.is_marked.then_some('x'));
        formatter.pad(if word.is_empty() { "_" } else { &word })
    }
}
