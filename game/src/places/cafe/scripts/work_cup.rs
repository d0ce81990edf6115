//! The cup on the counter, which goes from station to station.

use super::{
    Cup,
    pour::{FLOW, Pour, Props},
    prelude::*,
};
use crate::{
    input::PointerAction,
    kit::{DropArea, particles::Particles},
};
use std::collections::VecDeque;

/// Seconds that an ingredient takes to go in, and that it takes with others waiting.
const POURING_TIME: f32 = 0.95;
const HURRIED_TIME: f32 = 0.5;

/// The cup that drinks are made in. A café has exactly one. Its node is the middle of the cup's base.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9055")]
#[visit(optional)]
#[non_exhaustive]
pub struct WorkCup {
    /// A child with a Cup script.
    pub cup: Link,
    /// A node with an Anchor script: where it stands before a station is chosen.
    pub home: Link,
    /// A picture that is not its child, and shows the ingredient that is going in.
    pub jug: Link,
    /// A white picture that is not its child, with its pivot at the top. It shows what is poured.
    pub stream: Link,
    /// A white sprite for drops and crumbs.
    pub bit: InheritableVariable<SpriteName>,
    /// The sprite for steam.
    pub puff: InheritableVariable<SpriteName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    pours: VecDeque<Pour>,
    /// While it is dragged: from the pointer to its node, and the pointer.
    grip: Option<[Point; 2]>,
    lean: Spring,
    bump: Timer,
    particles: Particles,
}

impl WorkCup {
    fn pour(
        &mut self,
        graph: &mut Graph,
        session: &Session,
        sender: &ScriptMessageSender,
        dt: f32,
    ) {
        let props =
            Props { jug: *self.jug, stream: *self.stream, bit: &self.bit, puff: &self.puff };
        [props.jug, props.stream].into_iter().for_each(|it| nodes::set_opacity(graph, it, 0.0));
        let live = &mut self.live;
        let seconds = if live.pours.len() > 1 { HURRIED_TIME } else { POURING_TIME };
        let Some(pour) = live.pours.front_mut() else { return };
        if pour.progress == 0.0 {
            sender.send_to_target(pour.station, Work(seconds));
        }
        pour.progress += dt / seconds;
        let (glass, surface) = (nodes::bounds(graph, *self.cup), Cup::surface(graph, *self.cup));
        let body = session.content.parts.station(pour.station).map_or(*self.cup, |it| it.body);
        let way = [nodes::bounds(graph, body).center(), Point::new(surface.x, glass.y()), surface];
        if let Some(look) = session.content.looks.of(&pour.ingredient) {
            pour.draw(graph, look, &props, way, &mut live.particles);
        }
        if live.pours.pop_front_if(|pour| pour.progress >= 1.0).is_some() {
            live.bump = Timer::lasting(0.4);
        }
    }

    fn carry(
        &mut self,
        gesture: &Gesture,
        own: Point,
        graph: &Graph,
        session: &Session,
    ) -> Option<Request> {
        let hold = self.live.grip.take().map_or(own - gesture.at, |it| it[0]);
        let is_down = matches!(gesture.action, PointerAction::Press | PointerAction::Move);
        self.live.grip = is_down.then_some([hold, gesture.at]);
        let mut stations = session.content.parts.stations.iter();
        let under = stations.find(|it| DropArea::holds(graph, it.drop_area, gesture.at))?;
        (gesture.action == PointerAction::Release).then_some(Request::UseStation(under.node))
    }
}

impl ScriptTrait for WorkCup {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Report);
        plane::set_visible(&mut context.scene.graph, context.handle, false);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (graph, node, dt) = (&mut context.scene.graph, context.handle, context.dt);
        let (mut ids, motion) = (session.rules.cup().ids(), services.motion());
        self.live.pours.retain(|pour| ids.contains(&pour.ingredient));
        self.live.particles.motion = motion;
        self.pour(graph, session, context.message_sender, dt);
        let live = &mut self.live;
        ids.retain(|id| {
            !live.pours.iter().any(|it| it.ingredient == *id && it.progress < FLOW.start)
        });
        Cup::fill(graph, *self.cup, &ids);
        plane::set_visible(graph, node, matches!(session.rules.prompt(), Prompt::Order(_)));

        let station = live.pours.front().map_or(session.station, |pour| pour.station);
        let anchor = session.content.parts.station(station).map_or(*self.home, |it| it.anchor);
        let goal = live.grip.map_or(plane::world_position(graph, anchor), |[hold, at]| hold + at);
        let (parent, from) = (nodes::parent(graph, node), plane::position(graph, node));
        let (mut position, goal) = (from, plane::to_local(graph, parent, goal).unwrap_or(from));
        glide_point(&mut position, goal, if live.grip.is_some() { 0.05 } else { 0.16 }, dt);
        plane::set_position(graph, node, position);
        live.lean.chase(((from.x - position.x) * 0.03).clamp(-0.3, 0.3), 300.0, 11.0, dt);
        live.bump.tick(dt);
        let squash = 0.06 * motion.wobble(live.bump, 1.5);
        plane::set_angle(graph, node, live.lean.value * motion.amount());
        plane::set_scale(graph, node, Vector2::new(1.0 + squash, 1.0 - squash));
        live.particles.update(graph, parent, dt);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((session, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let (graph, parts) = (&context.scene.graph, &session.content.parts);
        if let Some(gesture) = message.downcast_ref() {
            let request =
                self.carry(gesture, plane::world_position(graph, context.handle), graph, session);
            request.into_iter().for_each(|request| context.message_sender.send_global(request));
        } else if let Some(Report(Event::CupChanged { added, .. })) = message.downcast_ref() {
            for id in added {
                let mut stations =
                    parts.station(session.station).into_iter().chain(&parts.stations);
                let source = stations.find(|it| it.offers.contains(id)).map(|it| it.node);
                self.live.pours.push_back(Pour::new(id, source.unwrap_or_default()));
            }
        }
        Ok(())
    }
}
