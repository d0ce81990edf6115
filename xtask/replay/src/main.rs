//! `cargo xtask replay`: playing a recording again on the rules.

use anyhow::{Context, Result, ensure};
use matchy_rules::{Command, Event, Recording};
use std::{
    env, fs,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

fn main() -> ExitCode {
    let file = env::args_os().nth(1).unwrap_or_default();
    replay(file.as_ref(), &mut io::stdout())
        .inspect_err(|error| eprintln!("error: {error:#}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn replay(file: &Path, out: &mut impl Write) -> Result<()> {
    let named = || file.display().to_string();
    let recording = Recording::parse(&fs::read(file).with_context(named)?).with_context(named)?;
    let mut story = Vec::new();
    let tell = |command: &Command, answer: &Result<Vec<Event>, _>| match answer {
        Ok(events) if events.is_empty() => {}
        Ok(events) => story.push(format!(
            "{command:?}: {}",
            events.iter().map(describe).collect::<Vec<_>>().join(", ")
        )),
        Err(refusal) => story.push(format!("{command:?}: refused, {refusal}")),
    };
    let end = recording.replay(tell).with_context(named)?;
    writeln!(
        out,
        "Seed {}\n{}\n\n{}",
        recording.opening.seed,
        story.join("\n"),
        end.board().to_rows().join("\n")
    )?;
    let outcome = end.bookmark();
    writeln!(
        out,
        "{:?}, {:?}, {:?}, {:?}",
        end.phase(),
        outcome.bank,
        end.willingness(),
        end.need()
    )?;
    ensure!(
        outcome == recording.outcome,
        "the replay ends differently from the recording, so the rules have changed since"
    );
    Ok(writeln!(out, "The replay ends as the recording did.")?)
}

fn describe(event: &Event) -> String {
    match event {
        Event::Swapped(cascade) => format!(
            "{} wave(s){}",
            cascade.waves.len(),
            if cascade.reshuffled { ", reshuffled" } else { "" }
        ),
        Event::Transaction(interaction, state) => format!("{} {state:?}", interaction.id()),
        other => format!("{other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RECORDING: &str = include_str!("../fixtures/recording-1.ron");

    fn replay_text(text: &str) -> Result<String> {
        let (file, mut out) = (tempfile::NamedTempFile::new()?, Vec::new());
        fs::write(&file, text)?;
        replay(file.path(), &mut out)?;
        Ok(String::from_utf8(out)?)
    }

    #[test]
    fn a_recording_from_the_game_replays_and_a_tampered_one_does_not() {
        assert!(
            replay_text(RECORDING).unwrap().ends_with("The replay ends as the recording did.\n")
        );
        let error = replay_text(&RECORDING.replacen("seed: 1,", "seed: 2,", 1)).unwrap_err();
        assert!(error.to_string().contains("ends differently"));
        assert!(format!("{:#}", replay_text(&RECORDING[..100]).unwrap_err()).contains("line "));
    }
}
