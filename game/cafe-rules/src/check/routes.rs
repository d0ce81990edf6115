//! Checking what only shows in play, such as dead ends.

use super::{
    LINE_LIMIT, fits,
    source::{Source, SourceLine},
};
use crate::{
    Bot, Cafe, Event, Files, Problem, Save,
    problem::unknown,
    tables::{DAYS, line_of},
};

pub(super) fn check(mut cafe: Cafe, source: &Source, files: &Files, routes: u64) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (knot, _) in cafe.tables().days.iter().flat_map(|day| &day.scenes) {
        if !source.0.iter().any(|line| line.knot == *knot) {
            problems.push(Problem::new(DAYS, line_of(files, DAYS, &[knot]), unknown("knot", knot)));
        }
    }
    if !problems.is_empty() {
        return problems;
    }
    for seed in 0..routes {
        let events = Bot::new(seed).play(&mut cafe, Save::new(seed)).events;
        for (index, event) in events.iter().enumerate() {
            if let Err(cause) = check_event(event)
                && let Some(line) = latest_line(&events[..=index], source)
            {
                problems.push(line.problem(cause));
            }
        }
    }
    problems
}

fn check_event(event: &Event) -> Result<(), String> {
    match event {
        Event::Fault(cause) => Err(cause.clone()),
        Event::Said(line) => fits(line.text.chars().count(), LINE_LIMIT),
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
