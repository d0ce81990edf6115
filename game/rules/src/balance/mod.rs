//! Bots that play a setup many times, to show how long its challenge takes.

mod days;
mod keeper;
mod planner;
mod survey;
mod trial;

pub use days::{DayRow, Tour};
pub use survey::{Row, Survey};
pub use trial::{Showing, Trial};

use crate::{
    BoardRules, Challenge, Command, Event, Hint, Phase, Points, Setup, SetupError, StartingPoint,
    Swap, TransactionState,
    random::{Random, Stream},
};
use planner::Planner;
use std::{fmt, ops::RangeInclusive, thread};

/// How long a challenge should take, in minutes.
const AIM: RangeInclusive<f32> = 2.0..=5.0;
/// Seconds that a player takes over each decision.
const THOUGHT: f32 = 2.5;
/// Seconds that the board takes to show one wave.
const WAVE: f32 = 0.5;
/// A bot gives up here, so that a hopeless setup still gets its answer.
const MOST_SWAPS: u32 = 500;

/// Every bot uses a station as soon as it can, and all but the planner a generator too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    /// Makes any swap that works.
    Careless,
    /// Makes the swap that does most towards a generator.
    Thoughtful,
    /// Weighs every swap by its cascade and by the swap that could follow.
    Planner,
    /// Plays for score, with its deck.
    Keeper,
}

/// The quickest tenth, the median and the slowest tenth of some games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spread(pub [f32; 3]);

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub bot: Bot,
    pub games: usize,
    pub swaps: Spread,
    pub mean_swaps: f32,
    pub minutes: Spread,
    pub within_aim: usize,
    pub given_up: usize,
}

struct Game {
    swaps: u32,
    /// Those for which no useful swap could be found.
    idle_swaps: u32,
    turns: u32,
    minutes: f32,
    points: Points,
    won: bool,
}

/// Has the careless and the thoughtful bot each play the seeds from 0 up to `games`, on a thread of its own.
pub fn simulate(setup: &Setup, games: usize) -> Result<Vec<Report>, SetupError> {
    simulate_on(setup, &BoardRules::default(), games)
}

/// The same, on a board with these rules.
pub fn simulate_on(
    setup: &Setup,
    rules: &BoardRules,
    games: usize,
) -> Result<Vec<Report>, SetupError> {
    let bots = [Bot::Careless, Bot::Thoughtful];
    on_threads(bots, |bot| bot.report(setup, rules, games.max(1))).into_iter().collect()
}

fn on_threads<T: Send, R: Send>(
    jobs: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = jobs.into_iter().map(|job| scope.spawn(|| work(job))).collect();
        let results = threads.into_iter().map(|thread| thread.join());
        results.map(|it| it.unwrap_or_else(|panic| std::panic::resume_unwind(panic))).collect()
    })
}

fn median<'a>(games: impl IntoIterator<Item = &'a Game>, measure: fn(&Game) -> u32) -> f32 {
    let mut values: Vec<_> = games.into_iter().map(measure).collect();
    values.sort_unstable();
    values.get(values.len() / 2).map_or(0.0, |&value| value as f32)
}

fn write_shortfalls(formatter: &mut fmt::Formatter, lines: &[String]) -> fmt::Result {
    match lines {
        [] => write!(formatter, "    this table misses no aim"),
        lines => write!(formatter, "    missed: {}", lines.join("\n    missed: ")),
    }
}

impl Bot {
    fn report(self, setup: &Setup, rules: &BoardRules, count: usize) -> Result<Report, SetupError> {
        let play =
            |seed| self.play(setup, rules, StartingPoint { seed, ..StartingPoint::default() });
        let games: Vec<Game> = (0..count as u64).map(play).collect::<Result<_, _>>()?;
        let spread = |measure: fn(&Game) -> f32| {
            let mut values: Vec<f32> = games.iter().map(measure).collect();
            values.sort_by(f32::total_cmp);
            Spread([1, 5, 9].map(|tenths| values[count * tenths / 10]))
        };
        Ok(Report {
            bot: self,
            games: count,
            swaps: spread(|game| game.swaps as f32),
            mean_swaps: games.iter().map(|game| game.swaps as f32).sum::<f32>() / count as f32,
            minutes: spread(|game| game.minutes),
            within_aim: games.iter().filter(|game| game.won && AIM.contains(&game.minutes)).count(),
            given_up: games.iter().filter(|game| !game.won).count(),
        })
    }

