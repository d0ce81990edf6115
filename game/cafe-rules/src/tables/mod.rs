//! Reading the café's tables.

mod afterwards;
mod cast;
mod day;
mod references;

pub use cast::{Cast, Ending, Special, Visitor};
pub use day::{Day, TimeOfDay, Weather};

pub(crate) use afterwards::Regular;

use crate::{Drink, Ingredient, Problem, Recipe, drinks::Order};
use afterwards::Afterwards;
use matchy_rules::table;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

pub(crate) const CAST: &str = "cast.ron";
pub(crate) const DAYS: &str = "days.ron";
pub(crate) const INGREDIENTS: &str = "ingredients.ron";
pub(crate) const RECIPES: &str = "recipes.ron";
pub(crate) const ORDERS: &str = "orders.ron";
pub(crate) const AFTERWARDS: &str = "afterwards.ron";

/// The contents of `data/cafe`, by paths such as `days.ron` and `story/main.ink`.
pub type Files = BTreeMap<String, Vec<u8>>;

#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tables {
    pub cast: Cast,
    pub days: Vec<Day>,
    pub ingredients: Vec<Ingredient>,
    pub recipes: Vec<Recipe>,
    pub(crate) orders: Vec<Order>,
    pub(crate) afterwards: Afterwards,
}

impl Tables {
    /// What [`Tables::read`] needs.
    pub const FILES: [&str; 6] = [CAST, DAYS, INGREDIENTS, RECIPES, ORDERS, AFTERWARDS];

    /// Fails on the first table that does not parse, or else with every id that leads nowhere.
    pub fn read(files: &Files) -> Result<Self, Vec<Problem>> {
        let tables = Self {
            cast: parse(files, CAST)?,
            days: parse(files, DAYS)?,
            ingredients: parse(files, INGREDIENTS)?,
            recipes: parse(files, RECIPES)?,
            orders: parse(files, ORDERS)?,
            afterwards: parse(files, AFTERWARDS)?,
        };
        let problems = references::check(&tables, files);
        if problems.is_empty() { Ok(tables) } else { Err(problems) }
    }

    /// The first day is 1. Those after the story's last come round for ever.
    pub fn day(&self, number: usize) -> Option<&Day> {
        let (index, later) = (number.checked_sub(1)?, &self.afterwards.days);
        let after = || later.get((index - self.days.len()).checked_rem(later.len())?);
        self.days.get(index).or_else(after)
    }

    /// Every knot that a table names, with that table.
    #[cfg(feature = "compiler")]
    pub(crate) fn scenes(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let days = [(DAYS, &self.days), (AFTERWARDS, &self.afterwards.days)].into_iter();
        let scenes = days.flat_map(|(file, days)| {
            days.iter().flat_map(|day| &day.scenes).map(move |it| (file, &it.0))
        });
        scenes.chain(self.cast.specials.values().map(|it| (CAST, &it.scene)))
    }

    /// What is on the shelves on a day, in the table's order.
    pub fn stock(&self, day: usize) -> Vec<&Ingredient> {
        let has_come = |id| self.days.iter().take(day).any(|day| day.stock.contains(id));
        self.ingredients.iter().filter(|it| has_come(&it.id)).collect()
    }

    /// What these ingredients make. Unknown ones, and those with no room in the cup, are left out.
    pub fn mix(&self, ids: &[impl AsRef<str>]) -> Drink<'_> {
        Drink::mix(&self.recipes, ids.iter().filter_map(|id| self.ingredient(id.as_ref())))
    }

    /// Whether the days up to this one have put a recipe in the book.
    pub(crate) fn has_given(&self, recipe: &str, day: usize) -> bool {
        self.days.iter().take(day).flat_map(|day| &day.recipes).any(|id| id == recipe)
    }

    pub fn ingredient(&self, id: &str) -> Option<&Ingredient> {
        self.ingredients.iter().find(|it| it.id == id)
    }

    pub(crate) fn has_ingredient_or_family(&self, name: &str) -> bool {
        self.ingredients.iter().any(|it| it.answers_to(name))
    }

    pub fn recipe(&self, id: &str) -> Option<&Recipe> {
        self.recipes.iter().find(|it| it.id == id)
    }

    /// The recipe of a visitor's special drink, if it counts as one by this day.
    pub(crate) fn special_on(&self, visitor: &str, day: usize) -> Option<&Recipe> {
        self.recipe(&self.cast.specials.get(visitor).filter(|it| it.from_day <= day)?.recipe)
    }

    pub(crate) fn order(&self, id: &str) -> Option<&Order> {
        self.orders.iter().find(|it| it.id == id)
    }
}

fn parse<T: DeserializeOwned>(files: &Files, file: &str) -> Result<T, Vec<Problem>> {
    let bytes = files.get(file).ok_or_else(|| vec![Problem::new(file, 1, "it is missing")])?;
    table::parse(bytes).map_err(|error| vec![Problem::new(file, error.line, error.cause)])
}

/// The line on which the last of these quoted names is found, looking for each after the one
/// before. Parsed tables keep no positions, so an entry's id leads the way to its fields.
pub(crate) fn line_of(files: &Files, file: &str, names: &[&str]) -> usize {
    let text = files.get(file).and_then(|bytes| table::text(bytes).ok()).unwrap_or_default();
    let mut end = 0;
    for (index, name) in names.iter().enumerate() {
        let find = |it: String| Some(text[end..].find(&it)? + it.len());
        let entry = if index == 0 { find(format!("id: \"{name}\"")) } else { None };
        end += entry.or_else(|| find(format!("\"{name}\""))).unwrap_or(0);
    }
    text[..end].matches('\n').count() + 1
}
