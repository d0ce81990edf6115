//! A route as text, for reading.

use crate::{Event, Find, Speaker, Tables};

pub fn transcript(events: &[Event], tables: &Tables) -> String {
    events.iter().filter_map(|event| describe(event, tables)).map(|line| line + "\n").collect()
}

fn describe(event: &Event, tables: &Tables) -> Option<String> {
    let name = |id: &str| tables.cast.visitor(id).map_or(id, |it| &it.name).to_owned();
    Some(match event {
        Event::DayBegan(number) => format!("\n# Day {number}: {}", tables.day(*number)?.title),
        Event::SceneBegan(knot, time) => format!("\n## {time:?} ({knot})\n"),
        Event::Said(line) => match &line.speaker {
            Speaker::Narrator => line.text.clone(),
            Speaker::Owner => format!("You: {}", line.text),
            Speaker::Visitor { id, expression } => {
                format!("{} ({expression}): {}", name(id), line.text)
            }
        },
        Event::Answered(answer) => format!("  > {}", answer.text),
        Event::Ordered(it) => format!("  [Order: {} | Thought: {}]", it.words, it.thought),
        Event::Served { drink, outcome, .. } => format!("  [Served {drink}: {}]", outcome.label()),
        Event::Found(Find::Topic(id)) => format!("  [Topic: {}]", tables.cast.topics.get(id)?),
        Event::Found(Find::Recipe(id)) => format!("  [Recipe: {}]", tables.recipe(id)?.name),
        Event::Found(Find::Keepsake(id)) => {
            format!("  [Keepsake: {}]", tables.cast.keepsakes.get(id)?)
        }
        Event::Found(Find::Special(id)) => format!("  [Special drink: {}]", name(id)),
        Event::Found(Find::Ending(id)) => format!("  [Ending: {}]", tables.cast.ending(id)?.title),
        Event::DayEnded(end) => {
            let hearts = end.hearts.iter().map(|(id, count)| format!("{} +{count}", name(id)));
            end.recap.iter().cloned().chain(hearts).map(|line| format!("\n  * {line}")).collect()
        }
        Event::Fault(cause) => format!("  [FAULT: {cause}]"),
        _ => return None,
    })
}
