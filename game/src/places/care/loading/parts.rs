//! Reading a room's parts from its scene.

use crate::{
    fault::Fault,
    kit::{CatAnchor, DropArea, Fixtures, SceneCheck, Touchable},
    nodes,
    places::care::{
        fields::MeterKind,
        parts::{RoomParts, StationEntry, Topic},
        scripts::{
            Board, CardRack, CareStation, Cat, Countdown, Deck, Effects, Ending, FurnitureSpot,
            GeneratorCard, Guide, Jar, LoadoutPicker, Meter, Notes, PawTrack, Room, Scoreboard,
            Wearable,
        },
        tables::{
            BOARD_LOOKS, GENERATORS, HOME, LOOKS, MISCHIEF, PROGRESSION, TUNING, Tables,
            helper_fault,
        },
    },
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use matchy_rules::{
    BoardSize, ChallengeOptions, Colour, ColourAmount, Generator, Gift, Layout, NeedLevel, Setup,
    SetupError, Subject, Willingness,
};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};
use strum::VariantArray;

impl RoomParts {
    /// Finds every script by its type. A room that cannot be played gets at least one fault.
    pub fn read(graph: &Graph, file: &Path, tables: &Tables) -> Result<Self, Vec<Fault>> {
        let room = SceneCheck::new(graph, file);
        let parts = Self::gather(&room, tables);
        let faults = room.into_faults();
        parts.filter(|_| faults.is_empty()).ok_or(faults)
    }

    /// Asks every question that it can before it gives up for want of a script.
    fn gather(room: &SceneCheck, tables: &Tables) -> Option<Self> {
        room.check_pictures(&tables.atlas);
        let (script, board, cat, ending) =
            (room.only::<Room>(), room.only::<Board>(), room.only::<Cat>(), room.only::<Ending>());
        let (effects, guide) = (room.only::<Effects>(), room.only::<Guide>());
        let (meters, (cards, generators), stations) =
            (read_meters(room), read_cards(room, tables), read_stations(room));
        let ((board_node, board), (cat_node, cat), (ending_node, ending), (effects_node, effects)) =
            (board?, cat?, ending?, effects?);
        room.link_to::<CatAnchor>(cat_node, "Home", *cat.home);
        for sprite in [&effects.sparkle, &effects.ring, &effects.star, &effects.confetti] {
            room.check_sprite(effects_node, sprite, &tables.atlas);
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
            big_matches: None,
            mischief: None,
            helpers: None,
        };
        let parts = Self {
            layout: read_layout(room, board_node, board),
            badges: read_badges(room.graph),
            repick: nodes::scripts::<LoadoutPicker>(room.graph)
                .next()
                .map_or(Handle::NONE, |it| *it.1.button),
            anchors: nodes::scripts::<FurnitureSpot>(room.graph)
                .map(|it| it.1.id.to_string())
                .collect(),
            setup,
            board: room.touchable(board_node, "Cells", *board.cells),
            cat: room.touchable(cat_node, "Touch Area", *cat.touch_area),
            ending: room.touchable(ending_node, "Panel", *ending.panel),
            effects: effects_node,
            guide: guide?.0,
            fixtures: Fixtures::read(room.graph),
            deck: nodes::scripts::<Deck>(room.graph).next().map_or(Handle::NONE, |it| it.0),
            rack: (nodes::scripts::<GeneratorCard>(room.graph)
                .filter(|&(node, _)| is_in_rack(room, node)))
            .map(|(node, card)| room.touchable(node, "Touch Area", *card.touch_area))
            .collect(),
            countdown: nodes::scripts::<Countdown>(room.graph)
                .next()
                .map_or(Handle::NONE, |it| it.0),
            cards,
            stations,
            meters,
        };
        parts.check(room, cat, tables);
        Some(parts)
    }

    /// Checks the room as a player with everything unlocked would meet it.
    fn check(&self, room: &SceneCheck, cat: &Cat, tables: &Tables) {
        let catalogue = &tables.catalogue;
        let options = ChallengeOptions {
            need: self.setup.need,
            loadout: None,
            big_matches: true,
            mischief: true,
        };
        let mut setup = catalogue.setup(&self.setup, &options);
        // The room's own cards come as they are, so that two for one generator are noticed.
        let unlockable = self
            .offered(catalogue)
            .filter(|it| self.card(&it.id).is_none() && self.setup.can_hold(it));
        setup.generators = self.setup.generators.clone();
        setup.generators.extend(unlockable.filter(|_| !self.cards.is_empty()).cloned());
        setup.faults().into_iter().for_each(|error| self.blame(room, error));
        let needs: BTreeSet<_> =
            setup.stations.iter().map(|it| it.need).chain([setup.need]).collect();
        for need in needs.into_iter().filter(|&need| tables.looks.need_icon(need).is_none()) {
            room.note(Fault::new(LOOKS, format!("{need} is missing. Give it an icon")).at("needs"));
        }
        for unlock in &catalogue.progression.unlocks {
            if let Gift::Accessory(id) = &unlock.gift
                && nodes::scripts::<Wearable>(room.graph).all(|(_, worn)| *worn.id != *id)
            {
                let cause = "no node of the cat has a Wearable script with that id. Add one";
                room.note(Fault::new(PROGRESSION, cause).at(format!("{:?}", unlock.gift)));
            }
        }
        self.check_clips(room, cat, &setup);
        let home = &tables.course.home;
        let bonds = home.bonds.iter().flat_map(|bond| [&bond.greeting, &bond.idle]);
        let at_home = home.furniture.iter().map(|it| &it.clip).chain(bonds).map(|it| (HOME, it));
        for (file, clip) in at_home.chain(tables.board_looks.clips().map(|it| (BOARD_LOOKS, it))) {
            if let Some(cause) = room.clip_problem(*cat.animations, clip, false) {
                room.note(Fault::new(file, cause));
            }
        }
    }

