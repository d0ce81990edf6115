//! All that a won challenge brings: a gift, paws, helpers and furniture.

use super::{Course, DayPlan, Novelty, Outing};
use crate::{Catalogue, Challenge, DECK_SIZE, Points, Save, Unlock};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DayResult {
    /// Of today's board. `None` for any other day.
    pub number: Option<u64>,
    pub paws: u32,
    pub turns: u32,
    pub spare_turns: u32,
    pub points: Points,
}

#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Winnings {
    pub gift: Option<Unlock>,
    pub day: Option<DayResult>,
    /// The sprites of what has come beside the gift: what the next lesson brings, and furniture.
    pub novelties: Vec<String>,
    /// The sprite of what the next win to bring anything will bring.
    pub next_gift: Option<String>,
}

impl DayResult {
    pub fn new(day: &DayPlan, number: Option<u64>, turns: u32, points: Points) -> Self {
        let (paws, spare_turns) = (day.paws_for(turns), day.paws.1.saturating_sub(turns));
        Self { number, paws, turns, spare_turns, points }
    }
}

impl Save {
    /// [`Save::win`], and the end of a day. With lessons, an outfit is only offered, not put on.
    pub fn win_on(
        &mut self,
        challenge: &Challenge,
        catalogue: &Catalogue,
        course: &Course,
    ) -> Winnings {
        let (paws, outfit) =
            (self.paws(catalogue, course), (self.coat.clone(), self.accessory.clone()));
        let gift = self.win(challenge, &catalogue.progression).cloned();
        if course.has_lessons() {
            (self.coat, self.accessory) = outfit;
        }
        let tally = challenge.bookmark().tally;
        self.household.newcomers.retain(|id| !tally.ids().contains(id));
        let owned = self.helpers.owned.len();
        let day = self.finish_day(tally.turns, tally.points, catalogue, course);
        let lesson = course.lesson(self.affection);
        for id in lesson.iter().flat_map(|it| &it.brings).filter_map(Novelty::helper) {
            self.helpers.owned.extend((!self.helpers.owned.contains(id)).then(|| id.clone()));
        }
        if course.has_lessons() {
            self.welcome_helpers(owned, catalogue);
        }
        let earned = paws + 1..=self.paws(catalogue, course);
        let furniture = course.home.furniture.iter().filter(|it| earned.contains(&it.paws));
        let icon = lesson.and_then(|lesson| lesson.icon.clone());
        let novelties = icon.into_iter().chain(furniture.map(|it| it.sprite.clone())).collect();
        Winnings { gift, day, novelties, next_gift: self.next_gift(catalogue, course) }
    }

    fn finish_day(
        &mut self,
        turns: u32,
        points: Points,
        catalogue: &Catalogue,
        course: &Course,
    ) -> Option<DayResult> {
        let (outing, day) = (Outing::of(&self.helpers), course.day(&self.helpers, catalogue));
        match self.helpers.playing.take_if(|_| outing.is_some()) {
            Some(id) => drop(self.helpers.runs.remove(&id)),
            None => self.helpers.finish_day(points, catalogue),
        }
        let number = if let Some(Outing::Daily(number)) = outing { Some(number) } else { None };
        let (id, result) = (&day?.id, DayResult::new(day?, number, turns, points));
        if number.is_some() {
            let rank = |it: &DayResult| (it.number, Reverse(it.turns), it.points);
            self.household.daily =
                self.household.daily.iter().chain([&result]).max_by_key(|it| rank(it)).cloned();
        } else {
            let best = self.household.paws.entry(id.clone()).or_default();
            *best = result.paws.max(*best);
        }
        Some(result)
    }

    /// Each helper past the first `known` takes a free seat.
    fn welcome_helpers(&mut self, known: usize, catalogue: &Catalogue) {
        let newcomers = self.helpers.owned[known..].to_vec();
        for id in &newcomers {
            if self.helpers.deck_in(catalogue).len() < DECK_SIZE {
                self.helpers.toggle(id, catalogue);
            }
        }
        self.household.newcomers.extend(newcomers);
    }

    fn next_gift(&self, catalogue: &Catalogue, course: &Course) -> Option<String> {
        let unlocks =
            catalogue.progression.unlocks.iter().filter(|it| !self.unlocks.contains(&it.gift));
        let lessons = course.board.lessons.iter().filter(|lesson| lesson.wins > self.affection);
        let lessons = lessons.filter_map(|lesson| Some((lesson.wins, lesson.icon.as_ref()?)));
        let all = unlocks.take(1).map(|it| (it.affection, &it.icon)).chain(lessons);
        all.min_by_key(|it| it.0).map(|it| it.1.clone())
    }
}
