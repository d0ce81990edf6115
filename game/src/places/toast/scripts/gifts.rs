//! How near the next gift is, and its arrival.

use super::prelude::*;
use crate::kit::{
    Gauge,
    particles::{Burst, Particles},
};

/// In seconds: how long a gift is shown, and how long it then takes to go into the drawer.
const SHOWING_TIME: f32 = 2.0;
const FLYING_TIME: f32 = 0.5;

/// Shows the toast's affection, and presents what it unlocks.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9079")]
#[visit(optional)]
#[non_exhaustive]
pub struct Gifts {
    /// The picture that bumps as affection grows.
    pub body: Link,
    /// A node with one child, the bar, whose first child is its full look.
    pub bar: Link,
    /// A square picture that shows the next gift.
    pub next: Link,
    /// A picture that springs up where it stands. Its last child shows the new gift.
    pub prize: Link,
    /// The node that this then flies to.
    pub drawer: Link,
    /// A white sprite for confetti.
    pub confetti: InheritableVariable<SpriteName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    gauge: Gauge,
    /// Where the prize stands, and the sides of its picture and of the next gift's.
    authored: (Point, f32, f32),
    /// Seconds since the prize appeared.
    age: Option<f32>,
    particles: Particles,
}

impl Gifts {
    fn icon(&self, graph: &Graph) -> Handle<Node> {
        nodes::children(graph, *self.prize).pop().unwrap_or_default()
    }
}

impl ScriptTrait for Gifts {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report);
        let graph = &context.scene.graph;
        let [icon, next] = [self.icon(graph), *self.next].map(|it| nodes::size(graph, it).max());
        self.live.authored = (plane::position(graph, *self.prize), icon, next);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, motion, dt) =
            (&mut self.live, &mut context.scene.graph, services.motion(), context.dt);
        let (sprite, share) = stay
            .toast
            .next_gift(&stay.tuning)
            .map_or(("", 1.0), |(gift, share)| (stay.parts.sprite(gift.id()), share));
        nodes::fit_sprite(graph, *self.next, sprite, &services.screen.atlas, live.authored.2);
        live.gauge.show(graph, [*self.body, *self.bar], share, motion, dt);

        live.age = live.age.map(|age| age + dt).filter(|&age| age < SHOWING_TIME + FLYING_TIME);
        plane::set_visible(graph, *self.prize, live.age.is_some());
        let parent = nodes::parent(graph, *self.prize);
        if let Some(age) = live.age {
            let (home, flown) = (live.authored.0, ease((age - SHOWING_TIME) / FLYING_TIME));
            let drawer = plane::to_local(graph, parent, plane::world_position(graph, *self.drawer));
            plane::set_position(
                graph,
                *self.prize,
                arc(home, drawer.unwrap_or(home), Point::y() * 30.0, flown * motion.amount()),
            );
            plane::set_zoom(
                graph,
                *self.prize,
                (overshoot(age * 3.0) * (1.0 - 0.8 * flown)).max(0.01),
            );
        }
        live.particles.motion = motion;
        live.particles.update(graph, parent, dt);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let graph = &mut context.scene.graph;
        let (icon, live) = (self.icon(graph), &mut self.live);
        match message.downcast_ref() {
            Some(Report(Event::GrewFonder)) => live.gauge.bump(0.5),
            Some(Report(Event::Unlocked(gift))) => {
                nodes::fit_sprite(
                    graph,
                    icon,
                    stay.parts.sprite(gift.id()),
                    &services.screen.atlas,
                    live.authored.1,
                );
                live.age = Some(0.0);
                let at =
                    Placement::of(graph, nodes::parent(graph, *self.prize)).apply(live.authored.0);
                for tint in [(255, 111, 168), (255, 213, 66), (85, 178, 247), (61, 184, 133)] {
                    live.particles.burst(
                        Burst::Confetti,
                        &self.confetti,
                        Color::opaque(tint.0, tint.1, tint.2),
                        at,
                        7,
                    );
                }
            }
            _ => {}
        }
        Ok(())
    }
}
