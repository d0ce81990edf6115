//! Where the cat is and how it hangs: everything about its look that no clip decides.

use super::{Cat, Set};
use crate::{
    kit::puppet::{Passed, Puppet},
    scripts::prelude::*,
};

/// How far in front of its usual depth a lifted cat is drawn: over the board, under the flights.
const LIFT_DEPTH: f32 = 0.7;
/// How far a pupil moves, in design pixels.
const GAZE_REACH: f32 = 2.6;

/// Positions are in the coordinates of the cat's parent.
#[derive(Clone, Debug)]
pub struct Body {
    pub node: Handle<Node>,
    pub puppet: Puppet,
    pub position: Point,
    /// The height of the floor under the cat.
    pub floor: f32,
    pub lifted: bool,
    pub glowing: bool,
    /// A point of the flat world.
    pub looking_at: Option<Point>,
    scruff_depth: f32,
    last_x: f32,
    swing: f32,
    swing_speed: f32,
    gaze: Point,
    light: f32,
    clock: f32,
    bump: Jolt,
}

impl Body {
    pub fn new(graph: &mut Graph, node: Handle<Node>, cat: &Cat) -> Self {
        let position = plane::position(graph, node);
        Self {
            node,
            puppet: Puppet::new(graph, *cat.animations, &cat.pupils),
            position,
            floor: position.y,
            lifted: false,
            glowing: false,
            looking_at: None,
            scruff_depth: plane::depth(graph, *cat.scruff),
            last_x: position.x,
            swing: 0.0,
            swing_speed: 0.0,
            gaze: Point::zeros(),
            light: 0.0,
            clock: 0.0,
            bump: Jolt::default(),
        }
    }

    pub fn localise(&self, graph: &Graph, world: Point) -> Point {
        let parent =
            plane::ancestry(graph, self.node).nth(1).map_or(Handle::NONE, |parent| parent.handle());
        plane::to_local(graph, parent, world).unwrap_or(self.position)
    }

    pub fn place_of(&self, graph: &Graph, anchor: Handle<Node>) -> Point {
        self.localise(graph, plane::world_position(graph, anchor))
    }

    pub fn move_to(&mut self, graph: &mut Graph, position: Point, floor: f32) {
        (self.position, self.floor) = (position, floor.max(position.y));
        plane::set_position(graph, self.node, position);
    }

    pub fn bump(&mut self) {
        self.bump = Jolt::lasting(0.35);
    }

    pub fn update(&mut self, set: &mut Set, dt: f32) -> Passed {
        let (graph, cat) = (&mut *set.graph, set.cat);
        let passed = self.puppet.update(graph, dt);
        self.clock += dt;
        self.bump.tick(dt);
        self.sway(dt);
        glide(&mut self.light, f32::from(self.glowing), 0.25, dt);
        let pulse = self.light * throb(self.clock);
        plane::set_angle(graph, *cat.scruff, self.swing);
        plane::set_zoom(graph, *cat.scruff, 1.0 + 0.03 * pulse + 0.04 * self.bump.wobble(1.5));
        plane::set_depth(
            graph,
            *cat.scruff,
            self.scruff_depth - LIFT_DEPTH * f32::from(self.lifted),
        );
        nodes::set_opacity(graph, *cat.glow, 0.6 * self.light + 0.4 * pulse);
        let height = self.floor - self.position.y;
        plane::set_position(graph, *cat.shadow, Point::new(0.0, height));
        plane::set_zoom(graph, *cat.shadow, 1.0 / (1.0 + height / 120.0));
        self.look(graph, cat, dt);
        passed
    }

    /// A damped pendulum, pushed by the cat's own speed.
    fn sway(&mut self, dt: f32) {
        const STIFFNESS: f32 = 90.0;
        const DAMPING: f32 = 8.0;
        let dt = dt.clamp(1e-3, 1.0 / 30.0);
        let speed = (self.position.x - std::mem::replace(&mut self.last_x, self.position.x)) / dt;
        let (lean, damping) = if self.lifted {
            ((speed / 900.0).clamp(-0.8, 0.8), DAMPING)
        } else {
            (0.0, 2.5 * DAMPING)
        };
        self.swing_speed += (STIFFNESS * (lean - self.swing) - damping * self.swing_speed) * dt;
        self.swing += self.swing_speed * dt;
    }

    fn look(&mut self, graph: &mut Graph, cat: &Cat, dt: f32) {
        let eyes = plane::world_position(graph, *cat.scruff);
        let wanted = self
            .looking_at
            .map(|target| ((target - eyes) / 40.0).cap_magnitude(1.0))
            .unwrap_or_default();
        glide(&mut self.gaze.x, wanted.x, 0.15, dt);
        glide(&mut self.gaze.y, wanted.y, 0.15, dt);
        for &pupil in cat.pupils.iter() {
            plane::set_position(
                graph,
                pupil,
                plane::position(graph, pupil) + self.gaze * GAZE_REACH,
            );
        }
    }
}
