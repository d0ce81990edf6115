//! The toast itself, which is also its save.

mod care;
mod time;

use crate::{
    Care, Command, Event, Feeling, Gift, Outfit, Stat, Trouble, Tuning,
    stats::{Level, PerStat},
};
use serde::{Deserialize, Serialize};

/// Watched time passes in steps of a tenth of a second.
const TICKS_A_SECOND: u32 = 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Doing {
    #[default]
    Standing,
    Toasting,
    Sleeping,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Toast {
    levels: PerStat<Level>,
    doing: Doing,
    troubles: Vec<Trouble>,
    feeling: Feeling,
    affection: u32,
    unlocks: Vec<String>,
    outfit: Outfit,
    /// The latest that the clock has been, in seconds since 1970.
    clock: u64,
    /// Seconds that the player has been away, until it is greeted.
    alone: u64,
    /// Of watched time, short of a tick.
    nanoseconds: u32,
    /// Whether it wanted the toaster or the nap that it is in.
    wanted_this: bool,
    timers: Timers,
}

/// In ticks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Timers {
    /// How long another feeling has been called for.
    wavering: u32,
    /// The rest count down. These two are how much it has had lately.
    cuddles: u32,
    jam: u32,
    /// Until a new look lifts its mood again.
    new_look: u32,
    /// Until each kind of care earns affection again.
    affection: [u32; 4],
}

impl Toast {
    /// `now` is in seconds since 1970.
    pub fn new(tuning: &Tuning, now: u64) -> Self {
        let mut toast = Self { clock: now, ..Self::default() };
        Stat::ALL.into_iter().for_each(|it| toast.levels[it] = Level::of(tuning.start[it]));
        toast.feel_afresh(tuning);
        toast
    }

    /// A command that makes no sense now, such as a topping that is still locked, changes nothing.
    pub fn apply(&mut self, command: &Command, tuning: &Tuning) -> Vec<Event> {
        let mut events = Vec::new();
        match command {
            &Command::Watch { time, now } => self.watch(time, now, tuning, &mut events),
            &Command::Away { now } => self.be_alone(now, tuning),
            Command::Greet => self.greet(tuning, &mut events),
            &Command::Give(care) => self.give(care, tuning, &mut events),
            Command::GetUp => self.get_up(tuning, &mut events),
            Command::Place(id, spot) => {
                if self.owns(&Gift::Topping(id.clone()), tuning) && self.outfit.place(id, *spot) {
                    self.show_off(tuning, &mut events);
                }
            }
            Command::TakeOff(id) => _ = self.outfit.take_off(id),
            Command::ChangeSkin(skin) => {
                let is_owned = skin.clone().is_none_or(|id| self.owns(&Gift::Skin(id), tuning));
                if is_owned && self.outfit.skin != *skin {
                    self.outfit.skin.clone_from(skin);
                    self.show_off(tuning, &mut events);
                }
            }
        }
        events
    }

    /// From 0 to 100.
    pub fn points(&self, stat: Stat) -> u8 {
        self.levels[stat].points()
    }

    /// From 0 to 1, and not rounded.
    pub fn share(&self, stat: Stat) -> f32 {
        self.levels[stat].share()
    }

    fn all_points(&self) -> PerStat<u8> {
        let mut points = PerStat::default();
        Stat::ALL.into_iter().for_each(|stat| points[stat] = self.points(stat));
        points
    }

    pub fn doing(&self) -> Doing {
        self.doing
    }

    pub fn troubles(&self) -> &[Trouble] {
        &self.troubles
    }

    pub fn feeling(&self) -> Feeling {
        self.feeling
    }

    pub fn affection(&self) -> u32 {
        self.affection
    }

    /// Their ids, in the order that they came.
    pub fn unlocks(&self) -> &[String] {
        &self.unlocks
    }

    pub fn owns(&self, gift: &Gift, tuning: &Tuning) -> bool {
        self.unlocks.iter().any(|id| id == gift.id())
            && tuning.unlocks.iter().any(|it| it.1 == *gift)
    }

    /// The next gift, and how far it has got from the last towards that, from 0 to 1.
    pub fn next_gift<'a>(&self, tuning: &'a Tuning) -> Option<(&'a Gift, f32)> {
        let place = tuning.unlocks.iter().position(|it| !self.owns(&it.1, tuning))?;
        let (from, (to, gift)) =
            (tuning.unlocks[..place].last().map_or(0, |it| it.0), &tuning.unlocks[place]);
        let share =
            self.affection.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32;
        Some((gift, share.min(1.0)))
    }

    pub fn outfit(&self) -> &Outfit {
        &self.outfit
    }

    /// The latest that the clock has been.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// The care that would do it most good, if it needs any.
    pub fn wish(&self, tuning: &Tuning) -> Option<Care> {
        use Trouble::*;
        let has = |any: &[Trouble]| any.iter().any(|it| self.troubles.contains(it));
        let is_crusty = self.points(Stat::Crustiness) > tuning.wants.jam_above_crustiness;
        let wishes = [
            (Care::FeedJam, has(&[Stiff]) || (has(&[Cold]) && is_crusty)),
            (Care::HeatUp, has(&[Cold, Soggy]) && !is_crusty),
            (Care::Nap, has(&[Tired])),
            (Care::Cuddle, self.points(Stat::Mood) < tuning.mood.at_best - tuning.mood.at_best / 8),
        ];
        let mut wishes = wishes.into_iter().filter(|it| it.1 && self.doing == Doing::Standing);
        wishes.find(|it| !self.has_had_enough(it.0, tuning)).map(|it| it.0)
    }
}
