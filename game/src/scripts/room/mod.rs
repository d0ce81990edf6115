//! Owns the challenge: the only script that talks to the rules.

mod arrival;
mod keeping;
mod routing;

use super::{ControlKind, NeedKind, prelude::*};
use crate::{Game, content::Content, services::Services};
use arrival::Reason;
use matchy_rules::{Cascade, Challenge, Recording, Save};
use routing::Router;
use std::{sync::Arc, time::Duration};

/// Runs the room. A scene has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9012")]
#[visit(optional)]
pub struct Room {
    /// The need that a new player meets here. Later, the highest need that a station serves is played.
    pub need: InheritableVariable<NeedKind>,
    /// Shown while progress cannot be saved.
    pub save_warning: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<Play>,
}

/// A challenge that is being played.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub challenge: Challenge,
    /// The room's content, with this challenge's setup and cards in its roster.
    pub content: Arc<Content>,
    pub recording: Recording,
    pub last_cascade: Option<Cascade>,
    router: Router,
    /// The save's deck, as it was when the challenge last took it up.
    deck: Option<Vec<String>>,
}

impl Room {
    pub(crate) fn playing(graph: &Graph) -> Option<&Play> {
        nodes::scripts::<Self>(graph).find_map(|(_, room)| room.live.as_ref())
    }

    fn follow(&mut self, cue: &Cue, services: &mut Services, sender: &ScriptMessageSender) {
        let Some(play) = &self.live else { return };
        let seed = play.recording.opening.seed.wrapping_add(1);
        let save = &mut services.progress.save;
        match cue {
            &Cue::Adjusted(settings) => services.adjust(settings),
            Cue::Performing { clip, .. } if save.album.insert(clip.clone()) => services.save(),
            Cue::Dressed { coat, accessory } => {
                (save.coat, save.accessory) = (coat.clone(), accessory.clone());
                services.save();
            }
            Cue::Picked(id)
                if play.last_cascade.is_none() && play.challenge.phase() == Phase::Deciding =>
            {
                if let Some(room) = &services.content {
                    save.toggle_generator(id, room.roster.venue(), &room.catalogue);
                    services.save();
                    self.begin(Reason::NewLoadout, services, sender);
                }
            }
            Cue::Operated(ControlKind::Export) => match save.to_text() {
                Ok(text) => services.host.hand_out_save(&text),
                Err(error) => services.host.warn(&format!("The save cannot be exported: {error}")),
            },
            Cue::GoAgain if play.challenge.phase() == Phase::Complete => {
                self.move_on(seed, services, sender)
            }
            Cue::LevelPicked(level) if *level != save.helpers.playing => {
                match level {
                    Some(id) => save.helpers.enter(id, &play.content.catalogue),
                    None => save.helpers.leave(),
                }
                services.save();
                self.move_on(seed, services, sender);
            }
            Cue::DeckPicked(id) => {
                save.helpers.toggle(id, &play.content.catalogue);
                services.save();
            }
            Cue::VictorySeen => {
                save.helpers.victory = None;
                services.save();
            }
            Cue::StartOver(import) => {
                let mut fresh = Save::new(play.challenge.setup().tuning.starting_mood);
                fresh.settings = save.settings;
                services.progress.adopt(import.as_deref().cloned().unwrap_or(fresh));
                services.save();
                self.move_on(seed, services, sender);
            }
            _ => {}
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
                if let Some(Event::Swapped(cascade)) = events.first() {
                    self.last_cascade = Some(cascade.clone());
                }
                let gift = self.keep(&events, services).map(Happening::Gifted);
                self.announce(events.into_iter().map(Happening::Event).chain(gift), sender);
            }
        }
    }

    /// A change of deck, in this tab or another, waits until the player has control.
    fn take_up_deck(&mut self, services: &mut Services, sender: &ScriptMessageSender) {
        let collection = &services.progress.save.helpers;
        if self.challenge.phase() == Phase::Deciding && self.deck.as_ref() != Some(&collection.deck)
        {
            self.deck = Some(collection.deck.clone());
            let ids = collection.deck_in(&self.content.catalogue);
            if self.challenge.tally().is_some_and(|tally| tally.ids() != ids) {
                self.obey(&Command::ChooseDeck(ids), services, sender);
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
            let (challenge, content) = (challenge.clone(), self.content.clone());
            sender.send_global(News { what, challenge, content });
        }
    }
}

impl ScriptTrait for Room {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<Request>(context.handle);
        context.message_dispatcher.subscribe_to::<Cue>(context.handle);
        if let Some(Game { services, .. }) = context.plugins.of_type_mut() {
            self.begin(Reason::CheckIn, services, context.message_sender);
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some(Game { services, .. }) = context.plugins.of_type_mut() else { return Ok(()) };
        let (graph, sender) = (&mut context.scene.graph, context.message_sender);
        self.follow_other_tabs(services, sender);
        let Some(play) = &mut self.live else { return Ok(()) };
        for (action, css) in services.pointer.take() {
            let at = services.view.css_to_world(css);
            play.router.route(action, at, graph, &play.content.roster, sender);
        }
        play.take_up_deck(services, sender);
        let time = Duration::try_from_secs_f32(context.dt).unwrap_or_default();
        play.obey(&Command::Tick(time), services, sender);
        plane::set_visible(graph, *self.save_warning, services.progress.is_troubled());
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some(Game { services, .. }) = context.plugins.of_type_mut() else { return Ok(()) };
        if let (Some(Request(command)), Some(play)) = (message.downcast_ref(), &mut self.live) {
            play.obey(command, services, context.message_sender);
        } else if let Some(cue) = message.downcast_ref() {
            self.follow(cue, services, context.message_sender);
        }
        Ok(())
    }
}
