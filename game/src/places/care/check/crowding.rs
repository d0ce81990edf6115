//! Whether the screen has room for all that the game adds, both before the rail comes and at its
//! busiest, with three cards and every badge.

use crate::{
    fault::Fault,
    kit::{Door, SceneCheck, SettingsPanel, reach::Layout},
    nodes,
    places::care::{
        Rehearsal,
        parts::RoomParts,
        scripts::{
            Board, CareStation, Cat, Countdown, Deck, Jar, LoadoutPicker, Menus, Meter, Notes,
            PawTrack, Scoreboard, Wearable,
        },
        tables::Tables,
    },
    render::View,
};
use fyrox::{
    core::{math::Rect, pool::Handle},
    scene::{graph::Graph, node::Node},
};
use matchy_atlas::Atlas;
use matchy_sprites::{
    flatten_branches,
    plane::{self, Placement, Point},
};
use std::path::Path;

/// In CSS pixels: a small phone, two tall ones, a tablet, and any screen of 16 by 9.
const WINDOWS: [(f32, f32); 5] =
    [(360.0, 640.0), (390.0, 780.0), (390.0, 844.0), (1024.0, 768.0), (1920.0, 1080.0)];
/// Before the rail there is more room, so only the tightest of each orientation is tried.
const EARLY_WINDOWS: [(f32, f32); 2] = [WINDOWS[0], WINDOWS[4]];
/// The settings' button, and how far the album's is beside it, as data/ui/overlay.ui has them.
const BUTTON_SIDE: f32 = 38.0;
const BUTTON_STEP: f32 = 46.0;
/// The buttons are round and an ear's box is mostly empty, so the cat need only keep clear of this much.
const BUTTON_CORE: f32 = 22.0;
/// How far two panels may reach into each other, in design pixels.
const PANEL_SLACK: f32 = 2.0;
/// The same for the cat and its things, whose pictures have empty corners.
const PICTURE_SLACK: f32 = 12.0;
/// How far through each of its begging clips the cat is looked at, for its thought bubble.
const MOMENT: f32 = 0.5;

struct Thing {
    node: Handle<Node>,
    name: String,
    boxes: Vec<Rect<f32>>,
    slack: f32,
}

impl Thing {
    fn panel(graph: &Graph, node: Handle<Node>, name: impl Into<String>) -> Self {
        let boxes = nodes::picture(graph, node).map(|_| nodes::bounds(graph, node));
        Self { node, name: name.into(), boxes: boxes.into_iter().collect(), slack: PANEL_SLACK }
    }

    /// All the pictures that show below a node.
    fn drawn(
        graph: &Graph,
        atlas: &Atlas,
        [node, top]: [Handle<Node>; 2],
        name: impl Into<String>,
    ) -> Self {
        let boxes = flatten_branches(graph, atlas, &[top]).into_iter().map(|quad| {
            let [low, high] = [Point::inf, Point::sup]
                .map(|pick| quad.corners.iter().fold(quad.corners[0], |a, b| pick(&a, b)));
            Rect { position: low, size: high - low }
        });
        Self { node, name: name.into(), boxes: boxes.collect(), slack: PICTURE_SLACK }
    }

    /// How deep it reaches into another, if that is too deep.
    fn overlap(&self, other: &Self) -> Option<f32> {
        let depth = |(a, b): (&Rect<f32>, &Rect<f32>)| {
            (a.right_bottom_corner().inf(&b.right_bottom_corner()) - a.position.sup(&b.position))
                .min()
        };
        let pairs = self.boxes.iter().flat_map(|a| other.boxes.iter().map(move |b| (a, b)));
        pairs.map(depth).reduce(f32::max).filter(|&depth| depth > self.slack.max(other.slack))
    }

    /// How far it reaches off screen, if that is too far.
    fn overhang(&self, view: View) -> Option<f32> {
        let half = view.extent() / 2.0;
        let over =
            |it: &Rect<f32>| (-half - it.position).sup(&(it.right_bottom_corner() - half)).max();
        self.boxes
            .iter()
            .map(over)
            .reduce(f32::max)
            .filter(|&over| over > self.slack - PANEL_SLACK + 0.05)
    }
}

fn panels(graph: &Graph, parts: &RoomParts, is_late: bool, button: f32) -> Vec<Thing> {
    let named = |node, name| Thing::panel(graph, node, name);
    let by_path = |node| Thing::panel(graph, node, nodes::path(graph, nodes::parent(graph, node)));
    let mut panels = Vec::new();
    panels.extend(nodes::scripts::<Board>(graph).map(|it| named(*it.1.frame, "the board")));
    panels.extend(nodes::scripts::<Meter>(graph).map(|it| by_path(*it.1.body)));
    panels.extend(parts.rack.iter().map(|card| by_path(card.area)));
    panels.extend(nodes::scripts::<Jar>(graph).map(|it| named(*it.1.body, "the jar")));
    panels.extend(nodes::scripts::<SettingsPanel>(graph).map(|(_, panel)| {
        let size = Point::new(button + BUTTON_STEP * f32::from(is_late), button);
        let (place, corner) = (Placement::of(graph, *panel.button), Point::repeat(-button / 2.0));
        Thing {
            boxes: vec![nodes::box_around(place, corner, size)],
            ..named(*panel.button, "the settings' buttons")
        }
    }));
    if !is_late {
        return panels;
    }
    panels.extend(nodes::scripts::<Countdown>(graph).map(|it| named(*it.1.body, "the countdown")));
    panels.extend(nodes::scripts::<PawTrack>(graph).map(|it| named(*it.1.body, "the paws")));
    panels.extend(nodes::scripts::<Menus>(graph).map(|it| named(*it.1.button, "the map's button")));
    panels.extend(nodes::scripts::<Scoreboard>(graph).map(|it| named(it.0, "the score")));
    panels.extend(nodes::scripts::<Deck>(graph).map(|it| named(*it.1.seats, "the helpers")));
    panels
}

