//! Holds the cards of a loadout.

use super::prelude::*;

/// Its children are cards with no generator of their own. Once the player has unlocked a generator,
/// they show the loadout and the room's other cards are put away.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9017")]
#[visit(optional)]
pub struct CardRack {
    /// From the middle of one card to the next, in design pixels.
    pub step: InheritableVariable<Vector2<f32>>,
}

impl Default for CardRack {
    fn default() -> Self {
        Self { step: Vector2::new(104.0, 0.0).into() }
    }
}

impl ScriptTrait for CardRack {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) =
            message.downcast_ref::<Report>().filter(|report| report.brings_generators())
        {
            let graph = &mut context.scene.graph;
            let cards = report.content.parts.cards.iter().map(|card| card.node);
            let own: Vec<_> =
                cards.filter(|&it| nodes::parent(graph, it) == context.handle).collect();
            plane::set_visible(graph, context.handle, !own.is_empty());
            row::spread(graph, &own, *self.step);
        }
        Ok(())
    }
}
