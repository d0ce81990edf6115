//! What many routes together show: what is never read, what makes no difference, and how long a day is.

use super::{
    check, compile,
    source::{Source, SourceLine},
};
use crate::{
    Bot, Cafe, Command, Event, Files, Line, Problem, Prompt, Save, Tables, bot::SCENE_LIMIT,
    memory::Memory,
};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exploration {
    pub days: Vec<Words>,
    pub problems: Vec<Problem>,
}

/// Of one day's lines and answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Words {
    /// In all its branches.
    pub written: usize,
    /// On the shortest and the longest of the routes.
    pub least_read: usize,
    pub most_read: usize,
}

/// It stops at any mistake that [`check`] finds.
pub fn explore(files: &Files, routes: u64) -> Result<Exploration, Vec<Problem>> {
    check(files, routes)?;
    let (tables, source) = (Tables::read(files)?, Source::read(files));
    let mut cafe = compile(files)
        .and_then(|story| Cafe::new(tables.clone(), &story))
        .map_err(|it| vec![it])?;
    // Every text that has been shown, and a save from before each question.
    let (mut shown, mut questions) = (BTreeSet::new(), BTreeMap::new());
    let mut counts = vec![Vec::new(); tables.days.len()];
    for seed in 0..routes {
        let commands = Bot::new(seed).play(&mut cafe, Save::new(seed)).commands;
        let (mut knot, mut words) = (String::new(), 0);
        let mut events = cafe.load(Save::new(seed));
        for command in commands {
            for event in events {
                let mut text = None;
                match event {
                    Event::Said(line) => text = Some(line.text),
                    Event::Answered(answer) => text = Some(answer.text),
                    Event::SceneBegan(next, _) => knot = next,
                    Event::DayEnded(_) => counts[cafe.day() - 1].push(std::mem::take(&mut words)),
                    Event::Offered(answers) => {
                        let texts = Vec::from_iter(answers.into_iter().map(|it| it.text));
                        questions.entry((knot.clone(), texts)).or_insert_with(|| cafe.save());
                    }
                    _ => {}
                }
                words += text.as_deref().map_or(0, count_words);
                shown.extend(text);
            }
            events = cafe.apply(&command).unwrap_or_default();
        }
    }

    let mut problems = Vec::new();
    for line in &source.0 {
        if prose(line, &tables).is_some_and(|it| !shown.iter().any(|text| could_print(&it, text))) {
            problems.push(line.problem(format!("none of {routes} routes comes to this")));
        }
    }
    for ((knot, answers), save) in &questions {
        let sequels = Vec::from_iter((0..answers.len()).map(|it| sequel(&mut cafe, save, it)));
        for (place, answer) in answers.iter().enumerate() {
            let twin = sequels[..place].iter().position(|it| *it == sequels[place]);
            let line = source
                .0
                .iter()
                .find(|it| it.knot == *knot && it.is_choice() && it.text.contains(answer));
            let line = line.or(source.0.iter().find(|it| it.knot == *knot));
            problems.extend(twin.zip(line).map(|(twin, line)| {
                line.problem(format!(
                    "this answer changes nothing: it does just what {:?} does",
                    answers[twin]
                ))
            }));
        }
    }
    problems.sort();
    problems.dedup();

    let days = tables.days.iter().zip(counts).map(|(day, counts)| {
        let lines = source.0.iter().filter(|line| day.scenes.iter().any(|it| it.0 == line.knot));
        Words {
            written: lines.filter_map(|line| prose(line, &tables)).map(|it| count_words(&it)).sum(),
            least_read: counts.iter().copied().min().unwrap_or(0),
            most_read: counts.iter().copied().max().unwrap_or(0),
        }
    });
    Ok(Exploration { days: days.collect(), problems })
}

fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// What a line of the source puts before the player, with its `{...}` left in.
fn prose(line: &SourceLine, tables: &Tables) -> Option<String> {
    let body = line.body();
    if line.is_logic() || body.starts_with('@') {
        return None;
    }
    let mut pieces = match line.is_choice() {
        true => body.split_once('[')?.1.split_once(']')?.0.split('#'),
        false => body.split('#'),
    };
    let text = pieces.next()?.trim();
    let tags = Vec::from_iter(pieces.map(|it| it.trim().to_owned()));
    let is_outcome = line.is_choice() && ["suits", "asked", "slip", "other"].contains(&text);
    let said = Line::parse(text, &tags, &tables.cast).map_or(text.into(), |it| it.text);
    Some(said).filter(|it| !it.is_empty() && !is_outcome)
}

/// Whether a text starts and ends as the pattern does outside its braces.
fn could_print(pattern: &str, text: &str) -> bool {
    let Some(((start, _), (_, end))) = pattern.split_once('{').zip(pattern.rsplit_once('}')) else {
        return pattern == text;
    };
    text.strip_prefix(start.trim_end()).is_some_and(|rest| rest.ends_with(end.trim_start()))
}

/// All that follows an answer until its scene ends, if every later answer is the first. The owner's
/// manner is left out, since an answer should differ in more than tone.
fn sequel(cafe: &mut Cafe, before: &Save, answer: usize) -> (Vec<Event>, Memory) {
    cafe.load(before.clone());
    let (mut events, mut command) = (Vec::new(), Command::Answer(answer));
    for _ in 0..SCENE_LIMIT {
        events.extend(cafe.apply(&command).unwrap_or_default());
        if cafe.save().finished != before.finished {
            break;
        }
        command = match (cafe.prompt(), cafe.stock().iter().find(|it| it.needs.is_none())) {
            (Prompt::Order(_), Some(first)) if cafe.cup().parts().is_empty() => {
                Command::Add(first.id.clone())
            }
            (Prompt::Order(_), _) => Command::Serve,
            (Prompt::Answers(_), _) => Command::Answer(0),
            _ => Command::Next,
        };
    }
    events.retain(|event| !matches!(event, Event::Answered(_)));
    (events, Memory { manners: BTreeMap::new(), ..cafe.save().memory })
}
