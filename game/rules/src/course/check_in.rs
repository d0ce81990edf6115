//! The check-in, with the lesson's or the day's plan laid over it.

use super::{Course, DayPlan, Novelty, Outing, Plan};
use crate::{
    BoardRules, Catalogue, CheckIn, Generator, Gift, Layout, Mischief, Need, RoomSetup, Save,
    Setup, ToyKind, journey::Wishes,
};

/// How much of the game a player has reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    pub has_helpers: bool,
    pub has_score: bool,
    pub has_map: bool,
    /// It may hold any toy, so it waits until all have been met.
    pub has_daily: bool,
}

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FullCheckIn {
    pub check_in: CheckIn,
    pub rules: BoardRules,
    pub stage: Stage,
    pub day: Option<DayPlan>,
    /// Today's board has the same one for everyone.
    pub seed: Option<u64>,
}

impl Save {
    pub fn stage(&self, catalogue: &Catalogue, course: &Course) -> Stage {
        let is_playing = self.helpers.playing.is_some();
        // What no lesson brings comes with the last need.
        let has = |novelty: fn(&Novelty) -> bool| match course.novelties(u32::MAX).any(novelty) {
            true => is_playing || course.novelties(self.affection).any(novelty),
            false => is_playing || self.has_met_every_need(&catalogue.progression),
        };
        let (has_map, has_score) = (has(|it| *it == Novelty::Map), has(|it| *it == Novelty::Score));
        Stage {
            has_helpers: has_map || has_score || has(|it| matches!(it, Novelty::Helper(_))),
            has_score: has_map || has_score,
            has_map,
            has_daily: has_map
                && toys(course, self.affection) == toys(course, u32::MAX)
                && course.day_of(&Outing::Daily(0), catalogue).is_some(),
        }
    }

    /// [`Save::check_in`], on a course. `layout` is the room's own.
    pub fn check_in_on(
        &self,
        room: RoomSetup,
        layout: Option<&Layout>,
        catalogue: &Catalogue,
        course: &Course,
    ) -> FullCheckIn {
        let (stage, outing) = (self.stage(catalogue, course), Outing::of(&self.helpers));
        let catalogue = &*course.catalogue_for(&self.helpers, catalogue);
        let (day, unplanned) = (course.day(&self.helpers, catalogue), Plan::default());
        let level = self.helpers.today(catalogue).map(|(level, _)| level);
        let lesson = course.lesson(self.affection).filter(|_| level.is_none());
        let plan = match (day, level, lesson) {
            (Some(day), ..) => &day.plan,
            (_, Some(_), _) => &unplanned,
            (.., lesson) => lesson.map_or(&course.board.home, |lesson| &lesson.plan),
        };
        let (layout, debuts) = (layout.cloned(), self.household.newcomers.clone());
        let mut rules = BoardRules { layout, debuts, ..course.rules(self.affection) };
        let wishes = Wishes {
            need: lesson
                .and_then(|it| it.need)
                .or_else(|| self.need_for_new_card(catalogue, course)),
            cards: &plan.cards,
            size: plan.layout.as_ref().map(Layout::size),
            has_helpers: stage.has_helpers,
        };
        let mut check_in = self.check_in_with(room, catalogue, &wishes);
        let CheckIn { setup, opening, .. } = &mut check_in;
        plan.shape(setup, &mut rules);
        rules.layout.take_if(|layout| layout.size() != setup.board_size);
        if !rules.toys.is_empty() {
            setup.big_matches = Some(catalogue.progression.big_matches);
        }
        setup.mischief = self.mischief(plan, setup.mischief.take(), catalogue, course);
        if let (Some(day), Some(table)) = (day, &mut setup.helpers) {
            (table.scoring.par, table.scoring.spare_turn) = (day.paws.1, course.board.finale);
        }
        let seed = if let Some(Outing::Daily(number)) = outing { Some(number) } else { None };
        if let (Some(_), Some(table)) = (seed, &mut setup.helpers) {
            // With no helpers, everyone's results can be compared.
            (table.helpers, opening.tally.deck, rules.toys) =
                (vec![], vec![], toys(course, u32::MAX));
        }
        FullCheckIn { check_in, rules, stage, day: day.cloned(), seed }
    }

