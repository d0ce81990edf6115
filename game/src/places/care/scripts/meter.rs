//! Shows one number of the rules: a colour, willingness or the need.

use super::prelude::*;
use crate::{kit::Gauge, places::care::parts::RoomParts};
use matchy_rules::Willingness;

/// Less than this short of a whole heart is a whole one.
const ROUNDING: f32 = 0.001;

/// A meter. A room has one of each kind.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9011")]
#[visit(optional)]
pub struct Meter {
    /// What it measures.
    pub shows: InheritableVariable<MeterKind>,
    /// A colour's cap, the most willingness, or the level that the need starts at.
    #[reflect(min_value = 1.0, max_value = 999.0)]
    pub capacity: InheritableVariable<u32>,
    /// The part that bumps when a flight arrives.
    pub body: Link,
    /// A row of icons that share the capacity equally. Each one's first child is its full look.
    pub segments: Link,
    /// Optional: a picture that takes the icon of the colour or need.
    pub icon: Link,
    /// Optional: a row of digits that spells the amount.
    pub digits: Link,
    /// Optional: a picture that shows while the cat craves this colour.
    pub craving: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    shown: u32,
    gauge: Gauge,
}

impl Meter {
    /// The amount that the meter stands at.
    pub fn shown(&self) -> u32 {
        self.live.shown
    }

    /// How many hearts an amount of willingness is, going by the room's willingness meter.
    pub(crate) fn hearts(graph: &Graph, parts: &RoomParts, amount: Willingness) -> f32 {
        let meter = nodes::script::<Self>(graph, parts.meter(MeterKind::Willingness));
        meter.map_or(0.0, |meter| meter.in_segments(graph, amount.0))
    }

    /// A heart narrows towards its edge, so one that is nearly full is drawn with plainly more to go.
    pub(crate) fn as_drawn(hearts: f32) -> f32 {
        let part = (hearts + ROUNDING).fract() - ROUNDING;
        hearts - (part - 0.5).max(0.0) * 0.6
    }

    /// An amount, counted in this meter's segments.
    fn in_segments(&self, graph: &Graph, amount: u32) -> f32 {
        nodes::children(graph, *self.segments).len() as f32 * amount as f32
            / (*self.capacity).max(1) as f32
    }

    /// The node that flights leave and reach: a colour's icon, or the segment that holds `amount`.
    pub(crate) fn port(&self, graph: &Graph, amount: u32) -> Handle<Node> {
        if self.shows.colour().is_some() && nodes::picture(graph, *self.icon).is_some() {
            return *self.icon;
        }
        let segments = nodes::children(graph, *self.segments);
        let index = (self.in_segments(graph, amount).ceil() as usize).saturating_sub(1);
        segments.get(index).or(segments.last()).copied().unwrap_or(*self.body)
    }

    fn dress(&self, graph: &mut Graph, report: &Report) {
        let looks = &report.content.looks;
        if let Some(colour) = self.shows.colour() {
            nodes::set_sprite(graph, *self.icon, looks.icon(colour));
            for segment in nodes::children(graph, *self.segments) {
                nodes::edit(graph, row::filling(graph, segment), |fill| {
                    *fill.tint = looks.hue(colour)
                });
            }
        } else if let (MeterKind::Need, Some(icon)) =
            (*self.shows, looks.need_icon(report.challenge.setup().need))
        {
            nodes::set_sprite(graph, *self.icon, icon);
            if let Some(sprite) = looks.need_segments.get(&report.challenge.setup().need) {
                for segment in nodes::children(graph, *self.segments) {
                    nodes::set_sprite(graph, row::filling(graph, segment), sprite);
                }
            }
        }
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report) {
        match &report.what {
            Change::Began(_) => self.dress(graph, report),
            Change::Refused(_, Refusal::Unwilling { missing })
                if *self.shows == MeterKind::Willingness =>
            {
                let wanted = self.in_segments(graph, self.live.shown + missing.0);
                self.live.gauge.call_for(wanted, REFUSAL_PULSE);
            }
            _ => {}
        }
        let craved = report.challenge.craving().map(|(colour, _)| colour.into());
        plane::set_visible(graph, *self.craving, craved == Some(*self.shows));
        let value = self.shows.value(&report.challenge);
        if std::mem::replace(&mut self.live.shown, value) != value {
            self.live.gauge.bump(0.4);
        }
        row::write_number(graph, *self.digits, value);
    }
}

impl ScriptTrait for Meter {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Landed);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let graph = &mut context.scene.graph;
        let held = self.in_segments(graph, self.live.shown);
        let held = if *self.shows == MeterKind::Willingness { Self::as_drawn(held) } else { held };
        self.live.gauge.show(graph, [*self.body, *self.segments], held, motion, context.dt);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.hear(&mut context.scene.graph, report);
        } else if matches!(message.downcast_ref(), Some(&Landed(node)) if node == context.handle) {
            self.live.gauge.bump(0.3);
        }
        Ok(())
    }
}
