//! The smallest kind of place: a porch with a bell that counts its rings. The game's own table does
//! not list one. The tests go through its door, and docs/places.md shows it as the pattern.

mod script;

pub use script::Porch;

use crate::{
    assets::{Loader, load_atlas},
    audio::Playlist,
    fault::Fault,
    host::snapshot::Details,
    kit::{Door, SHARED_SHEETS, SceneCheck, SettingsPanel, check_shared_sheets},
    nodes,
    services::{Arrival, Arrived, Kind, Loading, Part, Place, Services, for_tools},
    ui::{Offer, SheetCheck, Sketches},
};
use fyrox::{scene::graph::Graph, script::constructor::ScriptConstructorContainer};
use matchy_atlas::Atlas;
use script::Rings;
use serde_json::json;
use std::{
    any::Any,
    path::{Path, PathBuf},
};

pub const KIND: Kind = Kind {
    id: Rings::NAME,
    save_version: Rings::VERSION,
    register_scripts,
    register_property_editors: None,
    open: |_| Box::new(PorchPlace),
    check: for_tools(|loader, file, bytes| Box::pin(check(loader, file, bytes))),
};

fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts.add::<Porch>("Porch");
}

/// It keeps nothing between visits but its part of the save.
struct PorchPlace;

fn porch(graph: &Graph) -> Option<&Porch> {
    nodes::scripts::<Porch>(graph).map(|it| it.1).find(|porch| porch.rings().is_some())
}

/// Asks what the porch cannot be played without.
fn examine<'a>(graph: &'a Graph, file: &'a Path, atlas: &Atlas) -> SceneCheck<'a> {
    let scene = SceneCheck::new(graph, file);
    scene.check_pictures(atlas);
    scene.only::<SettingsPanel>();
    scene.only::<Porch>().map(|(node, porch)| scene.touchable(node, "Bell", *porch.bell));
    scene
}

async fn check(loader: Loader, file: PathBuf, bytes: Vec<u8>) -> Result<Vec<Fault>, Fault> {
    let atlas = load_atlas(&*loader.resources.resource_io()).await?;
    let (scene, places) = (loader.scene_from(&file, &bytes).await?, loader.load_places().await?);
    let mut sheets =
        SheetCheck::new(&loader, KIND.id, &SHARED_SHEETS, &Sketches::new(), &atlas).await;
    check_shared_sheets(&mut sheets);
    let scene = examine(&scene.graph, &file, &atlas);
    Door::check_all(&scene, KIND.id, &places);
    Ok([scene.into_faults(), sheets.into_faults()].concat())
}

impl Place for PorchPlace {
    fn load(
        &self,
        file: PathBuf,
        _: Arrival,
        loader: Loader,
        _: &Services,
    ) -> Loading<Result<Arrived, Fault>> {
        Box::pin(async move {
            let atlas = load_atlas(&*loader.resources.resource_io()).await?;
            let scene = loader.load_scene(&file).await?;
            examine(&scene.graph, &file, &atlas).into_faults().into_iter().try_for_each(Err)?;
            let sounds = nodes::scripts::<Porch>(&scene.graph).map(|it| it.1.chime.to_string());
            let effects = sounds.filter(|name| !name.is_empty()).collect();
            let playlist = Playlist { effects, music: None };
            Ok(Arrived {
                scene,
                file,
                atlas,
                sprites: Vec::new(),
                playlist,
                ambience: Vec::new(),
                content: Box::new(()),
            })
        })
    }

    fn enter(&mut self, _: Box<dyn Any + Send>, _: Arrival, _: &mut Services) {}

    fn leave(&mut self) {}

    fn offer(&self, graph: &Graph, _: &Services) -> Option<Offer> {
        Some(porch(graph)?.offer(graph))
    }

    fn is_playable(&self, graph: &Graph) -> bool {
        porch(graph).is_some()
    }

    fn snapshot(&self, graph: &Graph, _: &Services) -> Option<Details> {
        let rings = porch(graph)?.rings()?;
        Some(Details::Elsewhere(json!({ "phase": "Deciding", KIND.id: { "rings": rings } })))
    }
}
