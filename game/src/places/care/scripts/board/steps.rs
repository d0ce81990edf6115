//! The steps in which a cascade or a trick is shown.

use matchy_rules::{Blast, Board, Cell, FullCascade, FullWave, Swap, Toy, TrickKind};

/// Each step starts when every tile has finished the last.
#[derive(Clone, Debug)]
pub enum Step {
    Slide(Swap),
    /// The two toys of a pair run together and wind up.
    Join(Swap),
    /// Toys that go off at the same moment.
    Blasts(Vec<Blast>),
    Pop {
        cleared: Vec<Cell>,
        depth: usize,
    },
    Drop(Box<FullWave>),
    /// These cells trade tiles, to end as the board has them.
    Shuffle(Vec<Cell>, Board),
    /// The jar throws a toy.
    Throw(Cell, Toy),
    /// Any cell that differs takes the board's piece, ground and covers.
    Match(Board),
    Breathe,
    Settle,
}

impl Step {
    pub fn of_cascade(cascade: &FullCascade) -> Vec<Self> {
        let swap = cascade.swap;
        let mut steps = Vec::from_iter((swap.from != swap.to).then_some(Self::Slide(swap)));
        for (depth, wave) in cascade.waves.iter().enumerate() {
            steps.extend((depth > 0).then_some(Self::Breathe));
            steps.extend(wave.pair.map(|_| Self::Join(swap)));
            steps.extend(
                wave.blasts.chunk_by(|a, b| a.link == b.link).map(|it| Self::Blasts(it.to_vec())),
            );
            steps.push(Self::Pop { cleared: wave.cleared.clone(), depth });
            steps.push(Self::Drop(wave.clone().into()));
        }
        let board = &cascade.settled;
        steps.extend(cascade.reshuffled.then(|| Self::whole_shuffle(board)));
        steps.extend(cascade.jar_toy.map(|(cell, toy)| Self::Throw(cell, toy)));
        steps.extend(
            (cascade.reshuffled || cascade.jar_toy.is_some()).then(|| Self::Match(board.clone())),
        );
        steps.push(Self::Settle);
        steps
    }

    fn whole_shuffle(board: &Board) -> Self {
        Self::Shuffle(board.cells_where(|it| it.is_loose()), board.clone())
    }

    /// For a trick that has changed these cells, if it has shuffled any.
    pub fn of_meddling(
        kind: TrickKind,
        cells: &[Cell],
        reshuffled: bool,
        board: &Board,
    ) -> Option<Self> {
        match kind {
            _ if reshuffled => Some(Self::whole_shuffle(board)),
            TrickKind::Shuffle => Some(Self::Shuffle(cells.to_vec(), board.clone())),
            _ => None,
        }
    }
}
