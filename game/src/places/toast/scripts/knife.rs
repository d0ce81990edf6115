//! The knife that spreads the jam, in the player's hand or by itself.

use super::{prelude::*, stroke::Stroke};

/// In seconds.
const SPREADING_TIME: f32 = 0.9;
/// Radians, and the depth, that it has out of the jar.
const HELD_ANGLE: f32 = -0.35;
const HELD_DEPTH: f32 = -1.2;

/// Put it on the picture of the knife, with its pivot at the tip. It rests where it stands.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9076")]
#[visit(optional)]
#[non_exhaustive]
pub struct JamKnife {
    /// The angle that it rests at, in degrees clockwise.
    #[reflect(min_value = -180.0, max_value = 180.0)]
    pub rest_angle: InheritableVariable<f32>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    rest: (Point, f32),
    /// In the flat world.
    hand: Option<Point>,
    stroke: Option<Stroke>,
    has_fed: bool,
    /// While it spreads by itself: how far it has got, from 0 to 1.
    spreading: Option<f32>,
    /// From 0, in the jar, to 1.
    out: f32,
}

impl ScriptTrait for JamKnife {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Report);
        let (graph, node) = (&context.scene.graph, context.handle);
        self.live.rest = (plane::position(graph, node), plane::depth(graph, node));
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, node, dt) =
            (&mut self.live, &mut context.scene.graph, context.handle, context.dt);
        live.spreading = live.spreading.map(|t| t + dt / SPREADING_TIME).filter(|&t| t < 1.0);
        let swipe = live.spreading.map(|t| {
            let toast = nodes::bounds(graph, stay.parts.slice_area);
            toast.center()
                + toast.size.component_mul(&Point::new(
                    0.3 * (t * 14.0).sin() * services.motion().amount(),
                    -0.35,
                ))
        });
        let goal = live
            .hand
            .or(swipe)
            .and_then(|at| plane::to_local(graph, nodes::parent(graph, node), at));
        let mut position = plane::position(graph, node);
        glide_point(
            &mut position,
            goal.unwrap_or(live.rest.0),
            if live.hand.is_some() { 0.06 } else { 0.22 },
            dt,
        );
        glide(&mut live.out, f32::from(goal.is_some()), 0.25, dt);
        live.has_fed &= live.hand.is_some() || live.out > 0.5;
        let rest_angle = self.rest_angle.to_radians();
        plane::set_position(graph, node, position);
        plane::set_angle(graph, node, rest_angle + (HELD_ANGLE - rest_angle) * live.out);
        plane::set_depth(graph, node, if live.out > 0.1 { HELD_DEPTH } else { live.rest.1 });
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let Some((stay, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let live = &mut self.live;
        if let (Some(Report(Event::Took(Care::FeedJam))), false) =
            (message.downcast_ref(), live.has_fed)
        {
            live.spreading = Some(0.0);
        }
        let Some(gesture) = message.downcast_ref::<Gesture>() else { return Ok(()) };
        let is_on_toast = gesture.is_drag
            && nodes::covers(&context.scene.graph, stay.parts.slice_area, gesture.at);
        live.hand =
            (gesture.action == PointerAction::Move && gesture.is_drag).then_some(gesture.at);
        live.has_fed &= gesture.action != PointerAction::Press;
        live.stroke = live.stroke.or(Some(Stroke::from(gesture.at))).filter(|_| is_on_toast);
        let has_rubbed = live.stroke.as_mut().is_some_and(|it| it.follow(gesture.at));
        // One knifeful for each dip in the jar.
        if !live.has_fed
            && (has_rubbed || (is_on_toast && gesture.action == PointerAction::Release))
        {
            live.has_fed = true;
            context.message_sender.send_global(Request::Rules(Command::Give(Care::FeedJam)));
        }
        Ok(())
    }
}
