//! Whether a player can see and touch a part of a scene.

use super::{Door, DropArea, LayoutSlot, SceneCheck};
use crate::{
    fault::Fault,
    prelude::*,
    render::{Orientation, View},
};
use fyrox::core::math::Rect;
use std::{collections::BTreeMap, path::Path};

/// In CSS pixels, in the smallest window that is designed for.
const SMALLEST_TOUCH: f32 = 44.0;
/// Rounding is not a fault.
const SLACK: f32 = 0.05;

/// The slots of one orientation, for arranging a scene that is not being played.
pub struct Layout(Vec<(Handle<Node>, LayoutSlot)>, View);

impl Layout {
    pub fn of(graph: &Graph, orientation: Orientation) -> Self {
        Self::in_view(graph, View::new(orientation.safe_frame(), 1.0))
    }

    pub fn in_view(graph: &Graph, view: View) -> Self {
        let slots = nodes::scripts::<LayoutSlot>(graph)
            .filter(|it| *it.1.orientation == view.orientation());
        Self(slots.map(|(node, slot)| (node, slot.clone())).collect(), view)
    }

    /// `aside` is how far the slots have made way for a rail.
    pub fn arrange(&mut self, graph: &mut Graph, aside: f32) {
        self.0.iter_mut().for_each(|(node, slot)| slot.fit(graph, *node, self.1, aside));
    }

    /// Undoes any arrangement, so that the next layout starts from the artist's places.
    pub fn restore(self, graph: &mut Graph) {
        self.0.iter().for_each(|(node, slot)| slot.restore(graph, *node));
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

/// Tries a scene with no rail in both orientations: its doors, these drop areas, and its other `parts`.
pub fn check_layouts(
    graph: &mut Graph,
    file: &Path,
    drop_areas: &[Handle<Node>],
    parts: impl Fn(&Graph) -> Vec<Part>,
) -> Vec<Fault> {
    let (mut faults, mut overlaps) = (Vec::new(), BTreeMap::new());
    for orientation in [Orientation::Portrait, Orientation::Landscape] {
        Layout::of(graph, orientation).arrange(graph, 0.0);
        let (graph, scene) = (&*graph, SceneCheck::new(graph, file));
        let doors = nodes::scripts::<Door>(graph).map(|(node, _)| Part::touched(graph, node, node));
        let area = |&node| Part {
            bounds: DropArea::bounds(graph, node),
            ..Part::touched(graph, node, node)
        };
        let areas = drop_areas
            .iter()
            .filter(|&&it| nodes::script::<DropArea>(graph, it).is_some())
            .map(area);
        parts(graph)
            .into_iter()
            .chain(doors)
            .chain(areas)
            .for_each(|part| part.check(&scene, orientation));
        faults.extend(scene.into_faults());
        // Most overlaps are in both orientations, and are one thing to mend.
        let scene = SceneCheck::new(graph, file);
        check_apart(&scene, drop_areas);
        overlaps.extend(scene.into_faults().into_iter().map(|fault| (fault.node, fault)));
    }
    faults.into_iter().chain(overlaps.into_values()).collect()
}

pub struct Part {
    pub node: Handle<Node>,
    pub bounds: Rect<f32>,
    /// How many things to touch it has, across and down.
    pub targets: Option<Vector2<f32>>,
}

impl Part {
    /// `picture` may also be a plain node, which is only a point.
    pub fn seen(graph: &Graph, node: Handle<Node>, picture: Handle<Node>) -> Self {
        let point =
            nodes::box_around(Placement::of(graph, picture), Point::zeros(), Point::zeros());
        Self {
            node,
            bounds: nodes::picture(graph, picture).map_or(point, |_| nodes::bounds(graph, picture)),
            targets: None,
        }
    }

    pub fn touched(graph: &Graph, node: Handle<Node>, picture: Handle<Node>) -> Self {
        Self { targets: Some(Vector2::repeat(1.0)), ..Self::seen(graph, node, picture) }
    }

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
