//! Owns the challenge: the only script that talks to the rules.

mod arrival;
mod keeping;
mod offer;

use super::{Deck, prelude::*};
use crate::{
    places::care::{Care, content::Content},
    services::{Game, Services},
    ui::Playfield,
};
use arrival::Reason;
use matchy_rules::{Cascade, Challenge, Collection, DayPlan, Recording};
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

/// What the room borrows from the plugin and the engine for one call.
struct Context<'a> {
    care: &'a mut Care,
    services: &'a mut Services,
    sender: &'a ScriptMessageSender,
}

/// A challenge that is being played.
#[derive(Clone, Debug)]
pub(crate) struct Play {
    pub challenge: Challenge,
    /// The room's content, with this challenge's setup and cards among its parts.
    pub content: Arc<Content>,
    pub recording: Recording,
    pub day: Option<DayPlan>,
    /// How many clips the album had as it began.
    known_clips: usize,
    pub last_cascade: Option<Cascade>,
    /// The save's deck, as it was when the challenge last took it up.
    deck: Option<Vec<String>>,
}

impl Room {
    pub(crate) fn playing(graph: &Graph) -> Option<&Play> {
        nodes::scripts::<Self>(graph).find_map(|(_, room)| room.live.as_ref())
    }

    fn take_pick(&mut self, pick: &Pick, context: &mut Context) {
        let Some(play) = &self.live else { return };
        let services = &mut *context.services;
        let save = &mut services.progress.save;
        match pick {
            Pick::Outfit { coat, accessory } => {
                (save.coat, save.accessory) = (coat.clone(), accessory.clone());
                services.save();
            }
            Pick::Generator(id)
                if play.last_cascade.is_none() && play.challenge.phase() == Phase::Deciding =>
            {
                if let Some(room) = &context.care.content {
                    save.toggle_generator(id, room.parts.room_setup(), &room.catalogue);
                    services.save();
                    self.begin(Reason::NewLoadout, context);
                }
            }
            Pick::GoAgain if play.challenge.phase() == Phase::Complete => {
                services.input.ignore_second_tap();
                self.move_on(context);
            }
            Pick::Level(level) if *level != save.helpers.playing => {
                self.go_to_level(level.as_deref(), context)
            }
            Pick::Level(Some(_)) if play.challenge.phase() == Phase::Complete => {
                self.move_on(context)
            }
            Pick::NewRun(id) => {
                save.helpers.runs.remove(id);
                self.go_to_level(Some(id), context);
            }
            Pick::Outing(outing) => {
                let content = play.content.clone();
                self.go_elsewhere(
                    |it| it.set_out(outing, &content.catalogue, &content.course),
                    context,
                );
            }
            Pick::Furniture { anchor, piece } => {
                save.household.furnish(anchor, piece.as_deref());
                services.save();
            }
            Pick::Name(name) => {
                save.household.name = name.clone();
                services.save();
            }
            Pick::Helper(id) => {
                save.helpers.toggle(id, &play.content.catalogue);
                services.save();
            }
            Pick::GiftSeen => {
                save.mark_gift_seen();
                services.save();
            }
            Pick::VictorySeen => {
                save.helpers.victory = None;
                services.save();
            }
            _ => {}
        }
    }

    /// With `None`, it goes home.
    fn go_to_level(&mut self, level: Option<&str>, context: &mut Context) {
        let Some(content) = context.care.content.clone() else { return };
        let go = |helpers: &mut Collection| match level {
            Some(id) => helpers.enter(id, &content.catalogue),
            None => helpers.leave(),
        };
        self.go_elsewhere(go, context);
    }

    /// The challenge in play waits as it is.
    fn go_elsewhere(&mut self, go: impl FnOnce(&mut Collection), context: &mut Context) {
        let Some(play) = &self.live else { return };
        context.care.left_behind.insert(context.care.level.clone(), play.challenge.bookmark());
        go(&mut context.services.progress.save.helpers);
        context.services.save();
        self.move_on(context);
    }
}

