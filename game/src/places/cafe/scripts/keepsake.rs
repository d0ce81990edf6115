//! Something from the story that stays in the room.

use super::prelude::*;
use matchy_cafe_rules::Find;

/// In seconds.
const APPEARING_TIME: f32 = 0.5;

/// Its picture appears once the story has given it to the player, and is its icon in the journal.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9063")]
#[visit(optional)]
#[non_exhaustive]
pub struct Keepsake {
    /// Its id in data/cafe/cast.ron.
    pub id: InheritableVariable<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    growth: Option<f32>,
}

impl ScriptTrait for Keepsake {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, _)) = lend(&mut context.plugins) else { return Ok(()) };
        let is_kept =
            session.rules.finds().any(|it| matches!(it, Find::Keepsake(id) if *id == *self.id));
        let growth = self.growth.get_or_insert(1.0);
        *growth = f32::from(is_kept) * (*growth + context.dt / APPEARING_TIME).min(1.0);
        plane::set_visible(&mut context.scene.graph, context.handle, is_kept);
        plane::set_zoom(&mut context.scene.graph, context.handle, overshoot(*growth).max(0.01));
        Ok(())
    }
}
