//! What each toy, and each pair of toys, hits.

use super::{Board, Cell, Ground, Knack, Piece, Swap, Terms, Tile, Toy, ToyKind};
use std::cmp::Reverse;

/// How many tiles a wildcard turns into copies of the toy that it is swapped with.
const COPIES: usize = 4;
const FLOCK: usize = 4;

/// Two toys or wildcards that were swapped together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pair {
    /// In the order of [`ToyKind`].
    Toys(ToyKind, ToyKind),
    Wild(ToyKind),
    Wildcards,
}

/// One toy going off.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Blast {
    pub toy: Toy,
    /// Where it set out from. That is `at`, unless a feather or a wildcard took it there.
    pub from: Cell,
    pub at: Cell,
    pub cells: Vec<Cell>,
    /// How many blasts it took to set this one off.
    pub link: usize,
}

/// Toys going off on one board, each setting off those that it hits.
pub(super) struct Chain<'a> {
    board: &'a Board,
    terms: &'a Terms,
    pub blasts: Vec<Blast>,
    /// The toys and wildcards that have been used up.
    pub spent: Vec<Cell>,
    pub pair: Option<Pair>,
    pub knacks: Vec<Knack>,
    link: usize,
}

impl<'a> Chain<'a> {
    pub fn new(board: &'a Board, terms: &'a Terms) -> Self {
        let (blasts, spent, knacks) = Default::default();
        Self { board, terms, blasts, spent, pair: None, knacks, link: 0 }
    }

    /// Sets off what a swap has moved. The board is the one after the swap.
    pub fn swap(&mut self, Swap { from, to }: Swap) {
        const WILD: Option<Piece> = Some(Piece::Tile(Tile::Wild));
        match [to, from].map(|cell| self.board.piece(cell)) {
            _ if from == to => return self.hit(&[to]),
            [Some(Piece::Toy(a)), Some(Piece::Toy(b))] => {
                self.spent = vec![from, to];
                self.pair_toys(a.min(b), a.max(b), to)
            }
            [WILD, Some(Piece::Toy(toy))] | [Some(Piece::Toy(toy)), WILD] => {
                self.spent = vec![from, to];
                self.copy(toy, to)
            }
            [WILD, WILD] if self.terms.has_toys() => {
                (self.spent, self.pair) = (vec![from, to], Some(Pair::Wildcards));
                self.blast(Toy::Catnip, to, to, |_, _| true);
            }
            _ => return self.hit(&[to, from]),
        }
        self.spread();
    }

    /// Sets off any toy in these cells.
    pub fn hit(&mut self, cells: &[Cell]) {
        cells.iter().for_each(|&cell| self.set_off(cell));
        self.spread();
    }

    fn spread(&mut self) {
        let mut next = 0;
        while let Some(Blast { cells, link, .. }) = self.blasts.get(next).cloned() {
            (self.link, next) = (link + 1, next + 1);
            cells.into_iter().for_each(|cell| self.set_off(cell));
        }
    }

    fn set_off(&mut self, cell: Cell) {
        if let Some(Piece::Toy(toy)) = self.board.piece(cell)
            && !self.spent.contains(&cell)
        {
            self.spent.push(cell);
            self.play(toy, cell, cell);
        }
    }

    fn uses(&mut self, knack: Knack) -> bool {
        self.knacks.extend(self.terms.has(knack).then_some(knack));
        self.terms.has(knack)
    }

    /// One toy by itself.
    fn play(&mut self, toy: Toy, from: Cell, at: Cell) {
        match toy {
            Toy::RowLaser | Toy::ColumnLaser if self.uses(Knack::CrossedLasers) => {
                self.cross(from, at)
            }
            Toy::RowLaser => self.blast(toy, from, at, |down, _| down == 0),
            Toy::ColumnLaser => self.blast(toy, from, at, |_, across| across == 0),
            Toy::Catnip if self.uses(Knack::WideCatnip) => {
                self.blast(toy, from, at, |down, across| down + across <= 2)
            }
            Toy::Catnip => self.blast(toy, from, at, within(1)),
            Toy::Feather => {
                let count = 1 + usize::from(self.uses(Knack::TwinFeathers));
                (0..count).for_each(|_| self.fly(at));
            }
        }
    }

