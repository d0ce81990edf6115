//! Check Room for the café: its story, its scene, and its sheets in every language.

use super::{
    content::{Content, fault_of},
    messages::{Chapter, Menu, Request},
    parts::read_parts,
    saves::Saves,
    scripts::{CafeCat, CafeMeter, CafeScreens, CafeSpeaker, DrinkStation, Illustration, Keepsake},
    session::{Screen, Session},
    sheets::{self, Pins, View},
};
use crate::{
    assets::{Loader, load_atlas},
    audio::Playlist,
    fault::Fault,
    kit::{
        SHARED_SHEETS, SceneCheck, Table, check_shared_sheets,
        reach::{Part, check_layouts},
        wiring,
    },
    prelude::*,
    services::Part as _,
    ui::{SheetCheck, Sketches},
};
use matchy_cafe_rules::{BAKED_STORY, Command, FOLDER, Files, MAIN_STORY, includes};
use std::path::PathBuf;

/// For the bot that looks for dead ends, while the artist waits.
const ROUTES: u64 = 12;
/// Far more than one way through the story takes.
const MOST_STEPS: usize = 50_000;

/// Returns the story's sources, if they have no mistake.
async fn check_story(loader: &Loader) -> Result<Files, Vec<Fault>> {
    let mut files = loader.read_cafe_tables().await.map_err(|it| vec![it])?;
    let mut pending = vec![MAIN_STORY.to_owned()];
    while let Some(name) = pending.pop() {
        // The compiler says where a missing file is included.
        if let (false, Ok(ink)) = (files.contains_key(&name), loader.read_cafe_file(&name).await) {
            pending.extend(includes(&ink));
            files.insert(name, ink);
        }
    }
    let checked = matchy_cafe_rules::check(&files, ROUTES);
    checked.map(|()| files).map_err(|problems| problems.into_iter().map(fault_of).collect())
}

pub async fn check(loader: Loader, file: PathBuf, bytes: Vec<u8>) -> Result<Vec<Fault>, Fault> {
    let io = loader.resources.resource_io();
    let read =
        async { Ok((check_story(&loader).await?, Content::load(&loader, BAKED_STORY).await?)) };
    let (sources, mut content) = match read.await {
        Ok(read) => read,
        Err(faults) => return Ok(faults),
    };
    let (atlas, places) = (load_atlas(&*io).await?, loader.load_places().await?);
    let mut graph = loader.scene_from(&file, &bytes).await?.graph;
    Table::read_all(&mut graph, &loader).await?;
    let scene = SceneCheck::new(&graph, &file);
    content.parts = read_parts(&scene, &content, &atlas);
    check_completeness(&scene, &content);
    wiring::check_shown(&scene, |station: &DrinkStation| *station.body);
    let (mut faults, parts) =
        (wiring::check_place(scene, &bytes, Saves::NAME, &places), &content.parts);
    let drop_areas = Vec::from_iter(parts.stations.iter().map(|it| it.drop_area));
    faults.extend(check_layouts(&mut graph, &file, &drop_areas, |graph| {
        let stations = parts.stations.iter().map(|it| Part::touched(graph, it.node, it.body));
        let meters =
            nodes::scripts::<CafeMeter>(graph).map(|(node, it)| Part::seen(graph, node, *it.body));
        let points = parts.seats.iter().copied().chain(parts.stations.iter().map(|it| it.anchor));
        stations.chain(meters).chain(points.map(|it| Part::seen(graph, it, it))).collect()
    }));

    let (playlist, ambience) = CafeSpeaker::playlist(&graph);
    let loops = ambience
        .into_iter()
        .chain(CafeSpeaker::tunes(&graph))
        .map(|it| Playlist { music: Some(it), ..Playlist::default() });
    for playlist in loops.chain([playlist]) {
        faults.extend(playlist.load(io.clone()).await.1);
    }

    let names = [&SHARED_SHEETS[..], &sheets::FILES].concat();
    let mut pages = SheetCheck::new(&loader, Saves::NAME, &names, &Sketches::new(), &atlas).await;
    check_shared_sheets(&mut pages);
    for (name, bytes) in &sources {
        let text = matchy_rules::table::text(bytes).unwrap_or_default();
        pages.check_letters(&format!("{FOLDER}/{name}"), &text);
    }
    if let Some((_, screens)) = nodes::scripts::<CafeScreens>(&graph).next() {
        let session = Session::new(content, Saves::default(), 1)?;
        check_sheets(&mut pages, session, &graph, &screens.pins(&graph));
    }
    Ok([faults, pages.into_faults()].concat())
}

