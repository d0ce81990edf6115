//! Where the cat is, and everything about its look that no clip decides.

use super::{
    Cat, Set,
    paws::{Paws, Reach},
};
use crate::{
    kit::{
        Hang,
        puppet::{Passed, Puppet},
    },
    places::care::scripts::prelude::*,
    render::View,
};

/// How far in front of its usual depth a lifted cat is drawn: over the board, under the flights.
const LIFT_DEPTH: f32 = 0.7;
/// How far a pupil moves, in design pixels, and how far the head tilts, in radians.
const GAZE_REACH: f32 = 3.6;
const HEAD_TILT: f32 = 0.05;
/// How far down its touch area a dangling cat balances.
const BALANCE_POINT: f32 = 0.8;
/// Design pixels a second at which limbs stream out behind it.
const STREAMING_SPEED: f32 = 650.0;

/// Positions are in the coordinates of the cat's parent.
#[derive(Clone, Debug)]
pub struct Body {
    pub node: Handle<Node>,
    pub puppet: Puppet,
    pub hang: Hang,
    pub paws: Paws,
    pub position: Point,
    /// Smoothed, because pointer events do not come once a frame.
    pub velocity: Point,
    /// The height of the floor under the cat.
    pub floor: f32,
    pub lifted: bool,
    pub in_front: bool,
    pub glowing: bool,
    /// A point of the flat world.
    pub looking_at: Option<Point>,
    rest: Rest,
    last_position: Point,
    lags: Vec<Spring>,
    /// Less than 1 on furniture that stands further back.
    distance: f32,
    gaze: Point,
    light: f32,
    clock: f32,
    bump: Timer,
}

/// How the artist left things.
#[derive(Clone, Copy, Debug)]
struct Rest {
    scruff: Point,
    scruff_depth: f32,
    shadow_depth: f32,
    /// From the cat's origin to two opposite corners of its touch area.
    corners: [Point; 2],
}

impl Body {
    pub fn new(graph: &mut Graph, node: Handle<Node>, cat: &Cat) -> Self {
        let position = plane::position(graph, node);
        let (area, parent) = (nodes::bounds(graph, *cat.touch_area), nodes::parent(graph, node));
        let corners = [area.position, area.right_bottom_corner()]
            .map(|corner| plane::to_local(graph, parent, corner).unwrap_or(position) - position);
        let limbs = || cat.arms.iter().chain(cat.limbs.iter());
        let mut touched: Vec<_> = limbs().flat_map(|limb| limb.parts.clone()).collect();
        touched.extend(cat.mood_parts.iter().map(|part| part.node));
        touched.extend(cat.pupils.iter().chain([&*cat.head]));
        Self {
            node,
            puppet: Puppet::new(graph, *cat.animations, &touched),
            hang: Hang::default(),
            paws: Paws::new(graph, &cat.arms),
            position,
            velocity: Point::zeros(),
            floor: position.y,
            lifted: false,
            in_front: false,
            glowing: false,
            looking_at: None,
            rest: Rest {
                scruff: plane::position(graph, *cat.scruff),
                scruff_depth: plane::depth(graph, *cat.scruff),
                shadow_depth: plane::depth(graph, *cat.shadow),
                corners,
            },
            last_position: position,
            lags: vec![Spring::default(); limbs().count()],
            distance: 1.0,
            gaze: Point::zeros(),
            light: 0.0,
            clock: 0.0,
            bump: Timer::default(),
        }
    }

    fn localise(&self, graph: &Graph, world: Point) -> Point {
        plane::to_local(graph, nodes::parent(graph, self.node), world).unwrap_or(self.position)
    }

    pub fn place_of(&self, graph: &Graph, anchor: Handle<Node>) -> Point {
        self.localise(graph, plane::world_position(graph, anchor))
    }

    /// The least and the most position at which all of it is in the window.
    pub fn room_to_move(&self, graph: &Graph, view: View) -> [Point; 2] {
        let half = view.extent() / 2.0;
        let [(a, b), (c, d)] =
            [[-half, half].map(|at| self.localise(graph, at)), self.rest.corners]
                .map(|[one, other]| (one.inf(&other), one.sup(&other)));
        [a - c, b - d]
    }

    pub fn move_to(&mut self, graph: &mut Graph, position: Point, floor: f32) {
        (self.position, self.floor) = (position, floor.max(position.y));
        plane::set_position(graph, self.node, position);
    }

    /// Takes hold of whatever part of it is at a point of the flat world.
    pub fn grab(&mut self, graph: &mut Graph, cat: &Cat, world: Point) {
        let on_rig = |world| {
            plane::to_local(graph, *cat.scruff, world).unwrap_or_default() + self.rest.scruff
        };
        let below = Point::new(0.0, nodes::size(graph, *cat.touch_area).y * (BALANCE_POINT - 0.5));
        let centre_of_mass = on_rig(Placement::of(graph, *cat.touch_area).apply(below));
        self.hang.hold(on_rig(world), centre_of_mass);
        self.hang.apply(graph, *cat.scruff, self.rest.scruff, 1.0);
        self.move_grip_to(graph, world, self.floor);
        self.last_position = self.position;
    }

