//! The cat: what an artist wires up, and how messages reach its behaviour.

mod appearance;
mod behaviour;
mod body;
mod errands;
mod handling;
mod idling;
mod paws;
mod rub;
mod state;
mod tumble;

pub use appearance::MoodPart;
pub use idling::NeedAct;

use super::prelude::*;
use crate::{
    kit::{Beckon, ClipName, Limb},
    places::care::Care,
    services::Game,
};
use fyrox::script::PluginsRefMut;
use matchy_rules::{Reaction, ReactionPicker};
use state::{Behaviour, Doing};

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
    /// The parent of the rig, which swings and stretches it. No clip may animate it.
    pub scruff: Link,
    /// A picture that stays on the floor beneath the cat.
    pub shadow: Link,
    /// A picture that lights up when the cat is chosen or ready to be carried.
    pub glow: Link,
    /// Optional: a node that tilts towards what the cat looks at.
    pub head: Link,
    /// Optional: a white picture that takes the colour of the mood.
    pub collar: Link,
    /// Parts that rise and droop with the mood.
    pub mood_parts: InheritableVariable<Vec<MoodPart>>,
    /// Nodes that shift to look at things.
    pub pupils: InheritableVariable<Vec<Handle<Node>>>,
    /// Forelegs, which trail, cling and reach. Each lists its leg, then its paw.
    pub arms: InheritableVariable<Vec<Limb>>,
    /// Other parts that trail when the cat is swung: hind legs, ears, each link of the tail.
    pub limbs: InheritableVariable<Vec<Limb>>,
    /// Looping clips from least to most willing. The last plays when the station can be paid.
    pub idle_clips: InheritableVariable<Vec<ClipName>>,
    /// Optional: the looping clip for being more willing than the station asks.
    pub melting_clip: InheritableVariable<ClipName>,
    /// What the cat does now and then when it is left alone.
    pub antics: InheritableVariable<Vec<PoolEntry>>,
    /// How the cat acts out each need.
    pub need_acts: InheritableVariable<Vec<NeedAct>>,
    /// Optional: the clip for a player who has been away.
    pub welcome_clip: InheritableVariable<ClipName>,
    /// Optional: the clip for the wrong station or a new door. It points right, and is mirrored for the left.
    pub shrug_clip: InheritableVariable<ClipName>,
    /// Answers to a poke, from least to most willing.
    pub poke_clips: InheritableVariable<Vec<ClipName>>,
    /// Looping clips for being stroked, from least to most willing.
    pub stroke_clips: InheritableVariable<Vec<ClipName>>,
    /// Optional: the clip for seeing a big match.
    pub startle_clip: InheritableVariable<ClipName>,
    /// The looping clip for being carried.
    pub carried_clip: InheritableVariable<ClipName>,
    /// Looping clips that replace it, from least to most willing.
    pub held_clips: InheritableVariable<Vec<ClipName>>,
    /// Optional: the looping clip for digging in.
    pub cling_clip: InheritableVariable<ClipName>,
    /// Optional: the looping clip for being thrown.
    pub airborne_clip: InheritableVariable<ClipName>,
    /// The clip for touching down.
    pub landing_clip: InheritableVariable<ClipName>,
    /// Optional: the clip for coming down away from home.
    pub stumble_clip: InheritableVariable<ClipName>,
    /// Optional: the looping clip for walking to the right. It is mirrored for the left.
    pub walk_clip: InheritableVariable<ClipName>,
    /// What the cat may do when a challenge is won.
    pub endings: InheritableVariable<Vec<PoolEntry>>,
    /// The clip for winning a challenge, where there are no endings.
    pub finale_clip: InheritableVariable<ClipName>,
    /// The looping clip that follows the ending.
    pub satisfied_clip: InheritableVariable<ClipName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<Behaviour>,
}

impl Cat {
    /// The name of the reaction now playing: a clip from a generator's or a station's pool, a
    /// trick, a shrug or an ending.
    pub fn reaction(&self) -> Option<&str> {
        self.live.as_ref()?.reaction()
    }

