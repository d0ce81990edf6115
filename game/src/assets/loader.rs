//! What every load starts from.

use super::files::read;
use crate::fault::Fault;
use fyrox::{
    asset::manager::ResourceManager, core::dyntype::DynTypeConstructorContainer,
    engine::SerializationContext, plugin::PluginContext,
};
use std::{path::Path, sync::Arc};

/// The parts of the engine that loading needs.
#[derive(Clone)]
pub struct Loader {
    pub resources: ResourceManager,
    pub constructors: Arc<SerializationContext>,
    pub dyn_types: Arc<DynTypeConstructorContainer>,
}

impl Loader {
    pub(crate) fn of(context: &PluginContext) -> Self {
        Self {
            resources: context.resource_manager.clone(),
            constructors: context.serialization_context.clone(),
            dyn_types: context.dyn_type_constructors.clone(),
        }
    }

    pub(crate) async fn read(&self, file: &Path) -> Result<Vec<u8>, Fault> {
        read(&*self.resources.resource_io(), file).await
    }
}
