//! Checking what only shows in play, such as dead ends.

use super::{
    LINE_LIMIT, fits,
    source::{Source, SourceLine},
};
use crate::{
    Bot, Cafe, Event, Files, Problem, Route, Save, Tables, problem::unknown, tables::line_of,
};

const MOST_DAYS_AFTERWARDS: usize = 30;

pub(super) fn check_knots(tables: &Tables, source: &Source, files: &Files) -> Vec<Problem> {
    let missing = tables.scenes().filter(|(_, knot)| source.0.iter().all(|it| it.knot != **knot));
    let problem = |(file, knot): (_, &String)| {
        Problem::new(file, line_of(files, file, &[knot]), unknown("knot", knot))
    };
    missing.map(problem).collect()
}

/// The story, and then days enough for each visitor to make each of their visits.
pub(super) fn play(cafe: &mut Cafe, seed: u64) -> Route {
    let Tables { days, afterwards, cast, .. } = cafe.tables();
    let scenes = afterwards.days.iter().map(|it| it.scenes.len()).min().unwrap_or(0).max(1);
    let visits = cast.visitors.len().saturating_mul(afterwards.visits);
    let last_day = days.len() + visits.div_ceil(scenes).min(MOST_DAYS_AFTERWARDS);
    Bot::new(seed).play_through(last_day, cafe, Save::new(seed))
}

pub(super) fn check(events: &[Event], source: &Source) -> Vec<Problem> {
    let problem = |(index, event)| {
        let cause = check_event(event).err()?;
        Some(latest_line(&events[..=index], source)?.problem(cause))
    };
    events.iter().enumerate().filter_map(problem).collect()
}

fn check_event(event: &Event) -> Result<(), String> {
    match event {
        Event::Fault(cause) => Err(cause.clone()),
        Event::Said(line) => fits(line.text.chars().count(), LINE_LIMIT),
        Event::Ordered(order) => fits(order.words.chars().count(), LINE_LIMIT),
        Event::Offered(answers) if !(2..=4).contains(&answers.len()) => {
            Err(format!("two to four answers fit, and this can offer {}", answers.len()))
        }
        _ => Ok(()),
    }
}

/// The last thing shown that can be found in the scene's knot, or else the knot's first line.
fn latest_line<'a>(events: &[Event], source: &'a Source) -> Option<&'a SourceLine> {
    let (start, knot) = events.iter().enumerate().rev().find_map(|(index, event)| match event {
        Event::SceneBegan(knot, _) => Some((index, knot)),
        _ => None,
    })?;
    let lines = || source.0.iter().filter(|line| line.knot == *knot);
    let mut shown = events[start..].iter().rev().filter_map(|event| match event {
        Event::Said(line) => Some(&line.text),
        Event::Answered(answer) => Some(&answer.text),
        Event::Offered(answers) => answers.first().map(|it| &it.text),
        _ => None,
    });
    shown.find_map(|text| lines().find(|line| line.text.contains(text))).or_else(|| lines().next())
}
