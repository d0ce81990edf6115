//! What many routes together show: what is never reached, what makes no difference, what is recalled
//! without having happened, and how long a day is.

mod answers;
mod prose;
mod recalls;

use super::{passed, read, routes};
use crate::{
    Cafe, Event, Files, Find, Problem, Route, Save,
    tables::{CAST, line_of},
};
use answers::Questions;
use prose::Prose;
use recalls::Recalls;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exploration {
    pub days: Vec<Words>,
    /// With the special drinks' scenes and the days afterwards, which belong to no one day.
    pub in_all: Words,
    pub problems: Vec<Problem>,
}

/// Of lines and answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Words {
    /// In all their branches.
    pub written: usize,
    /// On the shortest and the longest of the routes, as far as the story's end.
    pub least_read: usize,
    pub most_read: usize,
}

/// What the routes have shown so far.
struct Survey<'a> {
    prose: Prose<'a>,
    recalls: Recalls,
    questions: Questions,
    /// The first and the last day on which each line has been shown.
    days_shown: Vec<Option<(usize, usize)>>,
    /// For each route, the words read on each day of the story.
    read: Vec<Vec<usize>>,
    finds: Vec<Find>,
}

/// It stops at any mistake that [`check`](crate::check) finds.
pub fn explore(files: &Files, routes: u64) -> Result<Exploration, Vec<Problem>> {
    let (mut cafe, source) = read(files)?;
    let played = Vec::from_iter((0..routes).map(|seed| routes::play(&mut cafe, seed)));
    passed(played.iter().flat_map(|it| routes::check(&it.events, &source)).collect())?;
    let prose = Prose::new(&source, cafe.tables());
    let mut survey = Survey {
        recalls: Recalls::new(&prose),
        questions: Questions::new(),
        days_shown: vec![None; prose.lines.len()],
        read: Vec::new(),
        finds: Vec::new(),
        prose,
    };
    for (route, seed) in played.iter().zip(0..) {
        survey.follow(&mut cafe, route, seed);
    }
    let problems = [
        survey.unreached(&cafe, files),
        survey.recalls.problems(&survey.prose),
        answers::check(&mut cafe, &survey.questions, &source),
    ];
    let days = 1..=cafe.tables().days.len();
    Ok(Exploration {
        days: days.map(|day| survey.words(Some(day))).collect(),
        in_all: survey.words(None),
        problems: passed(problems.concat()).err().unwrap_or_default(),
    })
}

impl Survey<'_> {
    fn follow(&mut self, cafe: &mut Cafe, route: &Route, seed: u64) {
        let mut has_shown = vec![false; self.prose.lines.len()];
        let (mut scene, mut read) = (String::new(), vec![0; cafe.tables().days.len()]);
        let mut events = cafe.load(Save::new(seed));
        for command in &route.commands {
            for event in events {
                let text = match event {
                    Event::Said(line) => line.text,
                    Event::Answered(answer) => answer.text,
                    other => {
                        self.note(other, &mut scene, cafe);
                        continue;
                    }
                };
                let day = cafe.day();
                read.get_mut(day - 1).into_iter().for_each(|words| *words += count_words(&text));
                for line in self.prose.origins(&text, &scene) {
                    self.recalls.note(line, &has_shown, cafe, seed);
                    has_shown[line] = true;
                    let (first, last) = self.days_shown[line].unwrap_or((day, day));
                    self.days_shown[line] = Some((first.min(day), last.max(day)));
                }
            }
            events = cafe.apply(command).unwrap_or_default();
        }
        self.read.push(read);
    }

    fn note(&mut self, event: Event, scene: &mut String, cafe: &Cafe) {
        match event {
            Event::SceneBegan(knot, _) => *scene = knot,
            Event::Offered(answers) => {
                let texts = Vec::from_iter(answers.into_iter().map(|it| it.text));
                self.questions.entry((scene.clone(), texts)).or_insert_with(|| cafe.save());
            }
            Event::Found(find)
                if cafe.day() <= cafe.tables().days.len() && !self.finds.contains(&find) =>
            {
                self.finds.push(find)
            }
            _ => {}
        }
    }

    fn unreached(&self, cafe: &Cafe, files: &Files) -> Vec<Problem> {
        let (cast, none) = (&cafe.tables().cast, format!("none of {} routes", self.read.len()));
        let lines = self.prose.lines.iter().zip(&self.days_shown).filter(|it| it.1.is_none());
        let lines = lines.map(|((line, _), _)| line.problem(format!("{none} comes to this")));
        let endings = cast
            .endings
            .iter()
            .map(|it| (Find::Ending(it.id.clone()), &it.id, "comes to this ending"));
        let specials = cast
            .specials
            .iter()
            .map(|(id, it)| (Find::Special(id.clone()), &it.scene, "serves this special drink"));
        let missed = endings.chain(specials).filter(|it| !self.finds.contains(&it.0));
        let missed = missed.map(|(_, name, what)| {
            Problem::new(CAST, line_of(files, CAST, &[name]), format!("{none} {what}"))
        });
        lines.chain(missed).collect()
    }

    /// Of one day, or of all.
    fn words(&self, day: Option<usize>) -> Words {
        let lines = self.prose.lines.iter().zip(&self.days_shown);
        let lines = lines.filter(|(_, shown)| day.is_none_or(|day| **shown == Some((day, day))));
        let read = self.read.iter().map(|days| day.map_or(days.iter().sum(), |day| days[day - 1]));
        Words {
            written: lines.map(|((_, text), _)| count_words(text)).sum(),
            least_read: read.clone().min().unwrap_or(0),
            most_read: read.max().unwrap_or(0),
        }
    }
}

fn count_words(text: &str) -> usize {
    text.split_whitespace().count()
}
