//! Reading a roster from a scene.

use super::{Inspection, Roster, StationEntry, Touchable};
use crate::{
    Fault,
    content::{GENERATORS, LOOKS, TUNING, Tables},
    kit::nodes,
    scripts::{
        Board, CareStation, Cat, CatAnchor, Control, DropArea, Effects, Ending, GeneratorCard,
        Guide, Meter, MeterKind, Room,
    },
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use matchy_rules::{
    BoardSize, Colour, ColourAmount, Generator, NeedLevel, Setup, SetupError, Subject, Willingness,
};
use matchy_sprites::plane;
use std::{cmp::Reverse, collections::BTreeMap, path::Path};
use strum::VariantArray;

impl Roster {
    /// Finds every script by its type. A room that cannot be played gets at least one fault.
    pub fn read(graph: &Graph, file: &Path, tables: &Tables) -> Result<Self, Vec<Fault>> {
        let room = Inspection::new(graph, file);
        let roster = Self::gather(&room, tables);
        let faults = room.into_faults();
        roster.filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// Asks every question that it can before it gives up for want of a script.
    fn gather(room: &Inspection, tables: &Tables) -> Option<Self> {
        room.check_pictures(tables);
        let (script, board, cat, ending) =
            (room.only::<Room>(), room.only::<Board>(), room.only::<Cat>(), room.only::<Ending>());
        let (effects, guide) = (room.only::<Effects>(), room.only::<Guide>());
        let (meters, (cards, generators), stations) =
            (read_meters(room), read_cards(room, tables), read_stations(room));
        let ((board_node, board), (cat_node, cat), (ending_node, ending), (effects_node, effects)) =
            (board?, cat?, ending?, effects?);
        room.link_to::<CatAnchor>(cat_node, "Home", *cat.home);
        for sprite in [&effects.sparkle, &effects.ring, &effects.star, &effects.confetti] {
            room.check_sprite(effects_node, sprite, tables);
        }
        // A missing meter has been reported: a roomy stand-in keeps it from causing more faults.
        let capacity = |kind| {
            meters
                .get(&kind)
                .and_then(|&node| nodes::script::<Meter>(room.graph, node))
                .map_or(999, |meter| *meter.capacity)
        };
        let board_size = BoardSize::new(*board.rows as usize, *board.columns as usize);
        let setup = Setup {
            board_size: board_size
                .map_err(|error| {
                    room.report(board_node, format!("{error}. Change its Rows or Columns"))
                })
                .ok()?,
            caps: Colour::all()
                .map(|colour| (colour, ColourAmount(capacity(colour.into()))))
                .collect(),
            max_willingness: Willingness(capacity(MeterKind::Willingness)),
            need: (*script?.1.need).into(),
            full_need: NeedLevel(capacity(MeterKind::Need)),
            generators,
            stations: nodes::scripts::<CareStation>(room.graph)
                .map(|(_, station)| station.definition())
                .collect(),
            tuning: tables.tuning.clone(),
        };
        let roster = Self {
            setup,
            board: room.touchable(board_node, "Cells", *board.cells),
            cat: room.touchable(cat_node, "Touch Area", *cat.touch_area),
            ending: room.touchable(ending_node, "Panel", *ending.panel),
            effects: effects_node,
            guide: guide?.0,
            controls: read_controls(room),
            cards,
            stations,
            meters,
        };
        roster.setup.faults().into_iter().for_each(|error| roster.blame(room, error));
        if tables.looks.need_icon(roster.setup.need).is_none() {
            room.note(
                Fault::new(LOOKS, format!("{} is missing. Give it an icon", roster.setup.need))
                    .at("needs"),
            );
        }
        roster.check_clips(room, cat);
        Some(roster)
    }

    fn check_clips(&self, room: &Inspection, cat: &Cat) {
        for cause in
            cat.own_clips().filter_map(|clip| room.clip_problem(*cat.animations, clip, false))
        {
            room.report(self.cat.node, cause);
        }
        if let Err(error) = Subject::Room.pool("endings", &cat.ending_pool()) {
            room.report(self.cat.node, error);
        }
        let generators = self.setup.generators.iter().map(|generator| {
            (Subject::Generator(generator.id.clone()), &generator.reactions, true)
        });
        let stations = self.setup.stations.iter().enumerate().flat_map(|(index, station)| {
            [
                (Subject::Station(index), &station.refusals, false),
                (Subject::Station(index), &station.successes, true),
            ]
        });
        for (subject, pool, needs_marker) in generators.chain(stations) {
            for cause in pool.iter().filter_map(|reaction| {
                room.clip_problem(*cat.animations, &reaction.clip, needs_marker)
            }) {
                self.blame(room, SetupError { subject: subject.clone(), cause });
            }
        }
    }

    /// Names the file and the place that a setup's error comes from.
    fn blame(&self, room: &Inspection, error: SetupError) {
        match &error.subject {
            Subject::Room | Subject::OpeningBoard => room.report(Handle::NONE, error),
            Subject::Tuning => room.note(Fault::new(TUNING, error)),
            Subject::Generator(id) => {
                let node = self.card(id).map_or(Handle::NONE, |card| card.node);
                room.note(Fault {
                    node,
                    ..Fault::new(GENERATORS, &error).at(format!("generator {id:?}"))
                });
            }
            &Subject::Station(index) => room.report(self.stations[index].node, error),
            &Subject::ColourMeter(colour) => room.report(self.meter(colour.into()), error),
            Subject::WillingnessMeter => room.report(self.meter(MeterKind::Willingness), error),
            Subject::NeedMeter => room.report(self.meter(MeterKind::Need), error),
        }
    }
}

fn read_meters(room: &Inspection) -> BTreeMap<MeterKind, Handle<Node>> {
    let meter = |&kind: &MeterKind| {
        let what = format!("a Meter script that shows {}", kind.as_ref());
        let (node, meter) = room.only_where::<Meter>(&what, |meter| *meter.shows == kind)?;
        if nodes::children(room.graph, *meter.segments).is_empty() {
            room.report(
                node,
                "its Segments has no icons. In the Inspector, pick a node with at least one child",
            );
        }
        Some((kind, node))
    };
    MeterKind::VARIANTS.iter().filter_map(meter).collect()
}

fn read_cards(room: &Inspection, tables: &Tables) -> (Vec<Touchable>, Vec<Generator>) {
    let card = |(node, card): (_, &GeneratorCard)| {
        let id: &str = &card.generator;
        let Some(generator) = tables.generators.iter().find(|generator| generator.id == id) else {
            room.report(
                node,
                format!("{GENERATORS} has no generator {id:?}. Pick one that it has"),
            );
            return None;
        };
        Some((room.touchable(node, "Touch Area", *card.touch_area), generator.clone()))
    };
    nodes::scripts(room.graph).filter_map(card).collect()
}

fn read_controls(room: &Inspection) -> Vec<Touchable> {
    let controls = nodes::scripts::<Control>(room.graph);
    let mut controls: Vec<_> = controls.map(|(node, _)| Touchable { node, area: node }).collect();
    // A control covers the one that it stands on.
    controls.sort_by_key(|control| Reverse(plane::ancestry(room.graph, control.node).count()));
    controls
}

fn read_stations(room: &Inspection) -> Vec<StationEntry> {
    let station = |(node, station): (_, &CareStation)| StationEntry {
        id: station.id.to_string(),
        node,
        drop_area: room.link_to::<DropArea>(node, "Drop Area", *station.drop_area),
        anchor: room.link_to::<CatAnchor>(node, "Anchor", *station.anchor),
        body: if station.body.is_some() { *station.body } else { node },
    };
    nodes::scripts(room.graph).map(station).collect()
}
