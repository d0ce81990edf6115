//! The toaster, the jar and the napkin.

use super::{Slice, prelude::*};
use crate::kit::DropArea;
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

/// Scenes store this by position: only ever append to it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c330")]
#[non_exhaustive]
pub enum StationKind {
    #[default]
    Toaster,
    Jar,
    Napkin,
}

impl StationKind {
    pub(crate) fn care(self) -> Care {
        match self {
            Self::Toaster => Care::HeatUp,
            Self::Jar => Care::FeedJam,
            Self::Napkin => Care::Nap,
        }
    }
}

/// Gives its care when it is tapped, or the toast is dropped on it. The scene has one of each kind.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9075")]
#[visit(optional)]
#[non_exhaustive]
pub struct ToastStation {
    /// Which care it gives.
    pub kind: InheritableVariable<StationKind>,
    /// The picture that takes presses, and wobbles.
    pub body: Link,
    /// A node with a DropArea script: where the toast may be dropped.
    pub drop_area: Link,
    /// A node with an Anchor script. The toast takes its position, scale and depth.
    pub anchor: Link,
    /// Optional: where the pet waits meanwhile.
    pub pet_anchor: Link,
    /// Optional: a picture that lights up while the toast is being carried.
    pub glow: Link,
    /// Optional: a picture that fades in while the toast is here.
    pub cover: Link,
    /// Optional: a node that slides down meanwhile.
    pub lever: Link,
    /// How far it slides, in design pixels.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub lever_travel: InheritableVariable<f32>,
    /// Optional: a node with a JamKnife script, which a drag from here picks up.
    pub knife: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    lever: Point,
    /// From 0 to 1, as the toast comes and goes.
    occupancy: f32,
    light: f32,
    bump: Timer,
}

impl ScriptTrait for ToastStation {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture, Report);
        self.live.lever = plane::position(&context.scene.graph, *self.lever);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((stay, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, dt) = (&mut self.live, &mut context.scene.graph, context.dt);
        let is_in_use = stay.busy_with() == Some(self.kind.care());
        glide(&mut live.occupancy, f32::from(is_in_use), if is_in_use { 0.7 } else { 0.1 }, dt);
        let light = Slice::carried_at(graph, stay)
            .map(|at| if DropArea::holds(graph, *self.drop_area, at) { 1.0 } else { 0.45 });
        glide(&mut live.light, light.unwrap_or(0.0), 0.2, dt);
        live.bump.tick(dt);
        let squash = 0.06 * services.motion().wobble(live.bump, 2.0);
        plane::set_scale(graph, *self.body, Vector2::new(1.0 + squash, 1.0 - squash));
        plane::set_position(
            graph,
            *self.lever,
            live.lever + Point::y() * *self.lever_travel * live.occupancy,
        );
        nodes::set_opacity(graph, *self.cover, ease(live.occupancy));
        nodes::set_opacity(graph, *self.glow, live.light);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (care, sender) = (self.kind.care(), context.message_sender);
        let is_bumped = match (message.downcast_ref(), message.downcast_ref::<Gesture>()) {
            (Some(Report(Event::Took(taken))), _) => *taken == care,
            (Some(Report(Event::Popped(_))), _) => care == Care::HeatUp,
            (_, Some(gesture)) => {
                sender.send_to_target(*self.knife, *gesture);
                gesture.is_tap().then(|| sender.send_global(Request::Press(care)));
                gesture.action == PointerAction::Press
            }
            _ => false,
        };
        if is_bumped {
            self.live.bump = Timer::lasting(0.5);
        }
        Ok(())
    }
}
