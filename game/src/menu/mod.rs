//! The menus of the star levels and the helper cats. Each page is a `.ui` file, filled in from the
//! save and the tables. The `Menus` script decides which one is up.

mod cards;
mod check;
mod levels;
mod sheet;
mod shelf;

pub(crate) use sheet::{Button, Shown};
pub(crate) use shelf::{Shelf, Urgency};

use crate::{
    content::{Looks, MenuFiles},
    messages::Cue,
};
use fyrox::gui::UserInterface;
use matchy_rules::{Catalogue, Collection};
use sheet::Sheet;
use strum_macros::IntoStaticStr;

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
pub enum Page {
    Levels,
    Collection,
    /// Of the helper with this id.
    Card(String),
    Victory,
}

/// What a button does.
#[derive(Clone, Debug)]
pub(crate) enum Action {
    Open(Page),
    /// Shows another leaf of a list that is too long for its page.
    TurnTo(usize),
    /// Returns to the page before, if there is one, after giving a cue.
    Back(Option<Cue>),
    Close(Option<Cue>),
}

/// What the pages are about.
#[derive(Clone, Copy)]
pub(crate) struct Facts<'a> {
    pub collection: &'a Collection,
    pub catalogue: &'a Catalogue,
    pub looks: &'a Looks,
}

impl MenuFiles {
    /// Copies a page into `ui`, and fills it in.
    pub(crate) fn show(
        &self,
        page: &Page,
        leaf: usize,
        facts: Facts,
        ui: &mut UserInterface,
    ) -> Shown {
        let file = match page {
            Page::Levels => &self.levels,
            Page::Collection => &self.collection,
            Page::Card(_) => &self.card,
            Page::Victory => &self.victory,
        };
        let mut sheet = Sheet::new(file, &self.strings.0, leaf, ui);
        match page {
            Page::Levels => levels::fill_list(&mut sheet, facts),
            Page::Collection => cards::fill_collection(&mut sheet, facts),
            Page::Card(id) => cards::fill_details(&mut sheet, facts, id),
            Page::Victory => levels::fill_victory(&mut sheet, facts),
        }
        sheet.finish()
    }
}
