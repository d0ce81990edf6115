//! Which sprites of the cat's tables a new player sees, and which have yet to be won.
//!
//! A mistake here costs only a wait, so a table that cannot be read is passed over.

use super::references::{strings, text};
use crate::Files;
use matchy_rules::{Gift, Unlock, table};
use ron::value::RawValue;
use serde::{Deserialize, de::DeserializeOwned};
use std::collections::BTreeSet;

pub const BOARD_LOOKS: &str = "data/tables/board_looks.ron";
pub const GENERATORS: &str = "data/tables/generators.ron";
pub const HELPERS: &str = "data/tables/helpers.ron";
pub const LOOKS: &str = "data/tables/looks.ron";
pub const PROGRESSION: &str = "data/tables/progression.ron";

#[derive(Deserialize)]
struct Progression {
    unlocks: Vec<Unlock>,
}

#[derive(Deserialize)]
struct Generator {
    id: String,
    icon: String,
    #[serde(default)]
    assets: Vec<String>,
}

#[derive(Deserialize)]
struct Helpers {
    helpers: Vec<Helper>,
}

#[derive(Deserialize)]
struct Helper {
    portrait: String,
}

#[derive(Deserialize)]
struct Looks {
    helpers: Box<RawValue>,
}

#[derive(Deserialize)]
struct BoardLooks {
    wanted: String,
}

/// The looks other than the helpers', the sparkle of a wanted tile, and the generators that need no unlock.
pub fn shown(data: &Files) -> BTreeSet<String> {
    let mut looks = text(data, LOOKS).replace("\r\n", "\n");
    if let Some(Looks { helpers }) = read(data, LOOKS) {
        looks = looks.replacen(helpers.get_ron(), "", 1);
    }
    let gifts = Vec::from_iter(unlocks(data).map(|unlock| unlock.gift));
    let generators = read::<Vec<Generator>>(data, GENERATORS).into_iter().flatten();
    let offered = generators.filter(|it| !gifts.contains(&Gift::Generator(it.id.clone())));
    let cards = offered.flat_map(|it| it.assets.into_iter().chain([it.icon]));
    let sparkle = read::<BoardLooks>(data, BOARD_LOOKS).map(|it| it.wanted);
    strings(&looks).map(Into::into).chain(cards).chain(sparkle).collect()
}

/// What the cat can wear, and the helpers. Every room holds these, hidden until they are won.
pub fn hidden(data: &Files) -> BTreeSet<String> {
    let accessories = unlocks(data).filter(|it| matches!(it.gift, Gift::Accessory(_)));
    let helpers = read::<Helpers>(data, HELPERS).into_iter().flat_map(|table| table.helpers);
    accessories.map(|it| it.icon).chain(helpers.map(|it| it.portrait)).collect()
}

fn unlocks(data: &Files) -> impl Iterator<Item = Unlock> {
    read::<Progression>(data, PROGRESSION).into_iter().flat_map(|table| table.unlocks)
}

fn read<T: DeserializeOwned>(data: &Files, path: &str) -> Option<T> {
    table::parse(data.get(path)?).ok()
}
