//! Who is who in a room, and the setup that its nodes and the tables add up to.

mod inspection;

use crate::{
    Fault,
    content::{GENERATORS, LOOKS, TUNING, Tables},
    kit::nodes,
    scripts::{
        Board, CareStation, Cat, CatAnchor, DropArea, Effects, Ending, GeneratorCard, Guide, Meter,
        MeterKind, Room,
    },
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use inspection::Inspection;
use matchy_rules::{
    BoardSize, Colour, ColourAmount, Generator, NeedLevel, Setup, SetupError, Subject, Willingness,
};
use std::{collections::BTreeMap, path::Path};
use strum::VariantArray;

/// A script's node, and the picture that takes presses for it.
#[derive(Clone, Copy, Debug)]
pub struct Touchable {
    pub node: Handle<Node>,
    pub area: Handle<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StationEntry {
    pub id: String,
    pub node: Handle<Node>,
    pub drop_area: Handle<Node>,
    pub anchor: Handle<Node>,
    pub body: Handle<Node>,
}

#[derive(Clone, Debug)]
pub struct Roster {
    pub setup: Setup,
    pub board: Touchable,
    pub cat: Touchable,
    pub ending: Touchable,
    pub effects: Handle<Node>,
    pub guide: Handle<Node>,
    /// In the order of `setup.generators`.
    pub cards: Vec<Touchable>,
    pub stations: Vec<StationEntry>,
    meters: BTreeMap<MeterKind, Handle<Node>>,
}

impl Roster {
    /// Finds every script by its type, and refuses a room that cannot be played.
    pub fn read(graph: &Graph, file: &Path, tables: &Tables) -> Result<Self, Fault> {
        let room = Inspection { graph, file };
        room.check_pictures(tables)?;
        let (_, Room { need, .. }) = room.only::<Room>()?;
        let (board_node, board) = room.only::<Board>()?;
        let (cat_node, cat) = room.only::<Cat>()?;
        let (ending_node, ending) = room.only::<Ending>()?;
        room.link_to::<CatAnchor>(cat_node, "Home", *cat.home)?;
        let meters = read_meters(&room)?;
        let capacity = |kind| {
            meters
                .get(&kind)
                .and_then(|&node| nodes::script::<Meter>(graph, node))
                .map_or(0, |meter| *meter.capacity)
        };
        let (cards, generators) = read_cards(&room, tables)?;
        let setup = Setup {
            board_size: BoardSize::new(*board.rows as usize, *board.columns as usize)
                .map_err(|error| room.fault(board_node, error))?,
            caps: Colour::all()
                .map(|colour| (colour, ColourAmount(capacity(colour.into()))))
                .collect(),
            max_willingness: Willingness(capacity(MeterKind::Willingness)),
            need: (**need).into(),
            full_need: NeedLevel(capacity(MeterKind::Need)),
            generators,
            stations: nodes::scripts::<CareStation>(graph)
                .map(|(_, station)| station.definition())
                .collect(),
            tuning: tables.tuning.clone(),
        };
        let roster = Self {
            setup,
            board: room.touchable(board_node, "Cells", *board.cells)?,
            cat: room.touchable(cat_node, "Touch Area", *cat.touch_area)?,
            ending: room.touchable(ending_node, "Panel", *ending.panel)?,
            effects: room.only::<Effects>()?.0,
            guide: room.only::<Guide>()?.0,
            cards,
            stations: read_stations(&room)?,
            meters,
        };
        roster.setup.validate().map_err(|error| roster.blame(&room, error))?;
        if tables.looks.need_icon(roster.setup.need).is_none() {
            return Err(Fault::new(LOOKS, format!("{} is missing", roster.setup.need)).at("needs"));
        }
        roster.check_clips(&room, cat)?;
        Ok(roster)
    }

    pub fn meter(&self, kind: MeterKind) -> Handle<Node> {
        self.meters.get(&kind).copied().unwrap_or_default()
    }

    pub fn station(&self, id: &str) -> Option<&StationEntry> {
        self.stations.iter().find(|station| station.id == id)
    }

    pub fn live_station(&self) -> Option<&StationEntry> {
        self.station(&self.setup.live_station()?.id)
    }

    pub fn card(&self, id: &str) -> Option<&Touchable> {
        self.cards.get(self.setup.generators.iter().position(|generator| generator.id == id)?)
    }

    /// Whatever can be pressed, other than stations, from front to back.
    pub fn touchables(&self) -> impl Iterator<Item = &Touchable> {
        [&self.ending].into_iter().chain(&self.cards).chain([&self.board, &self.cat])
    }

    fn check_clips(&self, room: &Inspection, cat: &Cat) -> Result<(), Fault> {
        let check = |subject: Subject, clip: &str, needs_marker| {
            let outcome = room.check_clip(*cat.animations, clip, needs_marker);
            outcome.map_err(|cause| self.blame(room, SetupError { subject, cause }))
        };
        for clip in cat.own_clips() {
            room.check_clip(*cat.animations, clip, false)
                .map_err(|cause| room.fault(self.cat.node, cause))?;
        }
        for generator in &self.setup.generators {
            for reaction in &generator.reactions {
                check(Subject::Generator(generator.id.clone()), &reaction.clip, true)?;
            }
        }
        for station in &self.setup.stations {
            for (pool, needs_marker) in [(&station.refusals, false), (&station.successes, true)] {
                for reaction in pool {
                    check(Subject::Station(station.id.clone()), &reaction.clip, needs_marker)?;
                }
            }
        }
        Ok(())
    }

    /// Names the file and the place that a setup's error comes from.
    fn blame(&self, room: &Inspection, error: SetupError) -> Fault {
        match &error.subject {
            Subject::Room | Subject::OpeningBoard => Fault::new(room.file, error),
            Subject::Tuning => Fault::new(TUNING, error),
            Subject::Generator(id) => {
                Fault::new(GENERATORS, &error).at(format!("generator {id:?}"))
            }
            Subject::Station(id) => {
                room.fault(self.station(id).map_or(Handle::NONE, |station| station.node), &error)
            }
            &Subject::ColourMeter(colour) => room.fault(self.meter(colour.into()), error),
            Subject::WillingnessMeter => room.fault(self.meter(MeterKind::Willingness), error),
            Subject::NeedMeter => room.fault(self.meter(MeterKind::Need), error),
        }
    }
}

fn read_meters(room: &Inspection) -> Result<BTreeMap<MeterKind, Handle<Node>>, Fault> {
    let meter = |&kind: &MeterKind| {
        let what = format!("a Meter script that shows {}", kind.as_ref());
        let (node, meter) = room.only_where::<Meter>(&what, |meter| *meter.shows == kind)?;
        if nodes::children(room.graph, *meter.segments).is_empty() {
            return Err(room.fault(node, "its Segments must be a node with at least one child"));
        }
        Ok((kind, node))
    };
    MeterKind::VARIANTS.iter().map(meter).collect()
}

fn read_cards(
    room: &Inspection,
    tables: &Tables,
) -> Result<(Vec<Touchable>, Vec<Generator>), Fault> {
    let card = |(node, card): (_, &GeneratorCard)| {
        let id = &*card.generator;
        let generator = tables.generators.iter().find(|generator| generator.id == *id);
        let generator = generator
            .ok_or_else(|| room.fault(node, format!("{GENERATORS} has no generator {id:?}")))?;
        Ok((room.touchable(node, "Touch Area", *card.touch_area)?, generator.clone()))
    };
    nodes::scripts(room.graph).map(card).collect()
}

fn read_stations(room: &Inspection) -> Result<Vec<StationEntry>, Fault> {
    let station = |(node, station): (_, &CareStation)| {
        Ok(StationEntry {
            id: station.id.to_string(),
            node,
            drop_area: room.link_to::<DropArea>(node, "Drop Area", *station.drop_area)?,
            anchor: room.link_to::<CatAnchor>(node, "Anchor", *station.anchor)?,
            body: if station.body.is_some() { *station.body } else { node },
        })
    };
    nodes::scripts(room.graph).map(station).collect()
}
