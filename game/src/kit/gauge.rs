//! How any meter moves, whatever it measures.

use crate::prelude::*;

/// Amounts are counted in segments, and may be partial.
#[derive(Clone, Debug, Default)]
pub struct Gauge {
    /// How much is drawn full. It glides after the amount.
    level: f32,
    bump: Timer,
    /// The amount that was asked for in vain, while the missing segments pulse.
    wanted: f32,
    alarm: Timer,
}

impl Gauge {
    pub fn bump(&mut self, seconds: f32) {
        self.bump = Timer::lasting(seconds);
    }

    /// Pulses the segments that are missing from this amount.
    pub fn call_for(&mut self, wanted: f32, seconds: f32) {
        (self.wanted, self.alarm) = (wanted, Timer::lasting(seconds));
    }

    /// `segments` is a row of icons that can fill, and `body` the part that bumps.
    pub fn show(
        &mut self,
        graph: &mut Graph,
        [body, segments]: [Handle<Node>; 2],
        amount: f32,
        motion: Motion,
        dt: f32,
    ) {
        self.bump.tick(dt);
        self.alarm.tick(dt);
        glide(&mut self.level, amount, 0.3, dt);
        row::fill(graph, segments, self.level);
        row::swell_missing(
            graph,
            segments,
            amount,
            self.wanted,
            0.4 * motion.beat(self.alarm, 3.0),
        );
        plane::set_zoom(graph, body, 1.0 + 0.16 * motion.wobble(self.bump, 1.5));
    }
}
