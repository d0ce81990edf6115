//! The most useful thing to do next.

use crate::{Challenge, Command, Generator, Phase, Swap};
use std::{borrow::Cow, cmp::Reverse};

/// What a new toy and a piece of clutter are worth, in tiles of a colour that is lacking.
const TOY: u32 = 4;
const CLUTTER: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// `from` is the toy, or the tile that ends up in the line, so it is the one to drag.
    Swap(Swap),
    UseGenerator(String),
    Care(String),
}

impl From<Hint> for Command {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Swap(swap) => Self::Swap(swap),
            Hint::UseGenerator(id) => Self::UseGenerator(id),
            Hint::Care(id) => Self::Care(id),
        }
    }
}

impl Challenge {
    /// The furthest link of the chain that can be afforded. `None` unless the player has control.
    pub fn hint(&self) -> Option<Hint> {
        if self.phase() != Phase::Deciding {
            return None;
        }
        self.purchase().or_else(|| self.helpful_swap().map(Hint::Swap))
    }

    /// A care if one can be afforded, or else the most rewarding generator that can.
    pub(crate) fn purchase(&self) -> Option<Hint> {
        let mut stations = self.setup().stations.iter();
        let station = stations.find(|station| self.available_station(&station.id).is_ok());
        let affordable = self.generators().filter(|it| self.available_generator(&it.id).is_ok());
        let generator = affordable.min_by_key(|generator| Reverse(generator.reward));
        station
            .map(|station| Hint::Care(station.id.clone()))
            .or_else(|| generator.map(|generator| Hint::UseGenerator(generator.id.clone())))
    }

    /// The generator that lacks the fewest colours.
    pub(crate) fn nearest_generator(&self) -> Option<Cow<'_, Generator>> {
        self.generators().min_by_key(|generator| {
            self.bank().shortfall(&generator.costs).values().map(|amount| amount.0).sum::<u32>()
        })
    }

    /// The swap that does most towards the nearest generator, a toy or a tidier board; failing that,
    /// the biggest and lowest, since it stirs the most tiles.
    pub fn helpful_swap(&self) -> Option<Swap> {
        let wanted = self.bank().shortfall(&self.nearest_generator()?.costs);
        let (board, terms) = (self.board(), self.terms());
        let scored = self.moves().map(|swap| {
            let wave = board.preview(swap, &terms);
            let lacked = wanted.iter().map(|(&colour, lacking)| wave.gain(colour).min(lacking.0));
            let toys = if terms.has_toys() { wave.toys_left() as u32 } else { 0 };
            let useful = lacked.sum::<u32>() + TOY * toys + CLUTTER * wave.undone.len() as u32;
            let is_led = match [swap.from, swap.to].map(|cell| board.piece(cell)?.toy()) {
                [None, None] => {
                    wave.scores[..wave.matches].iter().any(|it| it.of.cells.contains(&swap.to))
                }
                [toy, _] => toy.is_some(),
            };
            let led = if is_led { swap } else { Swap { from: swap.to, to: swap.from } };
            (
                (useful, wave.scores.iter().map(|score| score.amount.0).sum::<u32>(), swap.to.row),
                led,
            )
        });
        scored.max_by_key(|&(score, _)| score).map(|(_, swap)| swap)
    }
}
