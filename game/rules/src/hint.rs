//! The most useful thing to do next.

use crate::{Challenge, Colours, Command, Phase, Swap};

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

    /// A care if one can be afforded, or else a generator.
    pub(crate) fn purchase(&self) -> Option<Hint> {
        let setup = self.setup();
        let station =
            setup.stations.iter().find(|station| self.available_station(&station.id).is_ok());
        let generator = setup
            .generators
            .iter()
            .find(|generator| self.available_generator(&generator.id).is_ok());
        station
            .map(|station| Hint::Care(station.id.clone()))
            .or_else(|| generator.map(|generator| Hint::UseGenerator(generator.id.clone())))
    }

    /// The swap that does most towards the nearest generator; failing that, the biggest and lowest,
    /// since it stirs the most tiles.
    pub fn helpful_swap(&self) -> Option<Swap> {
        let wanted: Colours = (self.setup().generators.iter())
            .map(|generator| self.bank().shortfall(&generator.costs))
            .min_by_key(|missing| missing.values().map(|amount| amount.0).sum::<u32>())
            .unwrap_or_default();
        let scored = self.board().moves().map(|swap| {
            let board = self.board().swapped(swap);
            let cleared = board.matched_cells();
            let count =
                |colour| cleared.iter().filter(|&&cell| board.get(cell) == Some(colour)).count();
            let useful: usize =
                wanted.iter().map(|(&colour, lacking)| count(colour).min(lacking.0 as usize)).sum();
            let into_line = if cleared.contains(&swap.to) {
                swap
            } else {
                Swap { from: swap.to, to: swap.from }
            };
            ((useful, cleared.len(), swap.to.row), into_line)
        });
        scored.max_by_key(|&(score, _)| score).map(|(_, swap)| swap)
    }
}
