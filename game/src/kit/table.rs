//! What lets one place's scene show a part of another place, although neither knows the other.

use crate::{assets::Loader, fault::Fault, prelude::*};
use std::sync::Arc;

/// Has a file read with its scene, for another script on its node.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9044")]
#[visit(optional)]
#[non_exhaustive]
pub struct Table {
    /// Its path from the project's root.
    pub file: InheritableVariable<String>,
    #[reflect(hidden)]
    #[visit(skip)]
    bytes: Arc<[u8]>,
}

impl ScriptTrait for Table {}

/// To everyone: how such a part is now, for a story to remark on.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct Observed {
    pub name: &'static str,
    pub value: String,
}

impl Table {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) async fn read_all(graph: &mut Graph, loader: &Loader) -> Result<(), Fault> {
        let files = nodes::scripts::<Self>(graph).map(|(node, it)| (node, it.file.to_string()));
        for (node, file) in Vec::from_iter(files) {
            let bytes = loader.read(file.as_ref()).await?.into();
            _ = nodes::script_mut::<Self>(graph, node).map(|table| table.bytes = bytes);
        }
        Ok(())
    }
}
