//! Telling the player that their progress is not safe.

use crate::{prelude::*, services::Services};

/// Its node shows only while progress is not being saved, or after a damaged save was set aside.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9043")]
#[visit(optional)]
#[non_exhaustive]
pub struct SaveWarning {}

impl ScriptTrait for SaveWarning {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let services = Services::of(&mut context.plugins);
        let is_troubled = services.is_some_and(|it| it.progress.is_troubled());
        plane::set_visible(&mut context.scene.graph, context.handle, is_troubled);
        Ok(())
    }
}