    /// The plan's tricks, or else the level's, or else those that the lessons have shown.
    fn mischief(
        &self,
        plan: &Plan,
        usual: Option<Mischief>,
        catalogue: &Catalogue,
        course: &Course,
    ) -> Option<Mischief> {
        let countdown = usual.as_ref().unwrap_or(&catalogue.mischief).countdown;
        let mut mischief = if plan.tricks.is_some() { catalogue.mischief.clone() } else { usual? };
        let is_brought = |kind, wins| course.novelties(wins).any(|it| *it == Novelty::Trick(kind));
        mischief.tricks.retain(|trick| match &plan.tricks {
            Some(kinds) => kinds.contains(&trick.kind),
            None if self.helpers.playing.is_some() || self.household.knows_every_trick => true,
            None => is_brought(trick.kind, self.affection) || !is_brought(trick.kind, u32::MAX),
        });
        mischief.countdown = plan.countdown.unwrap_or(countdown);
        (!mischief.tricks.is_empty()).then_some(mischief)
    }

    /// Straight after the win that gave a generator: the need, of those met, that it suits best.
    fn need_for_new_card(&self, catalogue: &Catalogue, course: &Course) -> Option<Need> {
        let (progression, gift) = (&catalogue.progression, self.unlocks.last()?);
        let is_fresh =
            progression.unlocks.iter().any(|it| it.gift == *gift && it.affection == self.affection);
        let Gift::Generator(id) = gift else { return None };
        let generator = catalogue.generator(id).filter(|_| is_fresh && course.has_lessons())?;
        let met =
            generator.suits.iter().filter(|(need, _)| self.has(&Gift::Need(**need), progression));
        met.max_by_key(|(_, reward)| **reward).map(|(need, _)| *need)
    }

    /// Once after each win, picks the generators that give most for their colours, for this need.
    /// Returns whether it did.
    pub fn advise_loadout(
        &mut self,
        need: Need,
        room: RoomSetup,
        catalogue: &Catalogue,
        course: &Course,
    ) -> bool {
        if !course.has_lessons()
            || self.household.advised_at.replace(self.affection) == Some(self.affection)
        {
            return false;
        }
        let value = |generator: &Generator| {
            let price: u32 = generator.costs.values().map(|cost| cost.0).sum();
            1000 * generator.reward_for(need).0 / price.max(1)
        };
        let mut ids = self.generators(room, catalogue);
        ids.sort_by_key(|id| catalogue.generator(id).map(value));
        self.loadout = ids.split_off(ids.len().saturating_sub(room.loadout_size(catalogue)));
        true
    }
}

impl Course {
    /// Makes a setup that of a late challenge at home, and returns the rules of its board.
    pub(crate) fn late_game(&self, setup: &mut Setup) -> BoardRules {
        let mut rules = self.rules(u32::MAX);
        self.board.home.shape(setup, &mut rules);
        rules.layout.take_if(|layout| layout.size() != setup.board_size);
        rules
    }

    fn rules(&self, wins: u32) -> BoardRules {
        let (payouts, knacks) = (self.board.payouts, self.board.knacks.clone());
        BoardRules { toys: toys(self, wins), payouts, knacks, ..BoardRules::default() }
    }

    pub(super) fn has_lessons(&self) -> bool {
        !self.board.lessons.is_empty()
    }
}

fn toys(course: &Course, wins: u32) -> Vec<ToyKind> {
    let toy = |novelty: &Novelty| if let &Novelty::Toy(toy) = novelty { Some(toy) } else { None };
    course.novelties(wins).filter_map(toy).collect()
}