    fn check_clips(&self, room: &SceneCheck, cat: &Cat, setup: &Setup) {
        for cause in
            cat.own_clips().filter_map(|clip| room.clip_problem(*cat.animations, clip, false))
        {
            room.report(self.cat.node, cause);
        }
        if let Err(error) = Subject::Room.pool("endings", &cat.ending_pool()) {
            room.report(self.cat.node, error);
        }
        for trick in setup.mischief.iter().flat_map(|mischief| &mischief.tricks) {
            if let Some(cause) = room.clip_problem(*cat.animations, &trick.clip, true) {
                room.note(Fault::new(MISCHIEF, cause).at(trick.kind));
            }
        }
        let generators = setup.generators.iter().map(|generator| {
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
    fn blame(&self, room: &SceneCheck, error: SetupError) {
        match &error.subject {
            Subject::Room | Subject::OpeningBoard => room.report(Handle::NONE, error),
            Subject::Mischief => room.note(Fault::new(MISCHIEF, error)),
            Subject::Progression => room.note(Fault::new(PROGRESSION, error)),
            Subject::Scoring | Subject::Helper(_) | Subject::Level(_) => {
                room.note(helper_fault(error))
            }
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

/// `None` for a plain rectangle, and for a layout at fault.
fn read_layout(room: &SceneCheck, node: Handle<Node>, board: &Board) -> Option<Layout> {
    let layout = board
        .painted()
        .map_err(|error| room.report(node, format!("its Layout cannot be read: {error}")))
        .ok()??;
    if let Some((_, error)) = layout.fault() {
        room.report(node, format!("its layout cannot be played: {error}"));
    }
    Some(layout)
}

/// An overlay that cannot show notes has no badges to tap.
fn read_badges(graph: &Graph) -> Vec<(Handle<Node>, Topic)> {
    let mut badges = Vec::new();
    badges.extend(nodes::scripts::<Countdown>(graph).map(|it| (*it.1.body, Topic::Trick)));
    badges.extend(nodes::scripts::<Meter>(graph).map(|it| (*it.1.craving, Topic::Craving)));
    badges.extend(nodes::scripts::<Jar>(graph).map(|it| (*it.1.body, Topic::Jar)));
    badges.extend(nodes::scripts::<PawTrack>(graph).map(|it| (*it.1.body, Topic::Paws)));
    badges.extend(nodes::scripts::<Scoreboard>(graph).map(|it| (it.0, Topic::Score)));
    badges.retain(|badge| badge.0.is_some() && nodes::scripts::<Notes>(graph).next().is_some());
    badges
}

fn read_meters(room: &SceneCheck) -> BTreeMap<MeterKind, Handle<Node>> {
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

fn read_cards(room: &SceneCheck, tables: &Tables) -> (Vec<Touchable>, Vec<Generator>) {
    let card = |(node, card): (_, &GeneratorCard)| {
        let id: &str = &card.generator;
        let Some(generator) = tables.catalogue.generator(id) else {
            room.report(
                node,
                format!("{GENERATORS} has no generator {id:?}. Pick one that it has"),
            );
            return None;
        };
        Some((room.touchable(node, "Touch Area", *card.touch_area), generator.clone()))
    };
    nodes::scripts(room.graph)
        .filter(|&(node, _)| !is_in_rack(room, node))
        .filter_map(card)
        .collect()
}

fn is_in_rack(room: &SceneCheck, card: Handle<Node>) -> bool {
    nodes::script::<CardRack>(room.graph, nodes::parent(room.graph, card)).is_some()
}

fn read_stations(room: &SceneCheck) -> Vec<StationEntry> {
    let station = |(node, station): (_, &CareStation)| StationEntry {
        id: station.id.to_string(),
        node,
        drop_area: room.link_to::<DropArea>(node, "Drop Area", *station.drop_area),
        anchor: room.link_to::<CatAnchor>(node, "Anchor", *station.anchor),
        body: if station.body.is_some() { *station.body } else { node },
    };
    nodes::scripts(room.graph).map(station).collect()
}
