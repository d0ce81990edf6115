//! How each toy looks as it goes off.

use crate::places::care::{
    scripts::prelude::*,
    tables::{BoardLooks, Occasion},
};
use matchy_rules::Toy;
use std::f32::consts::{FRAC_PI_2, TAU};

/// Seconds that a show lingers once it has struck.
const AFTERGLOW: f32 = 0.25;
/// A tile's side, in design pixels.
const TILE: f32 = 44.0;
const PUFFS: usize = 8;

#[derive(Clone, Debug)]
pub enum Act {
    Blast(ToyBlast),
    /// Rays wind up behind a pair of toys, at this point of the flat world.
    WindUp(Point),
    /// A spare turn flies from one point to another, and bursts.
    Firework(Point, Point),
}

/// One picture of a show.
struct Prop<'a> {
    sprite: &'a str,
    at: Point,
    size: Vector2<f32>,
    angle: f32,
}

impl<'a> Prop<'a> {
    fn new(sprite: &'a str, at: Point, side: f32) -> Self {
        Self { sprite, at, size: Vector2::repeat(side), angle: 0.0 }
    }
}

#[derive(Clone, Debug)]
pub struct ToyShow {
    act: Act,
    /// Negative while it waits its turn.
    clock: f32,
    nodes: Vec<Handle<Node>>,
}

/// A ring of puffs that spreads to `radius`.
fn puffs(sprite: &str, at: Point, radius: f32, t: f32) -> impl Iterator<Item = Prop<'_>> {
    let spread = ease(t).sqrt();
    (0..PUFFS).map(move |puff| {
        let angle = TAU * puff as f32 / PUFFS as f32 + 0.5 * t;
        let at = at + Point::new(angle.cos(), angle.sin()) * radius * 0.75 * spread;
        Prop { angle, ..Prop::new(sprite, at, radius * 0.9 * spread) }
    })
}

impl ToyShow {
    pub fn new(act: Act, delay: f32) -> Self {
        Self { act, clock: -delay, nodes: Vec::new() }
    }

    /// Seconds on its way, and then in action.
    fn times(&self) -> (f32, f32) {
        match &self.act {
            Act::Blast(blast) => {
                (if blast.from == blast.at { 0.0 } else { TOY_FLIGHT_TIME }, BLAST_TIME)
            }
            Act::WindUp(_) => (0.0, WIND_UP_TIME),
            Act::Firework(..) => (TOY_FLIGHT_TIME, BLAST_TIME),
        }
    }

    /// Where it bursts, if it has come to that in the last `dt` seconds.
    pub fn bursts_at(&self, dt: f32) -> Option<Point> {
        let at = match self.act {
            Act::Blast(ToyBlast { at, .. }) | Act::Firework(_, at) => at,
            Act::WindUp(_) => return None,
        };
        (0.0..dt).contains(&(self.clock - self.times().0)).then_some(at)
    }

    pub fn is_over(&self) -> bool {
        let (flight, action) = self.times();
        self.clock >= flight + action + AFTERGLOW
    }

    /// `way` is how far it has flown and `t` how far it has struck, each from 0 to 1.
    fn props<'a>(&self, looks: &'a BoardLooks, way: f32, t: f32) -> Vec<Prop<'a>> {
        let flying = |sprite, from: Point, to: Point| {
            let at = arc(from, to, Point::new(30.0, -70.0), ease(way));
            let side = TILE * (1.0 + 0.6 * hump(way)) * (1.0 - ease(t));
            Prop { angle: 0.5 * (way * TAU * 1.5).sin(), ..Prop::new(sprite, at, side) }
        };
        match self.act {
            Act::WindUp(at) => {
                let rays =
                    Prop::new(&looks.show(Occasion::Pair).effect, at, 5.0 * TILE * overshoot(t));
                vec![Prop { angle: 3.0 * t, ..rays }]
            }
            Act::Firework(from, to) => {
                let show = looks.show(Occasion::Finale);
                puffs(&show.effect, to, TILE, t).chain([flying(&show.sprite, from, to)]).collect()
            }
            Act::Blast(ToyBlast { toy, from, at, ends }) => {
                let show = looks.show(toy.into());
                if !matches!(toy, Toy::RowLaser | Toy::ColumnLaser) {
                    let radius = ends.map(|end| (end - at).amax()).into_iter().fold(0.0, f32::max)
                        + TILE / 2.0;
                    return puffs(&show.effect, at, radius, t)
                        .chain([flying(&show.sprite, from, at)])
                        .collect();
                }
                let angle = if toy == Toy::RowLaser { 0.0 } else { FRAC_PI_2 };
                let [first, last] = ends.map(|end| at.lerp(&end, ease(t)));
                let size = Vector2::new(((last - first).norm() + TILE) * t.ceil(), TILE * 0.9);
                let beam = Prop { sprite: &show.effect, at: first.lerp(&last, 0.5), size, angle };
                let dots = [first, last]
                    .map(|it| Prop { angle, ..Prop::new(&show.sprite, it, TILE * t.ceil()) });
                let carried = Prop { angle, ..flying(&show.sprite, from, at) };
                [beam, carried].into_iter().chain(dots).collect()
            }
        }
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        parent: Handle<Node>,
        looks: &BoardLooks,
        motion: Motion,
        dt: f32,
    ) {
        self.clock += dt;
        if self.clock < 0.0 {
            return;
        }
        let (flight, action) = self.times();
        let way = if flight > 0.0 { (self.clock / flight).min(1.0) } else { 1.0 };
        let t = ((self.clock - flight) / action).clamp(0.0, 1.0);
        let t = if motion.is_reduced() { t.ceil() } else { t };
        let opacity = (flight + action + AFTERGLOW - self.clock) / AFTERGLOW;
        for (index, Prop { sprite, at, size, angle }) in
            self.props(looks, way, t).into_iter().enumerate()
        {
            if index == self.nodes.len() {
                self.nodes.push(nodes::spawn(graph, parent, sprite, Vector2::repeat(1.0)));
            }
            let node = self.nodes[index];
            nodes::place(graph, node, at);
            plane::set_scale(graph, node, size);
            plane::set_angle(graph, node, angle);
            nodes::set_opacity(graph, node, opacity.min(1.0));
        }
    }

    pub fn remove(self, graph: &mut Graph) {
        self.nodes.into_iter().for_each(|node| nodes::remove(graph, node));
    }
}
