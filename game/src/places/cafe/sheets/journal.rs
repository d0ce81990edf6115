//! What there is to read: the journal, the log of this scene, and the day's end.

use super::{
    pages::{Entry, set_out},
    view::{ENDING, View, capitalised, icon_of},
};
use crate::{
    places::cafe::messages::{Chapter, Menu, Request},
    ui::{Role, Sheet},
    words::Phrase,
};
use matchy_cafe_rules::{DayEnd, Ending, Find, Line, Prompt, Recipe};

const BULLET: &str = "cafe/ui/bullet";
const UNKNOWN: &str = "cafe/ui/unknown";

fn title_of(chapter: Chapter) -> Phrase {
    Phrase::new(format!("journal-{chapter:?}").to_lowercase())
}

fn bullets(lines: &[String]) -> impl Iterator<Item = Entry> {
    lines.iter().map(|line| Entry::plain(BULLET, Phrase::Plain(line.clone())))
}

/// What the three have in common. Returns whether the leaf is the last.
fn frame(sheet: &mut Sheet, title: Phrase, entries: &[Entry], (menu, leaf): (Menu, usize)) -> bool {
    sheet.say(sheet.top(), "Title", title);
    sheet.show(sheet.top(), "Tabs", matches!(menu, Menu::Journal(_)));
    sheet.show(sheet.top(), "Continue", false);
    sheet.button("Close", (menu != Menu::DayEnd).then_some(Request::Close));
    if menu != Menu::DayEnd {
        sheet.on_back(Request::Close);
    }
    set_out(sheet, entries, (menu, leaf))
}

