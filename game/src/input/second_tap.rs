//! Keeping the second tap of a double tap from landing on the screen that the first has opened.

use super::PointerAction;
use matchy_sprites::plane::Point;

/// How long after the first tap, in seconds, and how near to it, in CSS pixels.
const SOON: f32 = 0.5;
const NEAR: f32 = 20.0;
/// A press that strays further than this is a drag, which is meant.
const SLOP: f32 = 10.0;

#[derive(Debug, Default)]
pub struct SecondTap {
    last_release: Point,
    seconds_left: f32,
    /// A press that may turn out to be one.
    held_back: Option<Point>,
}

impl SecondTap {
    pub fn expect(&mut self) {
        self.seconds_left = SOON;
    }

    pub fn filter(
        &mut self,
        events: impl Iterator<Item = (PointerAction, Point)>,
        dt: f32,
    ) -> Vec<(PointerAction, Point)> {
        self.seconds_left -= dt;
        let mut passed = Vec::new();
        for (action, at) in events {
            if action == PointerAction::Press {
                let is_second =
                    self.seconds_left > 0.0 && at.metric_distance(&self.last_release) < NEAR;
                self.held_back = is_second.then_some(at);
            }
            let has_strayed = |press: &mut Point| {
                action != PointerAction::Cancel && at.metric_distance(press) > SLOP
            };
            passed.extend(self.held_back.take_if(has_strayed).map(|it| (PointerAction::Press, it)));
            if self.held_back.is_none() {
                passed.push((action, at));
                if action == PointerAction::Release {
                    (self.last_release, self.seconds_left) = (at, 0.0);
                }
            }
        }
        passed
    }
}

#[cfg(test)]
mod tests {
    use super::{PointerAction::*, *};

    #[test]
    fn only_a_tap_that_is_both_soon_and_near_is_dropped() {
        let passed = |seconds: f32, from: f32, to: f32| {
            let mut guard = SecondTap::default();
            guard.expect();
            let events = [(Press, from), (Move, to), (Release, to)];
            guard.filter(events.map(|(it, x)| (it, Point::new(x, 0.0))).into_iter(), seconds).len()
        };
        assert_eq!(passed(0.45, 5.0, 8.0), 0);
        assert_eq!(
            [passed(0.55, 5.0, 8.0), passed(0.1, 25.0, 25.0), passed(0.1, 5.0, 30.0)],
            [3; 3]
        );
    }
}
