//! Marks an accessory on the cat's rig.

use super::prelude::*;
use crate::services::Services;

/// Its node shows while the player has this accessory on. Leave it hidden in the prefab.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9019")]
#[visit(optional)]
pub struct Wearable {
    /// The name that an Accessory in data/tables/progression.ron gives it.
    pub id: InheritableVariable<String>,
}

impl ScriptTrait for Wearable {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let save = Services::of(&mut context.plugins).map(|services| &services.progress.save);
        let is_worn = save.is_some_and(|save| save.accessory.as_ref() == Some(&*self.id));
        plane::set_visible(&mut context.scene.graph, context.handle, is_worn);
        Ok(())
    }
}
