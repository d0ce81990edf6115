//! A challenge written down, so that a bug report can be played again.

use crate::{
    BoardRules, Challenge, Command, Event, Phase, Refusal, Setup, SetupError, StartingPoint,
    edition::Edition,
    table::{self, TableError},
};
use serde::{Deserialize, Serialize};

/// It holds its own setup, so it replays the same after the room or the tables have changed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recording {
    version: u32,
    pub setup: Setup,
    #[serde(default, skip_serializing_if = "BoardRules::is_plain")]
    rules: BoardRules,
    pub opening: StartingPoint,
    pub commands: Vec<Command>,
    /// How things stood after the last command.
    pub outcome: StartingPoint,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    #[error("{0}")]
    Malformed(#[from] TableError),
    #[error("it has format version {0}, and this game reads up to version {current}", current = Recording::VERSION)]
    UnknownVersion(u32),
    #[error("its setup cannot be played: {0}")]
    Unplayable(#[from] SetupError),
}

impl Recording {
    pub const VERSION: u32 = 2;

    /// Starts a challenge, and a recording of it.
    pub fn start(setup: Setup, opening: StartingPoint) -> Result<(Challenge, Self), SetupError> {
        Self::start_with_rules(setup, BoardRules::default(), opening)
    }

    /// The same, with [`Challenge::with_rules`].
    pub fn start_with_rules(
        setup: Setup,
        rules: BoardRules,
        opening: StartingPoint,
    ) -> Result<(Challenge, Self), SetupError> {
        let challenge = Challenge::with_rules(setup.clone(), rules.clone(), opening.clone())?;
        let (version, outcome) = (Self::VERSION, challenge.bookmark());
        Ok((challenge, Self { version, setup, rules, opening, commands: Vec::new(), outcome }))
    }

    /// [`Challenge::apply`], written down. Time is kept only where it could run something out.
    pub fn apply(
        &mut self,
        challenge: &mut Challenge,
        command: &Command,
    ) -> Result<Vec<Event>, Refusal> {
        match (command, self.commands.last_mut()) {
            (Command::Tick(_), _)
                if matches!(challenge.phase(), Phase::Deciding | Phase::Complete) => {}
            (Command::Tick(more), Some(Command::Tick(time))) => *time = time.saturating_add(*more),
            _ => self.commands.push(command.clone()),
        }
        let answer = challenge.apply(command);
        if answer.as_ref().is_ok_and(|events| !events.is_empty()) {
            self.outcome = challenge.bookmark();
        }
        answer
    }

    /// Plays it again, telling `watch` each command and its answer. Returns where it ends.
    pub fn replay(
        &self,
        mut watch: impl FnMut(&Command, &Result<Vec<Event>, Refusal>),
    ) -> Result<Challenge, ReplayError> {
        let edition = if self.version == 1 { Edition::First } else { Edition::Current };
        let (setup, rules) = (self.setup.clone(), self.rules.clone());
        let mut challenge = Challenge::of_edition(edition, setup, rules, self.opening.clone())?;
        for command in &self.commands {
            watch(command, &challenge.apply(command));
        }
        Ok(challenge)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, ReplayError> {
        match table::version(bytes)? {
            1..=Self::VERSION => Ok(table::parse(bytes)?),
            other => Err(ReplayError::UnknownVersion(other)),
        }
    }

    pub fn to_text(&self) -> Result<String, ron::Error> {
        ron::ser::to_string_pretty(
            self,
            ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n"),
        )
    }
}
