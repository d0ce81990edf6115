//! Finding, measuring and dressing nodes. A handle that points at nothing is ignored.

pub mod row;

use fyrox::{
    core::{algebra::Vector2, math::Rect, pool::Handle},
    graph::SceneGraph,
    scene::{base::BaseBuilder, graph::Graph, node::Node},
    script::ScriptTrait,
};
use matchy_atlas::Atlas;
use matchy_sprites::{
    Picture,
    plane::{self, Placement, Point},
};

pub fn script<S: ScriptTrait>(graph: &Graph, node: Handle<Node>) -> Option<&S> {
    graph.try_get_node(node).ok()?.try_get_script()
}

pub fn script_mut<S: ScriptTrait>(graph: &mut Graph, node: Handle<Node>) -> Option<&mut S> {
    graph.try_get_node_mut(node).ok()?.try_get_script_mut()
}

/// Every enabled node that has a script of this type.
pub fn scripts<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &S)> {
    graph
        .pair_iter()
        .filter_map(|(handle, node)| Some((handle, node.try_get_script()?)))
        .filter(|&(handle, _)| plane::ancestry(graph, handle).all(|node| node.is_enabled()))
}

/// A node as the editor's tree shows it, for messages.
pub fn path(graph: &Graph, node: Handle<Node>) -> String {
    let below_root = plane::ancestry(graph, node).filter(|node| node.parent().is_some());
    let mut names: Vec<_> = below_root.map(|node| node.name()).collect();
    names.reverse();
    format!("node {:?}", names.join("/"))
}

pub fn parent(graph: &Graph, node: Handle<Node>) -> Handle<Node> {
    graph.try_get_node(node).map_or(Handle::NONE, |node| node.parent())
}

pub fn is_shown(graph: &Graph, node: Handle<Node>) -> bool {
    plane::ancestry(graph, node).all(|node| node.visibility())
}

/// The sum of its own depth and its ancestors', by which it is drawn.
pub fn world_depth(graph: &Graph, node: Handle<Node>) -> f32 {
    plane::ancestry(graph, node).map(|node| node.local_transform().position().z).sum()
}

pub fn children(graph: &Graph, node: Handle<Node>) -> Vec<Handle<Node>> {
    graph.try_get_node(node).map(|node| node.children().to_vec()).unwrap_or_default()
}

pub fn picture(graph: &Graph, node: Handle<Node>) -> Option<&Picture> {
    graph.try_get_node(node).ok()?.cast()
}

pub fn size(graph: &Graph, node: Handle<Node>) -> Vector2<f32> {
    picture(graph, node).map_or_else(Vector2::zeros, |picture| *picture.size)
}

pub fn edit(graph: &mut Graph, node: Handle<Node>, change: impl FnOnce(&mut Picture)) {
    if let Some(picture) = graph.try_get_node_mut(node).ok().and_then(Node::cast_mut) {
        change(picture);
    }
}

pub fn set_sprite(graph: &mut Graph, node: Handle<Node>, sprite: &str) {
    edit(graph, node, |picture| *picture.sprite = sprite.into());
}

/// Shows a sprite in its own shape, `side` long on its longer side.
pub fn fit_sprite(graph: &mut Graph, node: Handle<Node>, sprite: &str, atlas: &Atlas, side: f32) {
    set_sprite(graph, node, sprite);
    if let Some(region) = atlas.sprites.get(sprite) {
        let shape = Vector2::new(region.width as f32, region.height as f32);
        edit(graph, node, |picture| *picture.size = shape * side / shape.max().max(1.0));
    }
}

pub fn set_opacity(graph: &mut Graph, node: Handle<Node>, opacity: f32) {
    edit(graph, node, |picture| *picture.opacity = opacity);
}

/// Puts a node at a point of the flat world, whatever its parent.
pub fn place(graph: &mut Graph, node: Handle<Node>, world: Point) {
    if let Some(local) = plane::to_local(graph, parent(graph, node), world) {
        plane::set_position(graph, node, local);
    }
}

pub fn spawn(
    graph: &mut Graph,
    parent: Handle<Node>,
    sprite: &str,
    size: Vector2<f32>,
) -> Handle<Node> {
    let node = graph.add_node(Node::new(Picture::new(BaseBuilder::new(), sprite, size)));
    if graph.is_valid_handle(parent) {
        graph.link_nodes(node, parent);
    }
    node
}

pub fn remove(graph: &mut Graph, node: Handle<Node>) {
    if graph.is_valid_handle(node) {
        graph.remove_node(node);
    }
}

/// Whether a point of the flat world is inside a picture's rectangle, which need not show a sprite.
pub fn covers(graph: &Graph, node: Handle<Node>, world: Point) -> bool {
    picture(graph, node).zip(plane::to_local(graph, node, world)).is_some_and(|(picture, local)| {
        let inside = local - picture.top_left();
        inside >= Point::zeros() && inside <= *picture.size
    })
}

/// The upright box around a picture, in the flat world.
pub fn bounds(graph: &Graph, node: Handle<Node>) -> Rect<f32> {
    let top_left = picture(graph, node).map_or_else(Point::zeros, Picture::top_left);
    box_around(Placement::of(graph, node), top_left, size(graph, node))
}

pub fn box_around(placement: Placement, top_left: Point, size: Vector2<f32>) -> Rect<f32> {
    let corners = [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)]
        .map(|(x, y)| placement.apply(top_left + size.component_mul(&Vector2::new(x, y))));
    let (low, high) = corners
        .iter()
        .fold((corners[0], corners[0]), |(low, high), at| (low.inf(at), high.sup(at)));
    Rect { position: low, size: high - low }
}
