//! One day played by itself. It is kept as the run of a level that has only that day.

use super::{Course, DayPlan};
use crate::{Catalogue, Collection, Level};
use std::borrow::Cow;

const SECONDS_IN_A_DAY: u64 = 86_400;
/// The day after it has the first of today's boards: 30 November 2026, in days since 1970.
const DAY_ZERO: u64 = 20_787;
/// Steps through the days from one date to the next. It is a prime, so that every day has its turn.
const STRIDE: u64 = 101;

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outing {
    /// The day with this id, once more.
    Replay(String),
    /// Today's board, by its number.
    Daily(u64),
}

impl Outing {
    /// The number of today's board, given seconds since 1970. It changes at midnight UTC.
    pub fn number_at(now: u64) -> u64 {
        (now / SECONDS_IN_A_DAY).saturating_sub(DAY_ZERO)
    }

    /// What stands in a save where a level's id would.
    pub fn id(&self) -> String {
        match self {
            Self::Replay(day) => format!("day:{day}"),
            Self::Daily(number) => format!("today:{number}"),
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        match id.split_once(':')? {
            ("day", day) => Some(Self::Replay(day.into())),
            ("today", number) => number.parse().ok().map(Self::Daily),
            _ => None,
        }
    }

    pub fn of(helpers: &Collection) -> Option<Self> {
        Self::from_id(helpers.playing.as_ref()?)
    }
}

impl Course {
    /// The level, the place in it and the plan of an outing's day.
    pub fn day_of<'a>(
        &'a self,
        outing: &Outing,
        catalogue: &'a Catalogue,
    ) -> Option<(&'a Level, usize, &'a DayPlan)> {
        let mut days = self.all_days(catalogue);
        match outing {
            Outing::Replay(id) => days.find(|day| day.2.id == *id),
            Outing::Daily(number) => {
                let mut days = days.filter(|day| !day.2.is_short);
                let place = number.wrapping_mul(STRIDE).checked_rem(days.clone().count() as u64)?;
                days.nth(place as usize)
            }
        }
    }

    /// The tables, with the outing that is being played among the levels.
    pub fn catalogue_for<'a>(
        &self,
        helpers: &Collection,
        catalogue: &'a Catalogue,
    ) -> Cow<'a, Catalogue> {
        let level = Outing::of(helpers).filter(|it| catalogue.level(&it.id()).is_none()).and_then(
            |outing| {
                let (level, place, _) = self.day_of(&outing, catalogue)?;
                let days = vec![level.days.get(place)?.clone()];
                Some(Level { id: outing.id(), days, awards: Vec::new(), ..level.clone() })
            },
        );
        let mut catalogue = Cow::Borrowed(catalogue);
        level.into_iter().for_each(|level| catalogue.to_mut().levels.push(level));
        catalogue
    }
}

impl Collection {
    /// Starts or resumes an outing. Whatever was being played waits as it is, but for an earlier
    /// date's board, which is dropped.
    pub fn set_out(&mut self, outing: &Outing, catalogue: &Catalogue, course: &Course) {
        let id = outing.id();
        if matches!(outing, Outing::Daily(_)) {
            self.runs.retain(|it, _| {
                *it == id || !matches!(Outing::from_id(it), Some(Outing::Daily(_)))
            });
        }
        self.runs.entry(id.clone()).or_default();
        self.playing = Some(id);
        self.follow(&course.catalogue_for(self, catalogue));
    }
}
