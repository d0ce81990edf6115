//! One icon on its way from one thing to another.

use crate::prelude::*;
use fyrox::core::color::Color;

pub const FLIGHT_TIME: f32 = 0.5;
/// Widths in design pixels.
const TILE_WIDTH: f32 = 52.0;
const CRUISING_WIDTH: f32 = 30.0;
const PARKED_WIDTH: f32 = 16.0;

/// A flight has reached this script's node.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct Landed(pub Handle<Node>);

#[derive(Clone, Copy, Debug)]
pub enum End {
    /// Where a tile was, in the flat world.
    Tile(Point),
    /// Any other point of the flat world.
    Point(Point),
    /// A part of a script's node. It is looked up as the icon flies, so it may move.
    Node { owner: Handle<Node>, port: Handle<Node> },
}

impl End {
    pub fn place(self, graph: &Graph) -> Point {
        match self {
            Self::Tile(at) | Self::Point(at) => at,
            Self::Node { port, .. } => plane::world_position(graph, port),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Flight {
    pub sprite: String,
    /// The colour of the sparks where it lands.
    pub hue: Color,
    pub to: End,
    from: End,
    /// Which way its path bows, and how much: -1 to 1.
    bend: f32,
    /// Negative while it waits to leave.
    clock: f32,
    node: Handle<Node>,
}

impl Flight {
    pub fn new(sprite: &str, hue: Color, from: End, to: End) -> Self {
        Self { sprite: sprite.into(), hue, from, to, bend: 0.0, clock: 0.0, node: Handle::NONE }
    }

    #[must_use]
    pub fn leaving(&self, delay: f32, bend: f32) -> Self {
        Self { clock: -delay, bend, ..self.clone() }
    }

    pub fn is_waiting(&self) -> bool {
        self.clock <= 0.0
    }

    pub fn has_landed(&self) -> bool {
        self.clock >= FLIGHT_TIME
    }

    pub fn is_from_tile(&self) -> bool {
        matches!(self.from, End::Tile(_))
    }

    /// Its start, its end and where its picture is, once it has one.
    pub fn track(&self, graph: &Graph) -> Option<[Point; 3]> {
        self.node.is_some().then(|| {
            [self.from.place(graph), self.to.place(graph), plane::world_position(graph, self.node)]
        })
    }

    pub fn update(&mut self, graph: &mut Graph, parent: Handle<Node>, dt: f32) {
        self.clock += dt;
        // A tile's icon stands in for the tile at once. Other icons appear as they leave.
        if self.is_waiting() && !self.is_from_tile() {
            return;
        }
        if self.node.is_none() {
            self.node = nodes::spawn(graph, parent, &self.sprite, Vector2::repeat(1.0));
        }
        let t = ease(self.clock / FLIGHT_TIME);
        let (from, to) = (self.from.place(graph), self.to.place(graph));
        let across =
            Point::new(to.y - from.y, from.x - to.x).try_normalize(1.0).unwrap_or_default();
        let bulge = across * self.bend * 40.0 + Point::new(0.0, -14.0);
        nodes::place(graph, self.node, arc(from, to, bulge, t));
        let start = if self.is_from_tile() { TILE_WIDTH } else { PARKED_WIDTH / 2.0 };
        let width =
            if t < 0.3 { start + (CRUISING_WIDTH - start) * t / 0.3 } else { CRUISING_WIDTH };
        plane::set_zoom(
            graph,
            self.node,
            width + (PARKED_WIDTH - CRUISING_WIDTH) * ease((t - 0.7) / 0.3),
        );
        plane::set_angle(graph, self.node, 0.6 * self.bend * hump(t));
    }

    pub fn remove(self, graph: &mut Graph) {
        nodes::remove(graph, self.node);
    }
}
