//! Whether a player can see and touch a part of a scene.

use super::{DropArea, LayoutSlot, SceneCheck};
use crate::{
    prelude::*,
    render::{Orientation, View},
};
use fyrox::core::math::Rect;

/// In CSS pixels, in the smallest window that is designed for.
const SMALLEST_TOUCH: f32 = 44.0;
/// Rounding is not a fault.
const SLACK: f32 = 0.05;

/// The slots of one orientation, for arranging a scene that is not being played.
pub struct Layout(Vec<(Handle<Node>, LayoutSlot)>, View);

impl Layout {
    pub fn of(graph: &Graph, orientation: Orientation) -> Self {
        let slots =
            nodes::scripts::<LayoutSlot>(graph).filter(|it| *it.1.orientation == orientation);
        let slots = slots.map(|(node, slot)| (node, slot.clone())).collect();
        Self(slots, View::new(orientation.safe_frame(), 1.0))
    }

    /// `aside` is how far the slots have made way for a rail.
    pub fn arrange(&mut self, graph: &mut Graph, aside: f32) {
        self.0.iter_mut().for_each(|(node, slot)| slot.fit(graph, *node, self.1, aside));
    }
}

/// Reports each of these drop areas that overlaps an earlier one.
pub fn check_apart(scene: &SceneCheck, areas: &[Handle<Node>]) {
    let graph = scene.graph;
    let reaches_into = |a, b| {
        DropArea::outline(graph, a).into_iter().any(|point| DropArea::holds(graph, b, point))
    };
    for (index, &area) in areas.iter().enumerate() {
        for &other in &areas[..index] {
            if reaches_into(area, other) || reaches_into(other, area) {
                let other = nodes::path(graph, other);
                let cause = format!("this drop area overlaps {other}. Move or shrink one of them");
                scene.report(area, cause);
            }
        }
    }
}

pub struct Part {
    pub node: Handle<Node>,
    pub bounds: Rect<f32>,
    /// How many things to touch it has, across and down.
    pub targets: Option<Vector2<f32>>,
}

impl Part {
    pub fn check(&self, room: &SceneCheck, orientation: Orientation) {
        let (name, half) = (orientation.as_ref().to_lowercase(), orientation.safe_frame() / 2.0);
        let over =
            (-half - self.bounds.position).sup(&(self.bounds.right_bottom_corner() - half)).max();
        if over > SLACK {
            room.report(
                self.node,
                format!(
                    "in {name} it reaches {:.0} px off screen. Move it inside the {name} frame",
                    over.ceil()
                ),
            );
        }
        let side = self
            .targets
            .map_or(SMALLEST_TOUCH, |targets| self.bounds.size.component_div(&targets).min());
        if side < SMALLEST_TOUCH - SLACK {
            let advice = format!("Make it at least {SMALLEST_TOUCH} px each way");
            room.report(
                self.node,
                format!("in {name} it is only {:.0} px to touch. {advice}", side.floor()),
            );
        }
    }
}
