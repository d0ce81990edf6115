//! The sheets of the cat's rooms.

use crate::{
    assets::Loader, fault::Fault, kit::SHARED_SHEETS, services::CARE, ui::Delivery, words::Language,
};

pub const ALBUM: &str = "album";
pub const LOADOUT: &str = "loadout";
/// The star levels, the collection, a helper's card and a victory.
pub const HELPER_SHEETS: [&str; 4] = ["levels", "collection", "card", "victory"];
pub const NOTE: &str = "note";
/// The pages that only a project with a map has: days, today's board, the cat's own and its naming.
pub const MAP_SHEETS: [&str; 4] = ["days", "today", "household", "naming"];

/// The sheets that every project has.
pub fn all_sheets() -> Vec<&'static str> {
    SHARED_SHEETS.into_iter().chain([ALBUM, LOADOUT]).chain(HELPER_SHEETS).collect()
}

/// Every sheet, and the words in English.
#[derive(Debug)]
pub struct MenuFiles(pub(crate) Delivery);

impl Loader {
    pub async fn load_menus(self) -> Result<MenuFiles, Fault> {
        let files = self
            .load_interface(
                [all_sheets(), MAP_SHEETS.into(), vec![NOTE]].concat(),
                Some((CARE, Language::ENGLISH)),
            )
            .await;
        // An older overlay stands in for the others, or has no use for them.
        files.fault_among(&HELPER_SHEETS).cloned().map_or(Ok(MenuFiles(files)), Err)
    }
}
