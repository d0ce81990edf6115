//! The wordless guidance. It only ever points: it never blocks input or waits for a step.

use super::{Board, Cat, prelude::*};
use matchy_rules::Hint;

/// Seconds that the hand takes to act out a suggestion once.
const MIME_TIME: f32 = 2.0;

/// Suggests the next thing to do. Keep its node in front and unscaled.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9009")]
#[visit(optional)]
pub struct Guide {
    /// The ghost hand, with its pivot on the fingertip.
    pub hand: Link,
    /// A picture whose children are spread along the way from the cat to the station.
    pub path: Link,
    /// A picture whose two children mark the tiles of a swap.
    pub rings: Link,
    /// Seconds that a new player is shown the carry before being shown a swap instead.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub opening_time: InheritableVariable<f32>,
    /// Seconds without input before a new player gets a suggestion.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub guided_delay: InheritableVariable<f32>,
    /// Seconds without input before a player who has fed the cat gets a quiet hint.
    #[reflect(min_value = 0.0, max_value = 600.0)]
    pub quiet_delay: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    report: Option<Report>,
    hint: Option<Hint>,
    guided: bool,
    /// Seconds left of the opening suggestion. Trying anything ends it.
    opening: f32,
    idle: f32,
    pointer_down: bool,
    /// Whether the loadout picker is up.
    is_picking: bool,
    suggestion: Option<Suggestion>,
    /// Seconds since the suggestion changed.
    clock: f32,
}

impl Default for Guide {
    fn default() -> Self {
        Self {
            hand: Link::default(),
            path: Link::default(),
            rings: Link::default(),
            opening_time: 7.0.into(),
            guided_delay: 0.8.into(),
            quiet_delay: 7.0.into(),
            live: Live::default(),
        }
    }
}

impl Guide {
    /// What is being suggested, and whether the hand is acting it out.
    pub(crate) fn suggestion(&self) -> Option<(Suggestion, bool)> {
        Some((self.live.suggestion?, self.live.guided))
    }

    fn hear(&mut self, report: &Report) {
        let live = &mut self.live;
        live.idle = 0.0;
        match &report.what {
            Change::Began(intro) => {
                let Intro { guided, ref choices, .. } = **intro;
                live.is_picking = !choices.is_empty();
                (live.guided, live.opening) =
                    (guided, if guided { *self.opening_time } else { 0.0 });
            }
            Change::NewLoadout => {}
            Change::Event(Event::Cared { .. }) => live.guided = false,
            // Let the refusal be seen before the eye is drawn elsewhere.
            Change::Refused(Command::Care(_), _) => (live.opening, live.idle) = (0.0, -1.2),
            _ => live.opening = 0.0,
        }
        live.hint = report.challenge.hint();
        live.report = Some(report.clone());
    }

    fn choose(&self, graph: &Graph) -> Option<Suggestion> {
        let live = &self.live;
        let parts = &live.report.as_ref()?.content.parts;
        let cat_is_out = nodes::script::<Cat>(graph, parts.cat.node).is_some_and(Cat::is_astray);
        if live.pointer_down
            || live.is_picking
            || cat_is_out
            || live.idle < if live.guided { *self.guided_delay } else { *self.quiet_delay }
        {
            return None;
        }
        Some(match live.hint.as_ref()? {
            Hint::Care(id) => {
                Suggestion::Carry { station: parts.station(id)?.node, affordable: true }
            }
            Hint::UseGenerator(id) => Suggestion::TapCard(parts.card(id)?.area),
            Hint::Swap(_) if live.opening > 0.0 => {
                Suggestion::Carry { station: parts.live_station()?.node, affordable: false }
            }
            &Hint::Swap(swap) => Suggestion::Swap(swap),
        })
    }

    /// Where the gesture of a suggestion starts and ends, in the flat world.
    fn stroke(&self, graph: &Graph, suggestion: Suggestion) -> Option<[Point; 2]> {
        let parts = &self.live.report.as_ref()?.content.parts;
        Some(match suggestion {
            Suggestion::Swap(swap) => {
                let grid = nodes::script::<Board>(graph, parts.board.node)?.grid()?;
                [swap.from, swap.to].map(|cell| grid.world_centre(graph, cell))
            }
            Suggestion::TapCard(area) => [plane::world_position(graph, area); 2],
            Suggestion::Carry { .. } => [parts.cat.area, parts.live_station()?.drop_area]
                .map(|node| plane::world_position(graph, node)),
        })
    }

