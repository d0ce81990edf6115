//! The snapshot's parts about the sheets that are up.

use crate::{
    host::snapshot::{Choice, CssRect, Menu},
    kit::{Control, Fixtures},
    nodes,
    places::care::{
        menus::{HELPER_SHEETS, MAP_SHEETS},
        scripts::Menus,
    },
    services::Services,
    ui::{ControlKind, Layer},
};
use fyrox::scene::graph::Graph;
use std::collections::BTreeMap;

/// The cells of the album's open page, or else of the loadout picker.
pub fn choices(services: &Services) -> Vec<Choice> {
    let of_layer = |layer| {
        let sheet = services.interface.sheet(layer)?;
        let marks = sheet.filled.marks.iter().zip(&sheet.laid.marks);
        let choices = marks.filter_map(|((name, _, chosen), &bounds)| {
            let (id, rect) =
                (name.strip_prefix("Choice:")?.into(), services.screen.view.css_rect(bounds));
            Some(Choice { id, rect, chosen: *chosen })
        });
        Some(Vec::from_iter(choices)).filter(|choices| !choices.is_empty())
    };
    of_layer(Layer::Menu).or_else(|| of_layer(Layer::Panel)).unwrap_or_default()
}

/// From back to front, so that of two with one kind the nearer is kept.
pub fn controls(
    graph: &Graph,
    fixtures: &Fixtures,
    services: &Services,
) -> BTreeMap<String, CssRect> {
    let in_scene = fixtures.controls.iter().rev().filter(|&&node| nodes::is_shown(graph, node));
    let in_scene = in_scene.filter_map(|&node| {
        Some((nodes::script::<Control>(graph, node)?.kind.as_ref(), nodes::bounds(graph, node)))
    });
    let sheets = services
        .interface
        .sheets()
        .filter(|it| !HELPER_SHEETS.contains(&it.1) && !MAP_SHEETS.contains(&it.1));
    let on_sheets = sheets.flat_map(|(_, _, sheet)| {
        let buttons = sheet.filled.buttons.iter().map(|it| &*it.name).zip(&sheet.laid.buttons);
        buttons.chain(sheet.filled.marks.iter().map(|it| &*it.0).zip(&sheet.laid.marks))
    });
    let on_sheets =
        on_sheets.filter(|it| it.0.parse::<ControlKind>().is_ok()).map(|it| (it.0, *it.1));
    let all = in_scene.chain(on_sheets);
    all.map(|(kind, bounds)| (kind.into(), services.screen.view.css_rect(bounds))).collect()
}

pub fn menu(graph: &Graph, services: &Services) -> Option<Menu> {
    let page = nodes::scripts::<Menus>(graph).next()?.1.page()?;
    let (_, _, sheet) = services.interface.sheets().find(|it| it.1 == page.file())?;
    let rects = sheet.laid.buttons.iter().map(|&it| services.screen.view.css_rect(it));
    Some(Menu {
        page: page.name(),
        buttons: sheet.filled.buttons.iter().map(|it| it.name.clone()).zip(rects).collect(),
        words: sheet.laid.texts.iter().map(|text| text.words.clone()).collect(),
    })
}
