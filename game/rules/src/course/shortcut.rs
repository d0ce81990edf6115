//! Made-up progress, for a designer who wants to try a later part of the game.

use super::{Course, Novelty};
use crate::{Catalogue, DECK_SIZE, Gift, Mood, Need, NeedLevel, Points, Save};

impl Save {
    /// That of a player who has won so many challenges at home, and has no need pending.
    pub fn after_wins(wins: u32, mood: Mood, catalogue: &Catalogue, course: &Course) -> Self {
        let mut save = Self::new(mood);
        let unlocks = catalogue.progression.unlocks.iter().filter(|it| it.affection <= wins);
        save.unlocks = unlocks.map(|unlock| unlock.gift.clone()).collect();
        (save.affection, save.guidance_seen) = (wins, wins > 0);
        save.adopt(course.novelties(wins).filter_map(Novelty::helper));
        save
    }

    /// Has every star level finished, and as many of their helpers seated as fit.
    #[must_use]
    pub fn with_every_level(mut self, catalogue: &Catalogue) -> Self {
        for level in &catalogue.levels {
            self.helpers.bests.insert(level.id.clone(), Points::default());
            self.adopt(&level.awards);
        }
        self
    }

    /// Makes the next challenge at home one for this need.
    #[must_use]
    pub fn wanting(mut self, need: Need) -> Self {
        let gift = Gift::Need(need);
        // The latest gift may wish for a need of its own.
        self.unlocks.retain(|other| *other != gift);
        self.unlocks.push(gift);
        let needs = [Need::Hunger, Need::Thirst, Need::Hygiene, Need::Play].into_iter();
        self.needs = needs.filter(|&other| other != need).map(|it| (it, NeedLevel::ZERO)).collect();
        self
    }

    fn adopt<'a>(&mut self, helpers: impl IntoIterator<Item = &'a String>) {
        for id in helpers {
            if !self.helpers.owned.contains(id) {
                self.helpers.owned.push(id.clone());
                self.helpers.deck.extend((self.helpers.deck.len() < DECK_SIZE).then(|| id.clone()));
            }
        }
    }
}

impl Course {
    /// Leaves a room its own numbers, board and need, which the lessons would replace.
    pub fn drop_lesson_plans(&mut self) {
        for lesson in &mut self.board.lessons {
            (lesson.plan, lesson.need) = Default::default();
        }
    }
}