    fn draw(&self, graph: &mut Graph, Surroundings { motion, view, .. }: Surroundings) {
        let live = &self.live;
        let stroke = live.suggestion.and_then(|suggestion| self.stroke(graph, suggestion));
        let is_carry = matches!(live.suggestion, Some(Suggestion::Carry { .. }));
        let is_swap = matches!(live.suggestion, Some(Suggestion::Swap(_)));
        let fade = if stroke.is_some() { ease(live.clock / 0.3) } else { 0.0 };
        let ring_strength =
            if live.guided { 1.0 } else { 0.5 } * (0.6 + 0.4 * motion.throb(live.clock));
        nodes::set_opacity(graph, *self.path, fade * f32::from(is_carry));
        nodes::set_opacity(graph, *self.rings, fade * f32::from(is_swap) * ring_strength);
        nodes::set_opacity(graph, *self.hand, 0.0);
        let Some([from, to]) = stroke else { return };
        let bulge = Point::new(0.0, if is_carry { 14.0 } else { 0.0 });
        for (ring, at) in nodes::children(graph, *self.rings).into_iter().zip([from, to]) {
            nodes::place(graph, ring, at);
            plane::set_zoom(
                graph,
                ring,
                from.metric_distance(&to) / nodes::size(graph, ring).x.max(1.0) * 1.08,
            );
        }
        let dots = nodes::children(graph, *self.path);
        for (index, &dot) in dots.iter().enumerate() {
            let t =
                (index as f32 + (live.clock * 1.5 * motion.amount()).fract()) / dots.len() as f32;
            let along = |t| arc(from, to, bulge, t);
            let heading = along(t + 0.01) - along(t);
            nodes::place(graph, dot, along(t));
            plane::set_angle(graph, dot, heading.y.atan2(heading.x));
            plane::set_zoom(graph, dot, hump(t).max(0.0).sqrt());
        }
        if live.guided {
            // Hover, press, travel, lift, fade.
            let t = (live.clock / MIME_TIME).fract();
            let pressed = if from == to {
                motion.throb(live.clock)
            } else {
                ease(t / 0.2) - ease((t - 0.72) / 0.12)
            };
            let visible = if from == to { fade } else { ease(t / 0.1) - ease((t - 0.85) / 0.15) };
            // It reaches down and to the right, unless that would take it off screen.
            let reach = from.sup(&to) + nodes::size(graph, *self.hand) * 1.1;
            let way = reach
                .zip_map(&view.extent(), |reach, side| if reach > side / 2.0 { -1.0 } else { 1.0 });
            let hover = Point::new(5.0, 8.0).component_mul(&way) * (1.0 - pressed);
            nodes::place(graph, *self.hand, arc(from, to, bulge, ease((t - 0.22) / 0.48)) + hover);
            plane::set_scale(graph, *self.hand, way * (1.1 - 0.2 * pressed));
            nodes::set_opacity(graph, *self.hand, 0.95 * visible);
        }
    }
}

impl ScriptTrait for Guide {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Touch, UiEvent);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.live.idle += context.dt;
        self.live.clock += context.dt;
        if !self.live.pointer_down {
            self.live.opening -= context.dt;
        }
        let suggestion = self.choose(&context.scene.graph);
        if std::mem::replace(&mut self.live.suggestion, suggestion) != suggestion {
            self.live.clock = 0.0;
            context.message_sender.send_global(Suggested(suggestion));
        }
        self.draw(&mut context.scene.graph, Surroundings::of(&context.plugins));
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        _context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let Some(report) = message.downcast_ref() {
            self.hear(report);
        } else if let Some(UiEvent::Operated(ControlKind::Go)) = message.downcast_ref() {
            self.live.is_picking = false;
        } else if let Some(touch) = message.downcast_ref() {
            (self.live.pointer_down, self.live.idle) = (matches!(touch, &Touch::Pressed(_)), 0.0);
        }
        Ok(())
    }
}
