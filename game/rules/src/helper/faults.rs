//! The limits on the helpers' table.

use super::{Boost, ComboProgress, Helper, HelperKind, HelperTable, Trigger};
use crate::{Mischief, SetupError, Subject, Tally};

/// The most tile icons that fit under a portrait.
const LONGEST_COMBO: usize = 6;

impl HelperTable {
    /// The first fault of the scoring, and of each helper.
    pub fn faults(&self) -> Vec<SetupError> {
        let helpers = self.helpers.iter().map(|helper| self.validate(helper));
        helpers.chain([self.scoring.validate()]).filter_map(Result::err).collect()
    }

    fn validate(&self, helper: &Helper) -> Result<(), SetupError> {
        let (subject, gives) = (Subject::Helper(helper.id.clone()), helper.gives());
        subject.own_id(&helper.id, self.helpers.iter().map(|helper| &helper.id))?;
        subject.within("points", gives.points.0, 0..=9999)?;
        subject.within("multiplier", gives.multiplier.0, 0..=Tally::MOST_MULTIPLIER.0)?;
        subject.within("turns", gives.turns, 0..=Mischief::LONGEST_COUNTDOWN)?;
        let acts = helper.ability().is_some_and(|ability| ability.takes_target());
        subject.require(acts || gives != Boost::default(), || {
            "it gives nothing. Give it points, a multiplier or turns".into()
        })?;
        match &helper.kind {
            HelperKind::Reactive { on, .. } => match on.flaw() {
                Some(cause) => subject.require(false, || cause),
                None => Ok(()),
            },
            HelperKind::Passive { .. } => Ok(()),
            HelperKind::Active { cooldown, .. } => subject.within("cooldown", *cooldown, 1..=99),
        }
    }
}

impl Trigger {
    fn flaw(&self) -> Option<String> {
        let length = self.pips(&ComboProgress::default()).len();
        if let Self::Set(colours) = self
            && let Some(twice) = (1..length).find(|&it| colours[..it].contains(&colours[it]))
        {
            return Some(format!(
                "its combo can never fire: a set counts {} once, and lists it twice. Delete one",
                colours[twice]
            ));
        }
        match length {
            0 if self.combo().is_some() => {
                Some("its combo can never fire: it asks for no match. Add one".into())
            }
            0..=LONGEST_COMBO => None,
            _ => Some(format!(
                "its combo takes {length} matches, but at most {LONGEST_COMBO} can be shown. Shorten it"
            )),
        }
    }
}