    pub fn move_grip_to(&mut self, graph: &mut Graph, world: Point, floor: f32) {
        let grip = self.localise(graph, Placement::of(graph, self.node).apply(self.hang.grip));
        self.move_to(graph, self.position + self.localise(graph, world) - grip, floor);
    }

    pub fn let_go(&mut self) {
        self.hang.let_go();
        self.paws.reach = Reach::Free;
    }

    /// Takes the scale of the furniture that it is heading for, or else its own.
    pub fn fit(&mut self, graph: &mut Graph, seat: Option<Handle<Node>>, dt: f32) {
        let own = Placement::of(graph, self.node).zoom() / self.distance;
        let wanted =
            seat.map_or(1.0, |seat| (Placement::of(graph, seat).zoom() / own).clamp(0.1, 1.0));
        let before = self.distance;
        glide(&mut self.distance, wanted, 0.3, dt);
        if self.distance != before {
            let scale = graph[self.node].local_transform().scale().xy();
            plane::set_scale(graph, self.node, scale * self.distance / before);
        }
    }

    pub fn bump(&mut self) {
        self.bump = Timer::lasting(0.35);
    }

    pub fn update(&mut self, set: &mut Set, dt: f32) -> Passed {
        let (graph, cat, motion) = (&mut *set.graph, set.cat, set.surroundings.motion);
        let passed = self.puppet.update(graph, dt);
        self.clock += dt;
        self.bump.tick(dt);
        let moved = self.position - std::mem::replace(&mut self.last_position, self.position);
        glide_point(&mut self.velocity, moved / dt.max(1e-3), 0.1, dt);
        let airspeed = self.lifted.then_some(self.velocity * motion.amount());
        self.hang.update(airspeed, dt);
        if !self.lifted {
            // On the ground it rocks and swells from its feet.
            glide_point(&mut self.hang.grip, Point::zeros(), 0.15, dt);
        }
        glide(&mut self.light, f32::from(self.glowing), 0.25, dt);
        let pulse = self.light * motion.throb(self.clock);
        let zoom = 1.0 + 0.03 * pulse + 0.04 * motion.wobble(self.bump, 1.5);
        self.hang.apply(graph, *cat.scruff, self.rest.scruff, zoom);
        nodes::set_opacity(graph, *cat.glow, 0.6 * self.light + 0.4 * pulse);
        self.set_apart(graph, cat);
        self.trail(graph, cat, airspeed, dt);
        self.paws.update(graph, self.clock * motion.amount(), dt);
        self.look(graph, cat, dt);
        passed
    }

    /// Brings it to the front if it is away from its place, and leaves its shadow on the floor.
    fn set_apart(&self, graph: &mut Graph, cat: &Cat) {
        let lift = LIFT_DEPTH * f32::from(self.in_front);
        plane::set_depth(graph, *cat.scruff, self.rest.scruff_depth - lift);
        plane::set_depth(graph, *cat.shadow, self.rest.shadow_depth - lift);
        let height = self.floor - self.position.y;
        plane::set_position(graph, *cat.shadow, Point::new(0.0, height));
        plane::set_zoom(graph, *cat.shadow, 1.0 / (1.0 + height / 120.0));
    }

    fn trail(&mut self, graph: &mut Graph, cat: &Cat, airspeed: Option<Point>, dt: f32) {
        // Clips are drawn for an upright cat, so only the change in the way down pulls on them.
        let (sine, cosine) = self.hang.angle().sin_cos();
        let droop = Point::new(sine, 1.0 - cosine);
        let wind = airspeed.map(|velocity| (droop - velocity / STREAMING_SPEED).cap_magnitude(1.0));
        for (limb, lag) in cat.arms.iter().chain(cat.limbs.iter()).zip(&mut self.lags) {
            limb.trail(graph, lag, wind.unwrap_or_default(), dt);
        }
    }

    fn look(&mut self, graph: &mut Graph, cat: &Cat, dt: f32) {
        let seen = self.looking_at.and_then(|target| plane::to_local(graph, *cat.scruff, target));
        glide_point(&mut self.gaze, (seen.unwrap_or_default() / 60.0).cap_magnitude(1.0), 0.15, dt);
        plane::turn(graph, *cat.head, self.gaze.x * HEAD_TILT);
        for &pupil in cat.pupils.iter() {
            let position = plane::position(graph, pupil) + self.gaze * GAZE_REACH;
            plane::set_position(graph, pupil, position);
        }
    }
}