    fn pair_toys(&mut self, first: Toy, second: Toy, at: Cell) {
        use ToyKind::{Catnip, Feather, Laser};
        self.pair = Some(Pair::Toys(first.kind(), second.kind()));
        match (first.kind(), second.kind()) {
            (Laser, Laser) => {
                self.cross(at, at);
                self.blast(Toy::Catnip, at, at, within(1));
            }
            (Laser, Catnip) => {
                [-1, 0, 1].into_iter().for_each(|it| self.cross(at, at.moved(it, it)))
            }
            (Laser, Feather) => {
                self.fly(at);
                self.cross(at, self.best_target(|down, across| down == 0 || across == 0));
            }
            (Catnip, Catnip) => self.blast(Toy::Catnip, at, at, |down, across| {
                down.max(across) <= 3 && down + across <= 4
            }),
            (Catnip, Feather) => {
                self.blast(Toy::Catnip, at, at, within(1));
                let wide = |down, across| down + across <= 2;
                self.blast(Toy::Catnip, at, self.best_target(wide), wide);
            }
            _ => (0..FLOCK).for_each(|_| self.fly(at)),
        }
    }

    /// The toy goes off, and so does a copy of it in each of the most useful cells.
    fn copy(&mut self, toy: Toy, at: Cell) {
        self.pair = Some(Pair::Wild(toy.kind()));
        self.play(toy, at, at);
        for copy in 0..COPIES {
            let toy = match toy.kind() {
                ToyKind::Laser => [Toy::RowLaser, Toy::ColumnLaser][copy % 2],
                _ => toy,
            };
            self.play(toy, at, self.best_target(within(1)));
        }
    }

    fn cross(&mut self, from: Cell, at: Cell) {
        // A beam whose row or column is off the board still has the other.
        let last = Cell::new(self.board.size.rows - 1, self.board.size.columns - 1);
        let [row, column] = [(at.row, last.row, from.row), (at.column, last.column, from.column)]
            .map(|(wanted, last, own)| if wanted <= last { wanted } else { own });
        let at = Cell { row, column };
        self.blast(Toy::RowLaser, from, at, |down, _| down == 0);
        self.blast(Toy::ColumnLaser, from, at, |_, across| across == 0);
    }

    fn fly(&mut self, from: Cell) {
        let reach = |down, across| down + across <= 1;
        self.blast(Toy::Feather, from, self.best_target(reach), reach);
    }

    fn reached(&self, at: Cell, reach: impl Reach) -> impl Iterator<Item = Cell> {
        let cells = self.board.pieces().map(|(cell, _)| cell);
        cells.filter(move |it| reach(it.row.abs_diff(at.row), it.column.abs_diff(at.column)))
    }

    fn blast(&mut self, toy: Toy, from: Cell, at: Cell, reach: impl Reach) {
        let cells = self.reached(at, reach).collect();
        self.blasts.push(Blast { toy, from, at, cells, link: self.link });
    }

    /// Where a blast would do most, of the cells that nothing has hit yet.
    fn best_target(&self, reach: impl Reach) -> Cell {
        let mut worths = Vec::from_iter(self.board.size.cells().map(|cell| self.worth(cell)));
        for &cell in self.blasts.iter().flat_map(|it| &it.cells).chain(&self.spent) {
            worths[self.board.index(cell)] = 0;
        }
        let worth = |cell| worths[self.board.index(cell)];
        // The bots ask this very often, so only the cells within its span are looked at.
        let span = (0..self.board.size.rows.max(self.board.size.columns))
            .take_while(|&far| reach(far, 0))
            .count();
        let near = |middle: usize, count: usize| {
            (middle + 1).saturating_sub(span)..count.min(middle + span)
        };
        let rate = |at: Cell| {
            let mut sum = worth(at);
            for row in near(at.row, self.board.size.rows) {
                for column in near(at.column, self.board.size.columns) {
                    if reach(row.abs_diff(at.row), column.abs_diff(at.column)) {
                        sum += worth(Cell { row, column });
                    }
                }
            }
            (sum, Reverse(at))
        };
        self.board.pieces().map(|(at, _)| rate(at)).max().map_or(Cell::new(0, 0), |it| it.1.0)
    }

    fn worth(&self, cell: Cell) -> u32 {
        let contents = self.board.contents(cell);
        let mut above = (0..cell.row).map(|row| self.board.piece(Cell { row, ..cell }));
        let piece = match contents.piece {
            Some(Piece::Parcel { .. }) => 6,
            Some(Piece::Tile(Tile::Blocker)) => 4,
            Some(Piece::Tile(Tile::Colour(colour))) => 1 + 2 * u32::from(self.terms.lacks(colour)),
            _ => return 0,
        };
        piece
            + 6 * u32::from(contents.is_marked)
            + 6 * u32::from(contents.has_yarn)
            + 2 * u32::from(contents.ground == Ground::Milk)
            + 3 * u32::from(above.any(|piece| piece == Some(Piece::Bell)))
    }
}

/// Whether a blast reaches a cell that is so many rows and columns from it.
trait Reach: Fn(usize, usize) -> bool + Copy {}
impl<F: Fn(usize, usize) -> bool + Copy> Reach for F {}

fn within(cells: usize) -> impl Reach {
    move |down: usize, across: usize| down.max(across) <= cells
}
