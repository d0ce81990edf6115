//! What the editor's menu and the command line share: work on a project that needs no window.

mod clip_files;
mod extract;
mod painter;
pub mod strip;
pub mod tables;

pub use clip_files::ClipFiles;
pub use extract::extract_clips;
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
};
use matchy_atlas::ART_FOLDER;
use matchy_cat::{
    Fault, Game,
    check::Verdict,
    content::{Loader, ReadOnlyIo},
};
use matchy_rules::{
    Catalogue, Course, RoomSetup, SetupError,
    balance::{Survey, Tour, Trial},
};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

/// How many games each bot plays.
const GAMES: usize = 1000;
/// And for each of the many rows of a survey.
const SURVEY_GAMES: usize = 100;
/// And for each helper on each star level.
const TRIAL_GAMES: usize = 200;
/// And for each lesson and each day.
const TOUR_GAMES: usize = 30;

fn files_of(root: &Path) -> Arc<dyn ResourceIo> {
    let folder = root.to_owned();
    Arc::new(ReadOnlyIo(move |file: PathBuf| -> ResourceIoFuture<'static, _> {
        Box::pin(std::future::ready(fs::read(folder.join(file)).map_err(FileError::Io)))
    }))
}

/// An engine with no window. It reads a project as the web does, through its registry, and writes
/// nothing but the baked art and sounds, if they are out of date.
pub fn headless_engine(root: &Path, game: Game) -> Result<(Engine, Loader), Fault> {
    // The café's own check reports a mistake in its story, which is no fault of any other scene.
    if let Some(error) =
        matchy_baker::refresh(root).err().filter(|it| !matchy_baker::is_story_mistake(it))
    {
        return Err(Fault::new(ART_FOLDER, format!("{error:#}")));
    }
    let io = files_of(root);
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

/// Checks a room's file, or `bytes` in its place.
pub fn check(root: &Path, room: &Path, bytes: Option<Vec<u8>>) -> Verdict {
    match headless_engine(root, Game::default()) {
        Ok((_engine, loader)) => {
            let verdict = block_on(loader.check_room(room, bytes));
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

/// Has bots play a checked room, if it has a rack for loadouts.
pub fn play<T>(
    verdict: &Verdict,
    bots: impl FnOnce(RoomSetup, &Catalogue) -> Result<T, SetupError>,
) -> Option<T> {
    let (setup, &(ref catalogue, rack)) =
        verdict.setup.as_ref().zip(verdict.whole_game.as_ref())?;
    (rack > 0).then(|| bots(RoomSetup { setup, rack }, catalogue).ok())?
}

/// Every need and full loadout of a checked room, with no toys.
pub fn survey(verdict: &Verdict) -> Option<Survey> {
    short_survey(verdict, SURVEY_GAMES)
}

/// [`survey`], with only so many games for each row.
pub fn short_survey(verdict: &Verdict, games: usize) -> Option<Survey> {
    play(verdict, |room, catalogue| Survey::of(room, catalogue, games))
}

/// Each helper cat on each star level of a checked room, with no toys.
pub fn trial(verdict: &Verdict) -> Option<Trial> {
    play(verdict, |room, catalogue| Trial::of(room, catalogue, TRIAL_GAMES))
}

/// The tables of a checked room on its project's course: the survey, the trial, and if `with_days`
/// the lessons and the days.
pub fn tables_of_play(verdict: &Verdict, course: &Course, with_days: bool) -> Vec<String> {
    let survey = play(verdict, |room, tables| Survey::on(room, tables, course, SURVEY_GAMES));
    let trial = play(verdict, |room, tables| Trial::on(room, tables, course, TRIAL_GAMES));
    let tour =
        with_days.then(|| play(verdict, |room, tables| Tour::of(room, tables, course, TOUR_GAMES)));
    let tour = tour.flatten().filter(|tour| !tour.rows.is_empty()).map(|it| it.to_string());
    [survey.map(|it| it.to_string()), trial.map(|it| it.to_string()), tour]
        .into_iter()
        .flatten()
        .collect()
}

/// The bots' reports on a new player's challenge in a checked room, or the faults that keep them from playing it.
pub fn balance(verdict: Verdict) -> Result<Vec<String>, Vec<Fault>> {
    let reports =
        verdict.setup.and_then(|setup| matchy_rules::balance::simulate(&setup, GAMES).ok());
    Ok(reports.ok_or(verdict.faults)?.iter().map(ToString::to_string).collect())
}
