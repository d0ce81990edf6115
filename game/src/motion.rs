//! Easing curves and short flourishes. Each `t` runs from 0 to 1 and is clamped to that.

use matchy_sprites::plane::Point;
use std::f32::consts::{PI, TAU};

pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Rushes to 1, goes a little past and settles back.
pub fn overshoot(t: f32) -> f32 {
    let left = t.clamp(0.0, 1.0) - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// Rises from 0 to 1 and returns.
pub fn hump(t: f32) -> f32 {
    (t.clamp(0.0, 1.0) * PI).sin()
}

/// A slow beat between 0 and 1, for whatever asks to be touched.
fn throb(seconds: f32) -> f32 {
    0.5 - 0.5 * (seconds * TAU * 1.2).cos()
}

/// A point on a path that bulges by `bulge` half way.
pub fn arc(from: Point, to: Point, bulge: Point, t: f32) -> Point {
    from.lerp(&to, t) + bulge * 4.0 * t * (1.0 - t)
}

/// Moves `value` towards `target`, covering most of the way in `seconds`.
pub fn glide(value: &mut f32, target: f32, seconds: f32, dt: f32) {
    *value += (target - *value) * (1.0 - (-3.0 * dt / seconds).exp());
    if (target - *value).abs() < 1e-3 {
        *value = target;
    }
}

pub fn glide_point(point: &mut Point, target: Point, seconds: f32, dt: f32) {
    glide(&mut point.x, target.x, seconds, dt);
    glide(&mut point.y, target.y, seconds, dt);
}

/// Runs down once it is set. It drives a wobble or a beat that dies away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timer {
    left: f32,
    length: f32,
}

impl Timer {
    pub fn lasting(seconds: f32) -> Self {
        Self { left: seconds, length: seconds }
    }

    pub fn tick(&mut self, dt: f32) {
        self.left = (self.left - dt).max(0.0);
    }

    pub fn is_active(self) -> bool {
        self.left > 0.0
    }

    fn progress(self) -> f32 {
        if self.is_active() { 1.0 - self.left / self.length } else { 1.0 }
    }

    /// Swings between 1 and -1 `times` times, ever less.
    fn wobble(self, times: f32) -> f32 {
        (self.progress() * times * TAU).sin() * (1.0 - self.progress())
    }

    /// Beats from 0 to 1 `times` times.
    fn beat(self, times: f32) -> f32 {
        0.5 - 0.5 * (self.progress() * times * TAU).cos()
    }
}

/// A value that chases a target, overshoots it and settles.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spring {
    pub value: f32,
    pub speed: f32,
}

impl Spring {
    pub fn chase(&mut self, target: f32, stiffness: f32, damping: f32, dt: f32) {
        // A longer step would feed it more energy than the damping takes out.
        let dt = dt.min(1.0 / 30.0);
        self.speed = (self.speed + stiffness * (target - self.value) * dt) / (1.0 + damping * dt);
        self.value += self.speed * dt;
        if (self.value - target).abs() < 1e-3 && self.speed.abs() < 1e-2 {
            *self = Self { value: target, speed: 0.0 };
        }
    }

    pub fn is_at_rest(&self) -> bool {
        self.value == 0.0 && self.speed == 0.0
    }
}

/// How much needless motion the player wants. With none, whatever would pulse for attention stands
/// out steadily instead, so that nothing goes unsaid.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

impl Motion {
    pub fn is_reduced(self) -> bool {
        self == Self::Reduced
    }

    /// What to multiply a decorative motion by.
    pub fn amount(self) -> f32 {
        f32::from(!self.is_reduced())
    }

    pub fn throb(self, seconds: f32) -> f32 {
        if self.is_reduced() { 1.0 } else { throb(seconds) }
    }

    pub fn wobble(self, timer: Timer, times: f32) -> f32 {
        self.amount() * timer.wobble(times)
    }

    pub fn beat(self, timer: Timer, times: f32) -> f32 {
        if self.is_reduced() { f32::from(timer.is_active()) } else { timer.beat(times) }
    }
}
