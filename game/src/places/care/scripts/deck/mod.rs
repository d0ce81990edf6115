//! The helper cats in play.

mod seat;

pub use seat::SeatView;

use super::prelude::*;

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
    report: Option<Report>,
    views: Vec<SeatView>,
    aiming: Option<String>,
    /// The seat that was tapped too soon. Its tap counts when the player next has control.
    kept: Option<Handle<Node>>,
    /// Whether the loadout picker is up.
    is_picking: bool,
}

impl Deck {
    pub(crate) fn views(&self) -> &[SeatView] {
        &self.live.views
    }

    pub(crate) fn aiming(&self) -> Option<&str> {
        self.live.aiming.as_deref()
    }

    /// Whether a point is on the helper who is aiming, and so leans out over the board.
    pub(crate) fn is_aimer_at(&self, graph: &Graph, at: Point) -> bool {
        let aimer = self.views().iter().find(|view| Some(&*view.id) == self.aiming());
        aimer.is_some_and(|view| nodes::covers(graph, view.portrait, at))
    }

    fn view_mut(&mut self, id: &str) -> Option<&mut SeatView> {
        self.live.views.iter_mut().find(|view| view.id == id)
    }

    fn seat(&mut self, graph: &mut Graph, report: &Report) {
        let (places, mut deck) = (nodes::children(graph, *self.seats), report.challenge.deck());
        self.live.views.clear();
        for (place, node) in (1..).zip(places) {
            let helper = deck.next().map(|(helper, _)| helper);
            plane::set_visible(graph, node, helper.is_some());
            let delay = STAGGER * place as f32;
            self.live.views.extend(helper.map(|it| SeatView::new(graph, node, &it.id, delay)));
        }
        plane::set_visible(graph, *self.seats, !self.live.views.is_empty());
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report, sender: &ScriptMessageSender) {
        match &report.what {
            Change::Began(intro) => {
                self.live.is_picking = !intro.choices.is_empty();
                self.seat(graph, report);
            }
            Change::Event(Event::DeckChanged) => self.seat(graph, report),
            Change::Event(Event::ChainBroke) => {
                self.live.views.iter_mut().for_each(SeatView::lose_progress)
            }
            Change::Event(Event::HelperFired(id)) => {
                self.view_mut(id).into_iter().for_each(SeatView::perform)
            }
            Change::Refused(Command::UseHelper(id, _), _) => {
                self.view_mut(id).into_iter().for_each(SeatView::shake)
            }
            _ => {}
        }
        for (view, (helper, seat)) in self.live.views.iter_mut().zip(report.challenge.deck()) {
            view.is_dozing = report.challenge.is_dozing(helper);
            view.dress(graph, helper, seat, &report.content.looks);
            view.is_ready = report.challenge.available_helper(&helper.id).is_ok();
        }
        if self.live.aiming.is_some() && !matches!(report.what, Change::Refused(..)) {
            sender.send_global(Aiming(None));
        }
        self.live.report = Some(report.clone());
        if let Some(node) = self
            .live
            .kept
            .take_if(|_| !report.will_be_players_turn())
            .filter(|_| report.is_players_turn())
        {
            self.tap(node, sender);
        }
    }

    fn tap(&mut self, node: Handle<Node>, sender: &ScriptMessageSender) {
        let Some(report) = &self.live.report else { return };
        let mut seated = self.live.views.iter().zip(report.challenge.deck());
        let Some((view, (helper, seat))) = seated.find(|(view, _)| view.node == node) else {
            return;
        };
        let (id, was_aiming) = (helper.id.clone(), self.aiming() == Some(&helper.id));
        sender.send_global(Aiming(None));
        match helper.ability() {
            _ if was_aiming => {}
            None => sender.send_global(OpenMenu(MenuPage::Card(id))),
            Some(_) if self.live.is_picking => {}
            Some(_) if seat.rest == 0 && report.will_be_players_turn() => {
                self.live.kept = Some(node)
            }
            Some(ability) if ability.takes_target() && view.is_ready => {
                sender.send_global(Aiming(Some((id, ability))))
            }
            Some(_) => sender.send_global(Request(Command::UseHelper(id, None))),
        }
    }
}

impl ScriptTrait for Deck {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Touch, UiEvent, Aiming);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let (graph, Live { report, views, aiming, .. }) =
            (&mut context.scene.graph, &mut self.live);
        let Some(report) = report.as_ref().filter(|_| !views.is_empty()) else { return Ok(()) };
        let [board, rail] = [report.content.parts.board.area, *self.seats]
            .map(|node| plane::world_position(graph, node).x);
        for view in views {
            let is_aiming = aiming.as_ref() == Some(&view.id);
            view.update(graph, is_aiming, (board - rail).signum(), motion, context.dt);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, report, context.message_sender);
        }
        let board = self.live.report.as_ref().map(|report| report.content.parts.board.node);
        if let Some(&UiEvent::Chose(node)) = message.downcast_ref() {
            self.tap(node, context.message_sender);
        } else if let Some(UiEvent::Operated(ControlKind::Go)) = message.downcast_ref() {
            self.live.is_picking = false;
        } else if let Some(UiEvent::Back) = message.downcast_ref() {
            context.message_sender.send_global(Aiming(None));
        } else if let Some(Aiming(aim)) = message.downcast_ref() {
            self.live.aiming = aim.clone().map(|(id, _)| id);
        } else if let Some(&Touch::Pressed(node)) = message.downcast_ref()
            && self.aiming().is_some()
            && node != *self.seats
            && Some(node) != board
        {
            context.message_sender.send_global(Aiming(None));
        }
        Ok(())
    }
}
