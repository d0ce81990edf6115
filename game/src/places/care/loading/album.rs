//! A still of every reaction, posed from the rig as a room loads, so that a new clip needs no art.

use crate::{
    nodes,
    places::care::{
        Rehearsal,
        content::{Chapter, Content, Still},
        scripts::Cat,
        tables::Occasion,
    },
};
use fyrox::scene::graph::Graph;
use matchy_rules::Reaction;
use matchy_sprites::{flatten_branches, plane::Placement};
use std::collections::BTreeSet;

/// How far through a clip its still is taken.
const MOMENT: f32 = 0.55;

pub fn chapters(graph: &mut Graph, content: &Content) -> Vec<Chapter> {
    let (parts, looks, catalogue) = (&content.parts, &content.looks, &content.catalogue);
    let clips = |pool: &[Reaction]| Vec::from_iter(pool.iter().map(|it| it.clip.clone()));
    let generators = parts.offered(catalogue).map(|it| (it.icon.clone(), clips(&it.reactions)));
    let stations = parts.setup.stations.iter().map(|station| {
        let icon = looks.need_icon(station.need).unwrap_or_default().to_owned();
        (icon, [clips(&station.successes), clips(&station.refusals)].concat())
    });
    let tricks = catalogue.mischief.tricks.iter().map(|trick| trick.clip.clone()).collect();
    let endings = nodes::script::<Cat>(graph, parts.cat.node).map(Cat::ending_pool);
    let finales = content.board_looks.show(Occasion::Finale).clips.clone();
    let others = [
        (looks.mischief.clone(), tricks),
        (looks.ending.clone(), [clips(&endings.unwrap_or_default()), finales].concat()),
    ];
    // A clip that several pools share belongs to the first.
    let mut listed = BTreeSet::new();
    let mut still = |clip: String| {
        listed.insert(clip.clone()).then_some(())?;
        let mut rehearsal = Rehearsal::start(graph, content, &clip)?;
        rehearsal.pose(graph, rehearsal.seconds * MOMENT);
        rehearsal.pose(graph, 0.0);
        let seat = Placement::of(graph, parts.cat.node);
        let mut quads = flatten_branches(graph, &content.atlas, &rehearsal.cast);
        rehearsal.finish(graph);
        for corner in quads.iter_mut().flat_map(|quad| &mut quad.corners) {
            *corner = seat.undo(*corner)?;
        }
        Some(Still { clip, quads: quads.into() })
    };
    let chapter = |(icon, clips): (String, Vec<String>)| Chapter {
        icon,
        stills: clips.into_iter().filter_map(&mut still).collect(),
    };
    generators.chain(stations).chain(others).map(chapter).collect()
}
