//! FyroxEd with Matchy Cat's scripts and the level artist's tools.

mod additions;
mod dialogs;
mod echo_filter;
mod inspector;
mod jobs;
mod menu;
mod open_room;
mod pickers;
mod report;
mod settings;
mod viewport;
mod whole_prefabs;
mod widgets;

use clap::Parser;
use fyrox::event_loop::EventLoop;
use fyroxed_base::{Editor, StartupData};
use matchy_cat::content::ROOMS;
use std::{
    error::Error,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Edits Matchy Cat's rooms. Run it from the folder that holds `data`.
#[derive(Parser)]
struct Options {
    /// The scenes to open, instead of the game's first room.
    scenes: Vec<PathBuf>,
}

/// The editor works in the project's root, as the engine requires.
fn project() -> &'static Path {
    Path::new(".")
}

fn edit(Options { mut scenes }: Options) -> Result<(), Box<dyn Error>> {
    if !project().join("data").is_dir() {
        return Err("There is no data folder here. Run the editor from the project's root.".into());
    }
    if scenes.is_empty() {
        let rooms: Vec<PathBuf> = room_tools::tables::read(project(), ROOMS)
            .inspect_err(|fault| eprintln!("{fault}"))
            .unwrap_or_default();
        scenes.extend(rooms.into_iter().next());
    }
    let event_loop = EventLoop::new().map_err(|error| format!("Cannot open a window: {error}"))?;
    let startup =
        StartupData { working_directory: std::env::current_dir()?, scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings::suit_project());
    // Before the game's own editors, which a reload of the code takes out again.
    let pickers = pickers::Pickers::register(&editor.property_editors);
    #[cfg(feature = "hot-reload")]
    editor.add_dynamic_plugin_custom(matchy_hot_reload::ReloadingGame::load("game_for_editor")?)?;
    #[cfg(not(feature = "hot-reload"))]
    editor.add_game_plugin(matchy_cat::Game::default());
    editor.plugins.0.insert(0, Some(Box::new(echo_filter::EchoFilter::default())));
    editor.add_editor_plugin(pickers);
    editor.add_editor_plugin(inspector::PlainInspector::default());
    editor.add_editor_plugin(whole_prefabs::WholePrefabs);
    editor.add_editor_plugin(viewport::RoomCamera::default());
    editor.add_editor_plugin(viewport::Viewport::new());
    editor.add_editor_plugin(additions::DraggedPrefab::default());
    editor.add_editor_plugin(menu::RoomMenu::default());
    editor.run(event_loop);
    Ok(())
}

fn main() -> ExitCode {
    edit(Options::parse())
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