/// Plays the story through by its first answers, and fills in each sheet as it comes up. The talk box
/// is the same for every line, whose lengths the story's own check has seen to.
fn check_sheets(pages: &mut SheetCheck, mut session: Session, graph: &Graph, pins: &Pins) {
    let (stations, mut seen) = (session.content.parts.stations.clone(), Vec::new());
    let journal = Chapter::ALL.map(Menu::Journal);
    let menus =
        [&journal[..], &[Menu::Stories, Menu::Erase(0), Menu::Replay, Menu::Book, Menu::Log]]
            .concat();
    let fill = |pages: &mut SheetCheck, session: &Session, menus: &[Menu]| {
        let view = View { session, graph, pins };
        pages.fill(sheets::BAR, |sheet| view.fill_bar(sheet));
        view.panel().into_iter().for_each(|file| pages.fill(file, |sheet| view.fill_panel(sheet)));
        for &menu in menus {
            pages.fill(sheets::file_of(menu), |sheet| view.fill_menu(sheet, (menu, 0)));
        }
    };
    for _ in 0..MOST_STEPS {
        session.update(false, 1.0);
        let (screen, is_last_day) =
            (session.screen(), session.day().0 == session.content.tables.days.len());
        // The last day has the fullest shelves.
        let is_new = is_last_day && !seen.contains(&screen);
        seen.extend(is_new.then_some(screen));
        if is_new || screen == Screen::DayEnd {
            fill(pages, &session, (screen == Screen::DayEnd).then_some(Menu::DayEnd).as_slice());
        }
        let request = match screen {
            Screen::StoryEnd => return fill(pages, &session, &menus),
            Screen::Answers => Request::Rules(Command::Answer(0)),
            Screen::Counter => {
                for station in stations.iter().filter(|_| is_new) {
                    session.obey(&Request::UseStation(station.node));
                    fill(pages, &session, &[]);
                }
                let first = session.rules.stock().first().map(|it| it.id.clone());
                session.obey(&Request::Rules(Command::Add(first.unwrap_or_default())));
                Request::Rules(Command::Serve)
            }
            _ => Request::GoOn,
        };
        session.obey(&request);
    }
}

/// What the game can be played without, but the story counts on.
fn check_completeness(scene: &SceneCheck, content: &Content) {
    let (graph, tables, parts) = (scene.graph, &content.tables, &content.parts);
    for ingredient in tables.stock(tables.days.len()) {
        if parts.stations.iter().all(|station| !station.offers.contains(&ingredient.id)) {
            let cause = format!("no station offers {:?}, which orders may need", ingredient.id);
            scene.report(Handle::NONE, format!("{cause}. Add it to a station's Offers"));
        }
    }
    let keepsakes = nodes::scripts::<Keepsake>(graph).map(|(node, it)| (node, &*it.id));
    check_ids(scene, "Keepsake", keepsakes.collect(), tables.cast.keepsakes.keys().collect());
    let pictures = nodes::scripts::<Illustration>(graph).map(|(node, it)| (node, &*it.id));
    check_ids(scene, "Illustration", pictures.collect(), tables.cast.pictures.iter().collect());
    for (node, cat) in nodes::scripts::<CafeCat>(graph) {
        scene.check_clips(node, *cat.animations, cat.clips().map(|it| it.to_string()));
    }
}

/// Whether the scripts of one kind have just the ids that the cast lists.
fn check_ids(
    scene: &SceneCheck,
    script: &str,
    used: Vec<(Handle<Node>, &String)>,
    listed: Vec<&String>,
) {
    for id in listed.iter().filter(|&id| used.iter().all(|it| it.1 != *id)) {
        scene.report(
            Handle::NONE,
            format!("no picture has the {script} script for {id:?}. Add one"),
        );
    }
    for (node, id) in used.into_iter().filter(|it| !listed.contains(&it.1)) {
        let kind = script.to_lowercase();
        scene.report(node, format!("its Id is {id:?}, which is no {kind} of {FOLDER}/cast.ron"));
    }
}