impl Play {
    /// A press on an aiming helper is for no node, and so calls the aim off.
    fn node_at(&self, graph: &Graph, at: Point) -> Handle<Node> {
        let (parts, is_won) = (&self.content.parts, self.challenge.phase() == Phase::Complete);
        let node = parts.pressed_at(graph, at, is_won);
        let is_on_aimer =
            nodes::script::<Deck>(graph, parts.deck).is_some_and(|it| it.is_aimer_at(graph, at));
        if is_on_aimer && node == parts.board.node { Handle::NONE } else { node }
    }

    fn obey(&mut self, command: &Command, context: &mut Context) {
        // A room that is being left must not save, or mark its place, over the next one's opening.
        // Nor may a challenge write into a save that has moved on without it.
        if context.services.travel.destination().is_some() || context.services.progress.is_overtaken
        {
            return;
        }
        match self.recording.apply(&mut self.challenge, command) {
            Err(refusal) => {
                self.announce([Change::Refused(command.clone(), refusal)], context.sender)
            }
            Ok(events) if events.is_empty() => {}
            Ok(events) => {
                context.care.bookmark = self.recording.outcome.clone();
                if let Some(Event::Swapped(cascade)) = events.first() {
                    self.last_cascade = Some(cascade.clone());
                }
                let reward = self.keep(&events, context).map(|it| Change::Rewarded(it.into()));
                self.announce(events.into_iter().map(Change::Event).chain(reward), context.sender);
            }
        }
    }

    /// A change of deck, in this tab or another, waits until the player has control.
    fn take_up_deck(&mut self, context: &mut Context) {
        let collection = &context.services.progress.save.helpers;
        if self.challenge.phase() == Phase::Deciding && self.deck.as_ref() != Some(&collection.deck)
        {
            self.deck = Some(collection.deck.clone());
            let (mut ids, table) =
                (collection.deck_in(&self.content.catalogue), &self.challenge.setup().helpers);
            // Today's board seats nobody.
            ids.retain(|id| table.as_ref().is_some_and(|table| table.helper(id).is_some()));
            if self.challenge.tally().is_some_and(|tally| tally.ids() != ids) {
                self.obey(&Command::ChooseDeck(ids), context);
            }
        }
    }

    fn announce(&self, changes: impl IntoIterator<Item = Change>, sender: &ScriptMessageSender) {
        let challenge = Arc::new(self.challenge.clone());
        for what in changes {
            let (challenge, content) = (challenge.clone(), self.content.clone());
            sender.send_global(Report { what, challenge, content });
        }
    }
}

impl ScriptTrait for Room {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Request, Pick, CatCue);
        if let Some((care, services)) = Game::lend(&mut context.plugins) {
            let sender = context.message_sender;
            self.begin(Reason::CheckIn, &mut Context { care, services, sender });
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((care, services)) = Game::lend(&mut context.plugins) else { return Ok(()) };
        let (graph, sender, dt) = (&mut context.scene.graph, context.message_sender, context.dt);
        let context = &mut Context { care, services, sender };
        self.follow_the_save(context);
        self.follow_the_clock(context);
        let Some(play) = &mut self.live else { return Ok(()) };
        let (offer, node_at) = (|| play.offer(graph), |at| play.node_at(graph, at));
        context.services.take_input(&Playfield { offer: &offer, node_at: &node_at, sender }, dt);
        play.take_up_deck(context);
        play.obey(&Command::Tick(Duration::try_from_secs_f32(dt).unwrap_or_default()), context);
        plane::set_visible(graph, *self.save_warning, context.services.progress.is_troubled());
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((care, services)) = Game::lend(&mut context.plugins) else { return Ok(()) };
        let context = &mut Context { care, services, sender: context.message_sender };
        if let (Some(Request(command)), Some(play)) = (message.downcast_ref(), &mut self.live) {
            play.obey(command, context);
        } else if let Some(pick) = message.downcast_ref() {
            self.take_pick(pick, context);
        } else if let Some(CatCue::Performing { clip, .. }) = message.downcast_ref()
            && context.services.progress.save.album.insert(clip.clone())
        {
            context.services.save();
        }
        Ok(())
    }
}
