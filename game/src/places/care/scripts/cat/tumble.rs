//! Being dropped or flung: the fall, the stumble and the walk home.

use super::{
    Set,
    state::{Behaviour, Doing, Fall},
};
use crate::{kit::puppet::Pace, places::care::scripts::prelude::*};

/// Lengths are design pixels, and times are seconds.
const GRAVITY: f32 = 2200.0;
const FASTEST_THROW: f32 = 1200.0;
/// The share of its speed that it keeps when it hits an edge of the window.
const BOUNCE: f32 = 0.45;
/// How fast an edge pushes back a cat that was let go beyond it.
const EDGE_PUSH: f32 = 1400.0;
/// A cat that is let go below the floor comes down this far, on whatever is there.
const SHORTEST_DROP: f32 = 16.0;
/// Coming down this near home, and this gently, is no loss of dignity.
const NEAR_HOME: f32 = 34.0;
const GENTLE: f32 = 480.0;
const WALK_SPEED: f32 = 150.0;
const LONGEST_WALK: f32 = 1.8;

impl Behaviour {
    pub fn drop(&mut self, set: &mut Set, velocity: Point) {
        let home = self.body.place_of(set.graph, *set.cat.home);
        let velocity = velocity.cap_magnitude(FASTEST_THROW) * set.surroundings.motion.amount();
        let is_below = self.body.position.y > home.y + NEAR_HOME;
        let floor = if is_below { self.body.position.y + SHORTEST_DROP } else { home.y };
        if velocity.norm() < GENTLE / 2.0 && home.metric_distance(&self.body.position) < NEAR_HOME {
            return self.go_home(set);
        }
        self.take_up(set, Doing::Falling(Fall { velocity, floor }));
        self.choose(set, false);
        self.body.puppet.keep_playing(set.graph, &set.cat.airborne_clip);
    }

    pub fn fall(&mut self, set: &mut Set, dt: f32) {
        let Doing::Falling(fall) = &mut self.doing else { return };
        let [least, most] = self.body.room_to_move(set.graph, set.surroundings.view);
        fall.velocity.y += GRAVITY * dt;
        fall.floor = fall.floor.min(most.y);
        let mut position = self.body.position + fall.velocity * dt;
        let excess = position - position.sup(&least).inf(&Point::new(most.x, f32::MAX));
        for axis in 0..2 {
            if excess[axis] * fall.velocity[axis] > 0.0 {
                if fall.velocity[axis].abs() > GENTLE {
                    set.sender.send_global(CatCue::Handled(Handling::Bounced));
                    self.body.hang.twang();
                }
                fall.velocity[axis] *= -BOUNCE;
            }
        }
        position -= excess.cap_magnitude(EDGE_PUSH * dt);
        let is_down = position.y >= fall.floor && fall.velocity.y > 0.0;
        if is_down {
            position.y = fall.floor.max(self.body.position.y - EDGE_PUSH * dt);
        }
        let (impact, floor) = (fall.velocity.y, fall.floor);
        self.body.move_to(set.graph, position, floor);
        if is_down && position.y <= floor && excess.x.abs() <= EDGE_PUSH * dt {
            self.body.lifted = false;
            let home = self.body.place_of(set.graph, *set.cat.home);
            if impact < GENTLE && home.metric_distance(&position) < NEAR_HOME {
                self.go_home(set);
            } else {
                self.body.puppet.play(set.graph, &set.cat.stumble_clip, Pace::Once);
                self.doing = Doing::Stumbling;
            }
        }
    }

    pub fn start_walking(&mut self, set: &mut Set) {
        let way = self.body.place_of(set.graph, *set.cat.home) - self.body.position;
        if way.norm() < 1.0 || set.cat.walk_clip.is_empty() {
            return self.go_home(set);
        }
        self.body.hang.faces_left = way.x < 0.0;
        self.body.puppet.keep_playing(set.graph, &set.cat.walk_clip);
        self.doing = Doing::Walking(WALK_SPEED.max(way.norm() / LONGEST_WALK));
    }

    pub fn walk(&mut self, set: &mut Set, dt: f32) {
        let speed = match self.doing {
            Doing::Walking(speed) => speed,
            Doing::Stumbling => 0.0,
            _ => return,
        };
        let home = self.body.place_of(set.graph, *set.cat.home);
        let step = (home - self.body.position).cap_magnitude(speed * dt);
        // The window may have shrunk around it. Home itself may be nearer an edge than a throw ends.
        let [least, most] = self.body.room_to_move(set.graph, set.surroundings.view);
        let position = (self.body.position + step).sup(&least.inf(&home)).inf(&most.sup(&home));
        self.body.move_to(set.graph, position, position.y);
        if speed > 0.0 && position.metric_distance(&home) < 0.01 {
            self.go_home(set);
        }
    }
}
