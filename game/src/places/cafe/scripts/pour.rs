//! One ingredient going into the cup: its jug or jar comes from the station, tips and goes back.

use super::prelude::*;
use crate::{
    kit::particles::{Burst, Particles},
    places::cafe::looks::{GoesIn, Look},
};

/// The shares of a pour's time at which the ingredient starts and stops coming out.
pub const FLOW: std::ops::Range<f32> = 0.25..0.8;
/// Where the jug is held, from the middle of the cup's rim, in design pixels.
const HELD_AT: Point = Point::new(20.0, -24.0);

/// The pictures that act it out, and the sprites of what flies about.
pub struct Props<'a> {
    pub jug: Handle<Node>,
    pub stream: Handle<Node>,
    pub bit: &'a str,
    pub puff: &'a str,
}

#[derive(Clone, Debug)]
pub struct Pour {
    pub ingredient: String,
    pub station: Handle<Node>,
    /// From 0 to 1.
    pub progress: f32,
    bursts: u32,
}

impl Pour {
    pub fn new(ingredient: &str, station: Handle<Node>) -> Self {
        Self { ingredient: ingredient.into(), station, progress: 0.0, bursts: 0 }
    }

    /// The three points are in the flat world.
    pub fn draw(
        &mut self,
        graph: &mut Graph,
        look: &Look,
        props: &Props,
        [shelf, rim, surface]: [Point; 3],
        particles: &mut Particles,
    ) {
        let t = self.progress;
        let out = ease(t / FLOW.start) - ease((t - FLOW.end) / (1.0 - FLOW.end));
        let flow = (t - FLOW.start) / (FLOW.end - FLOW.start);
        let rattle = (t * 55.0).sin() * hump(flow) * particles.motion.amount();
        let (tilt, shake) = match look.goes_in_by {
            GoesIn::Pouring => (-1.25 - 0.25 * hump(flow), 0.0),
            GoesIn::Shaking => (-1.9 + 0.25 * rattle, 4.0 * rattle),
            GoesIn::Steaming => (0.08 * rattle, rattle),
        };
        nodes::set_sprite(graph, props.jug, &look.icon);
        nodes::set_opacity(graph, props.jug, 3.0 * out);
        nodes::place(graph, props.jug, shelf.lerp(&(rim + HELD_AT), out) + Point::y() * shake);
        plane::set_angle(graph, props.jug, tilt * out * out);
        plane::set_zoom(graph, props.jug, 0.5 + 0.5 * overshoot(out));

        let spout = Point::new(surface.x, rim.y + HELD_AT.y + 8.0);
        let [head, tail] =
            [flow * 5.0, flow * 5.0 - 4.0].map(|it| spout.lerp(&surface, it.clamp(0.0, 1.0)));
        nodes::place(graph, props.stream, tail);
        nodes::edit(graph, props.stream, |stream| {
            (stream.size.y, *stream.tint) = (head.y - tail.y, look.colour());
            *stream.opacity = f32::from(look.goes_in_by == GoesIn::Pouring);
        });
        plane::set_scale(graph, props.stream, Vector2::new(1.0 + 0.15 * rattle, 1.0));

        if FLOW.contains(&t) && flow * 6.0 > self.bursts as f32 {
            self.bursts += 1;
            match look.goes_in_by {
                GoesIn::Pouring => {
                    particles.burst(Burst::Splash, props.bit, look.colour(), head, 1)
                }
                GoesIn::Shaking => {
                    particles.burst(Burst::Sprinkle, props.bit, look.colour(), spout, 3)
                }
                GoesIn::Steaming => {
                    particles.burst(Burst::Puff, props.puff, Color::WHITE, surface, 2)
                }
            }
        }
    }
}
