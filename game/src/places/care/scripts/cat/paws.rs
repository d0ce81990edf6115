//! Front paws that leave their animation to cling to something or to reach for it.

use crate::{
    kit::Limb,
    places::care::scripts::{Handhold, prelude::*},
};

/// Lengths of a foreleg, as multiples of its length at rest: how far it snatches, how far it reaches
/// for what it wants, and where its claws come loose.
const SNATCH: f32 = 1.25;
const YEARN: f32 = 1.35;
const SNAP: f32 = 2.3;

#[derive(Clone, Debug, Default)]
pub enum Reach {
    #[default]
    Free,
    Clinging(Grasp),
    /// Towards a point of the flat world.
    Wanting(Point),
}

/// Where each paw holds on: in a handhold's coordinates, or with no handhold in the flat world.
#[derive(Clone, Debug)]
pub struct Grasp {
    pub handhold: Handle<Node>,
    spots: Vec<Point>,
}

impl Grasp {
    /// The nearest part of a handhold, if every paw can get to it.
    pub fn of(graph: &Graph, paws: &Paws, handhold: Handle<Node>) -> Option<Self> {
        let frame = Placement::of(graph, handhold);
        let spot = |arm: &Arm| {
            let spot = Handhold::nearest(graph, handhold, plane::world_position(graph, arm.paw))?;
            (arm.strain(graph, frame.apply(spot)) <= SNATCH).then_some(spot)
        };
        let spots = paws.arms.iter().map(spot).collect::<Option<Vec<_>>>()?;
        (!spots.is_empty()).then_some(Self { handhold, spots })
    }

    fn place(&self, graph: &Graph, arm: usize) -> Point {
        Placement::of(graph, self.handhold).apply(self.spots[arm])
    }
}

#[derive(Clone, Debug)]
struct Arm {
    leg: Handle<Node>,
    paw: Handle<Node>,
    /// Whatever else sits on the paw.
    riders: Vec<Handle<Node>>,
    rest_length: f32,
    rest_scale: Vector2<f32>,
    /// Where it last aimed, in its parent's coordinates, so that it can come back from there.
    aim: Point,
}

#[derive(Clone, Debug)]
pub struct Paws {
    pub reach: Reach,
    arms: Vec<Arm>,
    /// From 0, where the clip has them, to 1.
    weight: f32,
}

impl Paws {
    pub fn new(graph: &Graph, limbs: &[Limb]) -> Self {
        let arm = |limb: &Limb| {
            let [leg, paw, ref riders @ ..] = limb.parts[..] else { return None };
            let aim = plane::position(graph, paw);
            let rest_length = aim.metric_distance(&plane::position(graph, leg));
            let rest_scale = nodes::picture(graph, leg)?.local_transform().scale().xy();
            (rest_length > 1.0).then(|| Arm {
                leg,
                paw,
                riders: riders.to_vec(),
                rest_length,
                rest_scale,
                aim,
            })
        };
        Self { reach: Reach::Free, arms: limbs.iter().filter_map(arm).collect(), weight: 0.0 }
    }

    /// Holds on to whatever it is sitting on, be that only the floor.
    pub fn dig_in(&mut self, graph: &Graph) {
        let mut handholds = nodes::scripts::<Handhold>(graph);
        let grasp = handholds.find_map(|(handhold, _)| Grasp::of(graph, self, handhold));
        let spots = self.arms.iter().map(|arm| plane::world_position(graph, arm.paw)).collect();
        self.reach = Reach::Clinging(grasp.unwrap_or(Grasp { handhold: Handle::NONE, spots }));
        self.weight = 1.0;
    }

    pub fn are_back(&self) -> bool {
        self.weight < 0.02
    }

    pub fn is_overstretched(&self, graph: &Graph) -> bool {
        let Reach::Clinging(grasp) = &self.reach else { return false };
        let mut arms = self.arms.iter().enumerate();
        self.arms.is_empty()
            || arms.any(|(at, arm)| arm.strain(graph, grasp.place(graph, at)) > SNAP)
    }

    pub fn update(&mut self, graph: &mut Graph, clock: f32, dt: f32) {
        let (goal, seconds) = match self.reach {
            Reach::Free => (0.0, 0.16),
            Reach::Clinging(_) => (1.0, 0.08),
            Reach::Wanting(_) => (1.0, 0.3),
        };
        glide(&mut self.weight, goal, seconds, dt);
        if self.weight == 0.0 {
            return;
        }
        for (index, arm) in self.arms.iter_mut().enumerate() {
            let shoulder = plane::position(graph, arm.leg);
            let local = |world| plane::to_local(graph, nodes::parent(graph, arm.leg), world);
            let (target, longest) = match &self.reach {
                Reach::Free => (None, SNAP),
                Reach::Clinging(grasp) => (local(grasp.place(graph, index)), SNAP * 1.1),
                // One paw after the other, like a toddler's.
                Reach::Wanting(wish) => {
                    (local(*wish), YEARN + 0.16 * (clock * 11.0 + 3.0 * index as f32).sin())
                }
            };
            let way = target.unwrap_or(arm.aim) - shoulder;
            arm.aim = shoulder + way.cap_magnitude(longest * arm.rest_length);
            arm.stretch_to(graph, plane::position(graph, arm.paw).lerp(&arm.aim, self.weight));
        }
    }
}

impl Arm {
    /// How far a point of the flat world is from the shoulder, in lengths of the leg.
    fn strain(&self, graph: &Graph, world: Point) -> f32 {
        let local = plane::to_local(graph, nodes::parent(graph, self.leg), world);
        local.map_or(f32::MAX, |at| {
            at.metric_distance(&plane::position(graph, self.leg)) / self.rest_length
        })
    }

    /// A leg is drawn hanging from its pivot, with a round shoulder above that. Stretching would
    /// push the shoulder out of the body, so the leg slides along by as much.
    fn stretch_to(&self, graph: &mut Graph, paw: Point) {
        let shoulder = plane::position(graph, self.leg);
        let Some(heading) = (paw - shoulder).try_normalize(1e-3) else { return };
        let top = nodes::picture(graph, self.leg).map_or(0.0, |leg| -leg.top_left().y);
        let cap = (top * self.rest_scale.y).max(0.0);
        let stretch = (paw.metric_distance(&shoulder) + cap) / (self.rest_length + cap);
        let angle = (-heading.x).atan2(heading.y);
        plane::set_position(graph, self.leg, shoulder + heading * cap * (stretch - 1.0));
        plane::set_angle(graph, self.leg, angle);
        let scale = Vector2::new(stretch.max(1.0).powf(-0.25), stretch);
        plane::set_scale(graph, self.leg, self.rest_scale.component_mul(&scale));
        for &part in self.riders.iter().chain([&self.paw]) {
            plane::set_position(graph, part, paw);
            plane::set_angle(graph, part, angle);
        }
    }
}
