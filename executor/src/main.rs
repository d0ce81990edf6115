//! Matchy Cat for the desktop. The editor's Play button runs this too.

use clap::Parser;
use fyrox::{core::log::Log, dpi::LogicalSize, event_loop::EventLoop, window::WindowAttributes};
use matchy_hot_reload::ReloadingGame;
use std::{error::Error, path::Path, process::ExitCode};

fn play() -> Result<(), Box<dyn Error>> {
    // Answers --help, or a mistake, before a window opens.
    executor::Options::parse();
    // The engine would create an empty data folder wherever it is started.
    if !Path::new("data").is_dir() {
        return Err("There is no data folder here. Run the game from the project's root.".into());
    }
    if let Err(error) = matchy_baker::refresh(Path::new(".")) {
        eprintln!("{error:#}");
    }
    let event_loop = EventLoop::new().map_err(|error| format!("Cannot open a window: {error}"))?;
    Log::set_log_info(false);
    let window = WindowAttributes::default()
        .with_title("Matchy Cat")
        .with_inner_size(LogicalSize::new(1280, 720));
    let mut player = matchy_cat::executor(event_loop, window);
    if cfg!(feature = "hot-reload") {
        player.add_dynamic_plugin_custom(ReloadingGame::load("game_for_desktop")?);
    } else {
        player.add_plugin(executor::game());
    }
    player.run();
    Ok(())
}

fn main() -> ExitCode {
    play()
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
