//! Which action the keys act on.

use super::{Action, Offer};
use crate::input::Direction;

/// Where a screen has one of these, the focus starts there: going on, or the harmless answer.
const FIRST_CHOICES: [&str; 2] = ["Next", "Decline"];

#[derive(Debug, Default)]
pub struct Focus {
    /// False until a key is used, and again after the pointer is.
    pub is_shown: bool,
    /// The screens that led to this one, and then this one, each with the action that had the focus.
    trail: Vec<(String, Option<String>)>,
}

impl Focus {
    /// Its place among the actions.
    pub fn find(&self, offer: &Offer) -> Option<usize> {
        let first = |test: &dyn Fn(&Action) -> bool| offer.actions.iter().position(test);
        let kept = self.trail.iter().find(|it| it.0 == offer.screen).and_then(|it| it.1.as_ref());
        (first(&|action| Some(&action.id) == kept))
            .or_else(|| first(&|action| FIRST_CHOICES.contains(&&*action.id)))
            .or_else(|| first(&|action| !action.is_aside))
            .filter(|_| self.is_shown)
    }

    pub fn id(&self) -> Option<&str> {
        self.trail.last()?.1.as_deref().filter(|_| self.is_shown)
    }

    /// Going back to a screen forgets those that it led to.
    pub fn set(&mut self, offer: &Offer, place: Option<usize>) {
        let depth = self.trail.iter().position(|it| it.0 == offer.screen);
        self.trail.truncate(depth.unwrap_or(self.trail.len()));
        self.trail.push((offer.screen.clone(), place.map(|it| offer.actions[it].id.clone())));
    }
}

/// The action that lies most nearly that way from another.
pub fn neighbour(actions: &[Action], from: usize, direction: Direction) -> Option<usize> {
    let (own, step) = (actions[from].bounds, direction.step());
    let across = step.yx().abs();
    let distance = |(place, other): (usize, &Action)| {
        let way = other.bounds.center() - own.center();
        let gap = (way.abs() - (own.size + other.bounds.size) / 2.0).map(|gap| gap.max(0.0));
        // What overlaps it by more than half is beside it, and not ahead.
        let is_ahead = way.dot(&step) > own.size.inf(&other.bounds.size).dot(&step.abs()) / 2.0;
        let aside = 3.0 * gap.dot(&across) + 0.1 * way.abs().dot(&across);
        is_ahead.then(|| (place, gap.dot(&step.abs()) + aside))
    };
    actions
        .iter()
        .enumerate()
        .filter_map(distance)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|it| it.0)
}
