//! Filling in the sheets of the cat's rooms from the save and the tables. Scripts decide which is up.

pub mod album;
mod cards;
mod check;
mod files;
mod household;
mod levels;
pub mod loadout;
mod map;
pub mod note;

pub use check::check_sheets;
pub use files::{ALBUM, HELPER_SHEETS, LOADOUT, MAP_SHEETS, MenuFiles, NOTE};
pub use levels::fill_restart;

use super::{
    messages::{MenuPage, Pick},
    tables::{BoardLooks, Looks},
};
use crate::ui::Sheet;
use fyrox::script::ScriptMessagePayload;
use matchy_rules::{Catalogue, Collection, Course, Save};

/// A page of the menus.
#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Page(MenuPage),
    Days,
    Today,
    Household,
    /// With the name as it has been typed so far.
    Naming(String),
}

impl From<MenuPage> for Screen {
    fn from(page: MenuPage) -> Self {
        Self::Page(page)
    }
}

/// What a button of the star levels' and the helpers' pages does.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum MenuTap {
    Open(Screen),
    /// The same, at this leaf.
    OpenAt(Screen, usize),
    Replace(Screen),
    /// Puts a text on the clipboard.
    Copy(String),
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
    pub save: &'a Save,
    pub course: &'a Course,
    pub board_looks: &'a BoardLooks,
    /// The ids of the room's anchors for furniture.
    pub anchors: &'a [String],
    /// The number of today's board, if the player has reached that.
    pub today: Option<u64>,
    pub has_copied: bool,
    /// Which part of a long list shows.
    pub leaf: usize,
}

impl Screen {
    /// As the snapshot has it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Page(page) => page.into(),
            Self::Days => "Days",
            Self::Today => "Today",
            Self::Household => "Household",
            Self::Naming(_) => "Naming",
        }
    }

    pub fn file(&self) -> &'static str {
        let ([levels, collection, card, victory], [days, today, household, naming]) =
            (HELPER_SHEETS, MAP_SHEETS);
        match self {
            Self::Page(MenuPage::Levels) => levels,
            Self::Page(MenuPage::Collection) => collection,
            Self::Page(MenuPage::Card(_)) => card,
            Self::Page(MenuPage::Victory) => victory,
            Self::Days => days,
            Self::Today => today,
            Self::Household => household,
            Self::Naming(_) => naming,
        }
    }

    pub fn fill(&self, sheet: &mut Sheet, data: MenuData) {
        sheet.on_back(MenuTap::Back(None));
        match self {
            Self::Page(MenuPage::Levels) if sheet.has(sheet.top(), "Map") => {
                map::fill_map(sheet, data)
            }
            Self::Page(MenuPage::Levels) => levels::fill_list(sheet, data),
            Self::Page(MenuPage::Collection) => cards::fill_collection(sheet, data),
            Self::Page(MenuPage::Card(id)) => cards::fill_details(sheet, data, id),
            Self::Page(MenuPage::Victory) => levels::fill_victory(sheet, data),
            Self::Days => map::fill_days(sheet, data),
            Self::Today => map::fill_today(sheet, data),
            Self::Household => household::fill(sheet, data),
            Self::Naming(name) => household::fill_naming(sheet, name),
        }
    }
}
