//! The flat view of a scene that game code works in: design pixels, x to the right, y down, and
//! angles clockwise.
//!
//! A scene's own +X points left and its +Y up, so the two differ by half a turn. One scene unit is
//! one design pixel. Every function here ignores a handle that points at nothing.

use fyrox::{
    core::{
        algebra::{Affine2, Matrix3, Point2, UnitQuaternion, Vector2, Vector3},
        pool::Handle,
        variable::InheritableVariable,
    },
    graph::SceneGraph,
    scene::{base::Base, graph::Graph, node::Node, transform::Transform},
};

pub type Point = Vector2<f32>;

/// Where a node's own coordinates lie in another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement(Affine2<f32>);

impl Default for Placement {
    fn default() -> Self {
        Self(Affine2::identity())
    }
}

impl Placement {
    /// Of a node in the world. Unlike `global_transform`, it includes this frame's moves.
    pub fn of(graph: &Graph, node: Handle<Node>) -> Self {
        ancestry(graph, node).fold(Self::default(), |inner, node| Self::in_parent(node).then(inner))
    }

    pub fn in_parent(node: &Base) -> Self {
        let m = node.local_transform().matrix();
        let flat = Matrix3::new(m.m11, m.m12, -m.m14, m.m21, m.m22, -m.m24, 0.0, 0.0, 1.0);
        Self(Affine2::from_matrix_unchecked(flat))
    }

    pub fn scale_and_shift(scale: f32, shift: Point) -> Self {
        Self(Affine2::from_matrix_unchecked(Matrix3::new_scaling(scale).append_translation(&shift)))
    }

    /// The placement of something that is placed by `inner` within this one.
    #[must_use]
    pub fn then(self, inner: Self) -> Self {
        Self(self.0 * inner.0)
    }

    pub fn apply(self, local: Point) -> Point {
        (self.0 * Point2::from(local)).coords
    }

    /// The inverse of `apply`, or `None` for a node that is scaled to nothing.
    pub fn undo(self, outer: Point) -> Option<Point> {
        Some((self.0.try_inverse()? * Point2::from(outer)).coords)
    }

    pub fn origin(self) -> Point {
        self.apply(Point::zeros())
    }

    /// How much it enlarges, on average.
    pub fn zoom(self) -> f32 {
        self.0.matrix().determinant().abs().sqrt()
    }
}

/// A node, then its parent, and so on up to the root.
pub fn ancestry(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = &Node> {
    std::iter::successors(graph.try_get_node(node).ok(), |node| {
        graph.try_get_node(node.parent()).ok()
    })
}

pub fn world_position(graph: &Graph, node: Handle<Node>) -> Point {
    Placement::of(graph, node).origin()
}

/// A world point in a node's own coordinates.
pub fn to_local(graph: &Graph, node: Handle<Node>, world: Point) -> Option<Point> {
    Placement::of(graph, node).undo(world)
}

pub fn position(graph: &Graph, node: Handle<Node>) -> Point {
    graph
        .try_get_node(node)
        .map_or_else(|_| Point::zeros(), |node| -node.local_transform().position().xy())
}

/// Touching a transform makes the engine recompute the node's whole branch, so a value that it has
/// already is not written.
fn edit<T: PartialEq + Copy>(
    graph: &mut Graph,
    node: Handle<Node>,
    read: fn(&Transform) -> &InheritableVariable<T>,
    write: fn(&mut Transform, T) -> &mut Transform,
    change: impl FnOnce(T) -> T,
) {
    let Ok(node) = graph.try_get_node_mut(node) else { return };
    let old = **read(node.local_transform());
    let new = change(old);
    if new != old {
        write(node.local_transform_mut(), new);
    }
}

pub fn set_position(graph: &mut Graph, node: Handle<Node>, position: Point) {
    edit(graph, node, Transform::position, Transform::set_position, |old| (-position).push(old.z));
}

pub fn depth(graph: &Graph, node: Handle<Node>) -> f32 {
    graph.try_get_node(node).map_or(0.0, |node| node.local_transform().position().z)
}

/// Depth is the scene's z: lower is nearer.
pub fn set_depth(graph: &mut Graph, node: Handle<Node>, depth: f32) {
    edit(graph, node, Transform::position, Transform::set_position, |old| old.xy().push(depth));
}

fn about_z(radians: f32) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::z_axis(), radians)
}

pub fn set_angle(graph: &mut Graph, node: Handle<Node>, radians: f32) {
    edit(graph, node, Transform::rotation, Transform::set_rotation, |_| about_z(radians));
}

/// Adds to the angle that a node has.
pub fn turn(graph: &mut Graph, node: Handle<Node>, radians: f32) {
    edit(graph, node, Transform::rotation, Transform::set_rotation, |old| about_z(radians) * old);
}

pub fn set_scale(graph: &mut Graph, node: Handle<Node>, scale: Vector2<f32>) {
    edit(graph, node, Transform::scale, Transform::set_scale, |_| scale.push(1.0));
}

pub fn set_zoom(graph: &mut Graph, node: Handle<Node>, zoom: f32) {
    set_scale(graph, node, Vector2::repeat(zoom));
}

pub fn set_visible(graph: &mut Graph, node: Handle<Node>, visible: bool) {
    if let Ok(node) = graph.try_get_node_mut(node)
        && node.visibility() != visible
    {
        node.set_visibility(visible);
    }
}

/// Makes `child` a child of `parent`, unless it is one already or that would close a loop.
pub fn adopt(graph: &mut Graph, parent: Handle<Node>, child: Handle<Node>) {
    let would_loop = ancestry(graph, parent).any(|node| node.handle() == child);
    if !would_loop && graph.try_get_node(child).is_ok_and(|child| child.parent() != parent) {
        graph.link_nodes(child, parent);
    }
}
