//! The desktop game, as its command line asks for it. It is a library so that reloaded code can
//! build it again.

mod gamepad;
mod host;
mod import;

use clap::Parser;
use host::Desktop;
use matchy_cat::{Game, Launch};
use std::{
    hash::{BuildHasher, RandomState},
    path::PathBuf,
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
}

pub fn game() -> Game {
    let Options { override_scene: room, seed, save, place, lang } = Options::parse();
    let own_save =
        || Some(dirs::data_dir()?.join("matchy-cat/save.ron")).filter(|_| room.is_none());
    let host = Desktop::new(save.or_else(own_save));
    let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let game = Game::new(host, Launch { room, seed, ..Launch::default() });
    let game = place.iter().fold(game, |game, place| game.opening_in(place));
    lang.iter().fold(game, |game, language| game.speaking(language))
}
