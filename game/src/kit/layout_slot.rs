//! Gives a group its place in one orientation.

use crate::{
    prelude::*,
    render::{Orientation, View},
};

/// Whether the slots are to make way for a rail. The first of these takes effect at once.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct ShowRail(pub bool);

/// How much of its height, in design pixels, the board leaves unused.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct ShowSlack(pub f32);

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
    /// How far it moves to make way for the rail of helper cats, in design pixels, x to the right.
    /// A slot that has moved sideways does not grow.
    pub rail_shift: InheritableVariable<Vector2<f32>>,
    /// What it shrinks to for the rail. 1 keeps its size.
    #[reflect(min_value = 0.5, max_value = 1.0, step = 0.01)]
    pub rail_zoom: InheritableVariable<f32>,
    /// How far it moves down when the board has fewer rows than fit, as a share of the height that is
    /// left over. It closes the gap around such a board.
    #[reflect(min_value = -1.0, max_value = 1.0, step = 0.1)]
    pub slack_share: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    authored: Option<Authored>,
    has_rail: bool,
    slack: f32,
    /// How far it has made way, from 0 to 1, once a challenge has begun.
    aside: Option<f32>,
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
            rail_shift: Default::default(),
            rail_zoom: 1.0.into(),
            slack_share: Default::default(),
            live: Live::default(),
        }
    }
}

impl LayoutSlot {
    /// Puts the slot back where its artist left it.
    pub(crate) fn restore(&self, graph: &mut Graph, slot: Handle<Node>) {
        if let Some(Authored { position, scale }) = self.live.authored {
            plane::set_position(graph, slot, position);
            plane::set_scale(graph, slot, scale);
        }
    }

    pub(crate) fn fit(&mut self, graph: &mut Graph, slot: Handle<Node>, view: View, aside: f32) {
        let authored = *self.live.authored.get_or_insert_with(|| Authored {
            position: plane::position(graph, slot),
            scale: graph[slot].local_transform().scale().xy(),
        });
        let frame = view.orientation().safe_frame();
        let spare = (view.extent() - frame).inf(&(frame * MOST_SPARE));
        let drift =
            self.pin.component_mul(&spare) / 2.0 + Point::y() * *self.slack_share * self.live.slack;
        plane::set_position(graph, slot, authored.position + drift + *self.rail_shift * aside);
        let grown = 1.0 + (*self.growth - 1.0) * spare.y / (frame.y * MOST_SPARE);
        let beside_rail = *self.rail_zoom * if self.rail_shift.x != 0.0 { 1.0 } else { grown };
        plane::set_scale(graph, slot, authored.scale * (grown + (beside_rail - grown) * aside));
        plane::adopt(graph, slot, *self.group);
    }
}

impl ScriptTrait for LayoutSlot {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, ShowRail, ShowSlack);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(aside) = &mut self.live.aside {
            glide(aside, f32::from(self.live.has_rail), 0.3, context.dt);
        }
        let view = Surroundings::of(&context.plugins).view;
        if view.orientation() == *self.orientation {
            self.fit(
                &mut context.scene.graph,
                context.handle,
                view,
                self.live.aside.unwrap_or(0.0),
            );
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(&ShowRail(has_rail)) = message.downcast_ref() {
            self.live.has_rail = has_rail;
            self.live.aside.get_or_insert(f32::from(self.live.has_rail));
        } else if let Some(&ShowSlack(slack)) = message.downcast_ref() {
            self.live.slack = slack;
        }
        Ok(())
    }
}
