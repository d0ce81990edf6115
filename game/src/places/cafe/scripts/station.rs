//! A machine or a shelf that ingredients come from.

use super::prelude::*;
use crate::input::PointerAction;

matchy_sprites::name_type! {
    /// An id from data/cafe/ingredients.ron.
    IngredientId = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c320"
}

/// Offers ingredients when it is tapped, or the cup is dragged to it. Its name is written on its node.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9052")]
#[visit(optional)]
#[non_exhaustive]
pub struct DrinkStation {
    /// A name of its own. The message station-ID of data/words is its label, or else the name itself.
    pub id: InheritableVariable<String>,
    /// What it offers, in the order of the buttons. Each shows from the day that it is in stock.
    pub offers: InheritableVariable<Vec<IngredientId>>,
    /// The picture that takes presses, and shakes as it works.
    pub body: Link,
    /// A node with a DropArea script: where the cup may be dropped.
    pub drop_area: Link,
    /// A node with an Anchor script: where the cup then stands.
    pub anchor: Link,
    /// Optional: a picture that lights up while the cup is here.
    pub glow: Link,
    /// What it sounds like at work.
    pub sound: InheritableVariable<SoundName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    is_pressed: bool,
    swell: Spring,
    work: Timer,
}

impl ScriptTrait for DrinkStation {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Work);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, motion) = (&mut self.live, &mut context.scene.graph, services.motion());
        let is_chosen = session.station == context.handle && session.screen() == Screen::Counter;
        live.swell.chase(
            f32::from(is_chosen) - f32::from(live.is_pressed),
            420.0,
            16.0,
            context.dt,
        );
        live.work.tick(context.dt);
        let squash = 0.07 * motion.wobble(live.work, 5.0);
        let size = 1.0 + 0.05 * live.swell.value * motion.amount();
        plane::set_scale(graph, *self.body, Vector2::new(size + squash, size - squash));
        nodes::set_opacity(graph, *self.glow, live.swell.value.clamp(0.0, 1.0));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(&Work(seconds)) = message.downcast_ref() {
            self.live.work = Timer::lasting(seconds);
            context.message_sender.send_global(PlaySound(self.sound.to_string()));
        } else if let Some(gesture) = message.downcast_ref::<Gesture>() {
            self.live.is_pressed = gesture.action == PointerAction::Press;
            if gesture.is_tap() {
                context.message_sender.send_global(Request::UseStation(context.handle));
            }
        }
        Ok(())
    }
}
