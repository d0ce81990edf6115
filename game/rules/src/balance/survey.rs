//! Every need and full loadout of a room, with big matches and mischief, played by three bots.

use super::{AIM, Bot, Report, on_threads};
use crate::{Catalogue, ChallengeOptions, Course, Gift, Need, RoomSetup, SetupError};
use std::{collections::BTreeSet, fmt};

/// The most swaps that the planner should need, as a share of the careless bot's.
const THOUGHT_PAYS: f32 = 0.65;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub need: Need,
    pub loadout: Vec<String>,
    pub careless: Report,
    pub middling: Report,
    pub planner: Report,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    pub generators: Vec<String>,
    pub rows: Vec<Row>,
}

/// Each way to pick `count` of `ids`, keeping their order.
fn combinations(ids: &[String], count: usize) -> Vec<Vec<String>> {
    if count == 0 {
        return vec![Vec::new()];
    }
    let starting_at = |first: usize| {
        let rests = combinations(&ids[first + 1..], count - 1).into_iter();
        rests.map(move |rest| [&ids[first..=first], &rest].concat())
    };
    (0..ids.len()).flat_map(starting_at).collect()
}

/// Every generator that a room can offer, and each full loadout of them.
pub(super) fn full_loadouts(
    room_setup: RoomSetup,
    catalogue: &Catalogue,
) -> (Vec<String>, Vec<Vec<String>>) {
    let mut everything = crate::Save::default();
    let gifts = catalogue.progression.unlocks.iter().map(|unlock| unlock.gift.clone());
    everything.unlocks = gifts.collect::<Vec<Gift>>();
    let generators = everything.generators(room_setup, catalogue);
    let size = if room_setup.rack == 0 { usize::MAX } else { room_setup.loadout_size(catalogue) };
    let loadouts = combinations(&generators, size.min(generators.len()));
    (generators, loadouts)
}

impl Survey {
    /// Has each bot play the seeds from 0 up to `games` for each row.
    pub fn of(
        room_setup: RoomSetup,
        catalogue: &Catalogue,
        games: usize,
    ) -> Result<Self, SetupError> {
        Self::on(room_setup, catalogue, &Course::default(), games)
    }

    /// The same, with all the toys of a course.
    pub fn on(
        room_setup: RoomSetup,
        catalogue: &Catalogue,
        course: &Course,
        games: usize,
    ) -> Result<Self, SetupError> {
        let (generators, loadouts) = full_loadouts(room_setup, catalogue);
        let row = |need, loadout: &Vec<String>| {
            let picked =
                (generators.len() > room_setup.setup.generators.len()).then(|| loadout.clone());
            let options =
                ChallengeOptions { need, loadout: picked, big_matches: true, mischief: true };
            let mut setup = catalogue.setup(room_setup.setup, &options);
            let rules = course.late_game(&mut setup);
            let play = |bot: Bot| bot.report(&setup, &rules, games.max(1));
            Ok(Row {
                need,
                loadout: loadout.clone(),
                careless: play(Bot::Careless)?,
                middling: play(Bot::Thoughtful)?,
                planner: play(Bot::Planner)?,
            })
        };
        let needs: BTreeSet<_> =
            room_setup.setup.stations.iter().map(|station| station.need).collect();
        let rows =
            on_threads(needs, |need| Vec::from_iter(loadouts.iter().map(|it| row(need, it))));
        let rows = rows.into_iter().flatten().collect::<Result<_, _>>()?;
        Ok(Self { generators, rows })
    }

    /// For each need, the row that takes the planner the fewest swaps.
    pub fn best_loadouts(&self) -> Vec<&Row> {
        let by_need = self.rows.chunk_by(|a, b| a.need == b.need);
        by_need
            .filter_map(|rows| {
                rows.iter().min_by(|a, b| a.planner.mean_swaps.total_cmp(&b.planner.mean_swaps))
            })
            .collect()
    }

    /// A line for each aim that is missed.
    pub fn shortfalls(&self) -> Vec<String> {
        let mut lines: Vec<_> = (self.rows.iter())
            .filter_map(|row| {
                Some(format!("{}, {}: {}", row.need, row.loadout.join(" + "), row.shortfall()?))
            })
            .collect();
        let best = self.best_loadouts();
        for id in self.generators.iter().filter(|_| best.len() > 1 && self.rows.len() > best.len())
        {
            match best.iter().filter(|row| row.loadout.contains(id)).count() {
                0 => lines.push(format!("{id} is in the best loadout for no need")),
                count if count == best.len() => {
                    lines.push(format!("{id} is in the best loadout for every need"))
                }
                _ => {}
            }
        }
        lines
    }
}

impl Row {
    /// The planner's swaps as a share of the careless bot's.
    pub fn ratio(&self) -> f32 {
        self.planner.mean_swaps / self.careless.mean_swaps
    }

    fn minutes(&self) -> f32 {
        self.middling.minutes.0[1]
    }

    fn shortfall(&self) -> Option<&'static str> {
        Some(match self.minutes() {
            _ if self.careless.given_up > 0 => "the careless bot gave up",
            minutes if minutes < *AIM.start() => "too short",
            minutes if minutes > *AIM.end() => "too long",
            _ if self.ratio() > THOUGHT_PAYS => "thought does not pay",
            _ => return None,
        })
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let games = self.rows.first().map_or(0, |row| row.careless.games);
        writeln!(
            formatter,
            "the whole game, {games} games a bot: mean swaps, and the middling bot's median minutes"
        )?;
        let loadout = |row: &Row| row.loadout.join(" + ");
        let width = self.rows.iter().map(|row| loadout(row).len()).max().unwrap_or(0);
        writeln!(
            formatter,
            "    need     {:width$}  careless middling planner ratio minutes",
            "loadout"
        )?;
        let best = self.best_loadouts();
        for row in &self.rows {
            let [careless, middling, planner] =
                [&row.careless, &row.middling, &row.planner].map(|it| it.mean_swaps);
            let (need, ratio, minutes) = (row.need.to_string(), row.ratio(), row.minutes());
            let mark = if best.contains(&row) { " best" } else { "" };
            writeln!(
                formatter,
                "    {need:8} {:width$}  {careless:8.1} {middling:8.1} {planner:7.1} {ratio:5.2} {minutes:7.1}{mark}",
                loadout(row)
            )?;
        }
        super::write_shortfalls(formatter, &self.shortfalls())
    }
}
