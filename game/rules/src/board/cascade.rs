//! What follows a swap: waves clear, fall and refill, until the board is still.

use super::{
    Blast, Board, Cell, Clutter, Descent, Knack, Pair, Piece, Score, Swap, Terms, Toy,
    clearing::Spark,
};
use crate::{Colours, random::Random};

/// A cascade is cut short here and the board reshuffled. Only a very lopsided deal gets so far.
const MOST_WAVES: usize = 60;

/// One round of clearing and falling.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FullWave {
    /// The board just before it cleared.
    pub board: Board,
    /// The cells whose pieces go, in reading order.
    pub cleared: Vec<Cell>,
    /// The matches, then whatever toys, helpers and clutter pay.
    pub scores: Vec<Score>,
    /// How many of the scores are matches.
    pub matches: usize,
    pub blasts: Vec<Blast>,
    pub pair: Option<Pair>,
    /// What takes the place of a cleared piece before anything falls: a wildcard, a toy, or a
    /// thinner parcel.
    pub left: Vec<(Cell, Piece)>,
    pub undone: Vec<(Cell, Clutter)>,
    pub descents: Vec<Descent>,
    /// The board once they have landed.
    pub after: Board,
}

/// The whole story of one swap or tap, or of a helper's strike.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FullCascade {
    /// Of a cell with itself, for a tap or a strike.
    pub swap: Swap,
    pub is_strike: bool,
    pub waves: Vec<FullWave>,
    /// Whether the last wave left no move, so that `settled` is a reshuffle.
    pub reshuffled: bool,
    /// The toy that the jar dropped at the end, and where.
    pub jar_toy: Option<(Cell, Toy)>,
    pub settled: Board,
    pub(crate) knacks: Vec<Knack>,
}

impl FullCascade {
    pub(crate) fn resolve(board: &Board, swap: Swap, terms: &Terms, random: &mut Random) -> Self {
        Self::play_out(board.swapped(swap), swap, Spark::Swap, terms, random)
    }

    /// Its first wave clears `cells`, or turns them into wildcards. `None` without any.
    pub(crate) fn strike(
        board: &Board,
        cells: &[Cell],
        leaves_wildcards: bool,
        terms: &Terms,
        random: &mut Random,
    ) -> Option<Self> {
        let swap = cells.first().map(|&from| Swap { from, to: from })?;
        let spark = if leaves_wildcards { Spark::Conjure(cells) } else { Spark::Strike(cells) };
        Some(Self::play_out(board.clone(), swap, spark, terms, random))
    }

    fn play_out(
        mut board: Board,
        swap: Swap,
        first: Spark,
        terms: &Terms,
        random: &mut Random,
    ) -> Self {
        let (mut waves, mut knacks) = (Vec::new(), Vec::new());
        for spark in [first].into_iter().chain([Spark::Fall; MOST_WAVES]) {
            let wave = board.clearing(swap, spark, terms);
            if wave.cleared.is_empty() {
                break;
            }
            let before = board.clone();
            board.take_off(&wave);
            knacks.extend(wave.knacks);
            waves.push(FullWave {
                board: before,
                cleared: wave.cleared,
                scores: wave.scores,
                matches: wave.matches,
                blasts: wave.blasts,
                pair: wave.pair,
                left: wave.left,
                undone: wave.undone,
                descents: board.fall(terms, random),
                after: board.clone(),
            });
        }
        let reshuffled = waves.len() > MOST_WAVES || board.moves().next().is_none();
        let settled = if reshuffled { board.reshuffled(terms, random) } else { board };
        let is_strike = !matches!(first, Spark::Swap);
        Self { swap, is_strike, waves, reshuffled, jar_toy: None, settled, knacks }
    }

    /// Pours what has spilled into the jar. A full one drops a toy on a tile that no card lacks.
    pub(crate) fn fill_jar(
        &mut self,
        spilled: u32,
        capacity: u32,
        terms: &Terms,
        random: &mut Random,
    ) {
        let is_quick = spilled > 0 && terms.has(Knack::QuickJar);
        self.knacks.extend(is_quick.then_some(Knack::QuickJar));
        let board = &mut self.settled;
        board.jar = board.jar.saturating_add(spilled << u32::from(is_quick)).min(2 * capacity - 1);
        if board.jar < capacity {
            return;
        }
        let toys = [Toy::RowLaser, Toy::ColumnLaser, Toy::Catnip, Toy::Feather];
        let Some(&toy) = random.weighted(&toys, |&toy| terms.offers(toy).into()) else { return };
        let mut cells = board.loose_tiles(|tile| tile.colour().is_some());
        random.shuffle(&mut cells);
        cells.sort_by_key(|&cell| board.get(cell).is_some_and(|colour| terms.lacks(colour)));
        if let Some(cell) = cells
            .into_iter()
            .find(|&cell| board.try_to(cell, |it| it.piece = Some(Piece::Toy(toy))))
        {
            board.jar -= capacity;
            self.jar_toy = Some((cell, toy));
        }
    }

    pub fn gains(&self) -> Colours {
        gains(self.waves.iter().flat_map(|wave| &wave.scores))
    }

    pub fn earns_turn(&self) -> bool {
        self.waves.iter().flat_map(|wave| &wave.scores).any(|score| score.earns_turn)
    }

    /// Whether it cleared a cell that the cat had marked for its trick.
    pub fn foils_trick(&self) -> bool {
        self.waves.iter().flat_map(|wave| &wave.undone).any(|it| it.1 == Clutter::Mark)
    }
}

pub(crate) fn gains<'a>(scores: impl Iterator<Item = &'a Score>) -> Colours {
    let mut gains = Colours::new();
    for score in scores {
        let gain = gains.entry(score.of.colour).or_default();
        *gain = gain.plus(score.amount);
    }
    gains
}
