//! The toast's answers to the shell.

use super::{
    check::check,
    parts::read_parts,
    scripts::{self, Slice, ToastCorner, ToastSpeaker},
    stay::{Kept, Stay, ToastPlace, read_tuning},
};
use crate::{
    assets::{Loader, load_atlas},
    fault::Fault,
    host::snapshot::Details,
    kit::SceneCheck,
    nodes,
    services::{Arrival, Arrived, Kind, Loading, Part, Place, Services, for_tools},
    ui::Offer,
};
use fyrox::scene::graph::Graph;
use matchy_toast_rules::{Stat, TABLE};
use serde_json::{Map, json};
use std::{any::Any, path::PathBuf};

pub const KIND: Kind = Kind {
    id: Kept::NAME,
    save_version: Kept::VERSION,
    register_scripts: scripts::register_scripts,
    register_property_editors: for_tools(scripts::register_property_editors),
    open: |_| Box::new(ToastPlace::default()),
    check: for_tools(|loader, file, bytes| Box::pin(check(loader, file, bytes))),
};

async fn load(file: PathBuf, loader: Loader) -> Result<Arrived, Fault> {
    let atlas = load_atlas(&*loader.resources.resource_io()).await?;
    let tuning = read_tuning(TABLE, &loader.read(TABLE.as_ref()).await?)?;
    let scene = loader.load_scene(&file).await?;
    let examination = SceneCheck::new(&scene.graph, &file);
    let parts = read_parts(&examination, &tuning, &atlas);
    examination.into_faults().into_iter().try_for_each(Err)?;
    let (playlist, content) = (ToastSpeaker::playlist(&scene.graph), Box::new((tuning, parts)));
    Ok(Arrived { scene, file, atlas, sprites: Vec::new(), playlist, ambience: Vec::new(), content })
}

impl Place for ToastPlace {
    fn load(
        &self,
        file: PathBuf,
        _: Arrival,
        loader: Loader,
        _: &Services,
    ) -> Loading<Result<Arrived, Fault>> {
        Box::pin(load(file, loader))
    }

    fn enter(&mut self, content: Box<dyn Any + Send>, _: Arrival, services: &mut Services) {
        let (kept, now) =
            (services.progress.read(&mut *services.host), services.host.now().unwrap_or(0));
        self.0 = content.downcast().ok().map(|content| Stay::new(*content, kept, now));
    }

    fn leave(&mut self) {
        self.0 = None;
    }

    fn offer(&self, graph: &Graph, _: &Services) -> Option<Offer> {
        Some(ToastCorner::playing(graph)?.offer(graph, self.0.as_ref()?))
    }

    fn is_playable(&self, graph: &Graph) -> bool {
        ToastCorner::playing(graph).is_some()
    }

    fn snapshot(&self, graph: &Graph, services: &Services) -> Option<Details> {
        let Stay { toast, parts, .. } = ToastCorner::playing(graph).and(self.0.as_ref())?;
        let rig = nodes::script::<Slice>(graph, parts.slice)?.rig();
        let (jam, outfit) = (rig.jam(), toast.outfit());
        let toppings = outfit.toppings.iter().map(|(id, spot)| (id.clone(), json!(spot)));
        let phase =
            if services.interface.keeps_player_waiting() { "Interacting" } else { "Deciding" };
        let own = json!({
            "warmth": toast.points(Stat::Warmth),
            "mood": toast.points(Stat::Mood),
            "energy": toast.points(Stat::Energy),
            "crustiness": toast.points(Stat::Crustiness),
            "feeling": toast.feeling(),
            "jam": [jam.r, jam.g, jam.b],
            "affection": toast.affection(),
            "unlocks": toast.unlocks(),
            "doing": toast.doing(),
            "troubles": toast.troubles(),
            "clip": rig.clip(),
            "skin": outfit.skin,
            "toppings": Map::from_iter(toppings),
        });
        Some(Details::Elsewhere(json!({ "phase": phase, KIND.id: own })))
    }
}
