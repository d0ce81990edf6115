//! Gives a group its place in one orientation.

use super::prelude::*;
use crate::{Game, Orientation, View};

/// While the window has this slot's orientation, the group is the slot's child, and so takes its
/// position and scale.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9010")]
#[visit(optional)]
pub struct LayoutSlot {
    /// The node that moves into this slot.
    pub group: Link,
    /// The shape of window that uses this slot.
    pub orientation: InheritableVariable<Orientation>,
    /// Where the slot drifts in a window with room to spare: (0, 0) stays, (-1, -1) follows the top
    /// left corner and (1, 1) the bottom right.
    #[reflect(min_value = -1.0, max_value = 1.0, step = 0.1)]
    pub pin: InheritableVariable<Vector2<f32>>,
    /// How much larger the group is in the tallest windows. 1 keeps its size.
    #[reflect(min_value = 1.0, max_value = 2.0, step = 0.05)]
    pub growth: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<Authored>,
}

#[derive(Clone, Copy, Debug)]
struct Authored {
    position: Point,
    scale: Vector2<f32>,
}

/// Spare room beyond this share of the safe frame is left as margin, so groups stay together.
const MOST_SPARE: f32 = 0.3;

impl Default for LayoutSlot {
    fn default() -> Self {
        Self {
            group: Link::default(),
            orientation: Default::default(),
            pin: Default::default(),
            growth: 1.0.into(),
            live: None,
        }
    }
}

impl LayoutSlot {
    pub(crate) fn fit(&mut self, graph: &mut Graph, slot: Handle<Node>, view: View) {
        let authored = *self.live.get_or_insert_with(|| Authored {
            position: plane::position(graph, slot),
            scale: graph[slot].local_transform().scale().xy(),
        });
        let frame = view.orientation().safe_frame();
        let spare = (view.extent() - frame).inf(&(frame * MOST_SPARE));
        plane::set_position(graph, slot, authored.position + self.pin.component_mul(&spare) / 2.0);
        plane::set_scale(
            graph,
            slot,
            authored.scale * (1.0 + (*self.growth - 1.0) * spare.y / (frame.y * MOST_SPARE)),
        );
        plane::adopt(graph, slot, *self.group);
    }
}

impl ScriptTrait for LayoutSlot {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let view = context.plugins.of_type_ref::<Game>().map(|game| game.services.view);
        if let Some(view) = view.filter(|view| view.orientation() == *self.orientation) {
            self.fit(&mut context.scene.graph, context.handle, view);
        }
        Ok(())
    }
}
