//! A place at the counter, and the drink that stands before it.

use super::{Cup, prelude::*};

/// Where a visitor sits. Its node is the counter's far edge beneath them.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9056")]
#[visit(optional)]
#[non_exhaustive]
pub struct Seat {
    /// Seats are taken from the lowest of these up.
    pub order: InheritableVariable<u32>,
    /// Whether whoever sits here is mirrored. Rigs are drawn facing right.
    pub faces_left: InheritableVariable<bool>,
    /// A node with a Cup script and its pivot at the middle of its base, which shows their drink.
    pub cup: Link,
    /// A node with an Anchor script: where that stands.
    pub cup_anchor: Link,
    /// Optional: where the cat goes when it is set on their lap.
    pub lap: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// The cup's, as it was authored.
    zoom: f32,
    /// Where it comes from when it is served, in the flat world, and how much larger it is there.
    source: (Point, f32),
    fade: f32,
}

impl ScriptTrait for Seat {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        listen!(context, Report);
        let parent = Placement::of(graph, nodes::parent(graph, *self.cup));
        self.live.zoom = Placement::of(graph, *self.cup).zoom() / parent.zoom();
        plane::set_visible(graph, *self.cup, false);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, parts) =
            (&mut self.live, &mut context.scene.graph, &session.content.parts);
        let seat = parts.seats.iter().position(|&seat| seat == context.handle);
        let drinker = seat.and_then(|seat| session.stage.in_seat(seat));
        let drinker = drinker.filter(|(id, guest)| {
            guest.doing != Doing::Leaving && !session.rules.served(id).is_empty()
        });
        let (mut at, mut angle, mut zoom) =
            (plane::world_position(graph, *self.cup_anchor), 0.0, 1.0);
        if let Some((id, guest)) = drinker {
            Cup::fill(graph, *self.cup, session.rules.served(id));
            let t = guest.progress();
            if guest.doing == Doing::BeingServed {
                at = arc(live.source.0, at, Point::new(0.0, -30.0), ease(t));
                zoom = live.source.1 + (1.0 - live.source.1) * ease(t);
            } else if let (Doing::Tasting | Doing::Sipping, Some(visitor)) =
                (guest.doing, parts.visitors.get(id))
            {
                let (hand, held) =
                    (Placement::of(graph, visitor.hand), ease(t / 0.1) - ease((t - 0.9) / 0.1));
                let down = (hand.apply(Point::y()) - hand.origin())
                    .try_normalize(1e-6)
                    .unwrap_or_default();
                let height =
                    nodes::size(graph, *self.cup).y * Placement::of(graph, *self.cup).zoom();
                at = at.lerp(&(hand.origin() + down * height / 2.0), held);
                angle = held * (-down.x).atan2(down.y);
            }
            live.fade = 1.0;
        }
        glide(&mut live.fade, f32::from(drinker.is_some()), 0.4, context.dt);
        plane::set_visible(graph, *self.cup, live.fade > 0.0);
        nodes::set_opacity(graph, *self.cup, live.fade);
        nodes::place(graph, *self.cup, at);
        plane::set_angle(graph, *self.cup, angle);
        let side = if *self.faces_left { -1.0 } else { 1.0 };
        plane::set_scale(graph, *self.cup, Vector2::new(side, 1.0) * live.zoom * zoom);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        if let (Some(Report(Event::Served { .. })), Some((session, _))) =
            (message.downcast_ref(), lend(&mut context.plugins))
        {
            let of = |node| Placement::of(&context.scene.graph, node);
            let made = of(session.content.parts.work_cup_area);
            self.live.source = (made.origin(), made.zoom() / of(*self.cup).zoom().max(0.01));
        }
        Ok(())
    }
}
