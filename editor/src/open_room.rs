//! The scene that is open, and its scripts.
//!
//! Scripts are reached through reflection. After a reload of the code their layout may differ from
//! the one that the editor was built with, so a downcast would read nonsense.

use fyrox::{
    core::{pool::Handle, reflect::Reflect, type_traits::TypeUuidProvider, visitor::Visitor},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    Editor,
    command::{CommandContext, CommandTrait},
    message::Message,
    scene::{GameScene, commands::GameSceneContext},
};
use matchy_cat::scripts::{Cafe, CafeCat, Cat, DrinkStation, Room, Seat, Slice, ToastCorner};
use std::{fmt::Debug, path::PathBuf};

pub fn game_scene(editor: &Editor) -> Option<&GameScene> {
    editor
        .scenes
        .has_active_scene()
        .then(|| editor.scenes.current_scene_controller_ref().downcast_ref())?
}

pub fn graph(editor: &Editor) -> Option<&Graph> {
    Some(&editor.engine.scenes[game_scene(editor)?.scene].graph)
}

pub fn graph_mut(editor: &mut Editor) -> Option<&mut Graph> {
    let scene = game_scene(editor)?.scene;
    Some(&mut editor.engine.scenes[scene].graph)
}

pub fn selected(editor: &Editor) -> &[Handle<Node>] {
    editor.scenes.current_scene_entry_ref().selection.as_graph().map_or(&[], |it| it.nodes())
}

pub fn file(editor: &Editor) -> PathBuf {
    editor
        .scenes
        .current_scene_entry_ref()
        .path
        .clone()
        .unwrap_or_else(|| "the unsaved room".into())
}

/// Whether a message may change what the open scene holds.
pub fn is_edit(message: &Message) -> bool {
    match message {
        Message::DoCommand(command) => command.is_significant(),
        _ => matches!(message, Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand),
    }
}

/// The open scene as saving would write it.
pub fn bytes(editor: &mut Editor) -> Option<Vec<u8>> {
    let open = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()?;
    let mut visitor = Visitor::new();
    open.make_purified_scene(&mut editor.engine).save("Scene", &mut visitor).ok()?;
    Some(visitor.save_ascii_to_string().into_bytes())
}

pub fn has<S: TypeUuidProvider>(node: &Node) -> bool {
    node.scripts().any(|script| script.id() == S::type_uuid())
}

pub fn all<S: TypeUuidProvider>(graph: &Graph) -> Vec<Handle<Node>> {
    graph.pair_iter().filter(|(_, node)| has::<S>(node)).map(|(handle, _)| handle).collect()
}

pub fn get<S: TypeUuidProvider, T: Reflect + Clone>(
    graph: &Graph,
    node: Handle<Node>,
    field: &str,
) -> Option<T> {
    let script =
        graph.try_get_node(node).ok()?.scripts().find(|script| script.id() == S::type_uuid())?;
    let mut found = None;
    script.fields_ref(&mut |fields| {
        if let Some(field) = fields.iter().find(|candidate| candidate.name == field) {
            field
                .value
                .field_value_as_reflect()
                .downcast_ref(&mut |value: Option<&T>| found = value.cloned());
        }
    });
    found
}

pub fn link<S: TypeUuidProvider>(graph: &Graph, node: Handle<Node>, field: &str) -> Handle<Node> {
    get::<S, _>(graph, node, field).unwrap_or_default()
}

/// Sets a field, marks it as overriding its prefab, and returns what it was.
pub fn set<S: TypeUuidProvider, T: Reflect>(
    graph: &mut Graph,
    node: Handle<Node>,
    field: &str,
    value: T,
) -> Option<T> {
    let script = graph
        .try_get_node_mut(node)
        .ok()?
        .scripts_mut()
        .find(|script| script.id() == S::type_uuid())?;
    let (mut value, mut old) = (Some(value), None);
    script.fields_mut(&mut |fields| {
        if let Some((field, value)) =
            fields.iter_mut().find(|candidate| candidate.name == field).zip(value.take())
        {
            old = field
                .value
                .field_value_as_reflect_mut()
                .set(Box::new(value))
                .ok()
                .and_then(|old| old.take().ok());
        }
    });
    old
}

/// Swaps a script's field with another value, so that doing it twice undoes it.
#[derive(Debug)]
pub struct FieldChange<T> {
    pub node: Handle<Node>,
    name: &'static str,
    field: &'static str,
    other: T,
    set: fn(&mut Graph, Handle<Node>, &str, T) -> Option<T>,
}

impl<T: Reflect + Clone + PartialEq> FieldChange<T> {
    /// `name` is what the list of undo steps calls it.
    pub fn new<S: TypeUuidProvider>(
        name: &'static str,
        node: Handle<Node>,
        field: &'static str,
        other: T,
    ) -> Self {
        Self { node, name, field, other, set: set::<S, T> }
    }

    fn trade(&mut self, graph: &mut Graph) {
        if let Some(old) = (self.set)(graph, self.node, self.field, self.other.clone()) {
            self.other = old;
        }
    }

    /// For one that was made with the old value, before a drag changed the field. It takes the drag
    /// back, for the command to make it again. `None` if that changed nothing.
    pub fn into_command(mut self, graph: &mut Graph) -> Option<Self> {
        let before = self.other.clone();
        self.trade(graph);
        (self.other != before).then_some(self)
    }
}

impl<T: Reflect + Clone + PartialEq + Debug> CommandTrait for FieldChange<T> {
    fn name(&mut self, _context: &dyn CommandContext) -> String {
        self.name.into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.trade(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

pub fn is_cafe(graph: &Graph) -> bool {
    !all::<Cafe>(graph).is_empty()
}

pub fn is_toast(graph: &Graph) -> bool {
    !all::<ToastCorner>(graph).is_empty()
}

/// Whether it can be played, as a prefab cannot.
pub fn is_place(graph: &Graph) -> bool {
    is_cafe(graph) || is_toast(graph) || !all::<Room>(graph).is_empty()
}

fn parent_of_first<S: TypeUuidProvider>(graph: &Graph) -> Option<Handle<Node>> {
    Some(graph[*all::<S>(graph).first()?].parent())
}

/// The group that the cat, or the toast, lives in.
pub fn stage(graph: &Graph) -> Option<Handle<Node>> {
    match is_cafe(graph) {
        true => parent_of_first::<CafeCat>(graph).or(parent_of_first::<Seat>(graph)),
        false => parent_of_first::<Slice>(graph).or(parent_of_first::<Cat>(graph)),
    }
}

/// The group that stations belong in.
pub fn home_of_stations(graph: &Graph) -> Option<Handle<Node>> {
    parent_of_first::<DrinkStation>(graph).or(stage(graph))
}
