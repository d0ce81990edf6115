//! Making way, between talk and the counter.

use super::prelude::*;
use crate::render::Orientation;

/// Moves its node from where it is authored, either during talk or while a drink is being made.
#[derive(Clone, Debug, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9064")]
#[visit(optional)]
#[non_exhaustive]
pub struct Shift {
    /// On: it moves for the counter, and follows the seat of whoever has ordered. Off: it moves for talk.
    pub for_counter: InheritableVariable<bool>,
    /// How far it moves in an upright window, in design pixels, x to the right and y down.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub portrait: InheritableVariable<Vector2<f32>>,
    /// The same, in a wide window.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub landscape: InheritableVariable<Vector2<f32>>,
    /// Its scale once it has moved.
    #[reflect(min_value = 0.1, max_value = 4.0, step = 0.05)]
    pub zoom: InheritableVariable<f32>,
    /// For a picture: its opacity once it has moved.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub opacity: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    authored: Option<Point>,
    /// From the first seat to that of the latest order, in its own coordinates.
    to_order: Point,
}

impl Default for Shift {
    fn default() -> Self {
        Self {
            for_counter: Default::default(),
            portrait: Default::default(),
            landscape: Default::default(),
            zoom: 1.0.into(),
            opacity: 1.0.into(),
            live: Live::default(),
        }
    }
}

fn way_to_order(graph: &Graph, node: Handle<Node>, session: &Session) -> Option<Point> {
    let (Prompt::Order(order), seats) = (session.rules.prompt(), &session.content.parts.seats)
    else {
        return None;
    };
    let place =
        |seat| plane::to_local(graph, node, plane::world_position(graph, *seats.get(seat)?));
    Some(place(session.stage.guest(&order.visitor)?.seat)? - place(0)?)
}

impl ScriptTrait for Shift {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, node) = (&mut self.live, &mut context.scene.graph, context.handle);
        let authored = *live.authored.get_or_insert_with(|| plane::position(graph, node));
        let way = way_to_order(graph, node, session).filter(|_| *self.for_counter);
        live.to_order = way.unwrap_or(live.to_order);
        let share = if *self.for_counter { session.at_counter } else { 1.0 - session.at_counter };
        let share = if services.motion().is_reduced() { share.round() } else { ease(share) };
        let shift = match services.screen.view.orientation() {
            Orientation::Portrait => *self.portrait,
            Orientation::Landscape => *self.landscape,
        };
        plane::set_position(graph, node, authored + (shift - live.to_order * *self.zoom) * share);
        plane::set_zoom(graph, node, 1.0 + (*self.zoom - 1.0) * share);
        nodes::set_opacity(graph, node, 1.0 + (*self.opacity - 1.0) * share);
        Ok(())
    }
}
