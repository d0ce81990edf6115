//! What the editor's menu and the command line share: work on a project that needs no window.

mod bots;
mod clip_files;
mod event_loop;
mod extract;
pub mod forms;
mod glimpse;
mod painter;
pub mod strip;
pub mod tables;

pub use bots::{Findings, balance, play, short_survey, simulate, survey, tables_of_play, trial};
pub use clip_files::ClipFiles;
pub use event_loop::{EventLoop, FRAME};
pub use extract::extract_clips;
pub use glimpse::{Glimpse, Moment, glimpse};
pub use painter::Painter;

use fyrox::{
    asset::{
        io::{ResourceIo, ResourceIoFuture},
        manager::ResourceManager,
        registry::{RegistryContainer, RegistryContainerExt, ResourceRegistry},
    },
    core::{futures::executor::block_on, io::FileError, task::TaskPool},
    engine::{Engine, EngineInitParams, SerializationContext},
    gui::constructor::new_widget_constructor_container,
    scene::Scene,
};
use matchy_atlas::ART_FOLDER;
use matchy_cat::{
    Fault, Game,
    check::Verdict,
    content::{Loader, ReadOnlyIo},
};
use matchy_rules::Course;
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

pub const ROOM_FOLDER: &str = "data/rooms";

/// A file, and the unsaved bytes that stand in for it.
type Draft = (PathBuf, Vec<u8>);

fn files_of(root: &Path, draft: Option<Draft>) -> Arc<dyn ResourceIo> {
    let folder = root.to_owned();
    Arc::new(ReadOnlyIo(move |file: PathBuf| -> ResourceIoFuture<'static, _> {
        let draft = draft.as_ref().filter(|it| it.0 == file).map(|it| Ok(it.1.clone()));
        let bytes = draft.unwrap_or_else(|| fs::read(folder.join(file)));
        Box::pin(std::future::ready(bytes.map_err(FileError::Io)))
    }))
}

/// An engine with no window. It reads a project as the web does, through its registry, and writes
/// nothing but the baked art and sounds, if they are out of date.
pub fn headless_engine(root: &Path, game: Game) -> Result<(Engine, Loader), Fault> {
    engine_reading(root, game, None)
}

fn engine_reading(
    root: &Path,
    game: Game,
    draft: Option<Draft>,
) -> Result<(Engine, Loader), Fault> {
    // The checks report those, and all that is good has been baked.
    if let Some(error) =
        matchy_baker::refresh(root).err().filter(|it| !matchy_baker::is_mistake(it))
    {
        return Err(Fault::new(ART_FOLDER, format!("{error:#}")));
    }
    let io = files_of(root, draft);
    let task_pool = Arc::new(TaskPool::new());
    let loader = Loader {
        resources: ResourceManager::new(io.clone(), task_pool.clone()),
        constructors: Arc::new(SerializationContext::new()),
        dyn_types: Default::default(),
    };
    let mut engine = Engine::new(EngineInitParams {
        graphics_context_params: Default::default(),
        resource_manager: loader.resources.clone(),
        serialization_context: loader.constructors.clone(),
        dyn_type_constructors: loader.dyn_types.clone(),
        widget_constructors: Arc::new(new_widget_constructor_container()),
        task_pool,
    })
    .map_err(|error| Fault::new(root, error))?;
    engine.add_plugin(game);
    // A missing registry is reported by the first scene that is loaded.
    let listed =
        block_on(RegistryContainer::load_from_file(ResourceRegistry::DEFAULT_PATH.as_ref(), &*io));
    let registry = loader.resources.state().resource_registry.clone();
    registry.lock().modify().set_container(listed.unwrap_or_default());
    registry.lock().status_flag().mark_as_loaded();
    Ok((engine, loader))
}

/// Lets an engine's resources and threads go when it is dropped. Its loaders and its resource manager
/// hold each other, so otherwise they stay. It can load nothing afterwards.
pub fn shut_down(resources: &ResourceManager) {
    let loaders = resources.state().loaders.clone();
    *loaders.lock() = Default::default();
}

/// Checks a room's file, or `bytes` in its place, and the art folder.
pub fn check(root: &Path, room: &Path, bytes: Option<Vec<u8>>) -> Verdict {
    match headless_engine(root, Game::default()) {
        Ok((_engine, loader)) => {
            let mut verdict = block_on(loader.check_room(room, bytes));
            let mistakes = matchy_baker::remarks(root).into_iter().filter(|it| it.is_mistake);
            verdict.faults.splice(..0, mistakes.map(|it| Fault::new(it.file, it.cause)));
            shut_down(&loader.resources);
            verdict
        }
        Err(fault) => fault.into(),
    }
}

/// The id and the scene of each place other than the cat's.
pub fn other_places(root: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let (_engine, loader) = headless_engine(root, Game::default())?;
    block_on(loader.other_places())
}

/// The lessons, the days' plans and the home's table of a project.
pub fn course(root: &Path) -> Result<Course, Fault> {
    let (_engine, loader) = headless_engine(root, Game::default())?;
    let course = block_on(loader.load_course());
    shut_down(&loader.resources);
    course
}

/// What there is to say of files in the art folder that stop nothing, such as one that is not used.
pub fn art_notes(root: &Path) -> Vec<String> {
    let notes = matchy_baker::remarks(root).into_iter().filter(|remark| !remark.is_mistake);
    notes.map(|note| format!("note: {note}")).collect()
}

/// A scene or a prefab, as it was last saved.
pub fn saved_scene(root: &Path, file: &Path) -> Result<Scene, Fault> {
    let (_engine, loader) = headless_engine(root, Game::default())?;
    let scene = block_on(loader.load_scene(file));
    shut_down(&loader.resources);
    scene
}
