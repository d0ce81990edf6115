//! The menus of the star levels and the helper cats. Each page is a `.ui` file, filled in from the
//! save and the tables. The `Menus` script decides which one is up.

mod cards;
mod check;
mod files;
mod levels;
mod loader;

pub use files::MenuFiles;
pub use loader::{MenuLoader, Urgency};

use super::{
    messages::{MenuPage, Pick},
    tables::Looks,
};
use crate::ui::{self, Shown};
use fyrox::gui::UserInterface;
use matchy_rules::{Catalogue, Collection};

type Sheet<'a> = ui::Sheet<'a, Action>;

/// What a button does.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    Open(MenuPage),
    /// Shows another leaf of a list that is too long for its page.
    TurnTo(usize),
    /// Returns to the page before, if there is one, after making a pick.
    Back(Option<Pick>),
    Close(Option<Pick>),
}

/// What the pages are about.
#[derive(Clone, Copy)]
pub(crate) struct MenuData<'a> {
    pub collection: &'a Collection,
    pub catalogue: &'a Catalogue,
    pub looks: &'a Looks,
}

impl MenuFiles {
    /// Copies a page into `ui`, and fills it in.
    pub(crate) fn show(
        &self,
        page: &MenuPage,
        leaf: usize,
        data: MenuData,
        ui: &mut UserInterface,
    ) -> Shown<Action> {
        let file = match page {
            MenuPage::Levels => &self.levels,
            MenuPage::Collection => &self.collection,
            MenuPage::Card(_) => &self.card,
            MenuPage::Victory => &self.victory,
        };
        let mut sheet = Sheet::new(file, &self.strings.0, leaf, ui);
        match page {
            MenuPage::Levels => levels::fill_list(&mut sheet, data),
            MenuPage::Collection => cards::fill_collection(&mut sheet, data),
            MenuPage::Card(id) => cards::fill_details(&mut sheet, data, id),
            MenuPage::Victory => levels::fill_victory(&mut sheet, data),
        }
        sheet.finish()
    }
}
