//! The sheets of the cat's rooms.

use crate::{
    assets::Loader, fault::Fault, kit::SHARED_SHEETS, services::CARE, ui::Delivery, words::Language,
};

pub const ALBUM: &str = "album";
pub const LOADOUT: &str = "loadout";
/// The star levels, the collection, a helper's card and a victory.
pub const HELPER_SHEETS: [&str; 4] = ["levels", "collection", "card", "victory"];

pub fn all_sheets() -> Vec<&'static str> {
    SHARED_SHEETS.into_iter().chain([ALBUM, LOADOUT]).chain(HELPER_SHEETS).collect()
}

/// Every sheet, and the words in English.
#[derive(Debug)]
pub struct MenuFiles(pub(crate) Delivery);

impl Loader {
    pub async fn load_menus(self) -> Result<MenuFiles, Fault> {
        let files = self.load_interface(all_sheets(), Some((CARE, Language::ENGLISH))).await;
        // An older overlay stands in for the others.
        files.fault_among(&HELPER_SHEETS).cloned().map_or(Ok(MenuFiles(files)), Err)
    }
}
