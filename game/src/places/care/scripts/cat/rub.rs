//! Telling a stroke from a pointer that is only passing by.

use super::{
    Set,
    state::{Behaviour, Doing, Rub},
};
use crate::places::care::scripts::prelude::*;

/// Design pixels that the pointer must travel for a change of direction to count.
const LEG: f32 = 10.0;
const TURNS_OF_A_STROKE: u32 = 2;
/// Seconds without a leg after which the stroking has stopped.
const PAUSE: f32 = 0.7;

impl Rub {
    pub fn is_stroking(&self) -> bool {
        self.turns >= TURNS_OF_A_STROKE
    }

    /// `touch` is where the pointer is, if that is on the cat.
    fn update(&mut self, touch: Option<Point>, dt: f32) {
        self.since_leg += dt;
        if self.since_leg > PAUSE {
            *self = Self::default();
        }
        let Some(at) = touch else { return };
        let leg = at - *self.from.get_or_insert(at);
        if leg.norm() >= LEG {
            self.turns = self.turns.saturating_add((leg.dot(&self.heading) < 0.0).into());
            (self.from, self.heading, self.since_leg) = (Some(at), leg, 0.0);
        }
    }
}

impl Behaviour {
    /// A stroke is a pointer going to and fro on the cat, whether it is down or only hovering.
    pub fn feel_strokes(&mut self, set: &mut Set, dt: f32) {
        let is_ruffled = matches!(&self.doing, Doing::Held(hold) if hold.may_be_stroke);
        let pointer = set.surroundings.pointer.filter(|&at| {
            is_ruffled || (self.is_at_ease() && nodes::covers(set.graph, *set.cat.touch_area, at))
        });
        self.rub.update(pointer, dt);
        if !self.rub.is_stroking() {
            if matches!(self.doing, Doing::Stroked) {
                self.doing = Doing::Idling;
            }
        } else if is_ruffled {
            self.body.lifted = false;
            self.go_home(set);
        } else if self.is_at_ease() {
            self.doing = Doing::Stroked;
            self.body.puppet.keep_playing(set.graph, self.graded(&set.cat.stroke_clips));
        }
    }
}
