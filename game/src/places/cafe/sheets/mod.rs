//! Filling in the café's sheets from the session.

mod bar;
mod choices;
mod counter;
mod journal;
mod pages;
mod stories;
mod talk;
mod view;

pub use view::{Pins, View};

use super::{messages::Menu, session::Screen};
use crate::{kit::QUESTION, ui::Sheet};

pub const BAR: &str = "cafe/bar";
const TALK: &str = "cafe/talk";
const COUNTER: &str = "cafe/counter";
const PAGES: &str = "cafe/pages";
const CHOICES: &str = "cafe/choices";
const STORIES: &str = "cafe/stories";
pub const FILES: [&str; 6] = [BAR, TALK, COUNTER, PAGES, CHOICES, STORIES];

pub fn file_of(menu: Menu) -> &'static str {
    match menu {
        Menu::Stories => STORIES,
        Menu::Erase(_) => QUESTION,
        Menu::Replay | Menu::Book => CHOICES,
        Menu::Journal(_) | Menu::Log | Menu::DayEnd => PAGES,
    }
}

impl View<'_> {
    /// The sheet that lies on the scene, if any does.
    pub fn panel(&self) -> Option<&'static str> {
        match self.session.screen() {
            Screen::Room | Screen::DayEnd => None,
            Screen::Counter => Some(COUNTER),
            _ => Some(TALK),
        }
    }

    pub fn fill_panel(&self, sheet: &mut Sheet) {
        match self.session.screen() {
            Screen::Counter => self.fill_counter(sheet),
            _ => self.fill_talk(sheet),
        }
    }

    pub fn fill_menu(&self, sheet: &mut Sheet, (menu, leaf): (Menu, usize)) {
        match menu {
            Menu::Stories => self.fill_stories(sheet),
            Menu::Erase(slot) => stories::fill_erase(sheet, slot),
            Menu::Replay => self.fill_replay(sheet, leaf),
            Menu::Book => self.fill_book(sheet, leaf),
            Menu::Journal(chapter) => self.fill_journal(sheet, chapter, leaf),
            Menu::Log => self.fill_log(sheet, leaf),
            Menu::DayEnd => self.fill_day_end(sheet, leaf),
        }
    }
}
