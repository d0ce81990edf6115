//! Where a station stands: out of the way while it waits, and within reach for its own challenges.

use super::CareStation;
use crate::places::care::scripts::prelude::*;
use fyrox::graph::SceneGraph;

/// How high it hops on the way, in design pixels.
const HOP: f32 = 30.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Stand {
    position: Point,
    depth: f32,
    zoom: Vector2<f32>,
}

impl Stand {
    /// Where `node` is, in the coordinates of a station's parent.
    fn of(graph: &Graph, node: Handle<Node>, station: Handle<Node>) -> Option<Self> {
        let zoom = graph.try_get_node(node).ok()?.local_transform().scale().xy();
        let world = plane::world_position(graph, node);
        let position = plane::to_local(graph, nodes::parent(graph, station), world)?;
        Some(Self { position, depth: plane::depth(graph, node), zoom })
    }
}

impl CareStation {
    pub(crate) fn has_two_places(&self) -> bool {
        self.in_use_at.is_some() || self.waits_at.is_some()
    }

    /// Stands where it waits, at 0, or where it is used, at 1, or on a hop between them.
    pub(crate) fn take_place(&mut self, graph: &mut Graph, own: Handle<Node>, presence: f32) {
        let authored = self.live.authored.or_else(|| Stand::of(graph, own, own));
        let Some(authored) = authored.filter(|_| self.has_two_places()) else { return };
        self.live.authored = Some(authored);
        let [from, to] = [*self.waits_at, *self.in_use_at]
            .map(|place| Stand::of(graph, place, own).unwrap_or(authored));
        let position = arc(from.position, to.position, Point::new(0.0, -HOP), presence);
        plane::set_position(graph, own, position);
        plane::set_depth(graph, own, from.depth + (to.depth - from.depth) * presence);
        plane::set_scale(graph, own, from.zoom.lerp(&to.zoom, presence));
    }
}
