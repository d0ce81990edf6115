//! The player's own cat, which has come next door.

use super::{Seat, prelude::*};
use crate::kit::{
    ClipName, Coat,
    puppet::{Pace, Puppet},
};

/// In seconds.
const BETWEEN_ANTICS: f32 = 13.0;
const HOP_TIME: f32 = 0.5;

/// Put it on the parent of the cat's prefab. The cat lives where that node stands.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9058")]
#[visit(optional)]
#[non_exhaustive]
pub struct CafeCat {
    /// The cat's animation player.
    pub animations: Link,
    /// The picture that takes taps.
    pub touch_area: Link,
    /// The looping clip for sitting about.
    pub idle_clip: InheritableVariable<ClipName>,
    /// The looping clip for being in the air.
    pub hop_clip: InheritableVariable<ClipName>,
    /// The looping clip for being with a visitor.
    pub lap_clip: InheritableVariable<ClipName>,
    /// What it does, in turn, when it is left alone.
    pub antics: InheritableVariable<Vec<ClipName>>,
    /// What it does, in turn, when it is tapped or is the answer.
    pub poke_clips: InheritableVariable<Vec<ClipName>>,
    /// What it says when it is tapped, or is the answer.
    pub voice: InheritableVariable<SoundName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    puppet: Puppet,
    coat: Coat,
    /// In its parent's coordinates, as is the lap that it was last sent to.
    home: Point,
    lap: Point,
    /// The visitor that it is with.
    friend: Option<String>,
    /// From 0, at home, to 1.
    way: f32,
    is_acting: bool,
    idle: f32,
    turn: usize,
}

impl Live {
    fn play_one_of(&mut self, graph: &mut Graph, clips: &[ClipName]) {
        (self.turn, self.idle) = (self.turn + 1, 0.0);
        let clip = clips.iter().cycle().nth(self.turn % clips.len().max(1));
        self.is_acting = clip.and_then(|clip| self.puppet.play(graph, clip, Pace::Once)).is_some();
    }
}

impl CafeCat {
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn clips(&self) -> impl Iterator<Item = &ClipName> {
        let loops = [&*self.idle_clip, &self.hop_clip, &self.lap_clip];
        loops.into_iter().chain(self.antics.iter()).chain(self.poke_clips.iter())
    }
}

fn lap_of(graph: &Graph, session: &Session, visitor: &str) -> Option<Handle<Node>> {
    let guest = session.stage.guest(visitor).filter(|guest| guest.doing != Doing::Leaving)?;
    let seat = nodes::script::<Seat>(graph, *session.content.parts.seats.get(guest.seat)?)?;
    Some(*seat.lap).filter(|it| it.is_some())
}

impl ScriptTrait for CafeCat {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Report);
        let (graph, node) = (&mut context.scene.graph, context.handle);
        self.live.puppet = Puppet::new(graph, *self.animations, &[]);
        (self.live.coat, self.live.home) = (Coat::of(graph, node), plane::position(graph, node));
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, node, dt) =
            (&mut self.live, &mut context.scene.graph, context.handle, context.dt);
        live.coat.wear(graph, &services.screen.atlas, &services.progress.save.coat);
        let lap = live.friend.as_ref().and_then(|friend| lap_of(graph, session, friend));
        let lap = lap.and_then(|it| {
            plane::to_local(graph, nodes::parent(graph, node), plane::world_position(graph, it))
        });
        live.friend.take_if(|_| lap.is_none());
        live.lap = lap.unwrap_or(live.lap);
        live.way =
            (live.way + dt / HOP_TIME * if lap.is_some() { 1.0 } else { -1.0 }).clamp(0.0, 1.0);
        plane::set_position(
            graph,
            node,
            arc(live.home, live.lap, Point::new(0.0, -34.0), ease(live.way)),
        );
        live.idle += dt;
        match live.way {
            _ if live.is_acting => {}
            0.0 if live.idle > BETWEEN_ANTICS => live.play_one_of(graph, &self.antics),
            0.0 => live.puppet.keep_playing(graph, &self.idle_clip),
            1.0 => live.puppet.keep_playing(graph, &self.lap_clip),
            _ => live.puppet.keep_playing(graph, &self.hop_clip),
        }
        live.is_acting &= !live.puppet.update(graph, dt).end;
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((session, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let answer = match message.downcast_ref() {
            Some(Report(Event::Answered(answer))) if answer.is_cat => Some(answer),
            _ => None,
        };
        if answer.is_some() || message.downcast_ref().is_some_and(Gesture::is_tap) {
            context.message_sender.send_global(PlaySound(self.voice.to_string()));
            match session.companion().filter(|_| answer.is_some_and(|it| it.is_lap)) {
                Some(visitor) => {
                    (self.live.friend, self.live.is_acting) = (Some(visitor.into()), false)
                }
                None => self.live.play_one_of(&mut context.scene.graph, &self.poke_clips),
            }
        }
        Ok(())
    }
}
