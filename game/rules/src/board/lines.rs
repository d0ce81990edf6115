//! Finding lines of three or more, and the swaps that make them.

use super::{Board, Cell, Swap, Tile};
use crate::Colour;

const SHORTEST_LINE: usize = 3;
/// Steps down and to the right.
const DIRECTIONS: [(isize, isize); 2] = [(0, 1), (1, 0)];

/// Lines of one colour that share a tile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub colour: Colour,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl Board {
    /// Every tile that is in a line, once each, in reading order.
    pub fn matched_cells(&self) -> Vec<Cell> {
        self.size.cells().filter(|&cell| is_in_line(cell, |cell| self.tile(cell))).collect()
    }

    /// A wildcard may be in matches of several colours.
    pub fn matches(&self) -> Vec<Match> {
        let mut matches: Vec<Match> = Vec::new();
        for (cell, colour) in self.tiles().filter_map(|(cell, tile)| Some((cell, tile.colour()?))) {
            for direction in DIRECTIONS {
                let line = run(cell, direction, colour, &|cell| self.tile(cell));
                if line.clone().count() < SHORTEST_LINE {
                    continue;
                }
                let mut cells: Vec<_> = line.clone().collect();
                let crosses = |other: &mut Match| {
                    other.colour == colour && line.clone().any(|cell| other.cells.contains(&cell))
                };
                cells.extend(matches.extract_if(.., crosses).flat_map(|other| other.cells));
                cells.sort();
                cells.dedup();
                matches.push(Match { colour, cells });
            }
        }
        matches
    }

    /// Every swap that makes a line, each pair of cells once.
    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        self.size
            .cells()
            .flat_map(|from| {
                [Cell::new(from.row, from.column + 1), Cell::new(from.row + 1, from.column)]
                    .map(|to| Swap { from, to })
            })
            .filter(|&swap| self.size.contains(swap.to) && self.makes_line(swap))
    }

    /// Whether the player could be handed this board: it has no line and has a move.
    pub fn is_playable(&self) -> bool {
        self.matched_cells().is_empty() && self.moves().next().is_some()
    }

    pub(crate) fn is_blocked(&self, Swap { from, to }: Swap) -> bool {
        [from, to].into_iter().any(|cell| self.tile(cell) == Some(Tile::Blocker))
    }

    pub(crate) fn makes_line(&self, swap: Swap) -> bool {
        let Swap { from, to } = swap;
        let swapped = |cell| {
            self.tile(if cell == from {
                to
            } else if cell == to {
                from
            } else {
                cell
            })
        };
        (is_in_line(from, swapped) || is_in_line(to, swapped)) && !self.is_blocked(swap)
    }

    pub(super) fn is_in_line(&self, cell: Cell) -> bool {
        is_in_line(cell, |cell| self.tile(cell))
    }
}

/// The unbroken stretch of a colour and of wildcards through a cell.
#[inline]
fn run<F: Fn(Cell) -> Option<Tile>>(
    cell: Cell,
    (down, right): (isize, isize),
    colour: Colour,
    tile: &F,
) -> impl Iterator<Item = Cell> + Clone + use<F> {
    // A step off the top or left wraps round to a cell that is off the board too.
    let along = move |steps: isize| {
        Cell::new(
            cell.row.wrapping_add_signed(down * steps),
            cell.column.wrapping_add_signed(right * steps),
        )
    };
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
