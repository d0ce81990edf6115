//! The cat: what an artist wires up, and how messages reach its behaviour.

mod behaviour;
mod body;
mod handling;

use super::{ClipName, prelude::*};
use behaviour::Behaviour;
use body::Body;

/// The cat. A room has exactly one. Its node is moved about; clips animate what is below it.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9003")]
#[visit(optional)]
pub struct Cat {
    /// A node with a CatAnchor script: where the cat idles.
    pub home: Link,
    /// The animation player that holds every clip of the cat.
    pub animations: Link,
    /// The picture whose rectangle can be grabbed. Flights come and go at its node.
    pub touch_area: Link,
    /// The parent of the rig, at the point that a carried cat swings about. No clip may animate it.
    pub scruff: Link,
    /// A picture that stays on the floor beneath the cat.
    pub shadow: Link,
    /// A picture that lights up when the cat is chosen or ready to be carried.
    pub glow: Link,
    /// Nodes that shift to look at things.
    pub pupils: InheritableVariable<Vec<Handle<Node>>>,
    /// Looping clips from least to most willing. The last plays when the station can be paid.
    pub idle_clips: InheritableVariable<Vec<ClipName>>,
    /// The looping clip for being carried.
    pub carried_clip: InheritableVariable<ClipName>,
    /// The clip for touching down.
    pub landing_clip: InheritableVariable<ClipName>,
    /// The clip for winning a challenge.
    pub finale_clip: InheritableVariable<ClipName>,
    /// The looping clip that follows the finale.
    pub satisfied_clip: InheritableVariable<ClipName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<Behaviour>,
}

impl Cat {
    /// The name of the reaction now playing. Idling, travelling and being carried are none.
    pub fn reaction(&self) -> Option<&str> {
        self.live.as_ref()?.reaction()
    }

    /// The clips that the cat plays of its own accord.
    pub(crate) fn own_clips(&self) -> impl Iterator<Item = &ClipName> {
        let single =
            [&self.carried_clip, &self.landing_clip, &self.finale_clip, &self.satisfied_clip];
        self.idle_clips.iter().chain(single.map(|clip| &**clip))
    }

    /// Lends the behaviour the artist's fields and the scene for one call.
    fn direct(
        &mut self,
        graph: &mut Graph,
        sender: &ScriptMessageSender,
        call: impl FnOnce(&mut Behaviour, &mut Set),
    ) {
        if let Some(mut behaviour) = self.live.take() {
            call(&mut behaviour, &mut Set { cat: self, graph, sender });
            self.live = Some(behaviour);
        }
    }
}

/// What the cat acts in.
struct Set<'a> {
    cat: &'a Cat,
    graph: &'a mut Graph,
    sender: &'a ScriptMessageSender,
}

impl ScriptTrait for Cat {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen_for_gestures(context);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let dt = context.dt;
        self.direct(&mut context.scene.graph, context.message_sender, |behaviour, set| {
            behaviour.update(set, dt)
        });
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut context.scene.graph;
        if let (None, Some(news)) = (&self.live, message.downcast_ref::<News>()) {
            self.live = Some(Behaviour::new(Body::new(graph, context.handle, self), news.clone()));
        }
        self.direct(graph, context.message_sender, |behaviour, set| {
            if let Some(news) = message.downcast_ref() {
                behaviour.hear(set, news);
            } else if let Some(cue) = message.downcast_ref() {
                behaviour.follow(set, cue);
            } else if let Some(gesture) = message.downcast_ref() {
                behaviour.handle(set, gesture);
            }
        });
        Ok(())
    }
}
