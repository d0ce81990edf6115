//! Loading a scene, and saying what is wrong where the engine would only log it.

#[cfg(target_arch = "wasm32")]
use super::stepwise;
use super::{Loader, clips, give_way, keys, tree};
use crate::{fault::Fault, nodes};
use fyrox::{
    asset::{
        io::ResourceIo,
        loader::{BoxedLoaderFuture, LoaderPayload, ResourceLoader},
        metadata::ResourceMetadata,
        registry::{RegistryContainer, RegistryContainerExt, ResourceRegistry},
        state::{LoadError, ResourceState},
    },
    core::{
        TypeUuidProvider,
        uuid::Uuid,
        visitor::{Format, Visitor, error::VisitError},
    },
    graph::{NodeMapping, SceneGraph},
    resource::model::{Model, loader::ModelLoader},
    scene::Scene,
};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

impl Loader {
    /// Loads a scene or a prefab, with every prefab that it uses.
    pub async fn load_scene(&self, file: &Path) -> Result<Scene, Fault> {
        self.scene_from(file, &self.read(file).await?).await
    }

    pub(crate) async fn scene_from(&self, file: &Path, bytes: &[u8]) -> Result<Scene, Fault> {
        let io = self.resources.resource_io();
        let registry = Path::new(ResourceRegistry::DEFAULT_PATH);
        RegistryContainer::load_from_file(registry, &*io)
            .await
            .map_err(|error| Fault::new(registry, error))?;
        self.take_over_prefabs();
        let scene = self.build(file, bytes).await?;
        let broken = scene.graph.pair_iter().find_map(|(handle, node)| {
            let prefab = node.resource().filter(|prefab| !prefab.is_ok())?;
            let cause = match &prefab.header().state {
                ResourceState::LoadError { error, .. } => error.to_string(),
                _ => "it did not load".into(),
            };
            Some((nodes::path(&scene.graph, handle), prefab.resource_uuid(), cause))
        });
        let Some((node, id, cause)) = broken else { return Ok(scene) };
        let Some(prefab) = self.path_of(id).await else {
            return Err(
                Fault::new(file, format!("its prefab, which has the id {id}, is missing. Restore the file, or delete the node")).at(node)
            );
        };
        // The engine keeps only the text of the fault, so read the prefab again to get it whole.
        self.build(&prefab, &self.read(&prefab).await?).await?;
        Err(Fault::new(prefab, cause))
    }

    /// Has the engine load prefabs as the game does: checked, and with their clips.
    pub fn take_over_prefabs(&self) {
        self.resources.state().loaders.lock().try_replace::<ModelLoader, _>(self.clone());
    }

    /// Has each prefab read again when it is next used. The engine can only reload one in place, under
    /// the running scripts, and it finds them by id.
    pub(crate) fn forget_prefabs(&self) {
        let is_prefab = Some(<Model as TypeUuidProvider>::type_uuid());
        for resource in self.resources.state().iter() {
            if resource.type_uuid_non_blocking() == is_prefab || resource.is_failed_to_load() {
                resource.lock().uuid = Uuid::new_v4();
            }
        }
    }

    async fn build(&self, file: &Path, bytes: &[u8]) -> Result<Scene, Fault> {
        let mut scene = self.build_nodes(file, bytes).await?;
        give_way().await;
        keys::unfold(&scene.graph);
        clips::load_all(&*self.resources.resource_io(), &mut scene.graph).await?;
        Ok(scene)
    }

    #[cfg(target_arch = "wasm32")]
    async fn build_nodes(&self, file: &Path, bytes: &[u8]) -> Result<Scene, Fault> {
        let scene = stepwise::build(self, file, parse(file, bytes)?).await;
        scene.map_err(|error| Fault::new(file, error))
    }

    #[cfg(not(target_arch = "wasm32"))]
    async fn build_nodes(&self, file: &Path, bytes: &[u8]) -> Result<Scene, Fault> {
        let Self { resources, constructors, dyn_types } = self.clone();
        let loader = fyrox::scene::SceneLoader::load(
            "Scene",
            constructors,
            dyn_types,
            resources,
            &mut parse(file, bytes)?,
            Some(file.into()),
        );
        let loader = loader.map_err(|error| Fault::new(file, error))?;
        Ok(loader.finish().await)
    }

    /// The desktop drops a deleted file from the registry, but its `.meta` file still names it.
    async fn path_of(&self, id: Uuid) -> Option<PathBuf> {
        if let Some(path) = self.resources.uuid_to_resource_path(id) {
            return Some(path);
        }
        let io = self.resources.resource_io();
        let files: Vec<_> =
            io.walk_directory(&self.resources.registry_folder(), usize::MAX).await.ok()?.collect();
        for file in files
            .iter()
            .filter(|file| file.extension().is_some_and(|end| end == ResourceMetadata::EXTENSION))
        {
            if ResourceMetadata::load_from_file_async(file, &*io)
                .await
                .is_ok_and(|meta| meta.resource_id == id)
            {
                return Some(file.with_extension(""));
            }
        }
        None
    }
}

/// Stands in for the engine's loader, so that prefabs are checked like rooms.
impl ResourceLoader for Loader {
    fn extensions(&self) -> &[&str] {
        &["rgs"]
    }

    fn is_native_extension(&self, extension: &str) -> bool {
        extension.eq_ignore_ascii_case("rgs")
    }

    fn data_type_uuid(&self) -> Uuid {
        <Model as TypeUuidProvider>::type_uuid()
    }

    fn load(&self, file: PathBuf, _io: Arc<dyn ResourceIo>) -> BoxedLoaderFuture {
        let loader = self.clone();
        Box::pin(async move {
            let bytes = loader.read(&file).await.map_err(LoadError::new)?;
            let scene = loader.build(&file, &bytes).await.map_err(LoadError::new)?;
            Ok(LoaderPayload::new(Model::new(NodeMapping::UseHandles, scene)))
        })
    }
}

fn parse(file: &Path, bytes: &[u8]) -> Result<Visitor, Fault> {
    let mut visitor =
        Visitor::load_from_memory(bytes).map_err(|error| syntax_fault(file, bytes, &error))?;
    tree::check_scene(&mut visitor)
        .map_err(|(place, cause)| Fault { place, ..Fault::new(file, cause) })?;
    Ok(visitor)
}

/// The engine's reader gives no position, so find the shortest start of the file that fails alike.
pub fn syntax_fault(file: &Path, bytes: &[u8], error: &VisitError) -> Fault {
    if Visitor::detect_format_from_slice(bytes) != Format::Ascii {
        return Fault::new(file, format!("it is not a Fyrox scene ({error})")).at("line 1");
    }
    let line_ends: Vec<usize> = (1..=bytes.len()).filter(|&end| bytes[end - 1] == b'\n').collect();
    if matches!(error, VisitError::Io(_)) {
        return Fault::new(file, "it ends before the scene does")
            .at(format!("line {}", line_ends.len() + 1));
    }
    let is_sound_so_far =
        |&end: &usize| matches!(Visitor::load_from_memory(&bytes[..end]), Err(VisitError::Io(_)));
    Fault::new(file, error).at(format!("line {}", line_ends.partition_point(is_sound_so_far) + 1))
}
