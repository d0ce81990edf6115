//! Everything that a challenge is made from, and the limits on it.

use crate::{
    BigMatches, Board, BoardSize, Colour, Colours, Generator, HelperTable, Mischief, MischiefState,
    Mood, Need, NeedLevel, Reaction, Seconds, Station, Tally, Tuning, Willingness,
};
use serde::{Deserialize, Serialize};
use std::{fmt::Display, ops::RangeInclusive};

const AMOUNT: RangeInclusive<u32> = 1..=999;
const SECONDS: RangeInclusive<f32> = 0.1..=30.0;

/// What a room and the tables say. It stays the same throughout a challenge.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub board_size: BoardSize,
    pub caps: Colours,
    pub max_willingness: Willingness,
    pub need: Need,
    pub full_need: NeedLevel,
    pub generators: Vec<Generator>,
    pub stations: Vec<Station>,
    pub tuning: Tuning,
    #[serde(default)]
    pub big_matches: Option<BigMatches>,
    #[serde(default)]
    pub mischief: Option<Mischief>,
    /// Without them, no score is kept.
    #[serde(default)]
    pub helpers: Option<HelperTable>,
}

/// What differs from one challenge to the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StartingPoint {
    pub seed: u64,
    /// A board to start from instead of a dealt one. It is reshuffled unless it is playable.
    pub board: Option<Board>,
    /// A need left over from an earlier visit. Without one, or at zero, the need starts full.
    pub need: Option<NeedLevel>,
    pub mood: Option<Mood>,
    /// For resuming a challenge. What no longer fits its meter is dropped.
    pub bank: Colours,
    pub willingness: Willingness,
    #[serde(default)]
    pub scheme: Option<MischiefState>,
    /// The score so far, and the deck.
    #[serde(default)]
    pub tally: Tally,
}

/// The part of a setup that is at fault, so that the caller can name its file and place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Room,
    ColourMeter(Colour),
    WillingnessMeter,
    NeedMeter,
    Generator(String),
    /// By its position in the setup, since its id may be the very thing at fault.
    Station(usize),
    Tuning,
    Mischief,
    Progression,
    OpeningBoard,
    Scoring,
    Helper(String),
    Level(String),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct SetupError {
    pub subject: Subject,
    pub cause: String,
}

impl Subject {
    pub(crate) fn require(
        &self,
        holds: bool,
        cause: impl FnOnce() -> String,
    ) -> Result<(), SetupError> {
        if holds { Ok(()) } else { Err(SetupError { subject: self.clone(), cause: cause() }) }
    }

    pub(crate) fn within<T: PartialOrd + Display>(
        &self,
        field: &str,
        value: T,
        limits: RangeInclusive<T>,
    ) -> Result<(), SetupError> {
        self.require(limits.contains(&value), || {
            format!(
                "{field} is {value}, but must be from {} to {}. Change it",
                limits.start(),
                limits.end()
            )
        })
    }

    /// Requires an id that is not blank, and that `all` holds once.
    pub(crate) fn own_id<'a>(
        &self,
        id: &str,
        all: impl Iterator<Item = &'a String>,
    ) -> Result<(), SetupError> {
        self.require(!id.trim().is_empty(), || "its id is empty. Give it one".into())?;
        self.require(all.filter(|other| *other == id).count() == 1, || {
            format!("the id {id:?} is used more than once. Give each its own")
        })
    }

    fn time(&self, field: &str, value: Seconds) -> Result<(), SetupError> {
        self.within(field, value.0, SECONDS)
    }

    /// Checks the weights and durations of a pool of reactions.
    pub fn pool(&self, field: &str, pool: &[Reaction]) -> Result<(), SetupError> {
        self.require(!pool.is_empty(), || {
            format!("{field} is empty, but needs at least one clip. Add one")
        })?;
        pool.iter().try_for_each(|reaction| {
            let clip = &reaction.clip;
            self.within(&format!("the weight of {clip:?}"), reaction.weight, AMOUNT)?;
            self.require(reaction.temper == 0 || field == "refusals", || {
                format!("{clip:?} has a temper, but only refusals escalate. Set it to 0")
            })?;
            reaction.duration.map_or(Ok(()), |Seconds(duration)| {
                let limits = *SECONDS.start()..=Reaction::LONGEST_ROUTINE.0;
                self.within(&format!("the duration of {clip:?}"), duration, limits)
            })
        })
    }
}

fn validate_big_matches(rules: BigMatches) -> Result<(), SetupError> {
    Subject::Progression.within("bonus", rules.bonus.0, 0..=99)?;
    Subject::Progression.within("wildcard_multiplier", rules.wildcard_multiplier, 1..=9)
}

fn validate_mischief(mischief: &Mischief) -> Result<(), SetupError> {
    let subject = Subject::Mischief;
    subject.within("countdown", mischief.countdown, 2..=Mischief::LONGEST_COUNTDOWN)?;
    subject.time("duration", mischief.duration)?;
    subject.require(!mischief.tricks.is_empty(), || "tricks is empty. Add one".into())?;
    mischief.tricks.iter().try_for_each(|trick| {
        let kind = trick.kind;
        let is_alone = mischief.tricks.iter().filter(|other| other.kind == kind).count() == 1;
        subject.require(is_alone, || format!("{kind} is listed twice. Delete one"))?;
        subject.within(&format!("the strength of {kind}"), trick.strength, 1..=20)?;
        subject.within(&format!("the weight of {kind}"), trick.weight, AMOUNT)
    })
}

