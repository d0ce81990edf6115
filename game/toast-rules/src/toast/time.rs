//! What happens by itself, in the player's sight and out of it.

use super::{Doing, TICKS_A_SECOND, Toast};
use crate::{Doneness, Event, Feeling, Stat, Trouble, Tuning, stats::Drift};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(1000 / TICKS_A_SECOND as u64);
/// A tick, in 3600ths of a minute.
const TICK_OF_A_MINUTE: u64 = 60 / TICKS_A_SECOND as u64;
/// The ticks for which another feeling has to be called for before it comes.
const WAVERING: u32 = 12;

impl Toast {
    pub(super) fn watch(
        &mut self,
        time: Duration,
        now: u64,
        tuning: &Tuning,
        events: &mut Vec<Event>,
    ) {
        self.clock = self.clock.max(now);
        let mut left = time.saturating_add(Duration::from_nanos(self.nanoseconds.into()));
        while let Some(rest) = left.checked_sub(TICK) {
            left = rest;
            self.tick(tuning, events);
        }
        self.nanoseconds = left.subsec_nanos();
    }

    fn tick(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let (was, deserved) = (self.doneness(tuning), self.deserved_mood(tuning));
        let drifts = match self.doing {
            Doing::Standing => &tuning.awake,
            Doing::Toasting => &tuning.toasting,
            Doing::Sleeping => &tuning.asleep,
        };
        let pace = i16::from(tuning.mood.drift);
        let mut drifts = Vec::from_iter(Stat::ALL.map(|stat| (stat, drifts[stat])));
        drifts.extend([pace, -pace].map(|pace| (Stat::Mood, Drift(pace, deserved))));
        if self.doing != Doing::Toasting && self.troubles.contains(&Trouble::Hot) {
            drifts.push((Stat::Warmth, Drift(-i16::from(tuning.steaming), 0)));
        }
        for (stat, drift) in drifts {
            drift.apply(&mut self.levels[stat], TICK_OF_A_MINUTE);
        }
        self.run_timers(1);
        match (self.doing, self.doneness(tuning)) {
            (Doing::Toasting, Doneness::Burnt) => self.get_up(tuning, events),
            (Doing::Toasting, now) if now != was => events.push(Event::Browned(now)),
            (Doing::Sleeping, _) if self.is_rested(tuning) => self.get_up(tuning, events),
            _ => {}
        }
        let called_for = self.take_stock(tuning);
        self.timers.wavering =
            if called_for == self.feeling { 0 } else { self.timers.wavering.saturating_add(1) };
        if self.timers.wavering >= WAVERING {
            (self.feeling, self.timers.wavering) = (called_for, 0);
        }
    }

    fn run_timers(&mut self, ticks: u32) {
        let timers = &mut self.timers;
        let all = [&mut timers.cuddles, &mut timers.jam, &mut timers.new_look];
        all.into_iter().chain(&mut timers.affection).for_each(|it| *it = it.saturating_sub(ticks));
    }

    /// Brings its troubles up to date, and returns the feeling that they call for.
    fn take_stock(&mut self, tuning: &Tuning) -> Feeling {
        let points = self.all_points();
        let applies = |it: &Trouble| it.applies(points, self.troubles.contains(it), tuning);
        self.troubles = Trouble::ALL.into_iter().filter(applies).collect();
        match self.doing {
            Doing::Sleeping => Feeling::Sleepy,
            _ => Feeling::of(points, &self.troubles, tuning),
        }
    }

    /// With no regard to how it felt a moment ago.
    pub(super) fn feel_afresh(&mut self, tuning: &Tuning) {
        self.troubles.clear();
        (self.feeling, self.timers.wavering) = (self.take_stock(tuning), 0);
    }

    pub(super) fn deserved_mood(&self, tuning: &Tuning) -> u8 {
        let outside = |stat| {
            let (points, (least, most)) = (self.points(stat), tuning.comfortable[stat]);
            least.saturating_sub(points).max(points.saturating_sub(most))
        };
        let costs = [Stat::Warmth, Stat::Energy, Stat::Crustiness]
            .map(|it| outside(it).saturating_mul(tuning.mood.discomfort));
        costs.into_iter().fold(tuning.mood.at_best, u8::saturating_sub)
    }

    /// A clock that has been set back counts for nothing until it has caught up.
    pub(super) fn be_alone(&mut self, now: u64, tuning: &Tuning) {
        let Some(seconds) = now.checked_sub(self.clock).filter(|&it| it > 0) else { return };
        (self.clock, self.alone) = (now, self.alone.saturating_add(seconds));
        // It lets itself out, and so never burns unseen.
        if self.doing == Doing::Toasting {
            self.doing = Doing::Standing;
        }
        let drifts = if self.doing == Doing::Sleeping { &tuning.away_asleep } else { &tuning.away };
        Stat::ALL.into_iter().for_each(|stat| drifts[stat].apply(&mut self.levels[stat], seconds));
        self.run_timers(u32::try_from(seconds).unwrap_or(u32::MAX).saturating_mul(TICKS_A_SECOND));
        self.feel_afresh(tuning);
    }

    pub(super) fn greet(&mut self, tuning: &Tuning, events: &mut Vec<Event>) {
        let is_overjoyed =
            std::mem::take(&mut self.alone) >= u64::from(tuning.mood.reunion_after_hours) * 3600;
        if is_overjoyed {
            self.levels[Stat::Mood] = self.levels[Stat::Mood].plus(tuning.mood.reunion);
        }
        if self.doing == Doing::Sleeping && self.is_rested(tuning) {
            self.get_up(tuning, events);
        }
        self.feel_afresh(tuning);
        events.push(Event::Greeted { is_overjoyed });
    }
}
