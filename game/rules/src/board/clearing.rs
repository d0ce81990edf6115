//! What one wave takes off the board, pays and leaves behind. No chance comes into it.

use super::{
    Blast, Board, Cell, Ground, Knack, Match, Pair, Piece, Swap, Terms, Tile, Toy, toys::Chain,
};
use crate::{Colour, ColourAmount};

/// Tiles in one match that earn an extra turn, and that leave a wildcard. An L or a T has five.
const FOUR: usize = 4;
const FIVE: usize = 5;

/// What one match is worth, or all the tiles of one colour that a toy or a helper took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub of: Match,
    pub multiplier: u32,
    pub amount: ColourAmount,
    pub earns_turn: bool,
}

/// Something of the cat's that a wave can undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[non_exhaustive]
pub enum Clutter {
    Parcel,
    Yarn,
    Milk,
    Bell,
    /// The mark of a trick, which is then foiled.
    Mark,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Clearing {
    /// The cells whose pieces go, in reading order.
    pub cleared: Vec<Cell>,
    /// The matches come first.
    pub scores: Vec<Score>,
    pub matches: usize,
    pub blasts: Vec<Blast>,
    pub pair: Option<Pair>,
    /// What takes the place of a cleared piece: a wildcard, a toy, or a thinner parcel.
    pub left: Vec<(Cell, Piece)>,
    pub undone: Vec<(Cell, Clutter)>,
    pub knacks: Vec<Knack>,
}

impl Clearing {
    pub fn gain(&self, colour: Colour) -> u32 {
        self.scores.iter().filter(|it| it.of.colour == colour).map(|it| it.amount.0).sum()
    }

    pub fn toys_left(&self) -> usize {
        self.left.iter().filter(|(_, piece)| !piece.is_parcel()).count()
    }

    fn pay(&mut self, colour: Option<Colour>, cells: Vec<Cell>, amount: u32) {
        if let Some(colour) = colour.filter(|_| amount > 0) {
            let (of, amount) = (Match { colour, cells }, ColourAmount(amount));
            self.scores.push(Score { of, multiplier: 1, amount, earns_turn: false });
        }
    }

