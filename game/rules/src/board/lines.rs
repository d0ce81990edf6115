//! Finding lines of three or more and squares of four, and the swaps that make them.

use super::{Board, Cell, Piece, Swap, Tile};
use crate::Colour;

const SHORTEST_LINE: usize = 3;
/// Steps down and to the right.
const DIRECTIONS: [(isize, isize); 2] = [(0, 1), (1, 0)];

/// Lines and squares of one colour that share a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub colour: Colour,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl Match {
    /// Its longest straight stretches: along a row, and down a column.
    pub(super) fn spans(&self) -> [usize; 2] {
        DIRECTIONS.map(|(down, right)| {
            let from = |cell: &Cell| {
                let onwards = (0..).map(|steps| cell.moved(down * steps, right * steps));
                onwards.take_while(|cell| self.cells.contains(cell)).count()
            };
            self.cells.iter().map(from).max().unwrap_or(0)
        })
    }
}

impl Board {
    /// Every tile that is in a match, once each, in reading order.
    pub fn matched_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.is_matched(cell)).collect()
    }

    /// A wildcard may be in matches of several colours.
    pub fn matches(&self) -> Vec<Match> {
        let (mut matches, tile) = (Vec::<Match>::new(), |cell| self.tile(cell));
        let mut add = |colour, found: Vec<Cell>| {
            let crosses = |other: &mut Match| {
                other.colour == colour && found.iter().any(|cell| other.cells.contains(cell))
            };
            let joined = matches.extract_if(.., crosses).flat_map(|other| other.cells);
            let mut cells = Vec::from_iter(joined.chain(found.iter().copied()));
            cells.sort();
            cells.dedup();
            matches.push(Match { colour, cells });
        };
        for (cell, colour) in self.tiles().filter_map(|(cell, tile)| Some((cell, tile.colour()?))) {
            for direction in DIRECTIONS {
                let line = run(cell, direction, colour, &tile);
                if line.clone().count() >= SHORTEST_LINE {
                    add(colour, line.collect());
                }
            }
            if self.squares_match && is_square(cell, &tile) {
                add(colour, cell.square().into());
            }
        }
        matches
    }

    fn swaps(&self) -> impl Iterator<Item = Swap> {
        let onwards =
            |from: Cell| DIRECTIONS.map(|(down, right)| Swap { from, to: from.moved(down, right) });
        self.size.cells().flat_map(onwards).filter(|&swap| !self.is_blocked(swap))
    }

    /// Every swap of two tiles that makes a line, each pair of cells once.
    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        let is_tile = |cell| matches!(self.piece(cell), Some(Piece::Tile(_)));
        self.swaps()
            .filter(move |&swap| is_tile(swap.from) && is_tile(swap.to) && self.makes(swap, false))
    }

    /// Whether the player could be handed this board: it has no match, and a swap makes a line.
    pub fn is_playable(&self) -> bool {
        self.matched_cells().is_empty() && self.moves().next().is_some()
    }

    pub(crate) fn is_blocked(&self, Swap { from, to }: Swap) -> bool {
        let is_stuck = |cell| {
            let contents = self.contents(cell);
            !contents.is_loose() || contents.piece == Some(Piece::Tile(Tile::Blocker))
        };
        is_stuck(from) || is_stuck(to)
    }

    /// Whether a swap that is not blocked makes a match or sets a toy off.
    pub(crate) fn allows(&self, swap: Swap, wildcards_pair: bool) -> bool {
        let pieces = [swap.from, swap.to].map(|cell| self.piece(cell));
        pieces.iter().flatten().any(|piece| piece.toy().is_some())
            || (wildcards_pair && pieces == [Some(Piece::Tile(Tile::Wild)); 2])
            || self.makes(swap, self.squares_match)
    }

    /// Every swap that [`Board::allows`], each pair of cells once.
    pub(crate) fn allowed_swaps(&self, wildcards_pair: bool) -> impl Iterator<Item = Swap> {
        self.swaps().filter(move |&swap| self.allows(swap, wildcards_pair))
    }

    fn makes(&self, Swap { from, to }: Swap, squares: bool) -> bool {
        let swapped = |cell| {
            self.tile(if cell == from {
                to
            } else if cell == to {
                from
            } else {
                cell
            })
        };
        let is_matched =
            |cell| is_in_line(cell, swapped) || (squares && is_in_square(cell, swapped));
        is_matched(from) || is_matched(to)
    }

    pub(super) fn is_matched(&self, cell: Cell) -> bool {
        let tile = |cell| self.tile(cell);
        is_in_line(cell, tile) || (self.squares_match && is_in_square(cell, tile))
    }
}

/// A wildcard counts in no square.
fn is_square(corner: Cell, tile: &impl Fn(Cell) -> Option<Tile>) -> bool {
    let first = tile(corner).filter(|tile| tile.colour().is_some());
    first.is_some() && corner.square().into_iter().all(|cell| tile(cell) == first)
}

fn is_in_square(cell: Cell, tile: impl Fn(Cell) -> Option<Tile>) -> bool {
    cell.moved(-1, -1).square().into_iter().any(|corner| is_square(corner, &tile))
}

/// The unbroken stretch of a colour and of wildcards through a cell.
#[inline]
fn run<F: Fn(Cell) -> Option<Tile>>(
    cell: Cell,
    (down, right): (isize, isize),
    colour: Colour,
    tile: &F,
) -> impl Iterator<Item = Cell> + Clone + use<F> {
    let along = move |steps: isize| cell.moved(down * steps, right * steps);
    let fits =
        |steps| tile(along(steps)).is_some_and(|it| it == Tile::Colour(colour) || it == Tile::Wild);
    let reach = |way: isize| (1..).take_while(|&steps| fits(way * steps)).count() as isize;
    (-reach(-1)..reach(1) + 1).map(along)
}

/// Takes the tiles as a function, so that a swap can be tried without copying the board.
#[inline]
fn is_in_line(cell: Cell, tile: impl Fn(Cell) -> Option<Tile>) -> bool {
    let lines = |colour| {
        let runs = DIRECTIONS.into_iter().map(move |direction| (direction, colour));
        runs.map(|(direction, colour)| run(cell, direction, colour, &tile))
            .filter(|run| run.size_hint().0 >= SHORTEST_LINE)
    };
    match tile(cell) {
        Some(Tile::Colour(colour)) => lines(colour).next().is_some(),
        // Wildcards alone have no colour, and make no line.
        Some(Tile::Wild) => Colour::all()
            .any(|colour| lines(colour).flatten().any(|it| tile(it) == Some(Tile::Colour(colour)))),
        _ => false,
    }
}
