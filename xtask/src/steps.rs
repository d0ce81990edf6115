//! Running programs, and saying what is going on.

use crate::project::root;
use anyhow::{Context, Result, anyhow, ensure};
use std::{
    ffi::OsStr,
    path::Path,
    process::Command,
    sync::{
        LazyLock, Mutex,
        mpsc::{RecvTimeoutError, channel},
    },
    thread,
    time::{Duration, Instant},
};

/// How often a long step shows that it is still going.
const PULSE: Duration = Duration::from_secs(30);

static START: LazyLock<Instant> = LazyLock::new(Instant::now);
static FINISHED: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn clock(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A line with the time since the command began.
pub fn say(news: &str) {
    eprintln!("[{}] {news}", clock(START.elapsed()));
}

/// A program to run in the project's root.
pub fn command(program: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root());
    command
}

/// Runs a command to its end, with its output shown.
pub fn run(command: &mut Command) -> Result<()> {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words: Vec<_> =
        [program].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy).collect();
    let line = words.join(" ");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// [`run`], for a command that may take a while. `doing` is what it is for, such as "Baking".
pub fn step(doing: &str, command: &mut Command) -> Result<()> {
    say(&format!("{doing}."));
    let (start, (going, ended)) = (Instant::now(), channel::<()>());
    let outcome = thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(PULSE) == Err(RecvTimeoutError::Timeout) {
                say(&format!("{doing}: {} so far.", clock(start.elapsed())));
            }
        });
        let _going = going;
        run(command)
    });
    if let Ok(mut finished) = FINISHED.lock() {
        let verdict = if outcome.is_ok() { "" } else { " FAILED" };
        finished.push(format!("{:>6}  {doing}{verdict}", clock(start.elapsed())));
    }
    outcome
}

/// Each step so far, with how long it took.
pub fn summary() -> String {
    FINISHED.lock().map(|finished| finished.join("\n")).unwrap_or_default()
}

/// For work with long stretches that use one processor.
pub fn side_by_side(
    one: impl FnOnce() -> Result<()> + Send,
    other: impl FnOnce() -> Result<()>,
) -> Result<()> {
    thread::scope(|scope| {
        let one = scope.spawn(one);
        other().and(one.join().map_err(|_| anyhow!("a step panicked"))?)
    })
}

/// What a command prints, if it succeeds.
pub fn ask(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
}

pub fn is_on_path(program: &str) -> bool {
    let file = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).any(|folder| folder.join(&file).is_file())
}
