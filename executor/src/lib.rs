//! The desktop game, as its command line asks for it. It is a library so that reloaded code can
//! build it again.

mod gamepad;
mod host;
mod import;

use clap::Parser;
use host::Desktop;
use matchy_cat::{Game, GameStage, Launch, Start};
use matchy_rules::{Need, table};
use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
};

/// Plays Matchy Cat. Run it from the folder that holds `data`. F9 writes a recording.
#[derive(Parser)]
pub struct Options {
    /// Plays only this room, on a scratch save unless --save is given.
    #[arg(short, long, value_name = "SCENE")]
    override_scene: Option<PathBuf>,
    /// Deals the same tiles every time.
    #[arg(long)]
    seed: Option<u64>,
    /// The save file, instead of matchy-cat/save.ron in the user's data folder.
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Opens in this place, instead of the one that the player was last in.
    #[arg(long, value_name = "ID")]
    place: Option<String>,
    /// Speaks this language: en, es, pt, fr, de or tr.
    #[arg(long, value_name = "CODE")]
    lang: Option<String>,
    /// Starts at this stage of the game, on a scratch save: first, middle or late.
    #[arg(long, conflicts_with = "save", value_parser = stage)]
    stage: Option<GameStage>,
    /// Starts with this need, on a scratch save: Hunger, Thirst, Hygiene or Play.
    #[arg(long, conflicts_with = "save", value_parser = need)]
    need: Option<Need>,
    /// Starts on this day of a star level, on a scratch save.
    #[arg(long, value_name = "ID", conflicts_with_all = ["save", "need"])]
    day: Option<String>,
    /// Starts the café's story on this day, on a scratch save.
    #[arg(long, value_name = "NUMBER", conflicts_with = "save")]
    cafe_day: Option<usize>,
}

fn stage(name: &str) -> Result<GameStage, &'static str> {
    name.parse().map_err(|_| "it must be first, middle or late")
}

fn need(name: &str) -> Result<Need, String> {
    table::parse(name.as_bytes()).map_err(|error| error.cause)
}

pub fn game() -> Game {
    let Options { override_scene: room, seed, save, place, lang, stage, need, day, cafe_day } =
        Options::parse();
    let mut start = Start::default();
    (start.stage, start.need, start.day, start.cafe_day) =
        (stage.unwrap_or_default(), need, day, cafe_day);
    let is_made_up = stage.is_some() || start != Start::default();
    let own_save = || {
        Some(dirs::data_dir()?.join("matchy-cat/save.ron"))
            .filter(|_| room.is_none() && !is_made_up)
    };
    let host = Desktop::new(save.or_else(own_save));
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let place = place.or(cafe_day.map(|_| "cafe".into()));
    let mut game = Game::new(host, Launch { room, seed, ..Launch::default() });
    if is_made_up {
        game = game.starting_at(&start, Path::new(".")).unwrap_or_else(|fault| host::stop(&fault));
    }
    let game = place.iter().fold(game, |game, place| game.opening_in(place));
    lang.iter().fold(game, |game, language| game.speaking(language))
}
