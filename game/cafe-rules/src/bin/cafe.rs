//! The writer's commands: check, explore, play or print the café's story.

use matchy_cafe_rules::{
    Bot, Cafe, Event, FOLDER, Files, Problem, Save, Tables, Words, check, compile, explore,
    play_in_terminal, start_at, transcript,
};
use std::{env, fs, io, io::Write, path::Path, process::ExitCode};

const ROUTES: u64 = 100;
const USAGE: &str = "Run from the project's folder:
  cafe check                                  reports mistakes in data/cafe
  cafe explore                                also what is never reached, changes nothing or is falsely recalled
  cafe play [DAY [NAME=VALUE...]]             plays the story here
  cafe transcript SEED [DAY [NAME=VALUE...]]  prints one route through it
  cafe compare FILE                           plays it beside another compiler's JSON of it";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).map(|it| it.to_string_lossy().into()).collect();
    match run(&arguments) {
        Ok(output) => {
            // A pager that is closed early is no failure.
            let _ = writeln!(io::stdout(), "{}", output.trim());
            ExitCode::SUCCESS
        }
        Err(message) => {
            eprintln!("{message}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[String]) -> Result<String, String> {
    match *arguments.iter().map(String::as_str).collect::<Vec<_>>() {
        ["check"] => {
            check(&read_files()?, ROUTES).map_err(report)?;
            Ok(format!("No problems in {ROUTES} routes."))
        }
        ["explore"] => report_on_exploring(),
        ["play", ..] => {
            let (mut cafe, from) = start(1, &arguments[1..])?;
            let played = play_in_terminal(&mut cafe, from, io::stdin().lock(), &mut io::stdout());
            played.map(|()| String::new()).map_err(|error| error.to_string())
        }
        ["transcript", seed, ..] => {
            let seed = number(seed)?;
            let (mut cafe, from) = start(seed, &arguments[2..])?;
            let last_day = from.day().max(cafe.tables().days.len());
            let events = Bot::new(seed).play_through(last_day, &mut cafe, from).events;
            let is_too_late = |it: &Event| *it == Event::DayBegan(last_day + 1);
            Ok(transcript(events.split(is_too_late).next().unwrap_or_default(), cafe.tables()))
        }
        ["compare", file] => compare(file),
        _ => Err(USAGE.into()),
    }
}

fn number<N: std::str::FromStr>(text: &str) -> Result<N, String> {
    text.parse().map_err(|_| format!("`{text}` is not a whole number"))
}

/// `from` is a day and then any settings, or nothing.
fn start(seed: u64, from: &[String]) -> Result<(Cafe, Save), String> {
    let mut cafe = open(&read_files()?)?;
    let save = match from.split_first() {
        Some((day, settings)) => start_at(&mut cafe, number(day)?, seed, settings)?,
        None => Save::new(seed),
    };
    Ok((cafe, save))
}

fn report_on_exploring() -> Result<String, String> {
    let found = explore(&read_files()?, ROUTES).map_err(report)?;
    let mut table = format!("Day  Words written  Read, in {ROUTES} routes\n");
    let days = found.days.iter().zip(1..).map(|(words, day): (_, usize)| (day.to_string(), words));
    for (day, words) in days.chain([("All".into(), &found.in_all)]) {
        let Words { written, least_read, most_read, .. } = words;
        table += &format!("{day:>3}  {written:>13}  {least_read} to {most_read}\n");
    }
    if found.problems.is_empty() {
        Ok(table + "No problems.")
    } else {
        Err(table + &report(found.problems))
    }
}

fn compare(file: &str) -> Result<String, String> {
    let json = fs::read_to_string(file).map_err(|error| format!("{file}: {error}"))?;
    let mut ours = open(&read_files()?)?;
    let mut theirs = Cafe::new(ours.tables().clone(), json.trim_start_matches('\u{feff}'))
        .map_err(|problem| format!("{file}: {}", problem.cause))?;
    for seed in 0..ROUTES {
        let play = |cafe| Bot::new(seed).play(cafe, Save::new(seed)).events;
        let (ours, theirs) = (play(&mut ours), play(&mut theirs));
        if ours != theirs {
            let same = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
            let (ours, theirs) = (ours.get(same), theirs.get(same));
            return Err(format!("Route {seed} differs.\nOurs: {ours:?}\nTheirs: {theirs:?}"));
        }
    }
    Ok(format!("{ROUTES} routes play the same."))
}

fn open(files: &Files) -> Result<Cafe, String> {
    let tables = Tables::read(files).map_err(report)?;
    compile(files).and_then(|story| Cafe::new(tables, &story)).map_err(|it| report(vec![it]))
}

fn read_files() -> Result<Files, String> {
    let mut files = Files::new();
    read_folder("", &mut files).map_err(|error| format!("{FOLDER}: {error}\n{USAGE}"))?;
    Ok(files)
}

fn read_folder(prefix: &str, files: &mut Files) -> io::Result<()> {
    for entry in fs::read_dir(Path::new(FOLDER).join(prefix))? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_folder(&format!("{name}/"), files)?;
        } else {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

fn report(problems: Vec<Problem>) -> String {
    problems.iter().map(|problem| format!("{FOLDER}/{problem}")).collect::<Vec<_>>().join("\n")
}
