//! Owns the challenge: the only script that talks to the rules.

mod routing;

use super::{NeedKind, prelude::*};
use crate::{Fault, Game, content::Content, progress::Progress, services::Services};
use matchy_rules::{Cascade, Challenge, Opening, Recording};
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
    pub recording: Recording,
    pub last_cascade: Option<Cascade>,
    router: Router,
}

impl Room {
    pub(crate) fn playing(graph: &Graph) -> Option<&Play> {
        nodes::scripts::<Self>(graph).find_map(|(_, room)| room.live.as_ref())
    }

    /// Starts a challenge from the bookmark, with the saved need and mood where it has none.
    fn begin(
        &mut self,
        content: Arc<Content>,
        services: &mut Services,
        sender: &ScriptMessageSender,
    ) {
        let (setup, mut opening) = (content.roster.setup.clone(), services.bookmark.clone());
        let progress = (services.progress)
            .get_or_insert_with(|| Progress::load(&mut *services.host, setup.tuning.starting_mood));
        opening.need = opening.need.or(progress.save.needs.get(&setup.need).copied());
        opening.mood = opening.mood.or(Some(progress.save.mood));
        match Recording::start(setup, opening) {
            Ok((challenge, recording)) => {
                let began = Happening::Began {
                    seed: recording.opening.seed,
                    guided: !progress.save.guidance_seen,
                };
                services.bookmark = recording.outcome.clone();
                let play = Play {
                    challenge,
                    recording,
                    content,
                    last_cascade: None,
                    router: Router::default(),
                };
                self.live.insert(play).announce([began], sender);
            }
            // The setup was checked as the room loaded, which leaves only the board to be wrong.
            Err(error) => services.fail(&Fault::new("the opening board", error)),
        }
    }
}

impl Play {
    fn obey(&mut self, command: &Command, services: &mut Services, sender: &ScriptMessageSender) {
        // A room that is being left must not save, or mark its place, over the next one's opening.
        if services.wanted_room.is_some() {
            return;
        }
        match self.recording.apply(&mut self.challenge, command) {
            Err(refusal) => self.announce([Happening::Refused(command.clone(), refusal)], sender),
            Ok(events) if events.is_empty() => {}
            Ok(events) => {
                services.bookmark = self.recording.outcome.clone();
                for event in &events {
                    match (event, &mut services.progress) {
                        (Event::Swapped(cascade), _) => self.last_cascade = Some(cascade.clone()),
                        (Event::Cared { .. }, Some(progress)) => {
                            progress.record_care(&mut *services.host, &self.challenge)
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
        let challenge = Arc::new(self.challenge.clone());
        for what in happenings {
            sender.send_global(News {
                what,
                challenge: challenge.clone(),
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
        self.begin(content, services, context.message_sender);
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
        let is_troubled = services.progress.as_ref().is_some_and(|progress| progress.troubled);
        plane::set_visible(graph, *self.save_warning, is_troubled);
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
        }
        let (mood, room) = match message.downcast_ref() {
            Some(&Cue::Adjusted(settings)) => {
                services.adjust(settings);
                return Ok(());
            }
            Some(Cue::GoAgain) if play.challenge.phase() == Phase::Complete => {
                (Some(play.challenge.mood()), services.next_room())
            }
            Some(Cue::StartOver) => {
                if let Some(progress) = &mut services.progress {
                    let mood = play.challenge.setup().tuning.starting_mood;
                    progress.start_over(&mut *services.host, mood);
                }
                (None, services.first_room())
            }
            _ => return Ok(()),
        };
        let seed = play.recording.opening.seed.wrapping_add(1);
        services.bookmark = Opening { seed, mood, ..Opening::default() };
        services.wanted_room = room;
        if services.wanted_room.is_none() {
            let content = play.content.clone();
            self.begin(content, services, context.message_sender);
        }
        Ok(())
    }
}
