//! Runs the porch.

use crate::{
    audio::Mixer,
    kit::{Fixtures, SoundName},
    prelude::*,
    services::{Part, Services},
    ui::{Action, Offer, Playfield},
    words::Phrase,
};
use serde::{Deserialize, Serialize};

/// The porch's part of the save.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rings {
    rings: u32,
}

impl Part for Rings {
    const NAME: &'static str = "porch";
    const VERSION: u32 = 1;
}

/// Makes a scene a porch. It has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9042")]
#[visit(optional)]
#[non_exhaustive]
pub struct Porch {
    /// The picture that rings when it is tapped.
    pub bell: Link,
    /// What that sounds like.
    pub chime: InheritableVariable<SoundName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    node: Handle<Node>,
    fixtures: Fixtures,
    mixer: Mixer,
    /// `None` until the scene has started.
    saved: Option<Rings>,
    swing: Timer,
}

impl Porch {
    pub(super) fn rings(&self) -> Option<u32> {
        Some(self.live.saved.as_ref()?.rings)
    }

    pub(super) fn offer(&self, graph: &Graph) -> Offer {
        let bounds = nodes::bounds(graph, *self.bell);
        let mut actions =
            vec![Action::new("Bell", Phrase::new("label-bell"), self.live.node, bounds)];
        actions.extend(self.live.fixtures.actions(graph));
        Offer { screen: Rings::NAME.into(), actions, ..Offer::default() }
    }
}

impl ScriptTrait for Porch {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture);
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        self.live = Live {
            node: context.handle,
            fixtures: Fixtures::read(&context.scene.graph),
            mixer: Mixer::new(&context.scene.graph),
            saved: Some(services.progress.read(&mut *services.host)),
            swing: Timer::default(),
        };
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let (graph, sender, dt) = (&mut context.scene.graph, context.message_sender, context.dt);
        let node_at = |at| match nodes::covers(graph, *self.bell, at) {
            true => self.live.node,
            false => self.live.fixtures.door_at(graph, at).unwrap_or_default(),
        };
        services
            .take_input(&Playfield { offer: &|| self.offer(graph), node_at: &node_at, sender }, dt);
        let (live, settings) = (&mut self.live, services.settings());
        live.saved = services.progress.read_news(&mut *services.host).or(live.saved.take());
        live.swing.tick(dt);
        plane::set_angle(graph, *self.bell, 0.5 * services.motion().wobble(live.swing, 3.0));
        live.mixer.update(graph, &mut services.audio, settings, "", dt);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if message.downcast_ref().is_some_and(Gesture::is_tap)
            && let Some(services) = Services::of(&mut context.plugins)
            && let Some(saved) = &mut self.live.saved
        {
            saved.rings = saved.rings.saturating_add(1);
            services.progress.keep(saved, &mut *services.host);
            self.live.swing = Timer::lasting(0.8);
            self.live.mixer.play(&mut context.scene.graph, &services.audio, &self.chime, 0.0);
        }
        Ok(())
    }
}
