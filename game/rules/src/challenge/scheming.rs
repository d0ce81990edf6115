//! The cat's turn. It comes between the player's, and can always be played around.

use super::{Activity, Challenge};
use crate::{
    Colour, ColourAmount, Event, Generator, Knack, Mischief, MischiefState, TrickKind,
    TrickOutcome, random::Random,
};
use std::{borrow::Cow, time::Duration};

/// How many turns before a trick the cat marks its cells.
const WARNING: u32 = 2;

impl MischiefState {
    /// A full countdown to a trick, which is not `last` if there is any other.
    pub(super) fn hatch(
        mischief: &Mischief,
        last: Option<TrickKind>,
        random: &mut Random,
    ) -> Option<Self> {
        let fresh: Vec<_> = mischief.tricks.iter().filter(|it| Some(it.kind) != last).collect();
        let trick =
            random.weighted(&fresh, |trick| trick.weight).copied().or(mischief.tricks.first());
        Some(Self { countdown: mischief.countdown, next: trick?.kind, sulk: None, craving: None })
    }
}

impl Challenge {
    /// `None` in a challenge without mischief.
    pub fn scheme(&self) -> Option<&MischiefState> {
        self.scheme.as_ref()
    }

    /// Takes up a saved scheme, or hatches the first.
    pub(super) fn start_scheming(&mut self, saved: Option<MischiefState>) {
        let Some(mischief) = &self.setup.mischief else { return };
        let is_fresh = saved.is_none();
        let resumed = saved.filter(|scheme| mischief.trick(scheme.next).is_some());
        let scheme = resumed.or_else(|| MischiefState::hatch(mischief, None, &mut self.random));
        // Helpers may have put the trick off.
        let is_helped = self.setup.helpers.is_some();
        let longest = if is_helped { self.edition.longest_delay() } else { mischief.countdown };
        self.scheme =
            scheme.map(|it| MischiefState { countdown: it.countdown.clamp(1, longest), ..it });
        if is_fresh {
            self.delay_mischief(self.standing_boost().turns);
        }
        self.take_aim();
    }

    fn strength(&self, kind: TrickKind) -> Option<u32> {
        Some(self.setup.mischief.as_ref()?.trick(kind)?.strength)
    }

    /// A generator at its present price. A sulk never asks for more than a meter can hold.
    pub fn generator(&self, id: &str) -> Option<Cow<'_, Generator>> {
        let mut generator = Cow::Borrowed(self.setup.generator(id)?);
        if self.scheme().is_some_and(|scheme| scheme.sulk.as_deref() == Some(id)) {
            let rise = ColourAmount(self.strength(TrickKind::Sulk).unwrap_or(0));
            for (&colour, cost) in &mut generator.to_mut().costs {
                *cost = cost.plus(rise).min(self.bank.cap(colour));
            }
        }
        Some(generator)
    }

    /// Each generator at its present price.
    pub fn generators(&self) -> impl Iterator<Item = Cow<'_, Generator>> {
        self.setup.generators.iter().filter_map(|generator| self.generator(&generator.id))
    }

    /// The colour that is worth more, and what it is multiplied by.
    pub fn craving(&self) -> Option<(Colour, u32)> {
        self.scheme()?.craving.zip(self.strength(TrickKind::Crave))
    }

    /// The colour that the nearest generator is shortest of.
    fn scarcest(&self) -> Option<Colour> {
        self.nearest_generator()?.costs.keys().copied().min_by_key(|&it| self.bank.held(it))
    }

    /// Marks the cells of a trick that is near. A craving does the player good, and has none.
    pub(super) fn take_aim(&mut self) {
        let is_near = |it: &&MischiefState| (1..=WARNING).contains(&it.countdown);
        let Some(kind) = self.scheme().filter(is_near).map(|it| it.next) else { return };
        let can_be_foiled =
            self.rules.payouts.foil > ColourAmount::ZERO && kind != TrickKind::Crave;
        if can_be_foiled && self.board.marked_cells().is_empty() {
            let colour = self.scarcest().filter(|_| kind == TrickKind::Convert);
            self.board.mark(colour, &mut self.random);
        }
    }

    /// Gives up a foiled trick for another. A craving lasts, and a sulk is over.
    pub(super) fn think_again(&mut self) {
        let (Some(mischief), Some(old)) = (&self.setup.mischief, &self.scheme) else { return };
        let fresh = MischiefState::hatch(mischief, Some(old.next), &mut self.random);
        self.scheme = fresh.map(|fresh| MischiefState { craving: old.craving, ..fresh });
        self.delay_mischief(self.standing_boost().turns);
    }

    /// Gives the cat the floor, if its countdown has run out.
    pub(super) fn begin_trick(&mut self) -> Option<Event> {
        let (scheme, mischief) = (self.scheme()?, self.setup.mischief.as_ref()?);
        let trick = mischief.trick(scheme.next).filter(|_| scheme.countdown == 0)?.clone();
        let time_left = Duration::from(mischief.duration) + self.setup.tuning.marker_grace.into();
        self.activity = Activity::Scheming { time_left };
        Some(Event::TrickBegan(trick))
    }

    /// Carries out the trick that is due, once.
    pub(super) fn land_trick(&mut self) -> Option<Vec<Event>> {
        let kind = self.scheme().filter(|scheme| scheme.countdown == 0)?.next;
        let strength = self.strength(kind)?;
        let mut scheme =
            MischiefState::hatch(self.setup.mischief.as_ref()?, Some(kind), &mut self.random)?;
        let nearest = self.nearest_generator()?.into_owned();
        let terms = self.terms();
        let cells = match kind {
            TrickKind::Convert => {
                let needed = self.scarcest()?;
                self.board.repaint(needed, strength as usize, &mut self.random)
            }
            TrickKind::Block => self.board.block(strength as usize, &mut self.random),
            TrickKind::Shuffle => self.board.scramble(strength as usize, &mut self.random),
            TrickKind::Steal | TrickKind::Sulk | TrickKind::Crave => Vec::new(),
        };
        self.board.unmark();
        self.board.throw_tantrum();
        let reshuffled = !self.board.is_playable();
        if reshuffled {
            self.board = self.board.reshuffled(&terms, &mut self.random);
        }
        if !terms.has(Knack::TidyYarn) {
            self.board.spread_yarn(&mut self.random);
        }
        let useful: Vec<_> =
            self.setup.generators.iter().flat_map(|it| it.costs.keys().copied()).collect();
        let prank = match kind {
            TrickKind::Steal => {
                let colour = useful.into_iter().max_by_key(|&colour| self.bank.held(colour))?;
                let amount = ColourAmount(strength.min(self.bank.held(colour).0 / 2));
                self.bank.withdraw(&[(colour, amount)].into());
                TrickOutcome::Stole(colour, amount)
            }
            TrickKind::Sulk => TrickOutcome::Sulked(scheme.sulk.insert(nearest.id).clone()),
            TrickKind::Crave => TrickOutcome::Craved(
                *scheme.craving.insert(useful[self.random.index(useful.len())]),
            ),
            TrickKind::Convert | TrickKind::Block | TrickKind::Shuffle => {
                TrickOutcome::Meddled { kind, cells, reshuffled }
            }
        };
        self.scheme = Some(scheme);
        self.delay_mischief(self.standing_boost().turns);
        Some([Event::TrickLanded(prank)].into_iter().chain(self.break_chain()).collect())
    }
}
