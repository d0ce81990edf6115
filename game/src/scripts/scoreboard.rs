//! Shows the score, the chain's multiplier and the days of a run.

use super::prelude::*;
use matchy_rules::Points;

/// Shows the score. In a run, that includes the days before.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9022")]
#[visit(optional)]
pub struct Scoreboard {
    /// All that is hidden until the player has met every need.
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
    news: Option<News>,
    run: Option<Itinerary>,
    /// It counts up to the score.
    counter: f32,
    written: Option<u32>,
    growth: Jolt,
    breakage: Jolt,
}

impl Live {
    fn points(&self) -> Points {
        let today = self.news.as_ref().and_then(|news| news.challenge.tally()).map(|it| it.points);
        self.run.map(|run| run.points).unwrap_or_default().plus(today.unwrap_or_default())
    }
}

impl Scoreboard {
    /// The score as its digits show it.
    pub(crate) fn shown(&self) -> Points {
        Points(self.live.written.unwrap_or(0))
    }

    fn hear(&mut self, graph: &mut Graph, news: &News) {
        let (live, challenge, looks) = (&mut self.live, &news.challenge, &news.content.looks);
        live.news = challenge.tally().map(|_| news.clone());
        plane::set_visible(graph, *self.rail, live.news.is_some());
        match &news.what {
            _ if live.news.is_none() => return,
            Happening::Began(outset) => {
                live.run = outset.run;
                live.counter = live.points().0 as f32;
            }
            Happening::Event(Event::ChainGrew) => live.growth = Jolt::lasting(0.35),
            Happening::Event(Event::ChainBroke) => live.breakage = Jolt::lasting(0.6),
            Happening::Event(Event::HelperFired(_) | Event::DeckChanged | Event::Won) => {}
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
        listen(context);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let verve = verve(context);
        let points = self.live.points().0 as f32;
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        let Some(News { challenge, content, .. }) = &live.news else { return Ok(()) };
        glide(&mut live.counter, points, 0.3, context.dt);
        let count = live.counter.round() as u32;
        if live.written.replace(count) != Some(count) {
            row::write_signs(graph, *self.points, &content.looks.spell(&count.to_string()), "");
        }
        nodes::set_opacity(graph, *self.points, if challenge.is_past_par() { 0.5 } else { 1.0 });
        live.growth.tick(context.dt);
        live.breakage.tick(context.dt);
        let swell = 0.3 * verve.amount() * verve.beat(live.growth, 1.0);
        plane::set_zoom(graph, *self.multiplier, 1.0 + swell);
        plane::set_angle(graph, *self.multiplier, 0.5 * verve.wobble(live.breakage, 3.0));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(news) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, news);
        }
        Ok(())
    }
}
