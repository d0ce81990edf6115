//! Shows what a day would earn if it were won now.

use super::prelude::*;
use crate::places::care::tables::Occasion;
use matchy_rules::DayPlan;

/// The turns left at which the number starts to pulse.
const NEARLY_OUT: u32 = 3;

/// Shows a day's paws, and how many turns are left before one of them is lost.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d90a2")]
#[visit(optional)]
#[non_exhaustive]
pub struct PawTrack {
    /// The picture that can be tapped. It is hidden at home.
    pub body: Link,
    /// A row of three pictures, which take the paw's sprite.
    pub paws: Link,
    /// A row of digits that spells the turns left.
    pub digits: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    day: Option<DayPlan>,
    paws: u32,
    turns_left: Option<u32>,
    loss: Timer,
}

/// Shows so many of a row's paws as earned, and the rest as faint.
pub(super) fn show_paws(graph: &mut Graph, row: Handle<Node>, earned: u32, report: &Report) {
    for (place, paw) in (0..).zip(nodes::children(graph, row)) {
        nodes::set_sprite(graph, paw, &report.content.board_looks.show(Occasion::Finale).sprite);
        nodes::set_opacity(graph, paw, if place < earned { 1.0 } else { 0.22 });
    }
}

impl ScriptTrait for PawTrack {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        let motion = Surroundings::of(&context.plugins).motion;
        if live.day.is_some() {
            live.loss.tick(context.dt);
            let is_nearly_out = live.turns_left.is_some_and(|turns| turns <= NEARLY_OUT);
            let alarm = f32::from(is_nearly_out) * motion.throb(context.elapsed_time);
            plane::set_zoom(graph, *self.digits, 1.0 + 0.15 * alarm);
            plane::set_angle(graph, *self.body, 0.2 * motion.wobble(live.loss, 3.0));
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        let Some(report) = message.downcast_ref::<Report>() else { return Ok(()) };
        if let Change::Began(intro) = &report.what {
            (live.day, live.paws) = (intro.day.clone(), 0);
            plane::set_visible(graph, *self.body, live.day.is_some());
        }
        if let Some((day, tally)) = live.day.as_ref().zip(report.challenge.tally()) {
            let paws = day.paws_for(tally.turns);
            if std::mem::replace(&mut live.paws, paws) > paws {
                live.loss = Timer::lasting(0.6);
            }
            live.turns_left = day.turns_left(tally.turns);
            show_paws(graph, *self.paws, paws, report);
            plane::set_visible(graph, *self.digits, live.turns_left.is_some());
            row::write_number(graph, *self.digits, live.turns_left.unwrap_or(0));
        }
        Ok(())
    }
}
