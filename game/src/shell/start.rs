//! Opening the game at a later point, for an artist who wants to see it.

use crate::{
    assets::parse_table,
    fault::Fault,
    places::{
        cafe,
        care::tables::{BOARD, DAYS, GENERATORS, HELPERS, LEVELS, MISCHIEF, PROGRESSION, TUNING},
    },
    services::Game,
};
use matchy_rules::{Catalogue, Course, Need, Outing, Save, Tuning};
use serde::de::DeserializeOwned;
use std::{fs, path::Path};
use strum_macros::{Display, EnumString, VariantArray};

/// Enough for two cards, a helper, the score and the map.
const MIDDLE_WINS: u32 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum GameStage {
    /// A new player's challenge.
    #[default]
    First,
    Middle,
    /// Everything is unlocked, with three helpers and three cards.
    Late,
}

/// A point in the game. The default is its beginning.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Start {
    pub stage: GameStage,
    pub need: Option<Need>,
    /// The id of a star level's day, which brings its own need.
    pub day: Option<String>,
    /// Counted from 1. A bot plays the days before it.
    pub cafe_day: Option<usize>,
}

fn read<T: DeserializeOwned>(root: &Path, file: &str) -> Result<T, Fault> {
    parse_table(file, &fs::read(root.join(file)).map_err(|error| Fault::new(file, error))?)
}

fn read_optional<T: DeserializeOwned + Default>(root: &Path, file: &str) -> Result<T, Fault> {
    if root.join(file).exists() { read(root, file) } else { Ok(T::default()) }
}

impl Start {
    fn save(&self, root: &Path) -> Result<Save, Fault> {
        let catalogue = Catalogue {
            generators: read(root, GENERATORS)?,
            mischief: read(root, MISCHIEF)?,
            progression: read(root, PROGRESSION)?,
            helpers: read(root, HELPERS)?,
            levels: read(root, LEVELS)?,
        };
        let (board, days) = (read_optional(root, BOARD)?, read_optional(root, DAYS)?);
        let course = Course::new(board, days, Default::default());
        let gifts = catalogue.progression.unlocks.iter().map(|unlock| unlock.affection);
        let last = gifts.chain(course.board.lessons.iter().map(|lesson| lesson.wins)).max();
        let mood = read::<Tuning>(root, TUNING)?.starting_mood;
        let after = |wins| Save::after_wins(wins, mood, &catalogue, &course);
        let mut save = match self.stage {
            GameStage::First => after(0),
            GameStage::Middle => after(MIDDLE_WINS),
            GameStage::Late => {
                after(last.unwrap_or(0).saturating_add(1)).with_every_level(&catalogue)
            }
        };
        if let Some(id) = &self.day {
            let outing = Outing::Replay(id.clone());
            let unknown = || Fault::new(DAYS, format!("it has no day {id:?}"));
            course.day_of(&outing, &catalogue).ok_or_else(unknown)?;
            save.helpers.set_out(&outing, &catalogue, &course);
        }
        Ok(self.need.into_iter().fold(save, Save::wanting))
    }
}

impl Game {
    /// Makes up the progress that leads to a point in the project at `root`. It takes the place of
    /// the player's own, so the host should keep no save.
    pub fn starting_at(mut self, start: &Start, root: &Path) -> Result<Self, Fault> {
        self.services.progress.save = start.save(root)?;
        if let Some(day) = start.cafe_day {
            cafe::start_on(day, root, &mut self.services)?;
        }
        Ok(self)
    }

    /// For a game that is only looked at.
    #[must_use]
    pub fn without_sound(mut self) -> Self {
        self.services.audio.is_left_out = true;
        self
    }
}
