//! How one part of a rig stands, kept aside so that it can be put back exactly.

use fyrox::{
    core::{pool::Handle, variable::InheritableVariable},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node, transform::Transform},
};
use matchy_sprites::Picture;

#[derive(Debug)]
pub struct Stance {
    pub node: Handle<Node>,
    transform: Transform,
    opacity: Option<InheritableVariable<f32>>,
}

impl Stance {
    pub fn of(graph: &Graph, node: Handle<Node>) -> Option<Self> {
        let part = graph.try_get_node(node).ok()?;
        let opacity = part.cast::<Picture>().map(|picture| picture.opacity.clone());
        Some(Self { node, transform: part.local_transform().clone(), opacity })
    }

    /// Gives it to its node, and takes the node's in return.
    pub fn trade(&mut self, graph: &mut Graph) {
        let Ok(part) = graph.try_get_node_mut(self.node) else { return };
        std::mem::swap(part.local_transform_mut(), &mut self.transform);
        if let Some((picture, opacity)) = part.cast_mut::<Picture>().zip(self.opacity.as_mut()) {
            std::mem::swap(&mut picture.opacity, opacity);
        }
    }
}
