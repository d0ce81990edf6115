//! Every lesson and every planned day, played by three bots as a player would first meet it.

use super::{AIM, Bot, Game, median, on_threads};
use crate::{
    Catalogue, Course, DayPlan, FullCheckIn, Gift, Outing, RoomSetup, Save, SetupError,
    StartingPoint,
};
use std::fmt;

/// The most turns, as a share, on which no swap is of use.
const MOST_IDLE: f32 = 0.25;
/// The most swaps that the planner should need over the full days, as a share of the careless bot's.
const THOUGHT_PAYS: f32 = 0.55;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct DayRow {
    pub name: String,
    /// `None` for a lesson.
    pub plan: Option<DayPlan>,
    /// The mean swaps of the careless bot, the middling one and the planner.
    pub swaps: [f32; 3],
    /// The median used turns of the same three.
    pub turns: [f32; 3],
    /// The middling bot's slowest game, in swaps.
    pub most_swaps: u32,
    /// The middling bot's median.
    pub minutes: f32,
    /// The share of the middling bot's swaps for which no useful one could be found.
    pub idle: f32,
    pub given_up: usize,
}

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tour {
    pub games: usize,
    pub rows: Vec<DayRow>,
}

/// A player who has won so many challenges, and has had every gift for them.
fn player(wins: u32, catalogue: &Catalogue, course: &Course) -> Save {
    let mut save = Save::default();
    let gifts = catalogue.progression.unlocks.iter().filter(|unlock| unlock.affection <= wins);
    save.affection = wins;
    save.unlocks = gifts.map(|unlock| unlock.gift.clone()).collect::<Vec<Gift>>();
    save.helpers.owned = course.helpers_brought(wins).cloned().collect();
    save.helpers.deck = save.helpers.owned.clone();
    save
}

impl Tour {
    /// Has each bot play the seeds from 0 up to `games` of each. Days are played with no helpers,
    /// and all in the one room.
    pub fn of(
        room: RoomSetup,
        catalogue: &Catalogue,
        course: &Course,
        games: usize,
    ) -> Result<Self, SetupError> {
        let lessons = course.board.lessons.iter().map(|it| it.wins);
        let lessons =
            lessons.map(|wins| (format!("lesson {wins}"), player(wins, catalogue, course)));
        let has_map =
            |&wins: &u32| player(wins, catalogue, course).stage(catalogue, course).has_map;
        let first = (0..1000).find(has_map).unwrap_or(0);
        let days = (first..).zip(course.all_days(catalogue)).map(|(wins, (_, _, day))| {
            let mut save = player(wins, catalogue, course);
            save.helpers.deck.clear();
            save.helpers.set_out(&Outing::Replay(day.id.clone()), catalogue, course);
            (day.id.clone(), save)
        });
        let row = |(name, mut save): (String, Save)| {
            let need = save.check_in_on(room, None, catalogue, course).check_in.setup.need;
            save.advise_loadout(need, room, catalogue, course);
            DayRow::of(name, &save.check_in_on(room, None, catalogue, course), games.max(1))
        };
        let rows = on_threads(lessons.chain(days), row).into_iter().collect::<Result<_, _>>()?;
        Ok(Self { games, rows })
    }

    /// The planner's swaps as a share of the careless bot's, over the days that are not short.
    pub fn ratio(&self) -> f32 {
        let total = |bot: usize| {
            self.rows.iter().filter(|it| it.is_full_day()).map(|it| it.swaps[bot]).sum::<f32>()
        };
        total(2) / total(0).max(1.0)
    }

    /// A line for each aim that is missed.
    pub fn shortfalls(&self) -> Vec<String> {
        let rows =
            self.rows.iter().filter_map(|row| Some(format!("{}: {}", row.name, row.shortfall()?)));
        rows.chain((self.ratio() > THOUGHT_PAYS).then(|| "thought does not pay".into())).collect()
    }
}

impl DayRow {
    fn of(name: String, check_in: &FullCheckIn, count: usize) -> Result<Self, SetupError> {
        let FullCheckIn { check_in, rules, day, .. } = check_in;
        let play = |bot: Bot| -> Result<Vec<Game>, SetupError> {
            let opening = |seed| StartingPoint { seed, ..check_in.opening.clone() };
            (0..count as u64).map(|seed| bot.play(&check_in.setup, rules, opening(seed))).collect()
        };
        let played = [play(Bot::Careless)?, play(Bot::Thoughtful)?, play(Bot::Planner)?];
        let total = |games: &[Game], of: fn(&Game) -> u32| games.iter().map(of).sum::<u32>() as f32;
        let middling = &played[1];
        Ok(Self {
            name,
            plan: day.clone(),
            swaps: played.each_ref().map(|games| total(games, |it| it.swaps) / count as f32),
            turns: played.each_ref().map(|games| median(games, |game| game.turns)),
            most_swaps: middling.iter().map(|game| game.swaps).max().unwrap_or(0),
            minutes: median(middling, |game| (60.0 * game.minutes) as u32) / 60.0,
            idle: total(middling, |it| it.idle_swaps) / total(middling, |it| it.swaps).max(1.0),
            given_up: played.iter().flatten().filter(|game| !game.won).count(),
        })
    }

    fn is_full_day(&self) -> bool {
        self.plan.as_ref().is_some_and(|plan| !plan.is_short)
    }

    fn shortfall(&self) -> Option<&'static str> {
        let paws = |bot: usize| Some(self.plan.as_ref()?.paws_for(self.turns[bot] as u32));
        Some(match self.minutes {
            _ if self.given_up > 0 => "a bot gave up",
            minutes if minutes < *AIM.start() && self.is_full_day() => "too short",
            minutes if minutes > *AIM.end() => "too long",
            _ if self.idle > MOST_IDLE => "too many turns have no useful swap",
            _ if paws(2).is_some_and(|it| it < 3) => "the planner misses three paws",
            _ if paws(1).is_some_and(|it| it < 2) => "the middling bot misses two paws",
            _ if paws(0) == Some(3) => "the careless bot earns three paws",
            _ => return None,
        })
    }
}

impl fmt::Display for Tour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            formatter,
            "lessons and days, {} games a bot: careless, middling and planner",
            self.games
        )?;
        let width = self.rows.iter().map(|row| row.name.len()).max().unwrap_or(0);
        writeln!(
            formatter,
            "    {:width$}        mean swaps  median turns    paws minutes idle",
            ""
        )?;
        for DayRow { name, plan, swaps, turns, minutes, idle, .. } in &self.rows {
            let swaps = swaps.map(|it| format!("{it:6.1}")).concat();
            let turns = turns.map(|it| format!("{it:4}")).concat();
            let paws =
                plan.as_ref().map(|it| format!("{}/{}", it.paws.0, it.paws.1)).unwrap_or_default();
            writeln!(
                formatter,
                "    {name:width$}{swaps}  {turns}{paws:>8}{minutes:8.1}{:4.0}%",
                100.0 * idle
            )?;
        }
        writeln!(
            formatter,
            "    over the full days the planner needs {:.2} of the careless bot's swaps",
            self.ratio()
        )?;
        super::write_shortfalls(formatter, &self.shortfalls())
    }
}
