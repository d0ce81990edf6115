//! Finding answers that change nothing.

use crate::{
    Cafe, Command, Event, Problem, Prompt, Save, bot::SCENE_LIMIT, check::source::Source,
    memory::Memory,
};
use std::collections::BTreeMap;

/// A save from before each question, by its scene and its answers.
pub(super) type Questions = BTreeMap<(String, Vec<String>), Save>;

pub(super) fn check(cafe: &mut Cafe, questions: &Questions, source: &Source) -> Vec<Problem> {
    let mut problems = Vec::new();
    for ((knot, answers), save) in questions {
        let sequels = Vec::from_iter((0..answers.len()).map(|it| sequel(cafe, save, it)));
        for (place, answer) in answers.iter().enumerate() {
            let twin = sequels[..place].iter().position(|it| *it == sequels[place]);
            let lines = || source.0.iter().filter(|it| it.knot == *knot);
            let line = lines().find(|it| it.is_choice() && it.text.contains(answer));
            problems.extend(twin.zip(line.or(lines().next())).map(|(twin, line)| {
                let twin = &answers[twin];
                line.problem(format!(
                    "this answer changes nothing: it does just what {twin:?} does"
                ))
            }));
        }
    }
    problems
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
