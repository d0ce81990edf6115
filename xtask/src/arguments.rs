//! Reading a command line against a table of tasks. clap would take longer to compile than the rest
//! of this program is allowed to.

use anyhow::{Context, Result, bail};
use lexopt::Arg;
use std::{ffi::OsString, path::PathBuf};

pub struct Task {
    pub name: &'static str,
    /// What may follow its name, such as `FILE`, `[OTHER]` or `[SCENE]...`.
    pub operands: &'static str,
    pub about: &'static str,
    /// Each as `--name VALUE`, with what it means.
    pub options: &'static [(&'static str, &'static str)],
    /// Said as it starts.
    pub doing: &'static str,
    pub run: fn(&Arguments) -> Result<()>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Arguments {
    options: Vec<(String, OsString)>,
    pub operands: Vec<PathBuf>,
}

pub enum Request<'a> {
    Run(&'a Task, Arguments),
    Help(String),
}

impl Arguments {
    /// Every value of an option.
    pub fn all(&self, option: &str) -> impl Iterator<Item = &OsString> {
        self.options.iter().filter(move |(name, _)| name == option).map(|(_, value)| value)
    }

    pub fn path(&self, option: &str) -> Option<PathBuf> {
        self.all(option).last().map(Into::into)
    }
}

impl Task {
    fn help(&self) -> String {
        let options = self.options.iter().map(|(form, about)| format!("\n  {form:<18}{about}"));
        let Self { name, operands, about, .. } = self;
        format!("{about}\n\nUsage: cargo xtask {name} {operands}{}", String::from_iter(options))
    }

    fn takes(&self, option: &str) -> bool {
        self.options.iter().any(|(form, _)| form.starts_with(&format!("--{option} ")))
    }

    fn read(&self, mut line: lexopt::Parser) -> Result<Request<'_>> {
        let mut given = Arguments::default();
        while let Some(argument) = line.next()? {
            let has_room = self.operands.ends_with("...")
                || (!self.operands.is_empty() && given.operands.is_empty());
            match argument {
                Arg::Long("help") | Arg::Short('h') => return Ok(Request::Help(self.help())),
                Arg::Long(name) if self.takes(name) => {
                    given.options.push((name.into(), line.value()?));
                }
                Arg::Value(operand) if has_room => given.operands.push(operand.into()),
                other => bail!("{}\n\n{}", other.unexpected(), self.help()),
            }
        }
        if self.operands.starts_with(char::is_alphabetic) && given.operands.is_empty() {
            bail!("{} is missing\n\n{}", self.operands.trim_end_matches('.'), self.help());
        }
        Ok(Request::Run(self, given))
    }
}

pub fn read(tasks: &[Task], words: impl IntoIterator<Item = OsString>) -> Result<Request<'_>> {
    let summary = |task: &Task| task.about.lines().next().unwrap_or_default();
    let lines = tasks.iter().map(|task| format!("\n  {:<9}{}", task.name, summary(task)));
    let help = format!(
        "Builds, tests and publishes Matchy Cat. Each command installs what it needs.\n\n\
         Usage: cargo xtask COMMAND [--help]{}",
        String::from_iter(lines)
    );
    let find = |name: OsString| {
        let task = tasks.iter().find(|task| name == task.name);
        task.with_context(|| format!("there is no command {name:?}\n\n{help}"))
    };
    let mut words = words.into_iter();
    match words.next() {
        None => bail!("name a command\n\n{help}"),
        Some(word) if ["help", "--help", "-h"].iter().any(|it| word == *it) => {
            let task = words.next().map(find).transpose()?;
            Ok(Request::Help(task.map_or_else(|| help.clone(), Task::help)))
        }
        Some(name) => find(name)?.read(lexopt::Parser::from_args(words)),
    }
}
