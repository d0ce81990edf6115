//! Owns the challenge: the only script that talks to the rules.

mod routing;

use super::{NeedKind, prelude::*};
use crate::{Fault, Game, content::Content, plugin::Services, progress::Progress};
use matchy_rules::{Board, Cascade, Challenge, Opening};
use routing::Router;
use std::{sync::Arc, time::Duration};

/// Runs the room. A scene has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9012")]
#[visit(optional)]
pub struct Room {
    /// The need that this room's challenge is about.
    pub need: InheritableVariable<NeedKind>,
    /// Shown while progress cannot be saved.
    pub save_warning: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<Play>,
}

/// A room that is being played.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub challenge: Challenge,
    pub content: Arc<Content>,
    pub progress: Progress,
    pub seed: u64,
    pub last_cascade: Option<Cascade>,
    router: Router,
}

impl Room {
    pub(crate) fn playing(graph: &Graph) -> Option<&Play> {
        nodes::scripts::<Self>(graph).find_map(|(_, room)| room.live.as_ref())
    }

    fn begin(
        &mut self,
        play: Result<Play, Fault>,
        services: &mut Services,
        sender: &ScriptMessageSender,
    ) {
        self.live = play.inspect_err(|fault| services.fail(fault)).ok();
        if let Some(play) = &self.live {
            play.announce(
                [Happening::Began { seed: play.seed, guided: !play.progress.save.guidance_seen }],
                sender,
            );
        }
    }
}

impl Play {
    fn new(
        content: Arc<Content>,
        progress: Progress,
        seed: u64,
        board: Option<Board>,
    ) -> Result<Self, Fault> {
        let setup = content.roster.setup.clone();
        let need = progress.save.needs.get(&setup.need).copied();
        let opening = Opening { seed, board, need, mood: Some(progress.save.mood) };
        // The setup was checked as the room loaded, which leaves only the board to be wrong.
        let challenge = Challenge::new(setup, opening)
            .map_err(|error| Fault::new("the opening board", error))?;
        Ok(Self {
            challenge,
            content,
            progress,
            seed,
            last_cascade: None,
            router: Router::default(),
        })
    }

    fn obey(&mut self, command: &Command, services: &mut Services, sender: &ScriptMessageSender) {
        match self.challenge.apply(command) {
            Err(refusal) => self.announce([Happening::Refused(command.clone(), refusal)], sender),
            Ok(events) => {
                for event in &events {
                    match event {
                        Event::Swapped(cascade) => self.last_cascade = Some(cascade.clone()),
                        Event::Cared { .. } => {
                            self.progress.record_care(&mut *services.host, &self.challenge)
                        }
                        _ => {}
                    }
                }
                self.announce(events.into_iter().map(Happening::Event), sender);
            }
        }
    }

    fn announce(
        &self,
        happenings: impl IntoIterator<Item = Happening>,
        sender: &ScriptMessageSender,
    ) {
        for what in happenings {
            sender.send_global(News {
                what,
                challenge: Arc::new(self.challenge.clone()),
                content: self.content.clone(),
            });
        }
    }
}

impl ScriptTrait for Room {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<Request>(context.handle);
        context.message_dispatcher.subscribe_to::<Cue>(context.handle);
        let Some(Game { services, .. }) = context.plugins.of_type_mut() else { return Ok(()) };
        let Some(content) = services.content.clone() else { return Ok(()) };
        let progress =
            Progress::load(&mut *services.host, content.roster.setup.tuning.starting_mood);
        let play = Play::new(content, progress, services.launch.seed, services.launch.board.take());
        self.begin(play, services, context.message_sender);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (Some(play), Some(Game { services, .. })) =
            (&mut self.live, context.plugins.of_type_mut())
        else {
            return Ok(());
        };
        let (graph, sender) = (&mut context.scene.graph, context.message_sender);
        for (action, css) in services.pointer.take() {
            play.router.route(
                action,
                services.view.css_to_world(css),
                graph,
                &play.content.roster,
                sender,
            );
        }
        play.obey(
            &Command::Tick(Duration::try_from_secs_f32(context.dt).unwrap_or_default()),
            services,
            sender,
        );
        plane::set_visible(graph, *self.save_warning, play.progress.troubled);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (Some(play), Some(Game { services, .. })) =
            (&mut self.live, context.plugins.of_type_mut())
        else {
            return Ok(());
        };
        if let Some(Request(command)) = message.downcast_ref() {
            play.obey(command, services, context.message_sender);
        } else if let Some(Cue::GoAgain) = message.downcast_ref()
            && play.challenge.phase() == Phase::Complete
        {
            let next = Play::new(
                play.content.clone(),
                play.progress.clone(),
                play.seed.wrapping_add(1),
                None,
            );
            self.begin(next, services, context.message_sender);
        }
        Ok(())
    }
}
