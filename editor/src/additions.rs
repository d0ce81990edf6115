//! Adding stations, drop areas, anchors, meters and doors, each as one undo step.

use crate::{
    open_room::{self, all, get, set},
    project,
};
use fyrox::{
    core::{
        algebra::Vector3, futures::executor::block_on, pool::Handle, type_traits::TypeUuidProvider,
    },
    engine::ApplicationLoopController,
    graph::SceneGraph,
    resource::model::{Model, ModelResourceExtension},
    scene::{base::BaseBuilder, graph::Graph, node::Node, pivot::PivotBuilder},
};
use fyroxed_base::{
    Editor,
    command::{Command, CommandContext, CommandTrait},
    plugin::EditorPlugin,
    scene::{
        Selection,
        commands::{ChangeSelectionCommand, GameSceneContext, graph::AddModelCommand},
    },
    world::selection::GraphSelection,
};
use matchy_cat::content::PLACES;
use matchy_cat::scripts::{
    CareStation, CatAnchor, Door, DropArea, Meter, MeterKind, NeedKind, Room,
};
use matchy_sprites::plane::{self, Point};
use strum::VariantArray;

type Outcome = Result<(), String>;

const NO_ROOM: &str = "Open a room first: a scene with a cat in it.";
/// Where the first station stands in the stage, and how far each further one is from the last.
const FIRST_STATION: Point = Point::new(98.0, 4.0);
const STATION_STEP: Point = Point::new(0.0, -126.0);
/// Where a door stands in the stage.
const DOOR: Point = Point::new(44.0, -104.0);

pub fn add_station(editor: &mut Editor) -> Outcome {
    let graph = open_room::graph(editor).ok_or(NO_ROOM)?;
    let (stage, count) = (open_room::stage(graph).ok_or(NO_ROOM)?, all::<CareStation>(graph).len());
    let prefab = match unserved_need(graph, Handle::NONE).unwrap_or_default() {
        NeedKind::Hunger => "food",
        NeedKind::Thirst => "water",
        NeedKind::Hygiene => "brush",
        NeedKind::Play => "play",
    };
    let station = instantiate(editor, &format!("data/prefabs/{prefab}_station.rgs"))?;
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    graph.link_nodes(station, stage);
    plane::set_position(graph, station, FIRST_STATION + STATION_STEP * count as f32);
    make_distinct(graph, station);
    commit(editor, station, None)
}

/// A need that no station other than `except` serves: the room's, if that is free.
fn unserved_need(graph: &Graph, except: Handle<Node>) -> Option<NeedKind> {
    let others = all::<CareStation>(graph).into_iter().filter(|&other| other != except);
    let served: Vec<NeedKind> =
        others.filter_map(|it| get::<CareStation, _>(graph, it, "need")).collect();
    let own = all::<Room>(graph).into_iter().filter_map(|room| get::<Room, _>(graph, room, "need"));
    own.chain(NeedKind::VARIANTS.iter().copied()).find(|need| !served.contains(need))
}

/// Gives a station an id of its own, and another need if its own is served already.
fn make_distinct(graph: &mut Graph, station: Handle<Node>) {
    let others: Vec<_> =
        all::<CareStation>(graph).into_iter().filter(|&other| other != station).collect();
    let id_of = |node| get::<CareStation, String>(graph, node, "id");
    let need_of = |node| get::<CareStation, NeedKind>(graph, node, "need");
    let taken: Vec<_> = others.iter().filter_map(|&other| id_of(other)).collect();
    let stem = id_of(station).unwrap_or_default();
    let has_rival = others.iter().any(|&other| need_of(other) == need_of(station));
    let need = unserved_need(graph, station).filter(|_| has_rival);
    if taken.contains(&stem) {
        let id = (2..).map(|number| format!("{stem}_{number}")).find(|id| !taken.contains(id));
        set::<CareStation, _>(graph, station, "id", id.unwrap_or_default());
    }
    if let Some(need) = need {
        set::<CareStation, _>(graph, station, "need", need);
    }
}

pub fn add_drop_area(editor: &mut Editor) -> Outcome {
    add_marker::<DropArea>(editor, "DropArea", "drop_area", Point::new(0.0, -42.0))
}

pub fn add_anchor(editor: &mut Editor) -> Outcome {
    add_marker::<CatAnchor>(editor, "CatAnchor", "anchor", Point::new(-78.0, -6.0))
}

/// Adds it to the selected station and wires it to that station's `field`, or else to the stage.
fn add_marker<S: TypeUuidProvider>(
    editor: &mut Editor,
    name: &str,
    field: &'static str,
    offset: Point,
) -> Outcome {
    let selected = editor
        .scenes
        .current_scene_entry_ref()
        .selection
        .as_graph()
        .and_then(|nodes| nodes.nodes().first().copied());
    let script =
        editor.engine.serialization_context.script_constructors.try_create(&S::type_uuid());
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    let station = plane::ancestry(graph, selected.unwrap_or_default())
        .find(|node| open_room::has::<CareStation>(node));
    let station = station.map(|node| node.handle());
    let parent = station.or_else(|| open_room::stage(graph)).ok_or(NO_ROOM)?;
    let node: Handle<Node> =
        PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph).to_base();
    // The script must come from the registry, which has the latest code, and a node takes such a
    // one only in place of another.
    graph[node].add_script(CatAnchor::default());
    graph[node].replace_script(0, script);
    graph.link_nodes(node, parent);
    plane::set_position(graph, node, offset);
    commit(editor, node, station.map(|station| Rewire { station, field, target: node }))
}

