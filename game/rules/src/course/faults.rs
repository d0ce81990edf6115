//! What would stop a lesson or a day from being played.

use super::{Course, Novelty, Plan};
use crate::{BoardRules, Catalogue, Mischief, Piece, SetupError, Subject};

impl Course {
    /// The first fault of the board's table, with the entry that it is in.
    pub fn board_fault(&self, catalogue: &Catalogue) -> Option<(String, SetupError)> {
        let (table, subject) = (&self.board, Subject::Progression);
        let helper = |id: &String| {
            subject.require(catalogue.helpers.helper(id).is_some(), || {
                format!("there is no helper {id:?}. Correct the id")
            })
        };
        let rules = BoardRules { payouts: table.payouts, ..BoardRules::default() };
        let entries = [
            ("payouts", rules.validate(&subject)),
            ("finale", subject.within("it", table.finale.0, 0..=9999)),
            ("knacks", table.knacks.keys().try_for_each(helper)),
            ("home", table.home.validate(catalogue)),
        ];
        let lessons = table.lessons.iter().map(|lesson| {
            let rivals = table.lessons.iter().filter(|other| other.wins == lesson.wins).count();
            let outcome = (subject
                .require(rivals == 1, || "another has the same wins. Change one".into()))
            .and_then(|()| lesson.brings.iter().filter_map(Novelty::helper).try_for_each(helper))
            .and_then(|()| lesson.plan.validate(catalogue));
            (format!("the lesson at {} wins", lesson.wins), outcome)
        });
        let entries = entries.into_iter().map(|(place, outcome)| (place.to_owned(), outcome));
        entries.chain(lessons).find_map(|(place, outcome)| Some((place, outcome.err()?)))
    }

    /// The same for the days' table.
    pub fn day_fault(&self, catalogue: &Catalogue) -> Option<(String, SetupError)> {
        let (subject, days) = (Subject::Progression, self.days.0.values().flatten());
        days.clone().find_map(|day| {
            let outcome = (subject.own_id(&day.id, days.clone().map(|day| &day.id)))
                .and_then(|()| subject.within("the turns for three paws", day.paws.0, 1..=998))
                .and_then(|()| {
                    subject.within("the turns for two paws", day.paws.1, day.paws.0 + 1..=999)
                })
                .and_then(|()| day.plan.validate(catalogue));
            Some((format!("day {:?}", day.id), outcome.err()?))
        })
    }

    /// A sentence for each level's plans that the game would pass over.
    pub fn unplayed_days(&self, catalogue: &Catalogue) -> impl Iterator<Item = (&str, String)> {
        self.days.0.iter().filter_map(|(id, plans)| {
            let cause = match catalogue.level(id).map(|level| level.days.len()) {
                None => "there is no such level. Correct the id".into(),
                Some(days) if days < plans.len() => {
                    format!("it has {} plans, but the level has {days} days. Add a day, or delete a plan", plans.len())
                }
                Some(_) => return None,
            };
            Some((id.as_str(), cause))
        })
    }
}

impl Plan {
    fn validate(&self, catalogue: &Catalogue) -> Result<(), SetupError> {
        let (subject, deal) = (Subject::Progression, self.deal.clone());
        BoardRules { deal, bells: self.bells, luck: self.luck, ..BoardRules::default() }
            .validate(&subject)?;
        subject.within("cost", self.cost.map_or(1, |cost| cost.0), 1..=999)?;
        subject.within("cares", self.cares.unwrap_or(1), 1..=9)?;
        subject.within(
            "countdown",
            self.countdown.unwrap_or(2),
            2..=Mischief::LONGEST_COUNTDOWN,
        )?;
        for id in &self.cards {
            subject.require(catalogue.generator(id).is_some(), || {
                format!("there is no generator {id:?}. Correct the id")
            })?;
            subject.own_id(id, self.cards.iter())?;
        }
        if let Some((_, error)) = self.layout.as_ref().and_then(|layout| layout.fault()) {
            return subject.require(false, || format!("its layout: {error}"));
        }
        let Some(colour) = self.withheld else { return Ok(()) };
        let holds =
            |piece| matches!(piece, Some(Piece::Parcel { holds, .. }) if holds == Some(colour));
        let is_wrapped = (self.layout.iter())
            .any(|layout| layout.size().cells().any(|cell| holds(layout.contents(cell).piece)));
        subject.require(is_wrapped || self.bells > 0, || {
            format!("{colour} is withheld, but no parcel holds it and no bells fall. Add some")
        })
    }
}
