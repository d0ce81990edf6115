//! How each ability looks.

use crate::places::care::scripts::prelude::*;
use matchy_rules::Ability;
use std::f32::consts::TAU;

const NOTES: usize = 5;

#[derive(Clone, Debug)]
pub struct AbilityShow {
    pub ability: Ability,
    pub sprite: String,
    /// The helper, and what it aims at, in the flat world.
    pub from: Point,
    pub targets: Vec<Point>,
    pub clock: f32,
    pub nodes: Vec<Handle<Node>>,
}

/// One copy of the ability's sprite.
struct Prop {
    at: Point,
    size: Vector2<f32>,
    angle: f32,
}

impl AbilityShow {
    fn length(&self) -> f32 {
        if self.ability == Ability::Sing { 1.8 } else { STRIKE_TIME + 0.25 }
    }

    pub fn is_over(&self) -> bool {
        self.clock >= self.length()
    }

    /// `t` is 1 as it strikes.
    fn props(&self, t: f32) -> Vec<Prop> {
        let [Some(&first), Some(&last)] = [self.targets.first(), self.targets.last()] else {
            return Vec::new();
        };
        match self.ability {
            Ability::Slash => {
                let way = (first.x + last.x - 2.0 * self.from.x).signum();
                let (start, end) = if way > 0.0 { (first, last) } else { (last, first) };
                let reach = ease(t * t);
                let size = Vector2::new(way * (70.0 + (end - start).norm() * reach), 46.0);
                vec![Prop { at: start.lerp(&end, reach / 2.0), size, angle: 0.0 }]
            }
            Ability::Gobble => {
                let gape = 9.0 + 17.0 * hump(t.powi(2));
                let size = |side: f32| Vector2::new(46.0, -23.0 * side) * overshoot(3.0 * t);
                let jaw = |at: Point, side| Prop {
                    at: at + Point::y() * side * gape,
                    size: size(side),
                    angle: 0.0,
                };
                self.targets.iter().flat_map(|&at| [jaw(at, -1.0), jaw(at, 1.0)]).collect()
            }
            Ability::Conjure => {
                let turn = 1.5 * TAU * ease(t);
                let orbit = Point::new(turn.cos(), turn.sin()) * 34.0 * hump(t);
                let at = self.from.lerp(&(first + Point::new(-14.0, 14.0)), ease(2.5 * t)) + orbit;
                vec![Prop { at, size: Vector2::repeat(52.0), angle: 0.4 * turn.sin() }]
            }
            Ability::Sing => (0..NOTES)
                .map(|note| {
                    let t = ((self.clock - 0.15 * note as f32) / 1.2).clamp(0.0, 1.0);
                    let sway = (t * TAU * 1.5 + note as f32).sin();
                    let at = arc(self.from, first, Point::y() * -50.0, ease(t))
                        + Point::y() * 12.0 * sway;
                    Prop {
                        at,
                        size: Vector2::new(24.0, 28.0) * hump(t).max(0.0).sqrt(),
                        angle: 0.3 * sway,
                    }
                })
                .collect(),
        }
    }

    pub fn update(&mut self, graph: &mut Graph, parent: Handle<Node>, motion: Motion, dt: f32) {
        self.clock += dt;
        let t = if motion.is_reduced() { 1.0 } else { self.clock / STRIKE_TIME };
        let opacity = (self.clock / 0.1).min((self.length() - self.clock) / 0.2);
        for (index, Prop { at, size, angle }) in self.props(t).into_iter().enumerate() {
            if index == self.nodes.len() {
                self.nodes.push(nodes::spawn(graph, parent, &self.sprite, Vector2::repeat(1.0)));
            }
            let node = self.nodes[index];
            nodes::place(graph, node, at);
            plane::set_scale(graph, node, size);
            plane::set_angle(graph, node, angle * motion.amount());
            nodes::set_opacity(graph, node, opacity);
        }
    }

    pub fn remove(self, graph: &mut Graph) {
        self.nodes.into_iter().for_each(|node| nodes::remove(graph, node));
    }
}
