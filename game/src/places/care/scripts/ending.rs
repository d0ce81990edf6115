//! Celebrates a won challenge and offers another.

use super::prelude::*;
use crate::input::PointerAction;
use matchy_rules::Unlock;

/// Seconds after the win. The button comes last, so that a stray tap cannot skip the party.
const MEDAL_AT: f32 = 0.3;
const GIFT_AT: f32 = 0.8;
const BUTTON_AT: f32 = 1.2;
/// Seconds that a gift from before a reload stays up, unless the player presses something first.
const REMINDER_TIME: f32 = 3.0;

/// The ending. A room has exactly one.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9007")]
#[visit(optional)]
pub struct Ending {
    /// A picture that fades in with everything else below it. A tap anywhere on it goes again.
    pub panel: Link,
    /// Springs up first.
    pub medal: Link,
    /// Optional: a picture that springs up on the medal if there is a gift. Its first child takes
    /// the gift's icon.
    pub gift: Link,
    /// Turns slowly.
    pub rays: Link,
    /// The picture that invites the player to go again.
    pub button: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// Seconds since it began to show.
    clock: Option<f32>,
    /// Otherwise it only shows a gift, over a challenge that can be played through it.
    is_won: bool,
    has_unseen_gift: bool,
}

impl Ending {
    fn wrap_gift(&mut self, graph: &mut Graph, report: &Report, gift: Option<&Unlock>) {
        self.live.has_unseen_gift = gift.is_some();
        plane::set_visible(graph, *self.gift, gift.is_some());
        if let Some(unlock) = gift {
            let (icon, side) =
                (row::filling(graph, *self.gift), nodes::size(graph, *self.gift).min());
            nodes::fit_sprite(graph, icon, &unlock.icon, &report.content.atlas, 0.7 * side);
        }
    }

    fn show(&mut self, graph: &mut Graph, is_shown: bool) {
        self.live.clock = is_shown.then_some(0.0);
        plane::set_visible(graph, *self.panel, is_shown);
        plane::set_visible(graph, *self.button, self.live.is_won);
        nodes::set_opacity(graph, *self.panel, 0.0);
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report) {
        match &report.what {
            Change::Began(intro) => {
                self.live.is_won = false;
                self.wrap_gift(graph, report, intro.unseen_gift.as_ref());
                // The loadout picker would cover it.
                self.show(graph, self.live.has_unseen_gift && intro.choices.is_empty());
            }
            Change::Gifted(unlock) => self.wrap_gift(graph, report, Some(unlock)),
            _ if report.challenge.phase() == Phase::Complete && !self.live.is_won => {
                self.live.is_won = true;
                plane::set_visible(graph, *self.gift, self.live.has_unseen_gift);
                self.show(graph, true);
            }
            _ => {}
        }
    }

    pub fn offers_another_go(&self) -> bool {
        self.live.is_won && self.live.clock.is_some_and(|clock| clock >= BUTTON_AT)
    }
}

impl ScriptTrait for Ending {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Gesture, Touch, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let graph = &mut context.scene.graph;
        let Some(clock) = &mut self.live.clock else { return Ok(()) };
        *clock += context.dt;
        nodes::set_opacity(graph, *self.panel, ease(*clock / 0.5));
        plane::set_zoom(graph, *self.medal, overshoot((*clock - MEDAL_AT) / 0.6));
        plane::set_angle(graph, *self.medal, 0.06 * (*clock * 2.0).sin() * motion.amount());
        plane::set_zoom(graph, *self.gift, overshoot((*clock - GIFT_AT) / 0.5));
        plane::set_angle(graph, *self.rays, *clock * 0.35 * motion.amount());
        let offered = *clock - BUTTON_AT;
        plane::set_zoom(
            graph,
            *self.button,
            overshoot(offered / 0.4) * (1.0 + 0.08 * motion.throb(offered)),
        );
        if *clock >= BUTTON_AT && std::mem::take(&mut self.live.has_unseen_gift) {
            context.message_sender.send_global(Pick::GiftSeen);
        }
        if *clock >= REMINDER_TIME && !self.live.is_won {
            self.show(graph, false);
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut context.scene.graph;
        if let Some(report) = message.downcast_ref() {
            self.hear(graph, report);
        } else if let Some(UiEvent::Operated(ControlKind::Go)) = message.downcast_ref() {
            self.show(graph, self.live.has_unseen_gift);
        } else if let (Some(Touch::Pressed(_)), false) = (message.downcast_ref(), self.live.is_won)
        {
            self.show(graph, false);
        } else if let Some(Gesture { action: PointerAction::Release, .. }) = message.downcast_ref()
            && self.offers_another_go()
        {
            context.message_sender.send_global(Pick::GoAgain);
        }
        Ok(())
    }
}
