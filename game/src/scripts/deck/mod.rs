//! The helper cats in play.

mod seat;

pub use seat::SeatView;

use super::prelude::*;
use crate::menu::Page;

/// Seconds between one helper's peeking in and the next one's.
const STAGGER: f32 = 0.15;

/// Seats the deck beside the board. A tap uses an active helper, and opens any other's card.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9023")]
#[visit(optional)]
pub struct Deck {
    /// A picture with a Deck control. Each child is a seat, and holds in this order: a glow, a perch
    /// with the portrait in it, a ledge, a row of signs and a row of digits. A sign holds a light
    /// and an icon.
    pub seats: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    news: Option<News>,
    views: Vec<SeatView>,
    aiming: Option<String>,
}

impl Deck {
    pub(crate) fn views(&self) -> &[SeatView] {
        &self.live.views
    }

    pub(crate) fn aiming(&self) -> Option<&str> {
        self.live.aiming.as_deref()
    }

    fn view_mut(&mut self, id: &str) -> Option<&mut SeatView> {
        self.live.views.iter_mut().find(|view| view.id == id)
    }

    fn seat(&mut self, graph: &mut Graph, news: &News) {
        let (places, mut deck) = (nodes::children(graph, *self.seats), news.challenge.deck());
        self.live.views.clear();
        for (place, node) in (1..).zip(places) {
            let helper = deck.next().map(|(helper, _)| helper);
            plane::set_visible(graph, node, helper.is_some());
            let delay = STAGGER * place as f32;
            self.live.views.extend(helper.map(|it| SeatView::new(graph, node, &it.id, delay)));
        }
        plane::set_visible(graph, *self.seats, !self.live.views.is_empty());
    }

    fn hear(&mut self, graph: &mut Graph, news: &News, sender: &ScriptMessageSender) {
        match &news.what {
            Happening::Began(_) | Happening::Event(Event::DeckChanged) => self.seat(graph, news),
            Happening::Event(Event::HelperFired(id)) => {
                self.view_mut(id).into_iter().for_each(SeatView::perform)
            }
            Happening::Refused(Command::UseHelper(id, _), _) => {
                self.view_mut(id).into_iter().for_each(SeatView::shake)
            }
            _ => {}
        }
        for (view, (helper, seat)) in self.live.views.iter_mut().zip(news.challenge.deck()) {
            view.dress(graph, helper, seat, &news.content.looks);
            view.is_ready = news.challenge.available_helper(&helper.id).is_ok();
        }
        if self.live.aiming.is_some() && !matches!(news.what, Happening::Refused(..)) {
            sender.send_global(Cue::Aiming(None));
        }
        self.live.news = Some(news.clone());
    }

    fn tap(&self, node: Handle<Node>, sender: &ScriptMessageSender) {
        let Some(News { challenge, .. }) = &self.live.news else { return };
        let mut seated = self.live.views.iter().zip(challenge.deck());
        let Some((view, (helper, _))) = seated.find(|(view, _)| view.node == node) else { return };
        let (id, was_aiming) = (helper.id.clone(), self.aiming() == Some(&helper.id));
        sender.send_global(Cue::Aiming(None));
        match helper.ability() {
            _ if was_aiming => {}
            None => sender.send_global(Cue::OpenMenu(Page::Card(id))),
            Some(ability) if ability.takes_target() && view.is_ready => {
                sender.send_global(Cue::Aiming(Some((id, ability))))
            }
            Some(_) => sender.send_global(Request(Command::UseHelper(id, None))),
        }
    }
}

impl ScriptTrait for Deck {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen(context);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let verve = verve(context);
        let (graph, Live { news, views, aiming }) = (&mut context.scene.graph, &mut self.live);
        let Some(news) = news.as_ref().filter(|_| !views.is_empty()) else { return Ok(()) };
        let [board, rail] = [news.content.roster.board.area, *self.seats]
            .map(|node| plane::world_position(graph, node).x);
        for view in views {
            let is_aiming = aiming.as_ref() == Some(&view.id);
            view.update(graph, is_aiming, (board - rail).signum(), verve, context.dt);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(news) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, news, context.message_sender);
        }
        let board = self.live.news.as_ref().map(|news| news.content.roster.board.node);
        match message.downcast_ref() {
            Some(&Cue::Chose(node)) => self.tap(node, context.message_sender),
            Some(Cue::Aiming(aim)) => self.live.aiming = aim.clone().map(|(id, _)| id),
            Some(&Cue::Pressed(node))
                if self.aiming().is_some() && node != *self.seats && Some(node) != board =>
            {
                context.message_sender.send_global(Cue::Aiming(None))
            }
            _ => {}
        }
        Ok(())
    }
}
