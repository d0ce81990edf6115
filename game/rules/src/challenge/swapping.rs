//! The player's swap, and the terms that the board plays it by.

use super::{Activity, Challenge, turn::Answer};
use crate::{
    Board, BoardRules, Cascade, Colour, Colours, Event, FullCascade, Piece, Refusal, Swap,
    board::{Clearing, Terms},
};
use std::{cmp::Reverse, sync::Arc, time::Duration};

impl Challenge {
    pub fn rules(&self) -> &BoardRules {
        &self.rules
    }

    /// The cascade that is being shown, with its toys and clutter.
    pub fn resolving(&self) -> Option<&FullCascade> {
        if let Activity::Resolving { cascade, .. } = &self.activity { Some(cascade) } else { None }
    }

    /// What the jar holds, and what fills it. `None` without toys.
    pub fn jar(&self) -> Option<(u32, u32)> {
        let capacity = self.rules.payouts.jar.0;
        (!self.rules.toys.is_empty()).then(|| (self.board.jar().min(capacity), capacity))
    }

    /// Every swap that makes a match or sets a toy off, each pair of cells once.
    pub fn moves(&self) -> impl Iterator<Item = Swap> {
        self.board.allowed_swaps(!self.rules.toys.is_empty())
    }

    /// The most of each colour that any one card lacks.
    pub fn lacking(&self) -> Colours {
        let mut lacking = Colours::new();
        for (colour, amount) in self.generators().flat_map(|it| self.bank.shortfall(&it.costs)) {
            let most = lacking.entry(colour).or_default();
            *most = amount.max(*most);
        }
        lacking
    }

    /// Whether some swap would, in its first wave, pay a colour that a card lacks or undo clutter.
    pub fn has_useful_swap(&self) -> bool {
        has_useful_swap(&self.board, &self.terms())
    }

    pub(crate) fn terms(&self) -> Terms {
        let (rules, lacks) = (&*self.rules, self.lacking());
        let mut lacking = [0; 6];
        lacks.iter().for_each(|(&colour, amount)| lacking[colour as usize] = amount.0);
        let need = |&colour: &Colour| {
            let is_scarce = rules.withheld == Some(colour) && lacking[colour as usize] > 0;
            (is_scarce, lacking[colour as usize], Reverse(self.bank.held(colour)))
        };
        let weights = (!rules.deal.is_empty()).then(|| {
            let mut weights = [BoardRules::USUAL_WEIGHT; 6];
            rules.deal.iter().for_each(|(&colour, &weight)| weights[colour as usize] = weight);
            weights
        });
        Terms {
            big_matches: self.setup.big_matches,
            craving: self.craving(),
            toys: rules.toys.clone(),
            knacks: self
                .tally
                .deck
                .iter()
                .filter_map(|it| rules.knacks.get(&it.id))
                .copied()
                .collect(),
            weights,
            withheld: rules.withheld,
            bells: rules.bells as usize,
            lacking,
            most_needed: Colour::all().filter(|&colour| self.is_useful(colour)).max_by_key(need),
            parcel_spill: rules.payouts.parcel,
            bell_fill: rules.payouts.bell,
            foil_reward: rules.payouts.foil,
        }
    }

    /// A swap of a toy with itself is a tap.
    pub(super) fn swap(&mut self, swap: Swap) -> Answer {
        self.check_deciding()?;
        let (size, terms) = (self.board.size(), self.terms());
        let is_tap =
            swap.from == swap.to && matches!(self.board.piece(swap.to), Some(Piece::Toy(_)));
        if !(size.contains(swap.from)
            && size.contains(swap.to)
            && (is_tap || swap.from.is_beside(swap.to)))
        {
            return Err(Refusal::NotNeighbours);
        }
        if self.board.is_blocked(swap) {
            return Err(Refusal::Blocked);
        }
        if !self.board.allows(swap, terms.has_toys()) {
            return Err(Refusal::NoLine);
        }
        let mut cascade = FullCascade::resolve(&self.board, swap, &terms, &mut self.random);
        for _ in 0..self.rules.luck {
            if self.leaves_useful_swap(&cascade) {
                break;
            }
            cascade = FullCascade::resolve(&self.board, swap, &terms, &mut self.random);
        }
        Ok(vec![Event::Swapped(self.resolve(cascade, &terms))])
    }

    /// It supposes that the player uses each card as soon as they can.
    fn leaves_useful_swap(&self, cascade: &FullCascade) -> bool {
        let mut after = self.clone();
        after.bank.deposit(&cascade.gains());
        for generator in self.generators() {
            while after.bank.shortfall(&generator.costs).is_empty() {
                after.bank.withdraw(&generator.costs);
            }
        }
        has_useful_swap(&cascade.settled, &after.terms())
    }

    /// Locks input until a cascade has been shown. Returns it as events carry it.
    pub(super) fn resolve(&mut self, mut cascade: FullCascade, terms: &Terms) -> Cascade {
        if let Some((_, capacity)) = self.jar() {
            let spilled = self.bank.clone().deposit(&cascade.gains());
            let spilled = spilled.values().fold(0, |sum: u32, it| sum.saturating_add(it.0));
            cascade.fill_jar(spilled.min(capacity), capacity, terms, &mut self.random);
        }
        if cascade.foils_trick() {
            self.think_again();
        }
        let extras = u32::from(cascade.reshuffled) + u32::from(cascade.jar_toy.is_some());
        let links = cascade.waves.iter().filter_map(|it| Some(it.blasts.last()?.link as u32 + 1));
        let steps = cascade.waves.len() as u32 + extras + links.sum::<u32>();
        let time_left = Duration::from(self.setup.tuning.wave_timeout) * steps.max(1);
        let told = (&cascade).into();
        self.board = cascade.settled.clone();
        self.activity = Activity::Resolving { cascade: Arc::new(cascade), time_left };
        told
    }
}

fn has_useful_swap(board: &Board, terms: &Terms) -> bool {
    let is_useful = |wave: Clearing| {
        !wave.undone.is_empty() || wave.scores.iter().any(|score| terms.lacks(score.of.colour))
    };
    board.allowed_swaps(terms.has_toys()).any(|swap| is_useful(board.preview(swap, terms)))
}
