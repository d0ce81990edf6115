//! What the player does for it, and the affection that this earns.

use super::{Doing, TICKS_A_SECOND, Toast};
use crate::{Care, Doneness, Event, Stat, Tuning, stats::Level, tuning::Treat};

impl Treat {
    fn ticks_each(&self) -> u32 {
        u32::from(self.seconds_each) * TICKS_A_SECOND
    }

    fn is_enough(&self, ticks: u32) -> bool {
        ticks > u32::from(self.enough_after.saturating_sub(1)) * self.ticks_each()
    }
}

impl Toast {
    /// How it would come out of the toaster now.
    pub fn doneness(&self, tuning: &Tuning) -> Doneness {
        match self.points(Stat::Crustiness) {
            100 => Doneness::Burnt,
            crust if crust > tuning.comfortable[Stat::Crustiness].1 => Doneness::Dark,
            _ if Stat::ALL.iter().all(|&it| self.points(it) >= tuning.golden_from[it]) => {
                Doneness::Golden
            }
            _ => Doneness::Pale,
        }
    }

    pub(super) fn is_rested(&self, tuning: &Tuning) -> bool {
        self.points(Stat::Energy) >= tuning.asleep[Stat::Energy].1
    }

    pub(super) fn has_had_enough(&self, care: Care, tuning: &Tuning) -> bool {
        let crust = self.points(Stat::Crustiness);
        match care {
            Care::Cuddle => tuning.cuddle.is_enough(self.timers.cuddles),
            Care::FeedJam => {
                tuning.jam.is_enough(self.timers.jam)
                    || crust < tuning.comfortable[Stat::Crustiness].0 / 2
            }
            Care::HeatUp => {
                self.points(Stat::Warmth) > tuning.comfortable[Stat::Warmth].1
                    || crust >= tuning.singed_from
            }
            Care::Nap => self.is_rested(tuning),
        }
    }

    fn wants(&self, care: Care, tuning: &Tuning) -> bool {
        let (wants, energy, crust) =
            (&tuning.wants, self.points(Stat::Energy), self.points(Stat::Crustiness));
        let driest = tuning.comfortable[Stat::Crustiness].0;
        match care {
            Care::Cuddle => self.points(Stat::Mood) <= tuning.comfortable[Stat::Mood].1,
            Care::HeatUp => self.points(Stat::Warmth) < wants.heat_below_warmth || crust < driest,
            Care::FeedJam => {
                crust > wants.jam_above_crustiness
                    || (energy < wants.jam_below_energy && crust >= driest)
            }
            Care::Nap => energy < wants.nap_below_energy,
        }
    }

    pub(super) fn give(&mut self, care: Care, tuning: &Tuning, events: &mut Vec<Event>) {
        if matches!(
            (care, self.doing),
            (Care::HeatUp, Doing::Toasting) | (Care::Nap, Doing::Sleeping)
        ) {
            return;
        }
        self.get_up(tuning, events);
        if self.has_had_enough(care, tuning) {
            return events.push(Event::Refused(care));
        }
        self.wanted_this = self.wants(care, tuning);
        events.push(Event::Took(care));
        let (treat, ticks) = match care {
            Care::HeatUp => return self.doing = Doing::Toasting,
            Care::Nap => return self.doing = Doing::Sleeping,
            Care::Cuddle => (&tuning.cuddle, &mut self.timers.cuddles),
            Care::FeedJam => (&tuning.jam, &mut self.timers.jam),
        };
        *ticks += treat.ticks_each();
        for stat in [Stat::Warmth, Stat::Energy, Stat::Crustiness] {
            self.levels[stat] = self.levels[stat].plus(treat.gives[stat]);
        }
        self.lift_mood(treat.gives[Stat::Mood].into(), tuning);
        self.grow_fonder(care, tuning, events);
    }

    pub(super) fn get_up(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        match (std::mem::take(&mut self.doing), self.doneness(tuning)) {
            (Doing::Standing, _) => {}
            (Doing::Sleeping, _) => {
                let is_rested = self.points(Stat::Energy) >= tuning.wants.nap_below_energy;
                events.push(Event::Woke { is_rested });
                self.wanted_this &= is_rested;
                self.grow_fonder(Care::Nap, tuning, events);
            }
            (Doing::Toasting, doneness) => {
                events.push(Event::Popped(doneness));
                if doneness == Doneness::Burnt {
                    self.lift_mood(tuning.mood.burnt.into(), tuning);
                } else if doneness == Doneness::Golden && self.wanted_this {
                    self.lift_mood(tuning.mood.golden.into(), tuning);
                    self.grow_fonder(Care::HeatUp, tuning, events);
                }
            }
        }
    }

    pub(super) fn show_off(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.timers.new_look == 0 {
            self.timers.new_look = u32::from(tuning.affection.seconds_between) * TICKS_A_SECOND;
            self.lift_mood(tuning.mood.new_look.into(), tuning);
        }
        events.push(Event::NewLook);
    }

    /// No treat makes up for neglect: far above what it deserves, its mood rises only a little.
    fn lift_mood(&mut self, points: i16, tuning: &Tuning) {
        let (mood, ceiling) = (
            self.levels[Stat::Mood],
            Level::of(self.deserved_mood(tuning)).plus(tuning.mood.most_lift),
        );
        self.levels[Stat::Mood] =
            mood.plus(points).min(ceiling.max(mood.plus(tuning.mood.least_lift)));
    }

    fn grow_fonder(&mut self, care: Care, tuning: &Tuning, events: &mut Vec<Event>) {
        let (rule, timer) = (&tuning.affection, &mut self.timers.affection[care as usize]);
        if !self.wanted_this || *timer > 0 {
            return;
        }
        *timer = u32::from(rule.seconds_between) * TICKS_A_SECOND;
        let earned = [rule.cuddle, rule.heat_up, rule.feed_jam, rule.nap][care as usize];
        self.affection = self.affection.saturating_add(earned.into());
        events.push(Event::GrewFonder);
        // One at a time, even if the table has changed under a save.
        let is_due = |it: &&(u32, _)| it.0 <= self.affection && !self.owns(&it.1, tuning);
        if let Some((_, gift)) = tuning.unlocks.iter().find(is_due) {
            self.unlocks.push(gift.id().into());
            events.push(Event::Unlocked(gift.clone()));
        }
    }
}
