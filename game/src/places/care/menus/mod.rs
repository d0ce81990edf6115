//! Filling in the sheets of the cat's rooms from the save and the tables. Scripts decide which is up.

pub mod album;
mod cards;
mod check;
mod files;
mod levels;
pub mod loadout;

pub use check::check_sheets;
pub use files::{ALBUM, HELPER_SHEETS, LOADOUT, MenuFiles};
pub use levels::fill_restart;

use super::{
    messages::{MenuPage, Pick},
    tables::Looks,
};
use crate::ui::Sheet;
use fyrox::script::ScriptMessagePayload;
use matchy_rules::{Catalogue, Collection};

/// What a button of the star levels' and the helpers' pages does.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum MenuTap {
    Open(MenuPage),
    /// Asks whether to give up the run of the level with this id.
    AskToRestart(String),
    /// Shows another leaf of a list that is too long for its page.
    TurnTo(usize),
    /// Returns to the page before, if there is one, after making a pick.
    Back(Option<Pick>),
    Close(Option<Pick>),
}

/// What those pages are about.
#[derive(Clone, Copy)]
pub struct MenuData<'a> {
    pub collection: &'a Collection,
    pub catalogue: &'a Catalogue,
    pub looks: &'a Looks,
    /// Which part of a long list shows.
    pub leaf: usize,
}

impl MenuPage {
    pub(crate) fn file(&self) -> &'static str {
        let [levels, collection, card, victory] = HELPER_SHEETS;
        match self {
            Self::Levels => levels,
            Self::Collection => collection,
            Self::Card(_) => card,
            Self::Victory => victory,
        }
    }

    pub(crate) fn fill(&self, sheet: &mut Sheet, data: MenuData) {
        sheet.on_back(MenuTap::Back(None));
        match self {
            Self::Levels => levels::fill_list(sheet, data),
            Self::Collection => cards::fill_collection(sheet, data),
            Self::Card(id) => cards::fill_details(sheet, data, id),
            Self::Victory => levels::fill_victory(sheet, data),
        }
    }
}
