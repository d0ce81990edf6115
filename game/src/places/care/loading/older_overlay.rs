//! Older overlays drew their sheets as pictures. Those are turned into sheets as the overlay loads,
//! so that they look as their artist left them.

use crate::{
    kit::{
        Control, SettingsPanel,
        settings::{QUESTION, SETTINGS},
    },
    nodes::{self, row},
    places::care::{
        menus::{ALBUM, LOADOUT},
        scripts::{Album, LoadoutPicker},
    },
    ui::{OVERLAY_SHEET, Sketch, Sketches},
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use matchy_sprites::plane;
use std::collections::BTreeMap;

/// Hides the pictures of each sheet that the overlay has, and returns them as sketches.
pub fn take_sheets(overlay: &mut Graph) -> Sketches {
    let Some((_, panel)) = nodes::scripts::<SettingsPanel>(overlay).next() else {
        return Sketches::new();
    };
    let has_buttons = !nodes::children(overlay, *panel.button).is_empty();
    let picker = nodes::scripts::<LoadoutPicker>(overlay).next().map(|it| *it.1.sheet);
    let tops = [
        (OVERLAY_SHEET, if has_buttons { *panel.button } else { Handle::NONE }),
        (SETTINGS, *panel.sheet),
        (QUESTION, *panel.question),
        (ALBUM, *panel.album),
        (LOADOUT, picker.unwrap_or_default()),
    ];
    let (mut names, veil) = (widget_names(overlay, panel), *panel.veil);
    names.extend(tops.map(|(_, top)| (top, String::new())));
    let sketches = tops.map(|(file, top)| Some((file, Sketch::of(overlay, top, &names)?)));
    tops.into_iter().for_each(|(_, top)| plane::set_visible(overlay, top, false));
    plane::set_visible(overlay, veil, false);
    sketches.into_iter().flatten().collect()
}

/// The name that a `.ui` file has for each picture that a script pointed at.
fn widget_names(overlay: &Graph, panel: &SettingsPanel) -> BTreeMap<Handle<Node>, String> {
    let mut names = BTreeMap::from([(*panel.refusal, "Refused".to_owned())]);
    let mut name = |node, name: &str| _ = names.insert(node, name.to_owned());
    for (node, control) in nodes::scripts::<Control>(overlay) {
        name(node, control.kind.as_ref());
        name(*control.track, "Track");
        name(row::filling(overlay, *control.track), "Full");
        name(*control.knob, "Knob");
        name(*control.off_mark, &format!("{}Off", control.kind.as_ref()));
    }
    let mut cells = Vec::new();
    for (_, album) in nodes::scripts::<Album>(overlay) {
        name(*album.title, "Title");
        name(*album.dots, "Dots");
        cells.push((*album.cells, &["Still", "Icon", "Veil", "Tick"][..]));
    }
    for (_, picker) in nodes::scripts::<LoadoutPicker>(overlay) {
        name(*picker.need, "Need");
        cells.push((*picker.choices, &["Icon", "Colours", "Hearts", "ExtraTurn", "Tick"]));
    }
    for (list, parts) in cells {
        let first = nodes::children(overlay, row::filling(overlay, list));
        first.into_iter().zip(parts).for_each(|(node, part)| name(node, part));
    }
    names
}
