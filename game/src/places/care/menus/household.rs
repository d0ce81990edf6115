//! The cat's own page, with its bond, furniture and keepsakes, and the page on which it is named.

use super::{MenuData, MenuTap, Screen, cards::SHADOW};
use crate::{
    places::care::messages::Pick,
    ui::{Role, Sheet},
    words::Phrase,
};
use matchy_rules::{Furniture, Household};

/// A keyboard on the sheet works with a finger, keys and a gamepad alike.
const KEYS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ ";

/// The leaf is the anchor that is being furnished.
pub fn fill(sheet: &mut Sheet, data: MenuData) {
    let (top, home, household) = (sheet.top(), &data.course.home, &data.save.household);
    sheet.button("Back", Some(MenuTap::Back(None)));
    sheet.button("Close", Some(MenuTap::Close(None)));
    sheet.button("Rename", Some(MenuTap::Open(Screen::Naming(household.name.clone()))));
    let name = Some(household.name.clone()).filter(|name| !name.is_empty());
    sheet.say(top, "Title", name.map_or(Phrase::new("household-title"), Phrase::Plain));
    let (bond, badge) =
        (home.bond(data.save.affection).or(home.bonds.first()), sheet.find(top, "Badge"));
    sheet.set_sprite(badge, bond.map_or("", |bond| &bond.icon));
    sheet.say(
        top,
        "Bond",
        bond.map_or(Phrase::List(Vec::new()), |it| Phrase::new(format!("bond-{}", it.id))),
    );
    let paws = data.save.paws(data.catalogue, data.course);
    sheet.say(top, "Count", Phrase::Plain(paws.to_string()));
    for (cell, (place, anchor)) in sheet.deal(top, "Anchors", data.anchors.iter().enumerate()) {
        let name = Phrase::new(format!("anchor-{anchor}"));
        sheet.say(cell, "Label", name.clone());
        sheet.set_opacity(cell, if place == data.leaf { 1.0 } else { 0.55 });
        sheet.on_tap(cell, format!("Anchor:{anchor}"), MenuTap::TurnTo(place));
        sheet.describe(cell, Role::Switch(place == data.leaf), name);
    }
    fill_furniture(sheet, data, paws);
    for (plate, keepsake) in sheet.deal(top, "Keepsakes", &home.keepsakes) {
        sheet.set_sprite(plate, keepsake);
        if !household.keepsakes.contains(keepsake) {
            sheet.set_tint(plate, SHADOW);
            sheet.set_opacity(plate, 0.25);
        }
    }
}

fn fill_furniture(sheet: &mut Sheet, data: MenuData, paws: u32) {
    let (pieces, list) = (&data.course.home.furniture, sheet.find(sheet.top(), "Furniture"));
    let anchor = data.anchors.get(data.leaf);
    let placed = anchor.and_then(|anchor| data.save.household.furniture.get(anchor));
    for (cell, Furniture { id, sprite, paws: price, .. }) in
        sheet.grid(list, pieces.len()).into_iter().zip(pieces)
    {
        let (picture, is_placed) = (sheet.find(cell, "Picture"), placed == Some(id));
        sheet.fit_sprite(picture, sprite, sheet.size(picture).x);
        sheet.show(cell, "Tick", is_placed);
        let lock = sheet.show(cell, "Price", paws < *price);
        sheet.say(lock, "Needed", Phrase::Plain(price.to_string()));
        match anchor.filter(|_| paws >= *price) {
            Some(anchor) => {
                let pick = Pick::Furniture {
                    anchor: anchor.clone(),
                    piece: (!is_placed).then(|| id.clone()),
                };
                sheet.on_tap(cell, format!("Furniture:{id}"), pick);
                sheet.describe(
                    cell,
                    Role::Switch(is_placed),
                    Phrase::new(format!("furniture-{id}")),
                );
            }
            None => sheet.set_tint(picture, SHADOW),
        }
    }
}

/// The name with one more key pressed. Each word starts with a capital.
fn typed(name: &str, key: char) -> String {
    let starts_word = name.is_empty() || name.ends_with(' ');
    let is_taken = name.chars().count() < Household::LONGEST_NAME && !(starts_word && key == ' ');
    let letter = if starts_word { key } else { key.to_ascii_lowercase() };
    name.chars().chain(is_taken.then_some(letter)).collect()
}

pub fn fill_naming(sheet: &mut Sheet, name: &str) {
    let top = sheet.top();
    sheet.button("Close", Some(MenuTap::Back(None)));
    sheet.say(top, "Typed", Phrase::Plain(format!("{name}_")));
    let rename = |name| MenuTap::Replace(Screen::Naming(name));
    let keys = sheet.find(top, "Keys");
    let mut cells = sheet.grid(keys, KEYS.len() + 1);
    let shorter = name.char_indices().next_back().map_or("", |(end, _)| &name[..end]);
    let presses = KEYS.chars().map(|key| (key, typed(name, key))).chain([('<', shorter.into())]);
    for (cell, (key, name)) in cells.drain(..).zip(presses) {
        sheet.say(cell, "Letter", Phrase::Plain(key.into()));
        sheet.on_tap(cell, format!("Key:{key}"), rename(name));
        sheet.let_repeat(cell);
        match key {
            ' ' => sheet.describe(cell, Role::Button, Phrase::new("label-space")),
            '<' => sheet.describe(cell, Role::Button, Phrase::new("label-delete")),
            _ => {}
        }
    }
    let done = sheet.button("Done", Some(MenuTap::Back(Some(Pick::Name(name.trim().into())))));
    sheet.describe(done, Role::Button, Phrase::new("naming-done"));
}
