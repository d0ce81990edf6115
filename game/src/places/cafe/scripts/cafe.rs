//! Runs the café: it takes the player's requests to the session, and stores the save.

use super::prelude::*;
use crate::{
    kit::{Fixtures, Observed},
    services::{Game, Services},
    ui::{Action, Layer, Offer, Playfield, UiEvent},
    words::Phrase,
};

/// Makes a scene a café. It has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9050")]
#[visit(optional)]
#[non_exhaustive]
pub struct Cafe {
    /// A picture with no sprite, where the talk box is. The focus rings it, and a tap anywhere goes on.
    pub talk_area: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<Live>,
}

#[derive(Clone, Debug)]
struct Live {
    node: Handle<Node>,
    fixtures: Fixtures,
}

impl Cafe {
    /// Once its scene has started.
    pub(crate) fn playing(graph: &Graph) -> Option<&Self> {
        nodes::scripts::<Self>(graph).map(|it| it.1).find(|cafe| cafe.live.is_some())
    }

    pub(crate) fn offer(&self, graph: &Graph, session: &Session) -> Offer {
        let (Some(live), screen) = (&self.live, session.screen()) else { return Offer::default() };
        let (parts, mut actions, mut status) = (&session.content.parts, Vec::new(), Vec::new());
        if screen == Screen::Counter {
            actions.extend(
                parts.stations.iter().filter(|it| !session.stock_of(it).is_empty()).map(|it| {
                    let (label, bounds) =
                        (Phrase::name("station", &it.id), nodes::bounds(graph, it.body));
                    Action::new(format!("Station:{}", it.id), label, it.node, bounds)
                }),
            );
            let taste = session.rules.cup().taste();
            status.push(
                Phrase::new("label-taste")
                    .with_plain("sweet", taste.sweet)
                    .with_plain("rich", taste.rich)
                    .with_plain("lively", taste.lively)
                    .with_plain("soothing", taste.soothing),
            );
        } else if matches!(screen, Screen::Room | Screen::Title | Screen::Line | Screen::StoryEnd) {
            let bounds = nodes::bounds(graph, *self.talk_area);
            actions.push(Action::new("Next", Phrase::new("label-next"), live.node, bounds));
        }
        if session.is_room_in_reach() {
            actions.extend(parts.cats.iter().map(|cat| {
                Action::new(
                    "Cat",
                    Phrase::new("label-cat"),
                    cat.node,
                    nodes::bounds(graph, cat.area),
                )
                .aside()
            }));
            actions.extend(live.fixtures.actions(graph));
        }
        if let Some(line) = session.line().filter(|_| screen == Screen::Line) {
            let name = line.visitor().map(|id| session.content.visitor_name(id));
            status.extend(
                name.into_iter().chain([session.reading.words().into()]).map(Phrase::Plain),
            );
        }
        Offer { screen: "cafe".into(), actions, status, ..Offer::default() }
    }

    fn node_at(&self, graph: &Graph, session: &Session, at: Point) -> Option<Handle<Node>> {
        let (live, parts) = (self.live.as_ref()?, &session.content.parts);
        let covers = |picture| nodes::covers(graph, picture, at);
        if session.screen() == Screen::Counter {
            let station = parts.stations.iter().find(|it| covers(it.body)).map(|it| it.node);
            return station.or(covers(parts.work_cup_area).then_some(parts.work_cup));
        }
        let cat = parts.cats.iter().find(|cat| covers(cat.area)).map(|cat| cat.node);
        let thing = cat.or_else(|| live.fixtures.door_at(graph, at));
        thing.filter(|_| session.is_room_in_reach() && !covers(*self.talk_area)).or(Some(live.node))
    }
}

/// Tells the scripts what has happened, and stores it.
fn publish(
    events: Vec<Event>,
    session: &mut Session,
    services: &mut Services,
    sender: &ScriptMessageSender,
) {
    events.into_iter().for_each(|event| sender.send_global(Report(event)));
    if std::mem::take(&mut session.is_unsaved) {
        services.progress.keep(&session.saves, &mut *services.host);
    }
}

impl ScriptTrait for Cafe {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Touch, Request, UiEvent, Observed);
        self.live =
            Some(Live { node: context.handle, fixtures: Fixtures::read(&context.scene.graph) });
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((CafePlace(Some(session)), services)) = Game::lend(&mut context.plugins) else {
            return Ok(());
        };
        if let Some(theirs) = services.progress.read_news(&mut *services.host) {
            session.saves = theirs;
            session.resume();
        }
        let (graph, sender) = (&context.scene.graph, context.message_sender);
        let offer = || self.offer(graph, session);
        let node_at = |at| self.node_at(graph, session, at).unwrap_or_default();
        services.take_input(&Playfield { offer: &offer, node_at: &node_at, sender }, context.dt);
        let interface = &services.interface;
        let is_covered = interface.has_modal_sheet()
            || interface.keeps_player_waiting()
            || interface.is_curtained
            || services.audio.is_hidden;
        // A later visitor's art may still be on its way, and time stands still until it is here.
        let is_drawn = services.screen.is_ready();
        let is_waiting = !interface.is_curtained && (!is_drawn || session.awaits_story());
        session.waited = f32::from(is_waiting) * (session.waited + context.dt);
        let events = session.update(is_covered, f32::from(is_drawn) * context.dt);
        publish(events, session, services, sender);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((CafePlace(Some(session)), services)) = Game::lend(&mut context.plugins) else {
            return Ok(());
        };
        if let Some(Touch::Pressed(_)) = message.downcast_ref() {
            session.feel_press();
        } else if let Some(Observed { name, value }) = message.downcast_ref() {
            session.observe(name, value);
        }
        let request = match (message.downcast_ref::<Gesture>(), message.downcast_ref()) {
            (Some(gesture), _) if gesture.is_tap() => Some(&Request::GoOn),
            (_, Some(UiEvent::GaveUp(Layer::Menu))) => Some(&Request::Close),
            _ => message.downcast_ref(),
        };
        if let Some(request) = request {
            publish(session.obey(request), session, services, context.message_sender);
        }
        Ok(())
    }
}
