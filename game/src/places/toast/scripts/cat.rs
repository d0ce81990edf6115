//! The player's cat, which takes an interest in the toast.

use super::prelude::*;
use crate::kit::{
    ClipName, Coat,
    puppet::{Pace, Puppet},
};

/// In seconds from the start of each round: when it comes up, when it has a go, and when it sinks.
const ROUND: [f32; 3] = [14.0, 16.5, 20.0];
const BETWEEN_ROUNDS: f32 = 40.0;

/// Put it on the parent of the cat's prefab. Now and then the cat rises to where that node stands.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9082")]
#[visit(optional)]
#[non_exhaustive]
pub struct PeekingCat {
    /// The cat's animation player.
    pub animations: Link,
    /// The picture that takes taps.
    pub touch_area: Link,
    /// How far it rises, in design pixels.
    #[reflect(min_value = 0.0, max_value = 400.0)]
    pub rise: InheritableVariable<f32>,
    /// The looping clip for watching.
    pub watch_clip: InheritableVariable<ClipName>,
    /// The clip for having a go at the toast.
    pub swipe_clip: InheritableVariable<ClipName>,
    /// The clip for being caught at it, by a tap.
    pub caught_clip: InheritableVariable<ClipName>,
    /// What it says then.
    pub voice: InheritableVariable<SoundName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    puppet: Puppet,
    coat: Coat,
    top: Point,
    clock: f32,
    /// From 0, out of sight, to 1.
    height: f32,
    is_acting: bool,
}

impl PeekingCat {
    pub(crate) fn clips(&self) -> [String; 3] {
        [&self.watch_clip, &self.swipe_clip, &self.caught_clip].map(|it| it.to_string())
    }
}

impl ScriptTrait for PeekingCat {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture);
        let (graph, node) = (&mut context.scene.graph, context.handle);
        self.live.puppet = Puppet::new(graph, *self.animations, &[]);
        (self.live.coat, self.live.top) = (Coat::of(graph, node), plane::position(graph, node));
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((_, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, node, dt) =
            (&mut self.live, &mut context.scene.graph, context.handle, context.dt);
        let ([comes, swipes, sinks], step) = (ROUND, live.clock..live.clock + dt);
        live.clock = step.end % BETWEEN_ROUNDS;
        if step.contains(&(comes + 0.6)) {
            context.message_sender.send_global(CatPeeked);
        } else if step.contains(&swipes) && !live.is_acting {
            live.is_acting = live.puppet.play(graph, &self.swipe_clip, Pace::Once).is_some();
        }
        let is_up = (comes..sinks).contains(&live.clock) || live.is_acting;
        live.height = (live.height + dt * if is_up { 1.0 } else { -1.6 }).clamp(0.0, 1.0);
        plane::set_visible(graph, node, live.height > 0.0);
        if live.height > 0.0 {
            live.coat.wear(graph, &services.screen.atlas, &services.progress.save.coat);
            plane::set_position(
                graph,
                node,
                live.top + Point::y() * *self.rise * (1.0 - ease(live.height)),
            );
            if !live.is_acting {
                live.puppet.keep_playing(graph, &self.watch_clip);
            }
            live.is_acting &= !live.puppet.update(graph, dt).end;
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if message.downcast_ref().is_some_and(Gesture::is_tap) {
            context.message_sender.send_global(PlaySound(self.voice.to_string()));
            let timing =
                self.live.puppet.play(&mut context.scene.graph, &self.caught_clip, Pace::Once);
            (self.live.is_acting, self.live.clock) = (timing.is_some(), ROUND[2]);
        }
        Ok(())
    }
}
