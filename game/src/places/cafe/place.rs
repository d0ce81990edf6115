//! The café's answers to the shell.

#[cfg(not(target_arch = "wasm32"))]
use super::check::check;
use super::{
    content::Content,
    messages::Menu,
    parts::read_parts,
    saves::Saves,
    scripts::{self, Cafe, CafeSpeaker},
    session::{CafePlace, Screen, Session},
};
use crate::{
    assets::{Loader, Task, load_atlas},
    fault::Fault,
    host::snapshot::Details,
    kit::{SceneCheck, Table},
    services::{Arrival, Arrived, CARE, Kind, Loading, Part, Place, Services, for_tools},
    ui::Offer,
};
use fyrox::scene::graph::Graph;
use matchy_cafe_rules::{BAKED_OPENING, BAKED_STORY, Line, Prompt, Speaker};
use serde_json::{Map, Value, json};
use std::{any::Any, path::PathBuf};

/// In seconds. A shorter wait passes without the host's sign.
const PATIENCE: f32 = 0.5;

pub const KIND: Kind = Kind {
    id: Saves::NAME,
    save_version: Saves::VERSION,
    register_scripts: scripts::register_scripts,
    register_property_editors: for_tools(scripts::register_property_editors),
    open: |_| Box::new(CafePlace::default()),
    // The web game has no Ink compiler.
    #[cfg(target_arch = "wasm32")]
    check: None,
    #[cfg(not(target_arch = "wasm32"))]
    check: Some(|loader, file, bytes| Box::pin(check(loader, file, bytes))),
};

async fn load(file: PathBuf, loader: Loader) -> Result<Arrived, Fault> {
    let atlas = load_atlas(&*loader.resources.resource_io()).await?;
    let first = |mut faults: Vec<Fault>| faults.swap_remove(0);
    let mut content = Content::load(&loader, BAKED_OPENING).await.map_err(first)?;
    let whole_story = loader.clone().read_story(BAKED_STORY);
    content.whole_story = Some(Task::start_on(&loader.resources.task_pool(), whole_story));
    let mut scene = loader.load_scene(&file).await?;
    Table::read_all(&mut scene.graph, &loader).await?;
    let examination = SceneCheck::new(&scene.graph, &file);
    content.parts = read_parts(&examination, &content, &atlas);
    examination.into_faults().into_iter().try_for_each(Err)?;
    let (playlist, ambience) = CafeSpeaker::playlist(&scene.graph);
    let sprites = content.looks.sprites().collect();
    Ok(Arrived { scene, file, atlas, sprites, playlist, ambience, content: Box::new(content) })
}

impl Place for CafePlace {
    fn load(
        &self,
        file: PathBuf,
        _: Arrival,
        loader: Loader,
        _: &Services,
    ) -> Loading<Result<Arrived, Fault>> {
        Box::pin(load(file, loader))
    }

    fn enter(&mut self, content: Box<dyn Any + Send>, _: Arrival, services: &mut Services) {
        let Ok(content) = content.downcast::<Content>() else { return };
        let saves = services.progress.read(&mut *services.host);
        let session = Session::new(*content, saves, services.launch.seed);
        self.0 = session.inspect_err(|fault| services.fail(fault)).ok();
    }

    fn leave(&mut self) {
        self.0 = None;
    }

    fn receive(&mut self, services: &mut Services) {
        if let Some(Err(fault)) = self.0.as_mut().map(Session::receive_story) {
            services.fail(&fault);
        }
    }

    fn is_loading(&self) -> bool {
        self.0.as_ref().is_some_and(|session| session.content.whole_story.is_some())
    }

    fn keeps_player_waiting(&self) -> bool {
        self.0.as_ref().is_some_and(|session| session.waited > PATIENCE)
    }

    /// There is nothing to go back to here, so it leads home.
    fn turn_back(&mut self, services: &mut Services) {
        if self.keeps_player_waiting() {
            services.travel.go_through(Some(CARE.into()));
        }
    }

    fn offer(&self, graph: &Graph, _: &Services) -> Option<Offer> {
        Some(Cafe::playing(graph)?.offer(graph, self.0.as_ref()?))
    }

    fn is_playable(&self, graph: &Graph) -> bool {
        Cafe::playing(graph).is_some()
    }

    fn snapshot(&self, graph: &Graph, services: &Services) -> Option<Details> {
        let session = Cafe::playing(graph).and(self.0.as_ref())?;
        let is_moving = matches!(session.screen(), Screen::Room | Screen::BeforeAnswers);
        let is_busy =
            (is_moving && session.menu.is_none()) || services.interface.keeps_player_waiting();
        let phase = if is_busy { "Interacting" } else { "Deciding" };
        Some(Details::Elsewhere(json!({ "phase": phase, KIND.id: snapshot(session) })))
    }
}

fn snapshot(session: &Session) -> Value {
    let (rules, tables) = (&session.rules, &session.content.tables);
    let screen = match (session.menu.map(|it| it.0), session.screen()) {
        (Some(Menu::Stories | Menu::Erase(_) | Menu::Replay), _) => "Menu",
        (Some(Menu::Journal(_)), _) => "Journal",
        (_, Screen::Room | Screen::Title | Screen::StoryEnd) => "Cafe",
        (_, Screen::Line | Screen::BeforeAnswers | Screen::Answers) => "Talk",
        (_, Screen::Counter) => "Counter",
        (_, Screen::DayEnd) => "DayEnd",
    };
    let (speaker, line) =
        match (rules.prompt(), session.line().filter(|_| session.screen().is_talk())) {
            (Prompt::Order(order), _) => (Some(order.visitor.as_str()), Some(&order.words)),
            (_, Some(Line { speaker: Speaker::Owner, text, .. })) => (Some("owner"), Some(text)),
            (_, line) => (line.and_then(Line::visitor), line.map(|it| &it.text)),
        };
    let closeness =
        tables.cast.visitors.iter().map(|it| (it.id.clone(), rules.hearts(&it.id).into()));
    json!({
        "day": session.day().0,
        "days": tables.days.len(),
        "screen": screen,
        "speaker": speaker,
        "line": line,
        "visitors": session.present(),
        "closeness": Map::from_iter(closeness),
        "recipes": {
            "known": Vec::from_iter(rules.book().into_iter().map(|it| &it.id)),
            "all": Vec::from_iter(tables.recipes.iter().map(|it| &it.id)),
        },
        "cup": rules.cup().ids(),
        "ending": rules.ending(),
    })
}
