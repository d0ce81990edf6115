//! Playing the story by typing.

use crate::{Cafe, Command, Event, Prompt, Save, transcript};
use std::io::{self, BufRead, Write};

/// Prints as far as each question, and reads a line for it. It ends with the story or with the input.
pub fn play_in_terminal(
    cafe: &mut Cafe,
    from: Save,
    input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    let (mut events, mut lines) = (cafe.load(from), input.lines());
    loop {
        write!(out, "{}", transcript(&events, cafe.tables()))?;
        let outcome = match question(cafe) {
            None if *cafe.prompt() == Prompt::StoryEnd => return Ok(()),
            None => cafe.apply(&Command::Next).map_err(|refusal| refusal.to_string()),
            Some(question) => {
                write!(out, "{question}\n? ")?;
                out.flush()?;
                let Some(line) = lines.next().transpose()? else { return Ok(()) };
                reply(cafe, &line)
            }
        };
        if let Err(cause) = &outcome {
            writeln!(out, "  [{cause}]")?;
        }
        events = outcome.unwrap_or_default();
    }
}

fn question(cafe: &Cafe) -> Option<String> {
    match cafe.prompt() {
        Prompt::Answers(answers) => {
            let numbered =
                answers.iter().zip(1..).map(|(it, number)| format!("  {number}. {}", it.text));
            Some(Vec::from_iter(numbered).join("\n"))
        }
        Prompt::Order(_) => {
            let stock = Vec::from_iter(cafe.stock().iter().map(|it| it.id.as_str())).join(" ");
            Some(format!("  Type what goes in the cup, from: {stock}"))
        }
        _ => None,
    }
}

fn reply(cafe: &mut Cafe, line: &str) -> Result<Vec<Event>, String> {
    let commands = if let Prompt::Answers(_) = cafe.prompt() {
        let place = line.trim().parse().ok().and_then(|it: usize| it.checked_sub(1));
        vec![Command::Answer(place.ok_or("type the number of an answer")?)]
    } else {
        // What a mistake in the last attempt has left there.
        _ = cafe.apply(&Command::PourAway);
        line.split_whitespace().map(|id| Command::Add(id.into())).chain([Command::Serve]).collect()
    };
    let events: Result<Vec<_>, _> = commands.iter().map(|command| cafe.apply(command)).collect();
    Ok(events.map_err(|refusal| refusal.to_string())?.concat())
}
