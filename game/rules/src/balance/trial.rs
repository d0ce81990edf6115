//! Each helper alone in the deck, against no deck, on every star level.

use super::{Bot, median, on_threads, survey::full_loadouts};
use crate::{Catalogue, ChallengeOptions, Course, Level, RoomSetup, SetupError, StartingPoint};
use std::fmt;

/// How far a helper should move the median score or the median swaps.
const LEAST_EFFECT: f32 = 0.05;

#[derive(Clone, Debug, PartialEq)]
pub struct Showing {
    /// `None` for the empty deck.
    pub helper: Option<String>,
    /// Medians of one challenge, over all levels.
    pub points: f32,
    pub swaps: f32,
    pub points_by_level: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub games: usize,
    pub alone: Showing,
    pub helped: Vec<Showing>,
}

impl Trial {
    /// On each level the seeds from 0 up to `games` take its days, and the full loadouts, in turn.
    pub fn of(
        room_setup: RoomSetup,
        catalogue: &Catalogue,
        games: usize,
    ) -> Result<Self, SetupError> {
        Self::on(room_setup, catalogue, &Course::default(), games)
    }

    /// The same, with all the toys of a course, and the helpers' knacks.
    pub fn on(
        room_setup: RoomSetup,
        catalogue: &Catalogue,
        course: &Course,
        games: usize,
    ) -> Result<Self, SetupError> {
        let (generators, loadouts) = full_loadouts(room_setup, catalogue);
        let play = |deck: &[String], level: &Level, seed: usize| {
            let served = |&need: &_| room_setup.setup.stations.iter().any(|it| it.need == need);
            let day = level.days.iter().cycle().nth(seed / loadouts.len());
            let need = day.map(|day| day.need).filter(served).unwrap_or(room_setup.setup.need);
            let loadout = (generators.len() > room_setup.setup.generators.len())
                .then(|| loadouts[seed % loadouts.len()].clone());
            let options = ChallengeOptions { need, loadout, big_matches: true, mischief: false };
            let mut setup = catalogue.setup(room_setup.setup, &options);
            setup.mischief = level.mischief(&catalogue.mischief);
            setup.helpers = Some(catalogue.helpers.clone());
            let rules = course.late_game(&mut setup);
            let mut opening = StartingPoint { seed: seed as u64, ..StartingPoint::default() };
            opening.tally.seat(deck, &catalogue.helpers);
            Bot::Keeper.play(&setup, &rules, opening)
        };
        let show = |helper: Option<String>| {
            let on = |level| (0..games).map(|seed| play(helper.as_slice(), level, seed)).collect();
            let played: Vec<Vec<_>> = catalogue.levels.iter().map(on).collect::<Result<_, _>>()?;
            Ok(Showing {
                points: median(played.iter().flatten(), |game| game.points.0),
                swaps: median(played.iter().flatten(), |game| game.swaps),
                points_by_level: played.iter().map(|it| median(it, |it| it.points.0)).collect(),
                helper,
            })
        };
        let ids = catalogue.helpers.helpers.iter().map(|helper| Some(helper.id.clone()));
        let helped = on_threads(ids, show).into_iter().collect::<Result<_, _>>()?;
        Ok(Self { games, alone: show(None)?, helped })
    }

    /// How much a helper changes the median score and the median swaps, as shares.
    pub fn effect(&self, showing: &Showing) -> [f32; 2] {
        [showing.points / self.alone.points - 1.0, showing.swaps / self.alone.swaps - 1.0]
    }

    /// The helper with the highest median score on each level.
    pub fn champions(&self) -> Vec<&str> {
        let champion = |level: usize| {
            let points = |showing: &&Showing| showing.points_by_level[level];
            self.helped.iter().max_by(|a, b| points(a).total_cmp(&points(b)))?.helper.as_deref()
        };
        (0..self.alone.points_by_level.len()).filter_map(champion).collect()
    }

    /// A line for each aim that is missed.
    pub fn shortfalls(&self) -> Vec<String> {
        let is_idle = |it: &&Showing| !self.effect(it).iter().any(|it| it.abs() >= LEAST_EFFECT);
        let idle = self.helped.iter().filter(is_idle).filter_map(|it| it.helper.as_ref());
        let mut lines: Vec<_> = idle
            .map(|id| format!("{id} moves neither score nor swaps by {}%", 100.0 * LEAST_EFFECT))
            .collect();
        if let [first, others @ ..] = &self.champions()[..]
            && !others.is_empty()
            && others.iter().all(|other| other == first)
        {
            lines.push(format!("{first} scores best on every level"));
        }
        lines
    }
}

impl fmt::Display for Trial {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "helpers, {} games a level: medians of one challenge", self.games)?;
        writeln!(formatter, "    helper        score      swaps       score by stars (* is best)")?;
        let champions = self.champions();
        for showing in [&self.alone].into_iter().chain(&self.helped) {
            let (id, Showing { points, swaps, .. }) =
                (showing.helper.as_deref().unwrap_or("(none)"), showing);
            let [more, longer] = self.effect(showing).map(|share| 100.0 * share);
            write!(formatter, "    {id:12} {points:6} {more:+3.0}% {swaps:5} {longer:+3.0}% ")?;
            for (level, points) in showing.points_by_level.iter().enumerate() {
                let mark = if champions.get(level) == Some(&id) { '*' } else { ' ' };
                write!(formatter, " {points:6}{mark}")?;
            }
            writeln!(formatter)?;
        }
        super::write_shortfalls(formatter, &self.shortfalls())
    }
}
