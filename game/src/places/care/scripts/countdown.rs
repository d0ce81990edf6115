//! Announces the cat's next trick.

use super::prelude::*;

/// Shows what the cat is planning, and how many used turns are left before it does it.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9018")]
#[visit(optional)]
pub struct Countdown {
    /// The part that pulses. It is hidden in a challenge without mischief.
    pub body: Link,
    /// The picture that takes the trick's icon.
    pub icon: Link,
    /// A row of digits that spells the turns left.
    pub digits: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    turns: u32,
    bump: Timer,
}

impl ScriptTrait for Countdown {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Landed);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (motion, live) = (Surroundings::of(&context.plugins).motion, &mut self.live);
        live.bump.tick(context.dt);
        let alarm = f32::from(live.turns <= 1) * motion.throb(context.elapsed_time);
        let zoom = 1.0 + 0.14 * alarm + 0.25 * motion.wobble(live.bump, 1.5);
        plane::set_zoom(&mut context.scene.graph, *self.body, zoom);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut context.scene.graph;
        if let Some(Report { challenge, .. }) = message.downcast_ref() {
            let scheme = challenge.scheme().filter(|_| challenge.phase() != Phase::Complete);
            let trick = scheme.and_then(|it| challenge.setup().mischief.as_ref()?.trick(it.next));
            plane::set_visible(graph, *self.body, trick.is_some());
            if let Some((scheme, trick)) = scheme.zip(trick) {
                nodes::set_sprite(graph, *self.icon, &trick.icon);
                row::write_number(graph, *self.digits, scheme.countdown);
                if std::mem::replace(&mut self.live.turns, scheme.countdown) != scheme.countdown {
                    self.live.bump = Timer::lasting(0.4);
                }
            }
        } else if matches!(message.downcast_ref(), Some(&Landed(node)) if node == context.handle) {
            self.live.bump = Timer::lasting(0.5);
        }
        Ok(())
    }
}
