//! Shows what has spilled from full meters.

use super::prelude::*;
use crate::places::care::tables::Occasion;

/// The jar that drops a toy on the board when it is full. It shows once the player has met a toy.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d90a1")]
#[visit(optional)]
#[non_exhaustive]
pub struct Jar {
    /// The picture that can be tapped. It is hidden in a challenge without toys.
    pub body: Link,
    /// The picture of what the jar holds. It grows from its pivot.
    pub filling: Link,
    /// The picture of the glass, in front of that.
    pub glass: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    wanted: f32,
    level: f32,
    bump: Timer,
}

impl ScriptTrait for Jar {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, BoardCue, Landed);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        let motion = Surroundings::of(&context.plugins).motion;
        live.bump.tick(context.dt);
        glide(&mut live.level, live.wanted, 0.4, context.dt);
        plane::set_scale(graph, *self.filling, Vector2::new(1.0, live.level));
        plane::set_zoom(graph, *self.body, 1.0 + 0.25 * motion.wobble(live.bump, 1.5));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        // The rules fill it as a cascade begins, and it is to be seen to as the cascade ends.
        if let Some(report) =
            message.downcast_ref::<Report>().filter(|it| it.challenge.resolving().is_none())
        {
            let (jar, show) =
                (report.challenge.jar(), report.content.board_looks.show(Occasion::Jar));
            plane::set_visible(graph, *self.body, jar.is_some());
            nodes::set_sprite(graph, *self.glass, &show.sprite);
            nodes::set_sprite(graph, *self.filling, &show.effect);
            live.wanted = jar.map_or(0.0, |(held, capacity)| held as f32 / capacity as f32);
        } else if let Some(BoardCue::Thrown(..)) = message.downcast_ref() {
            (live.level, live.wanted, live.bump) = (1.0, 0.0, Timer::lasting(0.5));
        } else if matches!(message.downcast_ref(), Some(&Landed(node)) if node == context.handle) {
            live.bump = Timer::lasting(0.3);
        }
        Ok(())
    }
}
