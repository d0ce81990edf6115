//! Making a playable board: a new one, or an old one reshuffled.

use super::{Board, Cell, Contents, Ground, Layout, Piece, Terms, Tile, ToyKind};
use crate::{Colour, random::Random};
use strum::VariantArray;

/// A board of nearly one colour has no playable order, so shuffling has to give up in the end.
const SHUFFLE_ATTEMPTS: usize = 300;
/// So has dealing, on a cramped board or around wildcards.
const DEAL_ATTEMPTS: usize = 100;
const REDRAWS: usize = 1000;

/// Draws colours as a board's terms say.
pub(super) struct Dealer(Option<[u32; 6]>);

impl Dealer {
    /// A withheld colour is dealt again once neither a parcel nor a bell can bring it.
    pub fn of(board: &Board, terms: &Terms) -> Self {
        let is_wrapped = |colour| {
            let holds =
                |piece| matches!(piece, Piece::Parcel { holds, .. } if holds == Some(colour));
            board.pieces().any(|(_, piece)| holds(piece))
        };
        let mut weights = terms.weights;
        if let Some(colour) = terms.withheld.filter(|&it| terms.bells > 0 || is_wrapped(it)) {
            weights.get_or_insert([1; 6])[colour as usize] = 0;
        }
        Self(weights)
    }

    pub fn draw(&self, random: &mut Random) -> Tile {
        let weighted =
            self.0.and_then(|it| random.weighted(Colour::VARIANTS, |&of| it[of as usize]));
        Tile::Colour(
            *weighted.unwrap_or_else(|| &Colour::VARIANTS[random.index(Colour::VARIANTS.len())]),
        )
    }
}

impl Board {
    pub(crate) fn deal(layout: &Layout, terms: &Terms, random: &mut Random) -> Self {
        layout.undealt().under(terms).filled(terms, random)
    }

    /// The same board, matching as these terms say.
    pub(crate) fn under(self, terms: &Terms) -> Self {
        Self { squares_match: terms.toys.contains(&ToyKind::Feather), ..self }
    }

    /// Deals a tile into each empty cell.
    fn filled(&self, terms: &Terms, random: &mut Random) -> Self {
        let empty = self.cells_where(|it| !it.is_hole() && it.piece.is_none());
        let (mut board, dealer) = (self.clone(), Dealer::of(self, terms));
        for _ in 0..DEAL_ATTEMPTS {
            empty.iter().for_each(|&cell| board.set(cell, dealer.draw(random)));
            let is_still = (0..REDRAWS).any(|_| {
                let matched = empty.iter().find(|&&cell| board.is_matched(cell));
                matched.inspect(|&&cell| board.set(cell, dealer.draw(random))).is_none()
            });
            if board.is_playable() {
                return board;
            } else if !is_still {
                break;
            }
        }
        board.rebuilt(random)
    }

    /// The same tiles in a playable order, or new tiles if no such order turns up.
    pub(crate) fn reshuffled(&self, terms: &Terms, random: &mut Random) -> Self {
        let cells = self.loose_tiles(|_| true);
        let mut tiles = Vec::from_iter(cells.iter().filter_map(|&cell| self.tile(cell)));
        let mut board = self.clone();
        for _ in 0..SHUFFLE_ATTEMPTS {
            random.shuffle(&mut tiles);
            cells.iter().zip(&tiles).for_each(|(&cell, &tile)| board.set(cell, tile));
            if board.is_playable() {
                return board;
            }
        }
        cells.iter().for_each(|&cell| board.edit(cell).piece = None);
        board.filled(terms, random)
    }

    pub(super) fn loose_tiles(&self, wanted: impl Fn(Tile) -> bool) -> Vec<Cell> {
        self.cells_where(|it| {
            it.is_loose() && matches!(it.piece, Some(Piece::Tile(it)) if wanted(it))
        })
    }

    /// Whether it can always be given a move, whatever is dropped on it in play.
    pub(crate) fn has_room_for_a_move(&self) -> bool {
        self.place_for_a_move(|_| true).is_some()
    }

    /// Three cells that would give a move if they had one colour. No hole, parcel or tantrum is
    /// among them, nor in the gap that the move fills.
    pub(super) fn place_for_a_move(&self, can_move: fn(Contents) -> bool) -> Option<[Cell; 3]> {
        let is_open = |cell| {
            let Contents { ground, piece, .. } = self.contents(cell);
            matches!(ground, Ground::Floor | Ground::Milk) && !piece.is_some_and(Piece::is_parcel)
        };
        let is_free = |cell| is_open(cell) && can_move(self.contents(cell));
        let lines = self.size.cells().flat_map(|cell| {
            [(0, 1), (1, 0)]
                .map(|(down, right)| [0, 1, 2].map(|it| cell.moved(down * it, right * it)))
        });
        let mut gaps = (lines.filter(|line| line.iter().copied().all(is_open)))
            .flat_map(|[a, b, c]| [[a, b, c], [b, c, a], [c, a, b]]);
        gaps.find_map(|[a, b, gap]| {
            let mut beside = gap.neighbours().into_iter().filter(|_| is_free(gap));
            Some([a, b, beside.find(|&cell| cell != a && cell != b && is_free(cell))?])
        })
    }

    /// The last resort, which always works: all but holes and parcels makes way for a planted move.
    fn rebuilt(mut self, random: &mut Random) -> Self {
        let open = self.cells_where(|it| !it.is_hole() && !it.piece.is_some_and(Piece::is_parcel));
        for &cell in &open {
            (self.edit(cell).piece, self.edit(cell).has_yarn) = (None, false);
        }
        let planted = self.place_for_a_move(|_| true);
        let mut others = Colour::VARIANTS.to_vec();
        let chosen = others.swap_remove(random.index(others.len()));
        for cell in open {
            random.shuffle(&mut others);
            let is_planted = planted.is_some_and(|cells| cells.contains(&cell));
            // In reading order, at most three colours can complete a line or a square.
            for &colour in if is_planted { std::slice::from_ref(&chosen) } else { &others } {
                self.set(cell, Tile::Colour(colour));
                if !self.is_matched(cell) {
                    break;
                }
            }
        }
        self
    }
}
