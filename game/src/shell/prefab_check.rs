//! Tracing a scene's faults to its prefabs, so that each is told once and by the right file's name.

use crate::{
    assets::{Loader, load_atlas},
    fault::Fault,
    kit::{Anchor, CatAnchor, DropArea, SceneCheck, wiring},
    nodes,
    places::{cafe::scripts::DrinkStation, care::scripts::CareStation},
};
use fyrox::{core::pool::Handle, resource::model::Model, scene::graph::Graph};
use std::{collections::BTreeSet, path::PathBuf};

/// What is wrong with the prefabs of a scene, each taken by itself.
#[derive(Default)]
pub struct PrefabFaults {
    /// Scripts that failed to load. Anything else that is found may only follow from those.
    pub scripts: Vec<Fault>,
    /// A scene may have mended these in its own copy.
    others: Vec<Fault>,
}

impl PrefabFaults {
    /// Puts a prefab's fault in the place of each that a scene has only inherited.
    pub fn trace(&self, found: Vec<Fault>) -> Vec<Fault> {
        let last_name =
            |fault: &Fault| Some(fault.place.as_ref()?.rsplit(['/', '"']).nth(1)?.to_owned());
        let mut faults = Vec::new();
        for fault in found {
            let mut sources = self.others.iter().filter(|it| it.cause == fault.cause);
            let named = sources.clone().find(|it| last_name(it) == last_name(&fault));
            // A scene names the top node of a prefab as it likes.
            let source =
                named.or(sources.find(|it| it.place.as_ref().is_some_and(|it| !it.contains('/'))));
            let fault = source.cloned().unwrap_or(fault);
            faults.extend((!faults.contains(&fault)).then_some(fault));
        }
        faults
    }
}

impl Loader {
    fn prefabs_of(&self, graph: &Graph) -> BTreeSet<PathBuf> {
        let prefabs = graph.linear_iter().filter_map(|node| node.resource());
        prefabs.filter_map(|it| self.resources.uuid_to_resource_path(it.resource_uuid())).collect()
    }

    pub(super) async fn check_prefabs(&self, scene: &Graph) -> Result<PrefabFaults, Fault> {
        let atlas = load_atlas(&*self.resources.resource_io()).await?;
        let (mut pending, mut seen) = (self.prefabs_of(scene), BTreeSet::new());
        let mut faults = PrefabFaults::default();
        // A handle would mean another node in the scene.
        let unselectable = |fault| Fault { node: Handle::NONE, ..fault };
        while let Some(file) = pending.pop_first() {
            let (bytes, prefab) = (self.read(&file).await?, self.resources.request::<Model>(&file));
            let Ok(prefab) = prefab.await else { continue };
            let prefab = prefab.data_ref();
            let graph = &prefab.get_scene().graph;
            let check = SceneCheck::new(graph, &file);
            wiring::check_scripts_loaded(&check, &String::from_utf8_lossy(&bytes));
            faults.scripts.extend(check.into_faults().into_iter().map(unselectable));
            let check = SceneCheck::new(graph, &file);
            check.check_pictures(&atlas);
            check_stations(&check);
            wiring::check_links(&check, &[]);
            wiring::check_limits(&check, |_| false);
            wiring::check_drawable(&check);
            faults.others.extend(check.into_faults().into_iter().map(unselectable));
            seen.insert(file);
            pending.extend(self.prefabs_of(graph).into_iter().filter(|it| !seen.contains(it)));
        }
        Ok(faults)
    }
}

fn check_stations(prefab: &SceneCheck) {
    for (node, station) in nodes::scripts::<CareStation>(prefab.graph) {
        prefab.link_to::<DropArea>(node, "Drop Area", *station.drop_area);
        prefab.link_to::<CatAnchor>(node, "Anchor", *station.anchor);
    }
    for (node, station) in nodes::scripts::<DrinkStation>(prefab.graph) {
        prefab.link_to::<DropArea>(node, "Drop Area", *station.drop_area);
        prefab.link_to::<Anchor>(node, "Anchor", *station.anchor);
    }
}