    /// `with` if the deck has the knack, which then counts as used.
    fn by_knack(&mut self, terms: &Terms, knack: Knack, [without, with]: [u32; 2]) -> u32 {
        self.knacks.extend(terms.has(knack).then_some(knack));
        if terms.has(knack) { with } else { without }
    }
}

/// What sets a wave off, beside the matches on its board.
#[derive(Clone, Copy)]
pub(super) enum Spark<'a> {
    /// The last wave's fall.
    Fall,
    Swap,
    /// A helper clears these cells.
    Strike(&'a [Cell]),
    /// A helper makes them wildcards.
    Conjure(&'a [Cell]),
}

impl Board {
    /// The first wave of a swap.
    pub(crate) fn preview(&self, swap: Swap, terms: &Terms) -> Clearing {
        self.swapped(swap).clearing(swap, Spark::Swap, terms)
    }

    pub(super) fn clearing(&self, swap: Swap, spark: Spark, terms: &Terms) -> Clearing {
        let (mut wave, mut chain) = (Clearing::default(), Chain::new(self, terms));
        let mut struck = Vec::new();
        match spark {
            Spark::Fall => {}
            Spark::Swap => chain.swap(swap),
            Spark::Strike(cells) => {
                struck = cells.to_vec();
                chain.hit(cells);
            }
            Spark::Conjure(cells) => {
                wave.cleared = cells.to_vec();
                wave.left = cells.iter().map(|&cell| (cell, Piece::Tile(Tile::Wild))).collect();
            }
        }
        (wave.pair, wave.knacks) = (chain.pair, chain.knacks);
        let mut knocks = self.clear_matches(&mut wave, swap, terms);
        // Toys spare wildcards, which the player has been saving.
        let blasted = chain.blasts.iter().flat_map(|blast| &blast.cells);
        struck.extend(blasted.filter(|&&cell| self.tile(cell) != Some(Tile::Wild)));
        knocks.extend(&struck);
        self.clear_struck(&mut wave, struck, terms);
        wave.cleared.extend(chain.spent);
        wave.blasts = chain.blasts;
        self.knock(&mut wave, &knocks, terms);
        self.ring_bells(&mut wave, terms);
        wave.cleared.sort();
        wave.cleared.dedup();
        wave.left.sort();
        wave.left.dedup_by_key(|(cell, _)| *cell);
        self.undo_covers(&mut wave, terms);
        wave
    }

    /// Each tile counts once: a wildcard in two matches multiplies both, and counts for the first.
    /// Returns the cells beside the matches, once for each match that they are beside.
    fn clear_matches(&self, wave: &mut Clearing, swap: Swap, terms: &Terms) -> Vec<Cell> {
        let mut knocks = Vec::new();
        for of in self.matches() {
            let tiles = of.cells.iter().filter(|cell| !wave.cleared.contains(cell)).count() as u32;
            let has_wildcard = of.cells.iter().any(|&cell| self.tile(cell) == Some(Tile::Wild));
            let wild = terms.big_matches.filter(|_| has_wildcard).map(|it| it.wildcard_multiplier);
            let craved = terms.craving.filter(|it| it.0 == of.colour).map(|it| it.1);
            let is_milky = of.cells.iter().any(|&cell| self.contents(cell).ground == Ground::Milk);
            let milk = is_milky.then(|| wave.by_knack(terms, Knack::RichMilk, [2, 3]));
            let multiplier = [wild, craved, milk].into_iter().flatten().product();
            let big = terms.big_matches.filter(|_| of.cells.len() >= FOUR);
            let bonus = big.filter(|_| !terms.has_toys()).map_or(0, |it| it.bonus.0);
            if let Some(piece) = big.and_then(|_| prize(&of, terms)) {
                let moved = [swap.to, swap.from].into_iter().find(|cell| of.cells.contains(cell));
                wave.left.push((moved.unwrap_or(of.cells[of.cells.len() / 2]), piece));
            }
            let mut beside = Vec::from_iter(of.cells.iter().flat_map(|cell| cell.neighbours()));
            beside.sort();
            beside.dedup();
            knocks.extend(beside);
            wave.cleared.extend(&of.cells);
            let amount = ColourAmount((tiles + bonus) * multiplier);
            wave.scores.push(Score { of, multiplier, amount, earns_turn: big.is_some() });
        }
        wave.matches = wave.scores.len();
        knocks
    }

    fn clear_struck(&self, wave: &mut Clearing, mut cells: Vec<Cell>, terms: &Terms) {
        cells.retain(|cell| {
            matches!(self.piece(*cell), Some(Piece::Tile(_))) && !wave.cleared.contains(cell)
        });
        cells.sort();
        cells.dedup();
        for colour in Colour::all().filter(|_| !cells.is_empty()) {
            let own =
                Vec::from_iter(cells.iter().copied().filter(|&it| self.get(it) == Some(colour)));
            let mut worth = |cell: &Cell| match self.contents(*cell).ground {
                Ground::Milk => wave.by_knack(terms, Knack::RichMilk, [2, 3]),
                _ => 1,
            };
            let amount = own.iter().map(&mut worth).sum();
            wave.pay(Some(colour), own, amount);
        }
        wave.cleared.extend(cells);
    }

    /// A knock frees a hairball, and takes a layer off a parcel.
    fn knock(&self, wave: &mut Clearing, knocks: &[Cell], terms: &Terms) {
        for (cell, piece) in self.pieces() {
            let count = || knocks.iter().filter(|&&knocked| knocked == cell).count() as u32;
            match piece {
                Piece::Tile(Tile::Blocker) if count() > 0 => wave.cleared.push(cell),
                Piece::Parcel { layers, holds } if count() > 0 => {
                    let force = count() * wave.by_knack(terms, Knack::SharpClaws, [1, 2]);
                    let torn = force.min(layers.into());
                    let layers = layers - torn as u8;
                    wave.left
                        .extend((layers > 0).then_some((cell, Piece::Parcel { layers, holds })));
                    wave.cleared.push(cell);
                    wave.undone.push((cell, Clutter::Parcel));
                    wave.pay(holds, vec![cell], torn * terms.parcel_spill.0);
                }
                _ if self.contents(cell).has_yarn && terms.has(Knack::TidyYarn) && count() > 0 => {
                    wave.knacks.push(Knack::TidyYarn);
                    wave.undone.push((cell, Clutter::Yarn));
                }
                _ => {}
            }
        }
    }

    fn ring_bells(&self, wave: &mut Clearing, terms: &Terms) {
        for (cell, _) in self.pieces().filter(|it| it.1 == Piece::Bell && self.is_lowest(it.0)) {
            let amount = terms.bell_fill.0 * wave.by_knack(terms, Knack::LoudBells, [1, 2]);
            wave.pay(terms.most_needed, vec![cell], amount);
            wave.cleared.push(cell);
            wave.undone.push((cell, Clutter::Bell));
        }
    }

    fn undo_covers(&self, wave: &mut Clearing, terms: &Terms) {
        for &cell in &wave.cleared {
            let contents = self.contents(cell);
            // Milk under a parcel waits for a tile.
            let is_mopped =
                contents.ground == Ground::Milk && !contents.piece.is_some_and(Piece::is_parcel);
            wave.undone.extend(is_mopped.then_some((cell, Clutter::Milk)));
            wave.undone.extend(contents.has_yarn.then_some((cell, Clutter::Yarn)));
        }
        if let Some(&cell) = wave.cleared.iter().find(|&&cell| self.contents(cell).is_marked) {
            wave.undone.push((cell, Clutter::Mark));
            wave.pay(terms.most_needed, vec![cell], terms.foil_reward.0);
        }
        wave.undone.sort();
        wave.undone.dedup();
    }

    /// Takes off what a wave clears, and leaves those cells empty.
    pub(super) fn take_off(&mut self, wave: &Clearing) {
        wave.cleared.iter().for_each(|&cell| self.edit(cell).piece = None);
        wave.left.iter().for_each(|&(cell, piece)| self.edit(cell).piece = Some(piece));
        for &(cell, clutter) in &wave.undone {
            match clutter {
                Clutter::Yarn => self.edit(cell).has_yarn = false,
                Clutter::Milk => self.edit(cell).ground = Ground::Floor,
                Clutter::Mark => self.unmark(),
                Clutter::Parcel | Clutter::Bell => {}
            }
        }
    }
}

/// What a match of four or more leaves. A toy that is not in play yet gives way to the next.
fn prize(of: &Match, terms: &Terms) -> Option<Piece> {
    let [across, down] = of.spans();
    if across.max(down) >= FIVE || (!terms.has_toys() && of.cells.len() >= FIVE) {
        return Some(Piece::Tile(Tile::Wild));
    }
    let laser = if across >= down { Toy::RowLaser } else { Toy::ColumnLaser };
    let toys: &[Toy] = match (across.min(down), across.max(down)) {
        (3.., _) => &[Toy::Catnip, laser],
        (_, FOUR..) => &[laser],
        _ => &[Toy::Feather, laser],
    };
    toys.iter().copied().find(|&toy| terms.offers(toy)).map(Piece::Toy)
}
