//! Reading the toast's scene, and refusing one that cannot be played.

use super::{
    scripts::{
        Decoration, Drawer, PeekingCat, PetButter, Slice, SliceLook, StationKind, ToastCorner,
        ToastSpeaker, ToastStation, spot_of,
    },
    stay::{DecorationPart, Parts, StationPart},
};
use crate::{
    kit::{Anchor, DropArea, SceneCheck, SettingsPanel},
    prelude::*,
};
use matchy_atlas::Atlas;
use matchy_toast_rules::{TABLE, Tuning};
use std::collections::BTreeMap;
use strum::VariantArray;

/// Whatever is wrong is noted in `scene`.
pub fn read_parts(scene: &SceneCheck, tuning: &Tuning, atlas: &Atlas) -> Parts {
    let graph = scene.graph;
    scene.check_pictures(atlas);
    scene.only::<ToastCorner>();
    scene.only::<ToastSpeaker>();
    scene.only::<SettingsPanel>();
    let slice = scene.only::<Slice>().map(|(node, slice)| {
        scene.link_to::<Anchor>(node, "Home", *slice.home);
        scene.link_to::<SliceLook>(node, "Look", *slice.look);
        (node, scene.touchable(node, "Touch Area", *slice.touch_area).area)
    });
    let (slice, slice_area) = slice.unwrap_or_default();
    let bread = scene.only::<SliceLook>().map(|(node, look)| {
        scene.check_clips(node, *look.animations, SliceLook::clips());
        scene.touchable(node, "Bread", *look.bread).area
    });
    let bread = bread.unwrap_or_default();
    let pets = nodes::scripts::<PetButter>(graph).map(|(node, pet)| {
        scene.check_clips(node, *pet.animations, PetButter::CLIPS.map(String::from));
        ("Butter", scene.touchable(node, "Touch Area", *pet.touch_area))
    });
    let cats = nodes::scripts::<PeekingCat>(graph)
        .map(|(node, cat)| ("Cat", scene.touchable(node, "Touch Area", *cat.touch_area)));
    let drawer = scene.only::<Drawer>().map(|(node, drawer)| {
        scene.touchable(node, "Button", *drawer.button);
        scene.touchable(node, "Cells", *drawer.cells).node
    });
    Parts {
        slice,
        slice_area,
        bread,
        plain_skin: nodes::picture(graph, bread)
            .map(|it| it.sprite.to_string())
            .unwrap_or_default(),
        stations: StationKind::VARIANTS
            .iter()
            .filter_map(|&kind| read_station(scene, kind))
            .collect(),
        decorations: read_decorations(scene, tuning, bread),
        drawer: drawer.unwrap_or_default(),
        company: pets.chain(cats).collect(),
    }
}

fn read_station(scene: &SceneCheck, kind: StationKind) -> Option<StationPart> {
    let what = format!("a ToastStation script whose Kind is {kind:?}");
    let (node, station) = scene.only_where::<ToastStation>(&what, |it| *it.kind == kind)?;
    Some(StationPart {
        care: kind.care(),
        node,
        body: scene.touchable(node, "Body", *station.body).area,
        drop_area: scene.link_to::<DropArea>(node, "Drop Area", *station.drop_area),
        anchor: scene.link_to::<Anchor>(node, "Anchor", *station.anchor),
        pet_anchor: *station.pet_anchor,
    })
}

fn read_decorations(
    scene: &SceneCheck,
    tuning: &Tuning,
    bread: Handle<Node>,
) -> BTreeMap<String, DecorationPart> {
    let read = |id: &str| {
        let what = format!("a Decoration script whose Id is {id:?}, which {TABLE} unlocks");
        let (node, _) = scene.only_where::<Decoration>(&what, |it| *it.id == id)?;
        let sprite = nodes::picture(scene.graph, scene.touchable(node, "own node", node).area)?
            .sprite
            .to_string();
        let spot = spot_of(scene.graph, bread, plane::world_position(scene.graph, node));
        Some((id.into(), DecorationPart { node, sprite, spot }))
    };
    tuning.unlocks().iter().filter_map(|it| read(it.1.id())).collect()
}
