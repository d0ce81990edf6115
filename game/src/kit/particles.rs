//! Decoration that flies off and fades. It holds no state that the game cares about.

use crate::prelude::*;
use fyrox::core::color::Color;
use std::f32::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Burst {
    Sparks,
    Ring,
    Stars,
    /// Part of a multiplier, rising.
    Sign,
    /// The same, of some points.
    Points,
    /// A ring around a whole match.
    Shock,
    /// What did not fit into a meter.
    Spill,
    Confetti,
    /// Drops that jump out of a drink.
    Splash,
    /// Crumbs that fall into one.
    Sprinkle,
    Puff,
    Hearts,
}

/// In design pixels, seconds and radians.
struct Style {
    size: Vector2<f32>,
    speed: f32,
    /// How far from straight up it may be thrown.
    fan: f32,
    gravity: f32,
    drag: f32,
    life: f32,
}

impl Burst {
    fn style(self) -> Style {
        let square = Vector2::repeat;
        match self {
            Self::Sparks => Style {
                size: square(17.0),
                speed: 190.0,
                fan: PI,
                gravity: 120.0,
                drag: 5.0,
                life: 0.45,
            },
            Self::Ring => Style {
                size: square(66.0),
                speed: 0.0,
                fan: 0.0,
                gravity: 0.0,
                drag: 0.0,
                life: 0.3,
            },
            Self::Stars => Style {
                size: square(26.0),
                speed: 520.0,
                fan: PI,
                gravity: 200.0,
                drag: 4.5,
                life: 0.7,
            },
            Self::Sign => Style {
                size: Vector2::new(27.0, 36.0),
                gravity: -90.0,
                life: 1.0,
                ..Self::Ring.style()
            },
            Self::Points => Style { size: Vector2::new(17.0, 23.0), ..Self::Sign.style() },
            Self::Shock => Style { size: square(230.0), life: 0.35, ..Self::Ring.style() },
            Self::Spill => Style {
                size: square(17.0),
                speed: 130.0,
                fan: 1.2,
                gravity: 800.0,
                drag: 0.5,
                life: 0.55,
            },
            Self::Confetti => Style {
                size: Vector2::new(9.0, 12.0),
                speed: 620.0,
                fan: 1.3,
                gravity: 260.0,
                drag: 2.6,
                life: 3.2,
            },
            Self::Splash => Style { size: square(5.0), life: 0.3, ..Self::Spill.style() },
            Self::Sprinkle => {
                Style { size: square(6.0), speed: 45.0, fan: PI, life: 0.33, ..Self::Spill.style() }
            }
            Self::Puff => Style {
                size: Vector2::new(30.0, 25.0),
                speed: 150.0,
                fan: 1.0,
                gravity: -60.0,
                drag: 2.5,
                life: 0.8,
            },
            Self::Hearts => Style {
                size: square(20.0),
                speed: 170.0,
                fan: 1.5,
                gravity: -20.0,
                drag: 3.0,
                life: 1.3,
            },
        }
    }
}

#[derive(Clone, Debug)]
struct Particle {
    burst: Burst,
    sprite: String,
    tint: Color,
    position: Point,
    velocity: Point,
    spin: f32,
    age: f32,
    node: Handle<Node>,
}

#[derive(Clone, Debug, Default)]
pub struct Particles {
    pub motion: Motion,
    particles: Vec<Particle>,
    draws: u32,
}

impl Particles {
    /// The next of a well-spread sequence between -1 and 1, the same in every run.
    pub fn scatter(&mut self) -> f32 {
        const GOLDEN_STEP: u32 = 0x9E37_79B9;
        self.draws = self.draws.wrapping_add(GOLDEN_STEP);
        self.draws.cast_signed() as f32 / i32::MAX as f32
    }

    pub fn burst(&mut self, burst: Burst, sprite: &str, tint: Color, position: Point, count: u32) {
        // These say something. The rest is only for show.
        if self.motion.is_reduced() && !matches!(burst, Burst::Spill | Burst::Sign | Burst::Points)
        {
            return;
        }
        let style = burst.style();
        for _ in 0..count {
            let aim = self.scatter();
            // Neighbours in the sequence are related, so vigour comes from the aim's finer digits.
            let vigour = (aim * 97.0).fract();
            let (sideways, upwards) = (aim * style.fan).sin_cos();
            let velocity =
                Point::new(sideways, -upwards) * style.speed * (0.4 + 0.6 * vigour.abs());
            let (sprite, spin) = (
                sprite.to_owned(),
                if matches!(burst, Burst::Sign | Burst::Points | Burst::Hearts) {
                    0.0
                } else {
                    9.0 * vigour
                },
            );
            self.particles.push(Particle {
                burst,
                sprite,
                tint,
                position,
                velocity,
                spin,
                age: 0.0,
                node: Handle::NONE,
            });
        }
    }

    pub fn update(&mut self, graph: &mut Graph, parent: Handle<Node>, dt: f32) {
        self.particles.retain_mut(|particle| {
            let style = particle.burst.style();
            particle.age += dt;
            let t = particle.age / style.life;
            if t >= 1.0 {
                nodes::remove(graph, particle.node);
                return false;
            }
            if particle.node.is_none() {
                particle.node = nodes::spawn(graph, parent, &particle.sprite, style.size);
                nodes::edit(graph, particle.node, |picture| *picture.tint = particle.tint);
            }
            particle.velocity =
                particle.velocity * (-style.drag * dt).exp() + Point::new(0.0, style.gravity * dt);
            particle.position += particle.velocity * dt;
            let scale = match particle.burst {
                Burst::Sparks | Burst::Stars => Vector2::repeat(1.0 - t * t),
                Burst::Ring | Burst::Puff => Vector2::repeat(0.5 + 0.5 * t.sqrt()),
                Burst::Sign | Burst::Points | Burst::Hearts => Vector2::repeat(overshoot(4.0 * t)),
                Burst::Shock => Vector2::repeat(t.sqrt()),
                Burst::Spill | Burst::Splash | Burst::Sprinkle => Vector2::repeat(1.0),
                Burst::Confetti => {
                    Vector2::new(1.0, (particle.age * (6.0 + particle.spin.abs())).cos())
                }
            };
            nodes::place(graph, particle.node, particle.position);
            plane::set_angle(graph, particle.node, particle.spin * particle.age);
            plane::set_scale(graph, particle.node, scale);
            nodes::set_opacity(graph, particle.node, (1.0 - t) * 2.5);
            true
        });
    }
}
