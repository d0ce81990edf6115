//! One page of the album.

use crate::{
    places::care::messages::Pick,
    ui::{ControlKind, Role, Sheet, UiEvent},
    words::Phrase,
};
use fyrox::core::color::Color;
use matchy_sprites::Quad;

/// What has not been found yet shows as a shadow of itself.
const SHADOW: Color = Color::BLACK;
const SHADOW_VEIL: f32 = 0.62;

pub struct Entry<'a> {
    pub id: &'a str,
    pub icon: &'a str,
    /// With the cat's feet at the origin.
    pub still: Option<Vec<Quad>>,
    pub is_found: bool,
    pub is_worn: bool,
    /// What the cat would wear if it were tapped.
    pub outfit: Option<Pick>,
}

/// `page` is its number from 0, and how many there are.
pub fn fill(sheet: &mut Sheet, title: &str, entries: &[Entry], page: [usize; 2]) {
    let top = sheet.top();
    let [icon, list] = ["Title", "Choices"].map(|name| sheet.find(top, name));
    sheet.set_sprite(icon, title);
    for (index, dot) in sheet.row(top, "Dots", page[1]).into_iter().enumerate() {
        sheet.set_opacity(dot, if index == page[0] { 1.0 } else { 0.25 });
    }
    for (cell, entry) in sheet.grid(list, entries.len()).into_iter().zip(entries) {
        let [still, icon, veil] = ["Still", "Icon", "Veil"].map(|name| sheet.find(cell, name));
        let tint = if entry.is_found { Color::WHITE } else { SHADOW };
        sheet.paste_within(still, cell, entry.still.as_deref());
        sheet.fit_sprite(icon, entry.icon, 0.72 * sheet.size(cell).min());
        [still, icon].into_iter().for_each(|plate| sheet.set_tint(plate, tint));
        sheet.set_opacity(veil, SHADOW_VEIL * f32::from(!entry.is_found));
        sheet.show(cell, "Tick", entry.is_worn);
        let is_chosen = if entry.still.is_some() { entry.is_found } else { entry.is_worn };
        sheet.mark(cell, format!("Choice:{}", entry.id), is_chosen);
        if let Some(outfit) = entry.outfit.clone().filter(|_| entry.is_found) {
            let is_own = entry.id.is_empty();
            let name = if is_own {
                Phrase::new("label-own-coat")
            } else {
                Phrase::name("outfit", entry.id)
            };
            sheet.on_tap(cell, format!("Pick:{}", entry.id), outfit);
            sheet.describe(cell, Role::Switch(entry.is_worn), name);
        }
    }
    for kind in [ControlKind::PreviousPage, ControlKind::NextPage, ControlKind::Close] {
        sheet.control(kind, true);
    }
    sheet.on_back(UiEvent::Operated(ControlKind::Close));
    let found = entries.iter().filter(|entry| entry.is_found).count();
    let counts = [(page[0] + 1, page[1]), (found, entries.len())];
    let counts = counts.map(|(some, all)| Phrase::Plain(format!("{some}/{all}")));
    sheet.label(Phrase::List([Phrase::new("label-album")].into_iter().chain(counts).collect()));
    sheet.mark(top, ControlKind::Inert.as_ref().into(), false);
    sheet.mark(list, ControlKind::Choices.as_ref().into(), false);
}
