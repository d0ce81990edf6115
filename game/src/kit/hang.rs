//! How the whole cat, or the toast, swings and stretches about the point that it is held by.

use crate::prelude::*;
use fyrox::core::algebra::Rotation2;

/// Radians. A cat that is held by a foot does not hang quite upside down.
const MOST_TILT: f32 = 2.5;
/// Design pixels a second that swing it by a radian, and that double its length.
const SWING_SPEED: f32 = 850.0;
const STRETCH_SPEED: f32 = 2600.0;
/// A grip nearer than this to the centre of mass gives no clear way down.
const BALANCED: f32 = 40.0;

/// Points are in the coordinates of its own node.
#[derive(Clone, Debug, Default)]
pub struct Hang {
    /// The point that stays put as the rest of it turns.
    pub grip: Point,
    /// Radians that it leans of its own will.
    pub lean: f32,
    /// Whether its claws hold it as well as the hand.
    pub is_anchored: bool,
    pub faces_left: bool,
    /// The angle that brings its centre of mass under the grip.
    tilt: f32,
    is_held: bool,
    swing: Spring,
    stretch: Spring,
    /// From 0, facing right, to 1.
    turn: f32,
}

impl Hang {
    pub fn hold(&mut self, grip: Point, centre_of_mass: Point) {
        let down = centre_of_mass - grip;
        let tilt = down.x.atan2(down.y).clamp(-MOST_TILT, MOST_TILT);
        (self.grip, self.tilt, self.is_held) = (grip, tilt * ease(down.norm() / BALANCED), true);
    }

    pub fn let_go(&mut self) {
        (self.is_held, self.is_anchored, self.faces_left) = (false, false, false);
        (self.tilt, self.lean) = (0.0, 0.0);
    }

    /// Sets it quivering, like a band that has been let go.
    pub fn twang(&mut self) {
        self.stretch.speed -= 4.0;
    }

    pub fn angle(&self) -> f32 {
        self.swing.value
    }

    /// A damped pendulum and a spring, both pushed by the speed that it has in the air.
    pub fn update(&mut self, airspeed: Option<Point>, dt: f32) {
        let velocity = airspeed.unwrap_or_default();
        let tilt = if self.is_anchored { 0.1 * self.tilt } else { self.tilt };
        let angle = tilt + self.lean + (velocity.x / SWING_SPEED).clamp(-0.9, 0.9);
        let weight = 0.07 * f32::from(self.is_held) + 0.06 * f32::from(self.is_anchored);
        let pull = if self.is_held { -velocity.y } else { velocity.y.abs() / 2.0 };
        let (stiffness, damping) = match (self.is_held, airspeed) {
            (true, _) => (55.0, 4.2),
            (false, Some(_)) => (120.0, 14.0),
            (false, None) => (500.0, 40.0),
        };
        self.swing.chase(angle, stiffness, damping, dt);
        self.stretch.chase(weight + (pull / STRETCH_SPEED).clamp(-0.16, 0.3), 240.0, 11.0, dt);
        glide(&mut self.turn, f32::from(self.faces_left), 0.1, dt);
    }

    /// Poses the scruff, whose place at rest is `rest`. Stretching keeps the cat's area.
    pub fn apply(&self, graph: &mut Graph, scruff: Handle<Node>, rest: Point, zoom: f32) {
        let length = (1.0 + self.stretch.value).max(0.6);
        // Never edge on, or for a frame there would be no cat to see or to grab.
        let side = 1.0 - 2.0 * self.turn;
        let scale = Vector2::new(side.abs().max(0.5).copysign(side) / length, length) * zoom;
        let arm = Rotation2::new(self.angle()) * (self.grip - rest).component_mul(&scale);
        plane::set_position(graph, scruff, self.grip - arm);
        plane::set_angle(graph, scruff, self.angle());
        plane::set_scale(graph, scruff, scale);
    }
}
