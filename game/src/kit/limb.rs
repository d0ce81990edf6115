//! Parts that trail behind a moving cat, and droop from a tilted one.

use crate::prelude::*;
use fyrox::core::algebra::Rotation2;

/// Parts of the rig that swing as one.
#[derive(Clone, Debug, PartialEq, Reflect, Visit, TypeUuidProvider)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c308")]
#[visit(optional)]
pub struct Limb {
    /// Pictures with the same parent. They turn about the first.
    pub parts: Vec<Handle<Node>>,
    /// The most that it turns, in radians.
    #[reflect(min_value = 0.0, max_value = 1.5, step = 0.05)]
    pub give: f32,
}

impl Default for Limb {
    fn default() -> Self {
        Self { parts: Vec::new(), give: 0.5 }
    }
}

impl Limb {
    /// The way that it points, in its parent's coordinates: to its second part, or else from its
    /// picture's pivot to its middle.
    fn heading(&self, graph: &Graph) -> Option<Point> {
        let root = nodes::picture(graph, *self.parts.first()?)?;
        let tip = match self.parts.get(1) {
            Some(&next) => plane::position(graph, next),
            None => Placement::in_parent(root).apply(root.top_left() + *root.size / 2.0),
        };
        (tip - plane::position(graph, self.parts[0])).try_normalize(1e-3)
    }

    /// Turns it from its animated pose, the way that `wind` in the flat world pushes it.
    pub(crate) fn trail(&self, graph: &mut Graph, lag: &mut Spring, wind: Point, dt: f32) {
        if wind == Point::zeros() && lag.is_at_rest() {
            return;
        }
        let Some(heading) = self.heading(graph) else { return };
        let frame = Placement::of(graph, nodes::parent(graph, self.parts[0]));
        let wind = frame.undo(frame.origin() + wind * frame.zoom()).unwrap_or_default();
        lag.chase(heading.perp(&wind), 130.0, 8.0, dt);
        let give = if self.give.is_finite() { self.give } else { 0.0 };
        let (angle, hub) = (lag.value * give, plane::position(graph, self.parts[0]));
        for &part in &self.parts {
            let arm = Rotation2::new(angle) * (plane::position(graph, part) - hub);
            plane::set_position(graph, part, hub + arm);
            plane::turn(graph, part, angle);
        }
    }
}