impl Setup {
    pub fn generator(&self, id: &str) -> Option<&Generator> {
        self.generators.iter().find(|generator| generator.id == id)
    }

    pub fn station(&self, id: &str) -> Option<&Station> {
        self.stations.iter().find(|station| station.id == id)
    }

    /// The station that serves the active need.
    pub fn live_station(&self) -> Option<&Station> {
        self.stations.iter().find(|station| station.need == self.need)
    }

    /// The first fault of each part: a number beyond its limits, or a challenge that cannot be won.
    pub fn faults(&self) -> Vec<SetupError> {
        let room = [
            Subject::WillingnessMeter.within("capacity", self.max_willingness.0, AMOUNT),
            Subject::NeedMeter.within("capacity", self.full_need.0, AMOUNT),
            self.validate_tuning(),
            self.mischief.as_ref().map_or(Ok(()), validate_mischief),
            self.big_matches.map_or(Ok(()), validate_big_matches),
            Subject::Room.require(!self.generators.is_empty(), || {
                "it has no generator card, so the cat can never be made willing. Add one".into()
            }),
            Subject::Room.require(self.live_station().is_some(), || {
                format!(
                    "no station serves its need, {}. Add one, or change the room's need",
                    self.need
                )
            }),
        ];
        let meters = Colour::all().map(|colour| {
            Subject::ColourMeter(colour).within("capacity", self.cap(colour), AMOUNT)
        });
        let generators = self.generators.iter().map(|generator| self.validate_generator(generator));
        let stations = self
            .stations
            .iter()
            .enumerate()
            .map(|(index, station)| self.validate_station(index, station));
        let faults = meters.chain(room).chain(generators).chain(stations).filter_map(Result::err);
        faults.chain(self.helpers.iter().flat_map(HelperTable::faults)).collect()
    }

    /// Whether its meters can hold a generator's costs and rewards.
    pub fn can_hold(&self, generator: &Generator) -> bool {
        let mut rewards = generator.suits.values().chain([&generator.reward]);
        generator.costs.iter().all(|(&colour, cost)| cost.0 <= self.cap(colour))
            && rewards.all(|&reward| reward <= self.max_willingness)
    }

    fn cap(&self, colour: Colour) -> u32 {
        self.caps.get(&colour).map_or(0, |cap| cap.0)
    }

    fn validate_id(&self, subject: &Subject, id: &str) -> Result<(), SetupError> {
        let generators = self.generators.iter().map(|generator| &generator.id);
        subject.own_id(id, generators.chain(self.stations.iter().map(|station| &station.id)))
    }

    fn validate_tuning(&self) -> Result<(), SetupError> {
        let (subject, tuning) = (Subject::Tuning, &self.tuning);
        subject.within("marker_grace", tuning.marker_grace.0, 1.0..=*SECONDS.end())?;
        subject.time("wave_timeout", tuning.wave_timeout)?;
        subject.within("best_mood", tuning.best_mood.0, AMOUNT)?;
        subject.within("starting_mood", tuning.starting_mood.0, 0..=tuning.best_mood.0)?;
        subject.within("mood_per_care", tuning.mood_per_care.0, 0..=tuning.best_mood.0)
    }

    fn validate_generator(&self, generator: &Generator) -> Result<(), SetupError> {
        let subject = Subject::Generator(generator.id.clone());
        self.validate_id(&subject, &generator.id)?;
        subject.require(!generator.costs.is_empty(), || {
            "costs is empty, but needs at least one colour. Add one".into()
        })?;
        for (&colour, cost) in &generator.costs {
            let field = format!("the {colour} cost, which its meter must be able to hold,");
            subject.within(&field, cost.0, 1..=self.cap(colour))?;
        }
        for reward in generator.suits.values().chain([&generator.reward]) {
            subject.within("reward", reward.0, 1..=self.max_willingness.0)?;
        }
        subject.time("duration", generator.duration)?;
        subject.pool("reactions", &generator.reactions)
    }

    fn validate_station(&self, index: usize, station: &Station) -> Result<(), SetupError> {
        let subject = Subject::Station(index);
        self.validate_id(&subject, &station.id)?;
        let rivals = self.stations.iter().filter(|other| other.need == station.need);
        subject.require(rivals.count() == 1, || {
            format!(
                "another station also serves {}. Change the need of one, or delete one",
                station.need
            )
        })?;
        let field = "cost, which the willingness meter must be able to hold,";
        subject.within(field, station.cost.0, 1..=self.max_willingness.0)?;
        subject.within(
            "reduction, without which the need never reaches zero,",
            station.reduction.0,
            AMOUNT,
        )?;
        subject.time("duration", station.duration)?;
        subject.pool("refusals", &station.refusals)?;
        subject.pool("successes", &station.successes)
    }
}
