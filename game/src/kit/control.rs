//! A button, switch or slider that stands in a scene, and so moves with its layout.

use crate::{
    input::PointerAction,
    prelude::*,
    services::Services,
    ui::{ControlKind, UiEvent},
};

/// Where a control stands, from 0 to 1. A button stands nowhere.
fn level(kind: ControlKind, services: &Services) -> Option<f32> {
    let settings = services.settings();
    match kind {
        ControlKind::Music => Some(settings.music.share()),
        ControlKind::Effects => Some(settings.effects.share()),
        ControlKind::Motion => Some(services.motion().amount()),
        ControlKind::FullScreen => Some(f32::from(settings.full_screen)),
        _ => None,
    }
}

/// Put it on the picture that takes the presses.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9016")]
#[visit(optional)]
pub struct Control {
    /// What it does.
    pub kind: InheritableVariable<ControlKind>,
    /// The part that dips under a press.
    pub body: Link,
    /// For a switch or a slider: the picture that it runs along. Its first child is its full look.
    pub track: Link,
    /// For a switch or a slider: a child of the track that moves along it.
    pub knob: Link,
    /// Optional: a picture that shows while it is off.
    pub off_mark: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    pressed: bool,
    dip: f32,
    level: Option<f32>,
}

impl Control {
    /// How far the knob can go. It stays within the track's round ends.
    fn travel(&self, graph: &Graph) -> f32 {
        let track = nodes::size(graph, *self.track);
        (track.x - track.y).max(1.0)
    }

    /// What a gesture asks for, if anything.
    fn read(&self, graph: &Graph, gesture: &Gesture, own: Handle<Node>) -> Option<UiEvent> {
        let is_tap =
            nodes::covers(graph, own, gesture.at) && gesture.action == PointerAction::Release;
        match *self.kind {
            kind @ (ControlKind::Music | ControlKind::Effects) => {
                let along = plane::to_local(graph, *self.track, gesture.at)?.x / self.travel(graph);
                (gesture.action != PointerAction::Cancel)
                    .then_some(UiEvent::Slid(kind, along + 0.5))
            }
            ControlKind::Inert => None,
            ControlKind::Choices | ControlKind::Deck => {
                let is_under = |&it: &_| {
                    [gesture.pressed_at, gesture.at].iter().all(|&at| nodes::covers(graph, it, at))
                };
                let child = nodes::children(graph, own).into_iter().find(is_under);
                child.filter(|_| is_tap).map(UiEvent::Chose)
            }
            kind => is_tap.then_some(UiEvent::Operated(kind)),
        }
    }
}

impl ScriptTrait for Control {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Gesture);
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        let is_impossible = match *self.kind {
            ControlKind::FullScreen => !services.host.offers_full_screen(),
            ControlKind::Import => !services.host.offers_import(),
            _ => false,
        };
        if is_impossible {
            plane::set_visible(&mut context.scene.graph, context.handle, false);
        }
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let graph = &mut context.scene.graph;
        let Some(services) = Services::of(&mut context.plugins) else { return Ok(()) };
        if !nodes::is_shown(graph, context.handle) {
            self.live = Live::default();
            return Ok(());
        }
        let (travel, live) = (self.travel(graph), &mut self.live);
        glide(&mut live.dip, f32::from(live.pressed), 0.08, context.dt);
        plane::set_zoom(graph, *self.body, 1.0 - 0.1 * live.dip);
        let Some(wanted) = level(*self.kind, services) else { return Ok(()) };
        let level = live.level.get_or_insert(wanted);
        glide(level, wanted, 0.1, context.dt);
        let knob = (*level - 0.5) * travel;
        let filled = 0.5 + knob / nodes::size(graph, *self.track).x.max(1.0);
        plane::set_position(graph, *self.knob, Point::new(knob, 0.0));
        nodes::edit(graph, row::filling(graph, *self.track), |fill| *fill.fill = filled);
        plane::set_visible(graph, *self.off_mark, wanted == 0.0);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let (Some(gesture), Some(services)) =
            (message.downcast_ref::<Gesture>(), Services::of(&mut context.plugins))
        else {
            return Ok(());
        };
        let graph = &context.scene.graph;
        let is_over = nodes::covers(graph, context.handle, gesture.at);
        self.live.pressed =
            is_over && matches!(gesture.action, PointerAction::Press | PointerAction::Move);
        if let Some(event) = self.read(graph, gesture, context.handle) {
            if matches!(event, UiEvent::Operated(_)) {
                services.input.ignore_second_tap();
            }
            if !matches!(event, UiEvent::Slid(..)) {
                context.message_sender.send_global(UiEvent::Tapped);
            }
            context.message_sender.send_global(event);
        }
        Ok(())
    }
}
