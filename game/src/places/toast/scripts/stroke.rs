//! Telling a stroke from the start of a drag.

use crate::prelude::*;

/// In design pixels: how far a finger goes one way, and then back, for one stroke.
const OUT: f32 = 24.0;
const BACK: f32 = 8.0;

/// A finger that is moving over something.
#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    from: Point,
    furthest: Point,
}

impl Stroke {
    pub fn from(at: Point) -> Self {
        Self { from: at, furthest: at }
    }

    /// Whether it would count if the finger were lifted now.
    pub fn is_long_enough(&self) -> bool {
        self.furthest.metric_distance(&self.from) >= OUT
    }

    /// Returns true when the finger turns back, and then begins another.
    pub fn follow(&mut self, at: Point) -> bool {
        let gain = at.metric_distance(&self.from) - self.furthest.metric_distance(&self.from);
        let is_complete = gain < -BACK && self.is_long_enough();
        if is_complete {
            *self = Self { from: self.furthest, furthest: at };
        } else if gain > 0.0 {
            self.furthest = at;
        }
        is_complete
    }
}
