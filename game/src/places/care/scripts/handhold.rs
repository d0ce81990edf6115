//! Marks something that an unwilling cat clings to.

use super::prelude::*;

/// Put it on a picture with no sprite, whose rectangle is where claws can hold. Its parent is the
/// thing that is clung to, and gives a little.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9013")]
#[visit(optional)]
pub struct Handhold {
    /// How far the thing is dragged along, in design pixels.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub give: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// Where it is being pulled to during this update, in the flat world.
    tug: Option<Point>,
    shift: [Spring; 2],
}

/// Design pixels from which a tug has its full effect.
const FULL_TUG: f32 = 130.0;

impl Default for Handhold {
    fn default() -> Self {
        Self { give: 6.0.into(), live: Live::default() }
    }
}

impl Handhold {
    /// The point of the handhold on `node` nearest to one of the flat world, in its own coordinates.
    pub(crate) fn nearest(graph: &Graph, node: Handle<Node>, world: Point) -> Option<Point> {
        let area = nodes::picture(graph, node)?;
        let local = plane::to_local(graph, node, world)?;
        Some(local.sup(&area.top_left()).inf(&(area.top_left() + *area.size)))
    }
}

impl ScriptTrait for Handhold {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, CatCue);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        if live.tug.is_none() && live.shift.iter().all(Spring::is_at_rest) {
            return Ok(());
        }
        let (thing, own) =
            (nodes::parent(graph, context.handle), plane::world_position(graph, context.handle));
        let pull = live.tug.take().map(|to| ((to - own) / FULL_TUG).cap_magnitude(1.0));
        let give = if self.give.is_finite() { *self.give } else { 0.0 };
        let mut position = plane::position(graph, thing);
        for (axis, shift) in live.shift.iter_mut().enumerate() {
            position[axis] -= shift.value;
            shift.chase(pull.unwrap_or_default()[axis] * give, 260.0, 9.0, context.dt);
            position[axis] += shift.value;
        }
        plane::set_position(graph, thing, position);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(&CatCue::Tugged(node, towards)) = message.downcast_ref()
            && node == context.handle
        {
            self.live.tug = Some(towards);
        }
        Ok(())
    }
}
