//! FyroxEd with Matchy Cat's scripts and the level artist's tools.

mod additions;
mod board_brush;
mod clip_keeper;
mod create_picture;
mod dialogs;
mod echo_filter;
mod held_keys;
mod hot_keys;
mod inspector;
mod jobs;
mod layout_report;
mod menu;
mod open_room;
mod pickers;
mod prefab_parts;
mod prefab_reload;
mod report;
mod script_label;
mod settings;
mod short_lists;
mod stance;
mod thumbnails;
mod viewport;
mod whole_prefabs;
mod widgets;

use clap::Parser;
use fyrox::{core::log::Log, event_loop::EventLoop};
use fyroxed_base::{Editor, StartupData};
use matchy_cat::content::ROOMS;
use matchy_hot_reload::ReloadingGame;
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
    /// Keeps this file up to date with where each widget and node is on screen, for tests.
    #[arg(long, value_name = "FILE")]
    inspect: Option<PathBuf>,
}

/// The editor works in the project's root, as the engine requires.
fn project() -> &'static Path {
    Path::new(".")
}

fn edit(Options { mut scenes, inspect }: Options) -> Result<(), Box<dyn Error>> {
    if !project().join("data").is_dir() {
        return Err("There is no data folder here. Run the editor from the project's root.".into());
    }
    if scenes.is_empty() {
        let rooms: Vec<PathBuf> = room_tools::tables::read(project(), ROOMS)
            .inspect_err(|fault| eprintln!("{fault}"))
            .unwrap_or_default();
        scenes.extend(rooms.into_iter().next());
    }
    if let Err(error) = matchy_baker::refresh(project()) {
        Log::err(format!("{error:#}"));
    }
    let event_loop = EventLoop::new().map_err(|error| format!("Cannot open a window: {error}"))?;
    let startup =
        StartupData { working_directory: std::env::current_dir()?, scenes, named_objects: false };
    let mut editor = Editor::new_with_settings(Some(startup), settings::suit_project());
    // Before the game's own editors, which a reload of the code takes out again.
    let pickers = pickers::Pickers::register(&editor.property_editors);
    if cfg!(feature = "hot-reload") {
        editor.add_dynamic_plugin_custom(ReloadingGame::load("game_for_editor")?)?;
    } else {
        editor.add_game_plugin(matchy_cat::Game::default());
    }
    editor.plugins.0.insert(0, Some(Box::new(echo_filter::EchoFilter::default())));
    editor.plugins.0.insert(0, Some(Box::new(script_label::ScriptLabel::default())));
    editor.add_editor_plugin(pickers);
    editor.add_editor_plugin(held_keys::HeldKeys::default());
    editor.add_editor_plugin(hot_keys::HotKeys::default());
    editor.add_editor_plugin(create_picture::CreatePicture::default());
    editor.add_editor_plugin(prefab_parts::PrefabParts::default());
    editor.add_editor_plugin(clip_keeper::ClipKeeper::register(&editor));
    editor.add_editor_plugin(prefab_reload::PrefabReload::register(&editor));
    editor.add_editor_plugin(inspector::PlainInspector::default());
    editor.add_editor_plugin(whole_prefabs::WholePrefabs);
    editor.add_editor_plugin(short_lists::ShortLists);
    editor.add_editor_plugin(viewport::RoomCamera::default());
    editor.add_editor_plugin(viewport::Viewport::new());
    editor.add_editor_plugin(viewport::Outlines::default());
    editor.add_editor_plugin(thumbnails::Thumbnails::default());
    editor.add_editor_plugin(additions::DraggedPrefab::default());
    editor.add_editor_plugin(menu::RoomMenu::default());
    if let Some(file) = inspect {
        editor.add_editor_plugin(layout_report::LayoutReport::new(file));
    }
    editor.run(event_loop);
    Ok(())
}

fn main() -> ExitCode {
    edit(Options::parse())
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
