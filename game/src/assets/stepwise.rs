//! The engine's `SceneLoader`, in steps. That builds all of a scene's nodes in one call, which for a
//! large scene holds up the page for a tenth of a second.
//!
//! A graph takes its nodes only from a file. So each node is built ahead and its record is marked as
//! a [`StandIn`], which is quick to load. The built nodes then take the stand-ins' places.

use super::{Loader, give_way};
use fyrox::{
    core::{
        futures::future::join_all,
        log::Log,
        math::aabb::AxisAlignedBoundingBox,
        pool::PayloadContainer,
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::{field::FieldKind, prelude::*},
    },
    graph::{SceneGraph, constructor::ConstructorProvider},
    scene::{
        Scene,
        base::Base,
        graph::Graph,
        node::{Node, NodeTrait, constructor::NodeConstructor, container::NodeContainer},
    },
};
use std::{
    ops::{Deref, DerefMut},
    path::Path,
    sync::Arc,
};

pub async fn build(
    loader: &Loader,
    file: &Path,
    mut visitor: Visitor,
) -> Result<Scene, VisitError> {
    let Loader { resources, constructors, dyn_types } = loader.clone();
    constructors.node_constructors.add_custom(StandIn::type_uuid(), StandIn::constructor());
    visitor.blackboard.register(constructors);
    visitor.blackboard.register(dyn_types);
    #[expect(clippy::arc_with_non_send_sync, reason = "the blackboard takes nothing else")]
    visitor.blackboard.register(Arc::new(resources));
    let mut scene = read_scene(visitor).await?;
    give_way().await;
    // A prefab that holds itself would wait for itself.
    let used = scene.collect_used_resources().into_iter().filter(|it| {
        loader.resources.uuid_to_resource_path(it.resource_uuid()).as_deref() != Some(file)
    });
    for error in join_all(used).await.into_iter().filter_map(Result::err) {
        Log::err(format!("{} lacks something that it uses: {error:?}", file.display()));
    }
    give_way().await;
    scene.resolve();
    Ok(scene)
}

async fn read_scene(mut visitor: Visitor) -> Result<Scene, VisitError> {
    let mut region = visitor.enter_region("Scene")?;
    let nodes = read_nodes(&mut *region.enter_region("Graph")?).await?;
    let mut scene = Scene::default();
    scene.graph.visit("Graph", &mut region)?;
    scene.enabled.visit("Enabled", &mut region)?;
    scene.rendering_options.visit("RenderingOptions", &mut region)?;
    scene.set_skybox(None);
    scene.graph.linear_iter_mut().zip(nodes).for_each(|(stand_in, node)| *stand_in = node);
    Ok(scene)
}

/// In the order of their slots.
async fn read_nodes(graph: &mut Visitor) -> Result<Vec<Node>, VisitError> {
    let mut pool = graph.enter_region("Pool")?;
    let mut records = pool.enter_region("Records")?;
    let (mut nodes, mut slots) = (Vec::new(), 0u32);
    slots.visit("Length", &mut records)?;
    for slot in 0..slots {
        give_way().await;
        let mut record = records.enter_region(&format!("Item{slot}"))?;
        let mut container = NodeContainer::default();
        container.visit("Payload", &mut record)?;
        let Some(node) = container.take() else { continue };
        nodes.push(node);
        let mut payload = record.enter_region("Payload")?;
        if let Some(kind) = payload.enter_region("Data")?.find_field("TypeUuid") {
            kind.kind = FieldKind::Uuid(StandIn::type_uuid());
        }
    }
    Ok(nodes)
}

/// A node that reads nothing from its record.
#[derive(Clone, Debug, Default, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "6d1f0c52-7b0e-4a55-9d53-0f6a3c1b8e7f")]
struct StandIn(#[reflect(hidden)] Base);

impl Visit for StandIn {
    fn visit(&mut self, _: &str, _: &mut Visitor) -> VisitResult {
        Ok(())
    }
}

impl Deref for StandIn {
    type Target = Base;

    fn deref(&self) -> &Base {
        &self.0
    }
}

impl DerefMut for StandIn {
    fn deref_mut(&mut self) -> &mut Base {
        &mut self.0
    }
}

impl ConstructorProvider<Node, Graph> for StandIn {
    fn constructor() -> NodeConstructor {
        NodeConstructor::new::<Self>()
    }
}

impl NodeTrait for StandIn {
    fn local_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.0.local_bounding_box()
    }

    fn world_bounding_box(&self) -> AxisAlignedBoundingBox {
        self.0.world_bounding_box()
    }

    fn id(&self) -> Uuid {
        Self::type_uuid()
    }
}
