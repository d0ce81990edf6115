//! What a sheet is filled in from, and the words for things that several sheets name.

use crate::{
    places::cafe::session::Session,
    prelude::*,
    ui::{Sheet, Widget},
    words::Phrase,
};
use matchy_cafe_rules::{Find, Recipe};

pub const ENDING: &str = "cafe/ui/ending";
const SPECIAL: &str = "cafe/ui/special";

/// Where the parts of the sheets stand. `CafeScreens` describes each.
#[derive(Clone, Copy, PartialEq)]
pub struct Pins {
    pub buttons: Placement,
    pub day: Placement,
    pub reading: Placement,
    pub talk: Placement,
    pub answers: Placement,
    pub order: Placement,
    pub tray: Placement,
}

pub struct View<'a> {
    pub session: &'a Session,
    pub graph: &'a Graph,
    pub pins: &'a Pins,
}

/// Shows a child of the sheet on a part of the scene. If it is not wanted, it is hidden.
pub fn part(sheet: &mut Sheet, name: &str, on: Placement, is_wanted: bool) -> Option<Widget> {
    let widget = sheet.show(sheet.top(), name, is_wanted);
    sheet.pin(widget, on);
    is_wanted.then_some(widget)
}

pub fn set_icon(sheet: &mut Sheet, within: Widget, sprite: &str) {
    let icon = sheet.show(within, "Icon", !sprite.is_empty());
    sheet.fit_sprite(icon, sprite, sheet.size(icon).max());
}

/// The tables' names are in lower case, to go inside a sentence.
pub fn capitalised(name: &str) -> Phrase {
    let mut letters = name.chars();
    Phrase::Plain(letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect())
}

/// The icon for an hour or a weather.
pub fn icon_of(value: impl std::fmt::Debug) -> String {
    format!("cafe/ui/{value:?}").to_lowercase()
}

impl View<'_> {
    /// That of its first ingredient.
    pub(super) fn recipe_icon(&self, recipe: &Recipe) -> &str {
        let content = &self.session.content;
        let mut ingredients = content.tables.ingredients.iter();
        let first =
            ingredients.find(|it| recipe.of.first().is_some_and(|name| it.answers_to(name)));
        first.map_or("", |it| content.looks.icon(&it.id))
    }

    pub(super) fn portrait(&self, visitor: &str) -> &str {
        self.session.content.parts.visitors.get(visitor).map_or("", |it| &it.portrait)
    }

    /// Its icon, and its kind and name. `None` if the tables no longer have it.
    pub(super) fn describe(&self, find: &Find) -> Option<(&str, Phrase)> {
        let (tables, keepsakes) =
            (&self.session.content.tables, &self.session.content.parts.keepsakes);
        let (icon, message, name) = match find {
            Find::Topic(id) => ("cafe/ui/topic", "find-topic", tables.cast.topics.get(id)?),
            Find::Recipe(id) => {
                (self.recipe_icon(tables.recipe(id)?), "find-recipe", &tables.recipe(id)?.name)
            }
            Find::Keepsake(id) => (
                keepsakes.get(id).map_or("", String::as_str),
                "find-keepsake",
                tables.cast.keepsakes.get(id)?,
            ),
            Find::Special(id) => (
                SPECIAL,
                "find-special",
                &tables.recipe(&tables.cast.specials.get(id)?.recipe)?.name,
            ),
            Find::Ending(id) => (ENDING, "find-ending", &tables.cast.ending(id)?.title),
            _ => return None,
        };
        Some((icon, Phrase::new(message).with("name", capitalised(name))))
    }

    pub(super) fn day_and_title(&self, day: usize) -> Phrase {
        let title = self.session.content.tables.day(day).map_or("", |it| &it.title);
        Phrase::new("day-titled").with_plain("day", day).with_plain("title", title)
    }
}
