//! The collection, and the details of one helper.

use super::{MenuData, MenuTap};
use crate::{
    places::care::messages::{MenuPage, Pick},
    ui::{Role, Sheet, Widget},
    words::Phrase,
};
use fyrox::core::color::Color;
use matchy_rules::{DECK_SIZE, Helper, HelperKind, Trigger};

/// The tints of a helper that has yet to be earned.
pub const SHADOW: Color = Color::opaque(74, 52, 84);
const BLANK: Color = Color::opaque(226, 216, 226);

impl MenuData<'_> {
    fn owns(self, helper: &Helper) -> bool {
        self.collection.owned.contains(&helper.id)
    }

    fn deck(self) -> Vec<String> {
        self.collection.deck_in(self.catalogue)
    }
}

pub fn name(id: &str) -> Phrase {
    Phrase::new(format!("helper.{id}.name"))
}

pub fn level_name(id: &str) -> Phrase {
    Phrase::new(format!("level.{id}"))
}

pub fn fill_portrait(sheet: &mut Sheet, data: MenuData, plate: Widget, helper: &Helper) {
    sheet.set_sprite(plate, &helper.portrait);
    if !data.owns(helper) {
        sheet.set_tint(plate, SHADOW);
    }
}

fn fill_face(sheet: &mut Sheet, data: MenuData, card: Widget, helper: &Helper) {
    let (badge, hue) = data.looks.helpers.kind(helper);
    sheet.set_tint(card, if data.owns(helper) { hue } else { BLANK });
    let [portrait, kind] = ["Portrait", "Badge"].map(|name| sheet.find(card, name));
    fill_portrait(sheet, data, portrait, helper);
    sheet.set_sprite(kind, badge);
    sheet.show(card, "Tick", data.deck().contains(&helper.id));
}

/// A card that opens its details. Its button is named `place:id`.
pub fn fill_card(sheet: &mut Sheet, data: MenuData, card: Widget, helper: &Helper, place: &str) {
    fill_face(sheet, data, card, helper);
    let id = &helper.id;
    sheet.on_tap(card, format!("{place}:{id}"), MenuTap::Open(MenuPage::Card(id.clone()).into()));
    let lock = (!data.owns(helper)).then(|| Phrase::new("label-locked"));
    let seat = data.deck().contains(id).then(|| Phrase::new("collection.deck"));
    let label = [name(id)].into_iter().chain(lock).chain(seat);
    sheet.describe(card, Role::Button, Phrase::List(label.collect()));
}

pub fn fill_collection(sheet: &mut Sheet, data: MenuData) {
    let (top, table) = (sheet.top(), &data.catalogue.helpers);
    sheet.button("Back", Some(MenuTap::Back(None)));
    sheet.button("Close", Some(MenuTap::Close(None)));
    let owned = table.helpers.iter().filter(|helper| data.owns(helper)).count();
    let count = Phrase::new("collection.count").with_plain("owned", owned);
    sheet.say(top, "Count", count.with_plain("all", table.helpers.len()));
    let deck = data.deck();
    for (card, helper) in sheet.deal(top, "Deck", deck.iter().filter_map(|id| table.helper(id))) {
        fill_card(sheet, data, card, helper, "Deck");
    }
    for (card, helper) in
        sheet.list("Cards", table.helpers.iter().collect(), data.leaf, MenuTap::TurnTo)
    {
        fill_card(sheet, data, card, helper, "Card");
    }
}

pub fn fill_details(sheet: &mut Sheet, data: MenuData, id: &str) {
    let top = sheet.top();
    sheet.button("Close", Some(MenuTap::Back(None)));
    let Some(helper) = data.catalogue.helpers.helper(id) else { return };
    let face = sheet.find(top, "Face");
    fill_face(sheet, data, face, helper);
    let (kind, gives) = (<&str>::from(&helper.kind).to_lowercase(), helper.gives());
    sheet.say(top, "Name", name(id));
    sheet.say(top, "Kind", Phrase::new(format!("kind.{kind}")));
    let has_progress = data.looks.signs(helper, &Default::default()).len() > 1;
    let is_fragile = helper.trigger().and_then(Trigger::combo).is_some() && has_progress;
    let manner = Phrase::new(format!("kind.{}.manner", if is_fragile { "combo" } else { &kind }));
    sheet.say(top, "Manner", manner.with_plain("cooldown", helper.cooldown()));
    let description = Phrase::new(format!("helper.{id}.description"))
        .with_plain("points", gives.points.0)
        .with_plain("multiplier", gives.multiplier)
        .with_plain("turns", gives.turns);
    sheet.say(top, "Description", description);
    sheet.say(top, "Flavour", Phrase::new(format!("helper.{id}.flavour")));
    let mut signs = data.looks.signs(helper, &Default::default());
    signs.retain(|_| !matches!(helper.kind, HelperKind::Active { .. }));
    for (plate, (sprite, _)) in sheet.deal(top, "Signs", signs) {
        sheet.set_sprite(plate, sprite);
    }
    fill_offer(sheet, data, helper);
}

/// The button that changes the deck, or else how to earn the helper.
fn fill_offer(sheet: &mut Sheet, data: MenuData, helper: &Helper) {
    let (deck, top) = (data.deck(), sheet.top());
    let toggle = || MenuTap::Back(Some(Pick::Helper(helper.id.clone())));
    let is_in_deck = deck.contains(&helper.id);
    sheet.button("Remove", is_in_deck.then(toggle));
    let add = sheet.button("Add", (data.owns(helper) && !is_in_deck).then(toggle));
    if deck.len() == DECK_SIZE {
        sheet.say(add, "Label", Phrase::new("card.replace").with("name", name(&deck[0])));
    }
    let level = data.catalogue.levels.iter().find(|level| level.awards.contains(&helper.id));
    let level = level.filter(|_| !data.owns(helper));
    let locked = sheet.show(top, "Locked", level.is_some());
    if let Some(level) = level {
        sheet.say(locked, "Label", Phrase::new("card.locked").with("level", level_name(&level.id)));
    }
}
