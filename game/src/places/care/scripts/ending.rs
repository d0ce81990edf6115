//! Celebrates a won challenge and offers another.

use super::prelude::*;
use crate::input::PointerAction;

/// Seconds after the win. The button comes last, so that a stray tap cannot skip the party.
const MEDAL_AT: f32 = 0.3;
const GIFT_AT: f32 = 0.8;
const BUTTON_AT: f32 = 1.2;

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
    /// Seconds since the win.
    #[reflect(hidden)]
    #[visit(skip)]
    live: Option<f32>,
}

impl Ending {
    fn wrap_gift(&self, graph: &mut Graph, report: &Report) {
        match &report.what {
            Change::Began(_) => plane::set_visible(graph, *self.gift, false),
            Change::Gifted(unlock) => {
                let (icon, side) =
                    (row::filling(graph, *self.gift), nodes::size(graph, *self.gift).min());
                nodes::fit_sprite(graph, icon, &unlock.icon, &report.content.atlas, 0.7 * side);
                plane::set_visible(graph, *self.gift, true);
            }
            _ => {}
        }
    }

    pub fn offers_another_go(&self) -> bool {
        self.live.is_some_and(|clock| clock >= BUTTON_AT)
    }
}

impl ScriptTrait for Ending {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Gesture);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let graph = &mut context.scene.graph;
        let Some(clock) = &mut self.live else { return Ok(()) };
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
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref::<Report>() {
            self.wrap_gift(&mut context.scene.graph, report);
            self.live =
                (report.challenge.phase() == Phase::Complete).then(|| self.live.unwrap_or(0.0));
            plane::set_visible(&mut context.scene.graph, *self.panel, self.live.is_some());
            if self.live == Some(0.0) {
                nodes::set_opacity(&mut context.scene.graph, *self.panel, 0.0);
            }
        } else if let Some(Gesture { action: PointerAction::Release, .. }) = message.downcast_ref()
            && self.offers_another_go()
        {
            context.message_sender.send_global(Pick::GoAgain);
        }
        Ok(())
    }
}
