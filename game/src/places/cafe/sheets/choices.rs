//! A list to pick one thing from: a recipe to make, or a day to replay.

use super::view::{View, capitalised, icon_of, set_icon};
use crate::{
    places::cafe::messages::{Menu, Request},
    ui::{Sheet, Widget},
    words::Phrase,
};
use matchy_cafe_rules::Command;

fn fill_choice(sheet: &mut Sheet, cell: Widget, icon: &str, words: Phrase) {
    sheet.say(cell, "Words", words);
    set_icon(sheet, cell, icon);
}

fn frame(sheet: &mut Sheet, title: &str, note: &str, way_out: Request) {
    sheet.say(sheet.top(), "Title", Phrase::new(title));
    sheet.say(sheet.top(), "Note", Phrase::new(note));
    sheet.button("Close", Some(way_out.clone()));
    sheet.on_back(way_out);
}

impl View<'_> {
    pub(super) fn fill_book(&self, sheet: &mut Sheet, leaf: usize) {
        frame(sheet, "book-title", "book-note", Request::Close);
        let (mut book, stock) = (self.session.rules.book(), self.session.rules.stock());
        book.retain(|recipe| {
            recipe.of.iter().all(|name| stock.iter().any(|it| it.answers_to(name)))
        });
        for (cell, recipe) in
            sheet.list("Choices", book, leaf, |leaf| Request::Open(Menu::Book, leaf))
        {
            fill_choice(sheet, cell, self.recipe_icon(recipe), capitalised(&recipe.name));
            let make = Request::Rules(Command::Make(recipe.id.clone()));
            sheet.on_tap(cell, format!("Recipe:{}", recipe.id), make);
        }
    }

    /// Those that can be replayed.
    pub(super) fn finished_days(&self) -> Vec<usize> {
        let days = self.session.story().mornings.iter().map(|morning| morning.day());
        days.filter(|&day| day < self.session.rules.day()).collect()
    }

    pub(super) fn fill_replay(&self, sheet: &mut Sheet, leaf: usize) {
        let has_room = self.session.saves.free_slot().is_some();
        let note = if has_room { "replay-note" } else { "replay-full" };
        frame(sheet, "stories-replay", note, Request::Open(Menu::Stories, 0));
        let days = if has_room { self.finished_days() } else { Vec::new() };
        for (cell, day) in
            sheet.list("Choices", days, leaf, |leaf| Request::Open(Menu::Replay, leaf))
        {
            let icon = self.session.content.tables.day(day).map(|it| icon_of(it.weather));
            fill_choice(sheet, cell, &icon.unwrap_or_default(), self.day_and_title(day));
            sheet.on_tap(cell, format!("Replay:{day}"), Request::Replay(day));
        }
    }
}
