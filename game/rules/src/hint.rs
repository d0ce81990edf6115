//! The most useful thing to do next.

use crate::{Challenge, Command, Generator, Phase, Swap};
use std::{borrow::Cow, cmp::Reverse};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// `from` is the tile that ends up in the line, so it is the one to drag.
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

    /// The swap that does most towards the nearest generator; failing that, the biggest and lowest,
    /// since it stirs the most tiles.
    pub fn helpful_swap(&self) -> Option<Swap> {
        let wanted = self.bank().shortfall(&self.nearest_generator()?.costs);
        let scored = self.board().moves().map(|swap| {
            let scores = self.board().swapped(swap).scores(self.bonuses());
            let gain = |colour| {
                scores.iter().filter(|it| it.of.colour == colour).map(|it| it.amount.0).sum::<u32>()
            };
            let useful: u32 =
                wanted.iter().map(|(&colour, lacking)| gain(colour).min(lacking.0)).sum();
            let into_line = if scores.iter().any(|score| score.of.cells.contains(&swap.to)) {
                swap
            } else {
                Swap { from: swap.to, to: swap.from }
            };
            (
                (useful, scores.iter().map(|score| score.amount.0).sum::<u32>(), swap.to.row),
                into_line,
            )
        });
        scored.max_by_key(|&(score, _)| score).map(|(_, swap)| swap)
    }
}
