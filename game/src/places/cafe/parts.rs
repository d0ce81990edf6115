//! Reading a café's scene, and refusing one that cannot be played.

use super::{
    content::{Content, Parts, StationPart, VisitorPart},
    scripts::{
        Cafe, CafeCat, CafeMeter, CafeScreens, CafeSpeaker, CafeVisitor, Cup, DrinkStation,
        Keepsake, Seat, WorkCup,
    },
};
use crate::{
    kit::{Anchor, DropArea, SceneCheck, SettingsPanel},
    prelude::*,
};
use matchy_atlas::Atlas;
use matchy_cafe_rules::{FOLDER, Tables};
use std::collections::BTreeMap;

/// Whatever is wrong is noted in `scene`.
pub fn read_parts(scene: &SceneCheck, content: &Content, atlas: &Atlas) -> Parts {
    let (graph, tables) = (scene.graph, &content.tables);
    content.looks.faults(tables, atlas).into_iter().for_each(|fault| scene.note(fault));
    scene.check_pictures(atlas);
    scene.only::<Cafe>();
    scene.only::<CafeScreens>();
    scene.only::<CafeSpeaker>();
    scene.only::<SettingsPanel>();
    for (node, cup) in nodes::scripts::<Cup>(graph) {
        scene.touchable(node, "Drink", *cup.drink);
    }
    let work_cup = scene.only::<WorkCup>().map(|(node, it)| {
        scene.link_to::<Anchor>(node, "Home", *it.home);
        (node, scene.link_to::<Cup>(node, "Cup", *it.cup))
    });
    let (work_cup, work_cup_area) = work_cup.unwrap_or_default();
    let sprite = |node| Some(nodes::picture(graph, node)?.sprite.to_string());
    let keepsakes = nodes::scripts::<Keepsake>(graph);
    let cats = nodes::scripts::<CafeCat>(graph);
    Parts {
        stations: read_stations(scene, tables),
        seats: read_seats(scene),
        visitors: read_visitors(scene, tables, atlas),
        keepsakes: keepsakes
            .filter_map(|(node, it)| Some((it.id.to_string(), sprite(node)?)))
            .collect(),
        tastes: nodes::scripts::<CafeMeter>(graph)
            .filter_map(|(node, it)| Some((node, it.shows.label()?)))
            .collect(),
        work_cup,
        work_cup_area,
        cats: cats
            .map(|(node, cat)| scene.touchable(node, "Touch Area", *cat.touch_area))
            .collect(),
    }
}

fn read_stations(scene: &SceneCheck, tables: &Tables) -> Vec<StationPart> {
    let mut stations: Vec<StationPart> = Vec::new();
    for (node, station) in nodes::scripts::<DrinkStation>(scene.graph) {
        let id = station.id.to_string();
        if id.is_empty() || stations.iter().any(|other| other.id == id) {
            scene.report(
                node,
                format!("its Id is {id:?}, but must be a name that no other station has"),
            );
        }
        let offers = Vec::from_iter(station.offers.iter().map(|it| it.to_string()));
        for unknown in offers.iter().filter(|it| tables.ingredient(it).is_none()) {
            let advice = format!("Pick another, or add it to {FOLDER}/ingredients.ron");
            scene.report(node, format!("it offers {unknown:?}, which is no ingredient. {advice}"));
        }
        stations.push(StationPart {
            node,
            id,
            offers,
            body: scene.touchable(node, "Body", *station.body).area,
            drop_area: scene.link_to::<DropArea>(node, "Drop Area", *station.drop_area),
            anchor: scene.link_to::<Anchor>(node, "Anchor", *station.anchor),
        });
    }
    // With no base there would be no drink to serve, and no way on.
    if !tables
        .stock(1)
        .iter()
        .any(|it| it.needs.is_none() && stations.iter().any(|at| at.offers.contains(&it.id)))
    {
        scene.report(
            Handle::NONE,
            "no station offers anything of the first day's stock. Add a DrinkStation",
        );
    }
    stations
}

fn read_seats(scene: &SceneCheck) -> Vec<Handle<Node>> {
    let mut seats = Vec::from_iter(nodes::scripts::<Seat>(scene.graph));
    seats.sort_by_key(|(_, seat)| *seat.order);
    if seats.is_empty() {
        scene.report(Handle::NONE, "no enabled node has a Seat script. Add one");
    }
    for &(node, seat) in &seats {
        scene.link_to::<Cup>(node, "Cup", *seat.cup);
        scene.link_to::<Anchor>(node, "Cup Anchor", *seat.cup_anchor);
    }
    seats.into_iter().map(|it| it.0).collect()
}

fn read_visitors(
    scene: &SceneCheck,
    tables: &Tables,
    atlas: &Atlas,
) -> BTreeMap<String, VisitorPart> {
    let read = |id: &String| {
        let what = format!("a CafeVisitor script whose Id is {id:?}");
        let (node, visitor) = scene.only_where::<CafeVisitor>(&what, |it| *it.id == *id)?;
        scene.check_sprite(node, &visitor.portrait, atlas);
        scene.check_clips(node, *visitor.animations, CafeVisitor::clips(&tables.cast));
        let (portrait, voice) = (visitor.portrait.to_string(), visitor.voice.to_string());
        Some((
            id.clone(),
            VisitorPart { portrait, voice, colour: *visitor.colour, hand: *visitor.hand },
        ))
    };
    tables.cast.visitors.iter().filter_map(|it| read(&it.id)).collect()
}