    fn play(
        self,
        setup: &Setup,
        rules: &BoardRules,
        opening: StartingPoint,
    ) -> Result<Game, SetupError> {
        let mut random = Random::new(opening.seed, Stream::Bots);
        let mut challenge = Challenge::with_rules(setup.clone(), rules.clone(), opening)?;
        let (mut swaps, mut idle_swaps, mut seconds) = (0, 0, 0.0);
        while challenge.phase() == Phase::Deciding && swaps < MOST_SWAPS {
            let commands = if let Some(purchase) = self.purchase(&challenge) {
                vec![
                    purchase.into(),
                    Command::Start,
                    Command::Perform,
                    Command::ReachMarker,
                    Command::Finish,
                ]
            } else if let Some(command) = keeper::choose_helper(&challenge) {
                vec![command, Command::Settle]
            } else if let Some(swap) = self.choose(&challenge, &mut random) {
                swaps += 1;
                idle_swaps += u32::from(self == Self::Thoughtful && !challenge.has_useful_swap());
                vec![Command::Swap(swap), Command::Settle]
            } else {
                break;
            };
            let events =
                commands.iter().flat_map(|command| challenge.apply(command).unwrap_or_default());
            seconds += THOUGHT + events.map(|event| seconds_on_screen(&event)).sum::<f32>();
            if let (Phase::Mischief, Some(mischief)) = (challenge.phase(), &setup.mischief) {
                challenge.apply(&Command::Finish).ok();
                seconds += mischief.duration.0;
            }
        }
        let points = challenge.tally().map(|tally| tally.points).unwrap_or_default();
        Ok(Game {
            swaps,
            idle_swaps,
            turns: challenge.turns_used(),
            points,
            minutes: seconds / 60.0,
            won: challenge.phase() == Phase::Complete,
        })
    }

    fn purchase(self, challenge: &Challenge) -> Option<Hint> {
        challenge.purchase().filter(|purchase| match (self, purchase) {
            (Self::Planner, Hint::UseGenerator(id)) => !Planner::would_waste(challenge, id),
            _ => true,
        })
    }

    fn choose(self, challenge: &Challenge, random: &mut Random) -> Option<Swap> {
        match self {
            Self::Thoughtful => challenge.helpful_swap(),
            Self::Planner => Planner::new(challenge).choose(challenge.board(), random),
            Self::Keeper => keeper::choose_swap(challenge),
            Self::Careless => {
                let moves: Vec<Swap> = challenge.moves().collect();
                moves.get(random.index(moves.len())).copied()
            }
        }
    }
}

fn seconds_on_screen(event: &Event) -> f32 {
    match event {
        Event::Swapped(cascade) => {
            WAVE * (cascade.waves.len() + usize::from(cascade.reshuffled)) as f32
        }
        Event::Transaction(interaction, TransactionState::Performing) => interaction.duration().0,
        _ => 0.0,
    }
}

impl Report {
    pub fn is_on_target(&self) -> bool {
        self.given_up == 0 && AIM.contains(&self.minutes.0[1])
    }
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let ([few, swaps, many], [quick, minutes, slow]) = (self.swaps.0, self.minutes.0);
        let verdict = match minutes {
            _ if self.given_up > 0 => {
                format!("it gave up {} times, after {MOST_SWAPS} swaps", self.given_up)
            }
            _ if minutes < *AIM.start() => "too short".into(),
            _ if minutes > *AIM.end() => "too long".into(),
            _ => "on target".into(),
        };
        writeln!(formatter, "{:?} bot, {} games: {verdict}", self.bot, self.games)?;
        writeln!(formatter, "    swaps: median {swaps}, 8 in 10 from {few} to {many}")?;
        writeln!(
            formatter,
            "    minutes: median {minutes:.1}, 8 in 10 from {quick:.1} to {slow:.1}"
        )?;
        let share = 100 * self.within_aim / self.games;
        write!(
            formatter,
            "    {share}% are within the aim of {} to {} minutes",
            AIM.start(),
            AIM.end()
        )
    }
}
