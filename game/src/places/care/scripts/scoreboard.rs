//! Shows the score, the chain's multiplier and the days of a run.

use super::prelude::*;
use matchy_rules::Points;

/// Shows the score. In a run, that includes the days before.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9022")]
#[visit(optional)]
pub struct Scoreboard {
    /// All that is hidden until the player has a helper or a score.
    pub rail: Link,
    /// A picture as wide as the score may be, with a row of digits in it.
    pub points: Link,
    /// The same for the multiplier.
    pub multiplier: Link,
    /// A picture with a row of icons in it, which fill as the days of a run are won.
    pub days: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    report: Option<Report>,
    run: Option<RunProgress>,
    /// It counts up to the score.
    counter: f32,
    written: Option<u32>,
    growth: Timer,
    breakage: Timer,
}

impl Live {
    fn points(&self) -> Points {
        let today =
            self.report.as_ref().and_then(|report| report.challenge.tally()).map(|it| it.points);
        self.run.map(|run| run.points).unwrap_or_default().plus(today.unwrap_or_default())
    }
}

impl Scoreboard {
    /// The score as its digits show it.
    pub(crate) fn shown(&self) -> Points {
        Points(self.live.written.unwrap_or(0))
    }

    fn hear(&mut self, graph: &mut Graph, own: Handle<Node>, report: &Report) {
        let (live, challenge, looks) = (&mut self.live, &report.challenge, &report.content.looks);
        live.report = challenge.tally().map(|_| report.clone());
        plane::set_visible(graph, *self.rail, live.report.is_some());
        match &report.what {
            _ if live.report.is_none() => return,
            Change::Began(intro) => {
                plane::set_visible(graph, own, intro.stage.has_score);
                live.run = intro.run;
                live.counter = live.points().0 as f32;
            }
            Change::Event(Event::ChainGrew) => live.growth = Timer::lasting(0.35),
            Change::Event(Event::ChainBroke) => live.breakage = Timer::lasting(0.6),
            Change::Event(Event::HelperFired(_) | Event::DeckChanged | Event::Won) => {}
            _ => return,
        }
        let multiplier = looks.spell(&format!("x{}", challenge.multiplier()));
        row::write_signs(graph, *self.multiplier, &multiplier, &looks.helpers.decimal_point);
        plane::set_visible(graph, *self.days, live.run.is_some());
        if let Some(run) = live.run {
            row::grid(graph, *self.days, run.days);
            let today = f32::from(challenge.phase() == Phase::Complete);
            row::fill(graph, *self.days, run.days_won as f32 + today);
        }
    }
}

impl ScriptTrait for Scoreboard {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let points = self.live.points().0 as f32;
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        let Some(Report { challenge, content, .. }) = &live.report else { return Ok(()) };
        glide(&mut live.counter, points, 0.3, context.dt);
        let count = live.counter.round() as u32;
        if live.written.replace(count) != Some(count) {
            row::write_signs(graph, *self.points, &content.looks.spell(&count.to_string()), "");
        }
        nodes::set_opacity(graph, *self.points, if challenge.is_past_par() { 0.5 } else { 1.0 });
        live.growth.tick(context.dt);
        live.breakage.tick(context.dt);
        let swell = 0.3 * motion.amount() * motion.beat(live.growth, 1.0);
        plane::set_zoom(graph, *self.multiplier, 1.0 + swell);
        plane::set_angle(graph, *self.multiplier, 0.5 * motion.wobble(live.breakage, 3.0));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, context.handle, report);
        }
        Ok(())
    }
}
