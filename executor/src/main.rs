//! Matchy Cat for the desktop. The editor's Play button runs this too.

mod host;

use clap::Parser;
use fyrox::{core::log::Log, dpi::LogicalSize, event_loop::EventLoop, window::WindowAttributes};
use host::Desktop;
use matchy_cat::{Game, Launch};
use std::{
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Plays Matchy Cat. Run it from the folder that holds `data`.
#[derive(Parser)]
struct Options {
    /// The room to play instead of the first.
    #[arg(short, long, value_name = "SCENE")]
    override_scene: Option<String>,
    /// Deals the same tiles every time.
    #[arg(long)]
    seed: Option<u64>,
    /// The save file, instead of matchy-cat/save.ron in the user's data folder.
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn main() -> ExitCode {
    let options = Options::parse();
    // The engine would create an empty data folder wherever it is started.
    if !Path::new("data").is_dir() {
        eprintln!("There is no data folder here. Run the game from the project's root.");
        return ExitCode::FAILURE;
    }
    let event_loop = match EventLoop::new() {
        Ok(event_loop) => event_loop,
        Err(error) => {
            eprintln!("Cannot open a window: {error}");
            return ExitCode::FAILURE;
        }
    };
    Log::set_log_info(false);
    let launch = Launch {
        room: options.override_scene.map(PathBuf::from),
        seed: options.seed.unwrap_or_else(|| RandomState::new().hash_one(())),
        ..Launch::default()
    };
    let save_file = options.save.or_else(|| Some(dirs::data_dir()?.join("matchy-cat/save.ron")));
    let window = WindowAttributes::default()
        .with_title("Matchy Cat")
        .with_inner_size(LogicalSize::new(1280, 720));
    let mut executor = Game::new(Desktop { save_file }, launch).into_executor(event_loop, window);
    executor.set_resource_hot_reloading_enabled(false);
    executor.run();
    ExitCode::SUCCESS
}