/// Adds the first kind of meter that the room lacks, beside its own sort.
pub fn add_meter(editor: &mut Editor) -> Outcome {
    let graph = open_room::graph(editor).ok_or(NO_ROOM)?;
    let stage = open_room::stage(graph).ok_or(NO_ROOM)?;
    let present: Vec<(_, MeterKind)> = all::<Meter>(graph)
        .into_iter()
        .filter_map(|node| Some((node, get::<Meter, _>(graph, node, "shows")?)))
        .collect();
    let lacking = MeterKind::VARIANTS
        .iter()
        .copied()
        .find(|kind| present.iter().all(|(_, other)| other != kind));
    let kind =
        lacking.ok_or("This room has all eight meters already, and can have only one of each.")?;
    let (prefab, spacing) = match kind {
        MeterKind::Willingness => ("willingness_meter", 150.0),
        MeterKind::Need => ("need_meter", 150.0),
        _ => ("colour_meter", 54.0),
    };
    let sibling =
        present.iter().find(|(_, other)| other.colour().is_some() == kind.colour().is_some());
    let (parent, position) = sibling.map_or((stage, Point::new(0.0, -220.0)), |&(node, other)| {
        (
            graph[node].parent(),
            plane::position(graph, node)
                + Point::x() * spacing * (kind as i32 - other as i32) as f32,
        )
    });
    let meter = instantiate(editor, &format!("data/prefabs/{prefab}.rgs"))?;
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    graph.link_nodes(meter, parent);
    plane::set_position(graph, meter, position);
    graph[meter].set_name(format!("{}Meter", kind.as_ref()));
    set::<Meter, _>(graph, meter, "shows", kind);
    commit(editor, meter, None)
}

/// Adds a door to the first place that the room has none to.
pub fn add_door(editor: &mut Editor) -> Outcome {
    let graph = open_room::graph(editor).ok_or(NO_ROOM)?;
    let stage = open_room::stage(graph).ok_or(NO_ROOM)?;
    let doors = all::<Door>(graph).into_iter();
    let reached: Vec<String> = doors.filter_map(|it| get::<Door, _>(graph, it, "place")).collect();
    let places = room_tools::other_places(project()).map_err(|fault| fault.to_string())?;
    let place = places.into_iter().map(|(id, _)| id).find(|id| !reached.contains(id));
    let place = place.ok_or(format!("{PLACES} lists no place that this room has no door to."))?;
    let door = instantiate(editor, "data/prefabs/door.rgs")?;
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    graph.link_nodes(door, stage);
    plane::set_position(graph, door, DOOR);
    // Behind the cat, which may walk in front of it.
    plane::set_depth(graph, door, 0.01);
    for part in Vec::from_iter(graph.traverse_handle_iter(door)) {
        set::<Door, _>(graph, part, "place", place.clone());
    }
    commit(editor, door, None)
}

fn instantiate(editor: &mut Editor, prefab: &str) -> Result<Handle<Node>, String> {
    let model = block_on(editor.engine.resource_manager.request::<Model>(prefab))
        .map_err(|error| format!("{prefab}: {error}"))?;
    let scene = open_room::game_scene(editor).ok_or(NO_ROOM)?.scene;
    Ok(model.instantiate(&mut editor.engine.scenes[scene]))
}

/// Takes a finished node out again and has the editor put it back, so that it can be undone.
fn commit(editor: &mut Editor, node: Handle<Node>, rewire: Option<Rewire>) -> Outcome {
    let nodes = open_room::graph_mut(editor).ok_or(NO_ROOM)?.take_reserve_sub_graph(node);
    let mut commands = vec![Command::new(AddModelCommand::new(nodes))];
    commands.extend(rewire.map(Command::new));
    commands.push(Command::new(ChangeSelectionCommand::new(Selection::new(
        GraphSelection::single_or_empty(node),
    ))));
    editor.message_sender.do_command_group(commands);
    Ok(())
}

/// Swaps a station's link with `target`, so that doing it twice undoes it.
#[derive(Debug)]
struct Rewire {
    station: Handle<Node>,
    field: &'static str,
    target: Handle<Node>,
}

impl CommandTrait for Rewire {
    fn name(&mut self, _context: &dyn CommandContext) -> String {
        "Wire to Station".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        self.target =
            set::<CareStation, _>(graph, self.station, self.field, self.target).unwrap_or_default();
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

/// Keeps a station that is being dragged in from the asset browser inside the stage, where it will
/// follow the layout. The editor would leave it at the scene's root.
#[derive(Default)]
pub struct DraggedPrefab {
    last_placed: Option<Vector3<f32>>,
}

impl DraggedPrefab {
    fn adopt(&mut self, editor: &mut Editor) -> Option<()> {
        let station = open_room::game_scene(editor)?.preview_instance.as_ref()?.instance;
        let graph = open_room::graph_mut(editor)?;
        let stage =
            open_room::stage(graph).filter(|_| open_room::has::<CareStation>(&graph[station]))?;
        if graph[station].parent() != stage {
            graph.link_nodes(station, stage);
            make_distinct(graph, station);
        }
        // With each move of the pointer, the editor writes a world position into the local one.
        if self.last_placed != Some(**graph[station].local_transform().position()) {
            let local = plane::to_local(graph, stage, plane::position(graph, station))?;
            plane::set_position(graph, station, local);
            plane::set_depth(graph, station, 0.0);
            self.last_placed = Some(**graph[station].local_transform().position());
        }
        Some(())
    }
}

impl EditorPlugin for DraggedPrefab {
    fn on_ui_message(
        &mut self,
        _message: &mut fyrox::gui::message::UiMessage,
        editor: &mut Editor,
    ) {
        self.adopt(editor);
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        self.adopt(editor);
    }
}
