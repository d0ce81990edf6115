//! Check Room for the toast's corner: its table, its scene, and its sheets in every language.

use super::{
    bar::{BAR, fill_bar},
    parts::read_parts,
    scripts::{Drawer, PeekingCat, ToastMeter, ToastSpeaker, ToastStation},
    stay::{Kept, read_tuning},
};
use crate::{
    assets::{Loader, load_atlas},
    fault::Fault,
    kit::{
        SHARED_SHEETS, SceneCheck, check_shared_sheets,
        reach::{Part, check_layouts},
        wiring,
    },
    prelude::*,
    services::Part as _,
    ui::{SheetCheck, Sketches},
};
use matchy_toast_rules::{Care, TABLE};
use std::path::PathBuf;

pub async fn check(loader: Loader, file: PathBuf, bytes: Vec<u8>) -> Result<Vec<Fault>, Fault> {
    let io = loader.resources.resource_io();
    let tuning = read_tuning(TABLE, &loader.read(TABLE.as_ref()).await?)?;
    let (atlas, places) = (load_atlas(&*io).await?, loader.load_places().await?);
    let mut graph = loader.scene_from(&file, &bytes).await?.graph;
    let scene = SceneCheck::new(&graph, &file);
    let parts = read_parts(&scene, &tuning, &atlas);
    for (node, cat) in nodes::scripts::<PeekingCat>(&graph) {
        scene.check_clips(node, *cat.animations, cat.clips());
    }
    wiring::check_shown(&scene, |station: &ToastStation| *station.body);
    let mut faults = wiring::check_place(scene, &bytes, Kept::NAME, &places);
    let drop_areas = Vec::from_iter(parts.stations.iter().map(|it| it.drop_area));
    faults.extend(check_layouts(&mut graph, &file, &drop_areas, |graph| {
        let stations = parts.stations.iter().map(|it| Part::touched(graph, it.node, it.body));
        let buttons = nodes::scripts::<Drawer>(graph)
            .map(|(node, it)| Part::touched(graph, node, *it.button));
        let panels =
            nodes::scripts::<Drawer>(graph).map(|(node, it)| Part::seen(graph, node, *it.cells));
        let meters = nodes::scripts::<ToastMeter>(graph)
            .map(|(node, it)| Part::seen(graph, node, *it.track));
        let slice = Part::touched(graph, parts.slice, parts.slice_area);
        stations.chain(buttons).chain(panels).chain(meters).chain([slice]).collect()
    }));
    faults.extend(ToastSpeaker::playlist(&graph).load(io).await.1);

    let names = [&SHARED_SHEETS[..], &[BAR]].concat();
    let mut sheets = SheetCheck::new(&loader, Kept::NAME, &names, &Sketches::new(), &atlas).await;
    check_shared_sheets(&mut sheets);
    for busy_with in [Care::HeatUp, Care::Nap] {
        sheets.fill(BAR, |sheet| fill_bar(sheet, Some(busy_with), Some(busy_with)));
    }
    Ok([faults, sheets.into_faults()].concat())
}
