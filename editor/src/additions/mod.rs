//! Adding pictures, stations, drop areas, anchors, seats, meters and doors, each as one undo step.

pub mod cafe;
pub mod room;
pub mod toast;

use crate::{
    open_room::{self, FieldChange, all, get, set},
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
    command::Command,
    plugin::EditorPlugin,
    scene::{
        Selection,
        commands::{ChangeSelectionCommand, graph::AddModelCommand},
    },
    world::selection::GraphSelection,
};
use matchy_cat::content::PLACES;
use matchy_cat::scripts::{CareStation, CatAnchor, Door, DrinkStation};
use matchy_sprites::{
    Picture,
    plane::{self, Point},
};

type Outcome = Result<(), String>;

const NO_ROOM: &str = "Open a room first: a scene with a cat in it.";
/// Where a door stands in the stage.
const DOOR: Point = Point::new(44.0, -104.0);
/// And a new picture.
const PICTURE: Point = Point::new(0.0, -200.0);
/// In a room it must stay wide enough for a finger when the stage shrinks for the rail.
const DOOR_ZOOM: f32 = 1.1;

/// Numbers a station's id, if another station has it too.
fn give_own_id<Station: TypeUuidProvider>(graph: &mut Graph, station: Handle<Node>) {
    let id_of = |node| get::<Station, String>(graph, node, "id");
    let others = all::<Station>(graph).into_iter().filter(|&other| other != station);
    let (taken, stem) =
        (Vec::from_iter(others.filter_map(id_of)), id_of(station).unwrap_or_default());
    if taken.contains(&stem) {
        let id = (2..).map(|number| format!("{stem}_{number}")).find(|id| !taken.contains(id));
        set::<Station, _>(graph, station, "id", id.unwrap_or_default());
    }
}

/// Adds it to the selected station and wires it to that station's `field`, or else to the stage.
fn add_marker<Station: TypeUuidProvider, S: TypeUuidProvider>(
    editor: &mut Editor,
    name: &str,
    field: &'static str,
    offset: Point,
) -> Outcome {
    let selected = open_room::selected(editor).first().copied();
    let script =
        editor.engine.serialization_context.script_constructors.try_create(&S::type_uuid());
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    let station = plane::ancestry(graph, selected.unwrap_or_default())
        .find(|node| open_room::has::<Station>(node));
    let station = station.map(|node| node.handle());
    let parent = station.or_else(|| open_room::home_of_stations(graph)).ok_or(NO_ROOM)?;
    let node: Handle<Node> =
        PivotBuilder::new(BaseBuilder::new().with_name(name)).build(graph).to_base();
    // The script must come from the registry, which has the latest code, and a node takes such a
    // one only in place of another.
    graph[node].add_script(CatAnchor::default());
    graph[node].replace_script(0, script);
    graph.link_nodes(node, parent);
    plane::set_position(graph, node, offset);
    let rewire = |station| FieldChange::new::<Station>("Wire to Station", station, field, node);
    commit(editor, node, station.map(rewire))
}

pub fn add_picture(editor: &mut Editor) -> Outcome {
    add_picture_of(editor, "ui/heart", Point::new(28.0, 26.0))
}

/// It goes into the stage, to follow the layout. In a prefab it goes into the selected part.
pub fn add_picture_of(editor: &mut Editor, sprite: &str, size: Point) -> Outcome {
    let root =
        open_room::game_scene(editor).ok_or("Open a room or a prefab first.")?.scene_content_root;
    let selected = open_room::selected(editor).first().copied();
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    let stage = open_room::stage(graph).filter(|_| open_room::is_place(graph));
    let picture = Picture::new(BaseBuilder::new().with_name("Picture"), sprite, size);
    let node = graph.add_node(Node::new(picture));
    graph.link_nodes(node, stage.or(selected).unwrap_or(root));
    plane::set_position(graph, node, if stage.is_some() { PICTURE } else { Point::zeros() });
    commit(editor, node, None)
}

/// Adds a door to the first place that the room has none to.
pub fn add_door(editor: &mut Editor) -> Outcome {
    let graph = open_room::graph(editor).ok_or(NO_ROOM)?;
    let stage = open_room::stage(graph).ok_or(NO_ROOM)?;
    let doors = all::<Door>(graph).into_iter();
    let reached: Vec<String> = doors.filter_map(|it| get::<Door, _>(graph, it, "place")).collect();
    let places = room_tools::other_places(project()).map_err(|fault| fault.to_string())?;
    let (here, home) = match (open_room::is_cafe(graph), open_room::is_toast(graph)) {
        (true, _) => ("cafe", Some("care".into())),
        (_, true) => ("toast", Some("care".into())),
        _ => ("care", None),
    };
    let mut ids = home.into_iter().chain(places.into_iter().map(|(id, _)| id));
    let place = ids.find(|id| id != here && !reached.contains(id));
    let place = place.ok_or(format!("{PLACES} lists no place that this room has no door to."))?;
    let door = instantiate(editor, "data/prefabs/door.rgs")?;
    let graph = open_room::graph_mut(editor).ok_or(NO_ROOM)?;
    graph.link_nodes(door, stage);
    plane::set_position(graph, door, DOOR);
    plane::set_zoom(graph, door, if here == "care" { DOOR_ZOOM } else { 1.0 });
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
fn commit(
    editor: &mut Editor,
    node: Handle<Node>,
    rewire: Option<FieldChange<Handle<Node>>>,
) -> Outcome {
    let nodes = open_room::graph_mut(editor).ok_or(NO_ROOM)?.take_reserve_sub_graph(node);
    let mut commands = vec![Command::new(AddModelCommand::new(nodes))];
    commands.extend(rewire.map(Command::new));
    commands.push(Command::new(ChangeSelectionCommand::new(Selection::new(
        GraphSelection::single_or_empty(node),
    ))));
    editor.message_sender.do_command_group(commands);
    Ok(())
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
        let make_distinct = match open_room::is_cafe(graph) {
            true if open_room::has::<DrinkStation>(&graph[station]) => give_own_id::<DrinkStation>,
            false if open_room::has::<CareStation>(&graph[station]) => room::make_distinct,
            _ => return None,
        };
        let stage = open_room::home_of_stations(graph)?;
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