impl View<'_> {
    pub(super) fn fill_journal(&self, sheet: &mut Sheet, open: Chapter, leaf: usize) {
        let mut entries = match open {
            Chapter::Neighbours => self.neighbours(),
            Chapter::Days => self.days(),
            Chapter::Recipes => self.recipes(),
            Chapter::Finds => self.finds(
                self.session
                    .rules
                    .finds()
                    .filter(|it| matches!(it, Find::Topic(_) | Find::Keepsake(_))),
            ),
            Chapter::Endings => self.endings(),
        };
        if entries.is_empty() {
            entries.push(Entry::plain(BULLET, Phrase::new("journal-empty")));
        }
        frame(sheet, title_of(open), &entries, (Menu::Journal(open), leaf));
        for (tab, chapter) in sheet.deal(sheet.top(), "Tabs", Chapter::ALL) {
            sheet.on_tap(
                tab,
                format!("Journal:{chapter:?}"),
                Request::Open(Menu::Journal(chapter), 0),
            );
            sheet.describe(tab, Role::Switch(chapter == open), title_of(chapter));
            sheet.show(tab, "Chosen", chapter == open);
        }
    }

    fn heading_of(&self, visitor: &str) -> Entry {
        let name = Phrase::Plain(self.session.content.visitor_name(visitor));
        Entry::heading(self.portrait(visitor), name)
            .with_hearts(self.session.rules.closeness(visitor))
    }

    fn neighbours(&self) -> Vec<Entry> {
        let (rules, mut entries) = (&self.session.rules, Vec::new());
        for id in rules.tables().cast.visitors.iter().map(|it| &it.id) {
            let Some(known) = rules.acquaintance(id) else { continue };
            entries.push(self.heading_of(id));
            let latest = Phrase::new("journal-served").with_plain("drink", &known.served);
            entries
                .extend((!known.served.is_empty()).then(|| Entry::plain("cafe/ui/serve", latest)));
            let special = Find::Special(id.clone());
            if rules.finds().any(|it| *it == special) {
                entries.extend(self.finds([&special].into_iter()));
            } else if rules.tables().cast.specials.contains_key(id) {
                entries.push(Entry::plain(UNKNOWN, Phrase::new("journal-no-special")));
            }
            entries.extend(bullets(&known.notes));
            let topics = Vec::from_iter(known.topics.iter().cloned().map(Find::Topic));
            entries.extend(self.finds(topics.iter()));
        }
        entries
    }

    fn days(&self) -> Vec<Entry> {
        let (rules, mut entries) = (&self.session.rules, Vec::new());
        for (day, number) in rules.tables().days.iter().zip(1..) {
            if !rules.recap(number).is_empty() {
                entries.push(Entry::heading(&icon_of(day.weather), self.day_and_title(number)));
                entries.extend(bullets(rules.recap(number)));
            }
        }
        entries
    }

    /// The hints would give the story away, so they wait for the first ending.
    fn endings(&self) -> Vec<Entry> {
        let (seen, endings) =
            (&self.session.saves.endings, &self.session.content.tables.cast.endings);
        let pair = |ending: &Ending| match (seen.contains(&ending.id), seen.is_empty()) {
            (true, _) => vec![
                Entry::heading(ENDING, Phrase::Plain(ending.title.clone())),
                Entry::plain(BULLET, Phrase::Plain(ending.summary.clone())),
            ],
            (false, true) => vec![Entry::heading(UNKNOWN, Phrase::new("journal-unseen"))],
            (false, false) => vec![
                Entry::heading(UNKNOWN, Phrase::new("journal-unseen")),
                Entry::plain(BULLET, Phrase::Plain(ending.hint.clone())),
            ],
        };
        let mut endings = Vec::from_iter(endings);
        endings.sort_by_key(|it| {
            (Some(&*it.id) != self.session.rules.ending(), !seen.contains(&it.id))
        });
        endings.into_iter().flat_map(pair).collect()
    }

    fn recipes(&self) -> Vec<Entry> {
        let (book, tables) = (self.session.rules.book(), &self.session.content.tables);
        let count = Phrase::new("journal-recipes-known").with_plain("known", book.len());
        let name =
            |id: &String| Phrase::Plain(tables.ingredient(id).map_or(id, |it| &it.name).clone());
        let entry = |recipe: &Recipe| {
            let words = Phrase::new("named").with("name", capitalised(&recipe.name));
            let parts = Phrase::List(recipe.of.iter().map(name).collect());
            let words = if recipe.of.len() > 1 {
                words.with("words", parts)
            } else {
                capitalised(&recipe.name)
            };
            Entry::plain(self.recipe_icon(recipe), words)
        };
        let heading = Entry::heading("cafe/ui/book", count.with_plain("all", tables.recipes.len()));
        [heading].into_iter().chain(book.into_iter().map(entry)).collect()
    }

    fn finds<'a>(&self, finds: impl Iterator<Item = &'a Find>) -> Vec<Entry> {
        finds
            .filter_map(|find| self.describe(find))
            .map(|(icon, words)| Entry::plain(icon, words))
            .collect()
    }

    pub(super) fn fill_log(&self, sheet: &mut Sheet, leaf: usize) {
        let entry = |line: &Line| {
            let words = Phrase::Plain(line.text.clone());
            let words = self.name_of(line).into_iter().fold(words, |words, name| {
                Phrase::new("named").with("name", name).with("words", words)
            });
            Entry::plain(line.visitor().map_or("", |id| self.portrait(id)), words)
        };
        let entries = Vec::from_iter(self.session.rules.log().iter().map(entry));
        frame(sheet, Phrase::new("log-title"), &entries, (Menu::Log, leaf));
    }

    fn summary(&self, end: &DayEnd) -> Vec<Entry> {
        let (tables, looks) = (&self.session.content.tables, &self.session.content.looks);
        let mut entries = Vec::from_iter(bullets(&end.recap));
        entries.extend(end.hearts.iter().map(|(visitor, _)| self.heading_of(visitor)));
        entries.extend(self.finds(end.finds.iter()));
        let stock = end.new_stock.iter().filter_map(|id| tables.ingredient(id));
        let mut news =
            Vec::from_iter(stock.map(|it| Entry::plain(looks.icon(&it.id), capitalised(&it.name))));
        let recipes = Vec::from_iter(end.new_recipes.iter().cloned().map(Find::Recipe));
        news.extend(self.finds(recipes.iter()));
        if let Some(tomorrow) = tables.day(self.session.day().0 + 1).filter(|_| !news.is_empty()) {
            entries
                .push(Entry::heading(&icon_of(tomorrow.weather), Phrase::new("day-end-tomorrow")));
        }
        entries.into_iter().chain(news).collect()
    }

    pub(super) fn fill_day_end(&self, sheet: &mut Sheet, leaf: usize) {
        let Prompt::DayEnd(end) = self.session.rules.prompt() else { return };
        let title = Phrase::new("day-end-title").with_plain("day", self.session.day().0);
        let is_last = frame(sheet, title, &self.summary(end), (Menu::DayEnd, leaf));
        let request = if is_last { Request::GoOn } else { Request::Open(Menu::DayEnd, leaf + 1) };
        let button = sheet.button("Continue", Some(request));
        sheet.say(
            button,
            "Words",
            Phrase::new(if is_last { "day-end-close" } else { "label-next" }),
        );
    }
}
