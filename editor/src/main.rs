//! FyroxEd with Matchy Cat's scripts and sprites.

mod camera;
mod pictures;

use clap::Parser;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use matchy_cat::{Game, content::FIRST_ROOM};
use std::{
    error::Error,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Edits Matchy Cat's rooms. Run it from the folder that holds `data`.
#[derive(Parser)]
struct Options {
    /// The scenes to open.
    #[arg(default_value = FIRST_ROOM)]
    scenes: Vec<PathBuf>,
}

fn edit(Options { scenes }: Options) -> Result<(), Box<dyn Error>> {
    if !Path::new("data").is_dir() {
        return Err("There is no data folder here. Run the editor from the project's root.".into());
    }
    let event_loop = EventLoop::new().map_err(|error| format!("Cannot open a window: {error}"))?;
    let pictures = pictures::PicturePreview::load()?;
    let mut editor = Editor::new(Some(StartupData {
        working_directory: std::env::current_dir()?,
        scenes,
        named_objects: false,
    }));
    editor.add_game_plugin(Game::default());
    editor.add_editor_plugin(pictures);
    editor.add_editor_plugin(camera::RoomCamera::default());
    editor.run(event_loop);
    Ok(())
}

fn main() -> ExitCode {
    match edit(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}