    /// A word for what the cat is doing, and the clip that it is doing it with.
    pub(crate) fn activity(&self) -> Option<(&'static str, &str)> {
        self.live.as_ref().map(|live| ((&live.doing).into(), live.body.puppet.playing()))
    }

    /// Whether it has been dropped somewhere and is not home yet.
    pub(crate) fn is_astray(&self) -> bool {
        let doing = self.live.as_ref().map(|live| &live.doing);
        matches!(doing, Some(Doing::Falling(_) | Doing::Stumbling | Doing::Walking(_)))
    }

    /// Whether it has been tapped, and waits to be told where to go.
    pub(crate) fn is_chosen(&self) -> bool {
        self.live.as_ref().is_some_and(|live| live.chosen)
    }

    pub fn ending_pool(&self) -> Vec<Reaction> {
        match self.endings.is_empty() {
            true => vec![Reaction::new(&self.finale_clip, 1)],
            false => self.endings.iter().map(Into::into).collect(),
        }
    }

    /// The clips that the cat plays of its own accord.
    pub(crate) fn own_clips(&self) -> impl Iterator<Item = &ClipName> {
        let needed =
            [&self.carried_clip, &self.landing_clip, &self.finale_clip, &self.satisfied_clip];
        let optional = [
            &self.melting_clip,
            &self.welcome_clip,
            &self.shrug_clip,
            &self.startle_clip,
            &self.cling_clip,
            &self.airborne_clip,
            &self.stumble_clip,
            &self.walk_clip,
        ];
        let graded = [&self.idle_clips, &self.poke_clips, &self.stroke_clips, &self.held_clips];
        (needed.into_iter().chain(optional.into_iter().filter(|clip| !clip.is_empty())))
            .map(|clip| &**clip)
            .chain(graded.into_iter().flat_map(|clips| clips.iter()))
            .chain(self.antics.iter().chain(self.endings.iter()).map(|entry| &entry.clip))
            .chain(self.need_acts.iter().map(|act| &act.clip))
            .chain(self.need_acts.iter().map(|act| &act.making).filter(|clip| !clip.is_empty()))
    }

    /// Lends the behaviour the artist's fields and the scene for one call.
    fn direct(
        &mut self,
        graph: &mut Graph,
        sender: &ScriptMessageSender,
        plugins: &mut PluginsRefMut,
        call: impl FnOnce(&mut Behaviour, &mut Set),
    ) {
        if let Some((Care { reactions, .. }, services)) = Game::lend(plugins)
            && let Some(mut behaviour) = self.live.take()
        {
            let (surroundings, coat) = (services.surroundings(), &services.progress.save.coat);
            call(
                &mut behaviour,
                &mut Set { cat: self, graph, sender, surroundings, reactions, coat },
            );
            self.live = Some(behaviour);
        }
    }
}

/// What the cat acts in.
struct Set<'a> {
    cat: &'a Cat,
    graph: &'a mut Graph,
    sender: &'a ScriptMessageSender,
    surroundings: Surroundings,
    reactions: &'a mut ReactionPicker,
    coat: &'a Option<String>,
}

impl ScriptTrait for Cat {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(
            context, Report, Gesture, Touch, BoardCue, CatCue, Landed, Suggested, UiEvent, Beckon
        );
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (dt, plugins) = (context.dt, &mut context.plugins);
        self.direct(&mut context.scene.graph, context.message_sender, plugins, |behaviour, set| {
            behaviour.update(set, dt)
        });
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (graph, plugins) = (&mut context.scene.graph, &mut context.plugins);
        if let (None, Some(report)) = (&self.live, message.downcast_ref::<Report>()) {
            self.live = Some(Behaviour::new(graph, context.handle, self, report.clone()));
        }
        self.direct(graph, context.message_sender, plugins, |behaviour, set| {
            if let Some(report) = message.downcast_ref() {
                behaviour.hear(set, report);
            } else if let Some(gesture) = message.downcast_ref() {
                behaviour.handle(set, gesture);
            } else {
                behaviour.follow(set, message);
            }
        });
        Ok(())
    }
}
