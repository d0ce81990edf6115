//! A picture that the story shows over the room.

use super::prelude::*;

/// In seconds.
const FADING_TIME: f32 = 0.45;
/// How much smaller it is as it starts to appear.
const SHRINK: f32 = 0.08;

/// Its picture fades in at the story's `@show`. Leave its opacity at 0, so that it does not hide the room in the editor.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9066")]
#[visit(optional)]
#[non_exhaustive]
pub struct Illustration {
    /// One of the pictures of data/cafe/cast.ron.
    pub id: InheritableVariable<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    shown: f32,
}

impl ScriptTrait for Illustration {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let is_wanted = session.picture() == Some(&self.id);
        glide(&mut self.shown, f32::from(is_wanted), FADING_TIME, context.dt * session.pace());
        let (graph, node) = (&mut context.scene.graph, context.handle);
        let shrink = SHRINK * services.motion().amount() * (1.0 - overshoot(self.shown));
        plane::set_visible(graph, node, self.shown > 0.0);
        plane::set_zoom(graph, node, 1.0 - shrink);
        nodes::set_opacity(graph, node, ease(self.shown));
        Ok(())
    }
}