/// The cat at rest in each of its accessories, and then begging.
fn poses(graph: &mut Graph, parts: &RoomParts, atlas: &Atlas, is_late: bool) -> Vec<Thing> {
    let Some(cat) = nodes::script::<Cat>(graph, parts.cat.node).cloned() else { return Vec::new() };
    plane::set_visible(graph, *cat.glow, false);
    let rig = [*cat.home, *cat.scruff];
    let mut poses = vec![Thing::drawn(graph, atlas, rig, "the cat")];
    let wearables = nodes::scripts::<Wearable>(graph).map(|(node, it)| (node, it.id.to_string()));
    for (node, id) in Vec::from_iter(wearables.filter(|_| is_late)) {
        plane::set_visible(graph, node, true);
        poses.push(Thing::drawn(graph, atlas, [*cat.home, node], format!("the cat's {id}")));
        plane::set_visible(graph, node, false);
    }
    for clip in cat.need_acts.iter().map(|act| &*act.clip) {
        let Some(mut rehearsal) = Rehearsal::among(graph, parts, clip) else { continue };
        rehearsal.pose(graph, rehearsal.seconds * MOMENT);
        rehearsal.pose(graph, 0.0);
        poses.push(Thing::drawn(
            graph,
            atlas,
            rig,
            format!("the cat, or its thought, in {clip:?}"),
        ));
        rehearsal.finish(graph);
    }
    poses
}

/// The first window in which each node is crowded. The graph has its overlay, and is left changed.
pub fn check_crowding(
    graph: &mut Graph,
    file: &Path,
    parts: &RoomParts,
    tables: &Tables,
    picker_size: Point,
) -> Vec<Fault> {
    let (atlas, stubbornness) = (&tables.atlas, &tables.catalogue.progression.stubbornness);
    // Rooms that go with an older overlay were laid out by eye.
    if nodes::scripts::<Notes>(graph).next().is_none() {
        return Vec::new();
    }
    let mut stations =
        Vec::from_iter(nodes::scripts::<CareStation>(graph).map(|it| (it.0, it.1.clone())));
    let mut found: Vec<(Handle<Node>, String)> = Vec::new();
    let stages =
        WINDOWS.map(|it| (it, true)).into_iter().chain(EARLY_WINDOWS.map(|it| (it, false)));
    for ((width, height), is_late) in stages {
        let view = View::new(Point::new(width, height), 1.0);
        let mut layout = Layout::in_view(graph, view);
        layout.arrange(graph, f32::from(is_late));
        let [panels, cores] =
            [BUTTON_SIDE, BUTTON_CORE].map(|it| panels(graph, parts, is_late, it));
        let poses = poses(graph, parts, atlas, is_late);
        let stage = if is_late { "the late game" } else { "the first challenges" };
        let mut note = |thing: &Thing, cause: String| {
            let cause = format!("in {stage} at {width} x {height}, {} {cause}", thing.name);
            found.extend(found.iter().all(|it| it.0 != thing.node).then_some((thing.node, cause)));
        };
        let mut keep_apart = |thing: &Thing, others: &[Thing]| {
            if let Some(over) = thing.overhang(view) {
                note(thing, format!("reaches {:.0} px off screen. Move it in", over.ceil()));
            }
            if let Some((depth, other)) =
                others.iter().find_map(|it| Some((thing.overlap(it)?, it)))
            {
                note(
                    thing,
                    format!("reaches {:.0} px into {}. Move one of them", depth.ceil(), other.name),
                );
            }
        };
        panels.iter().enumerate().for_each(|(place, it)| keep_apart(it, &panels[..place]));
        poses.iter().for_each(|pose| keep_apart(pose, &cores));
        // The picker may cover anything but the board, by which the player chooses.
        for (_, picker) in
            nodes::scripts::<LoadoutPicker>(graph).filter(|it| is_late && it.1.anchor.is_some())
        {
            let boxes = vec![nodes::box_around(
                Placement::of(graph, *picker.anchor),
                -picker_size / 2.0,
                picker_size,
            )];
            let picker =
                Thing { boxes, ..Thing::panel(graph, *picker.anchor, "the picker of cards") };
            let boards = nodes::scripts::<Board>(graph)
                .map(|it| Thing::panel(graph, *it.1.cells, "the board"));
            boards.for_each(|board| keep_apart(&board, std::slice::from_ref(&picker)));
        }
        for (door, _) in nodes::scripts::<Door>(graph) {
            keep_apart(&Thing { slack: PICTURE_SLACK, ..Thing::panel(graph, door, "it") }, &panels);
        }
        for (node, station) in &mut stations {
            station.take_place(graph, *node, 1.0);
            let extra = if is_late { stubbornness.last() } else { stubbornness.first() };
            let cost = station.definition().cost.plus(extra.copied().unwrap_or_default());
            station.fill_bubble(
                graph,
                Meter::hearts(graph, parts, cost.min(parts.setup.max_willingness)),
            );
            let body = Thing::drawn(graph, atlas, [*node, *station.body], "it");
            keep_apart(&body, &panels);
            keep_apart(&body, poses.get(..1).unwrap_or_default());
            keep_apart(
                &Thing { node: *node, ..Thing::panel(graph, *station.bubble, "its bubble") },
                &panels,
            );
        }
        layout.restore(graph);
    }
    let room = SceneCheck::new(graph, file);
    found.into_iter().for_each(|(node, cause)| room.report(node, cause));
    room.into_faults()
}
