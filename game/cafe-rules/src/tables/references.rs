//! Checking that each id in the tables is defined, and only once.

use super::{AFTERWARDS, CAST, DAYS, Files, INGREDIENTS, ORDERS, RECIPES, Tables, line_of};
use crate::{Problem, drinks::Wish, problem::unknown};
use std::collections::BTreeSet;

pub(super) fn check(tables: &Tables, files: &Files) -> Vec<Problem> {
    let mut report = Report { tables, files, problems: Vec::new() };
    report.repeats(CAST, tables.cast.visitors.iter().map(|it| &it.id));
    report.repeats(CAST, tables.cast.endings.iter().map(|it| &it.id));
    report.repeats(DAYS, tables.days.iter().flat_map(|day| &day.scenes).map(|it| &it.0));
    report.repeats(INGREDIENTS, tables.ingredients.iter().map(|it| &it.id));
    report.repeats(RECIPES, tables.recipes.iter().map(|it| &it.id));
    report.repeats(ORDERS, tables.orders.iter().map(|it| &it.id));

    for day in &tables.days {
        for id in day.stock.iter().filter(|id| tables.ingredient(id).is_none()) {
            report.unknown(DAYS, &day.title, "ingredient", id);
        }
        report.recipes(DAYS, &day.title, &day.recipes);
    }
    for ingredient in &tables.ingredients {
        report.ingredients(INGREDIENTS, &ingredient.id, &ingredient.needs);
    }
    for recipe in &tables.recipes {
        report.ingredients(RECIPES, &recipe.id, &recipe.of);
    }
    for order in &tables.orders {
        report.visitor(ORDERS, &order.id, &order.visitor);
        for mood in order.by_mood.keys().filter(|mood| !tables.cast.moods.contains(mood)) {
            report.unknown(ORDERS, &order.id, "mood", mood);
        }
        report.ingredients(ORDERS, &order.id, &order.slip);
        for wish in [&order.asked, &order.suits].into_iter().chain(order.by_mood.values()) {
            report.wish(ORDERS, &order.id, wish);
        }
    }
    for (visitor, special) in &tables.cast.specials {
        report.visitor(CAST, "", visitor);
        report.recipes(CAST, visitor, [&special.recipe]);
    }
    for (visitor, regular) in &tables.afterwards.regulars {
        report.visitor(AFTERWARDS, "", visitor);
        report.ingredients(AFTERWARDS, visitor, &regular.never);
    }
    for whim in &tables.afterwards.whims {
        report.wish(AFTERWARDS, &whim.words, whim);
    }
    report.problems
}

struct Report<'a> {
    tables: &'a Tables,
    files: &'a Files,
    problems: Vec<Problem>,
}

impl<'a> Report<'a> {
    fn unknown(&mut self, file: &str, entry: &str, what: &str, name: &str) {
        let line = line_of(self.files, file, &[entry, name]);
        self.problems.push(Problem::new(file, line, unknown(what, name)));
    }

    fn visitor(&mut self, file: &str, entry: &str, id: &str) {
        if self.tables.cast.visitor(id).is_none() {
            self.unknown(file, entry, "visitor", id);
        }
    }

    fn wish(&mut self, file: &str, entry: &str, wish: &'a Wish) {
        self.ingredients(file, entry, wish.with.iter().chain(&wish.without));
        self.recipes(file, entry, &wish.recipe);
    }

    fn repeats(&mut self, file: &str, ids: impl Iterator<Item = &'a String>) {
        let mut seen = BTreeSet::new();
        for id in ids.filter(|id| !seen.insert(*id)) {
            let line = line_of(self.files, file, &[id]);
            self.problems.push(Problem::new(file, line, format!("`{id}` is listed twice")));
        }
    }

    fn ingredients(&mut self, file: &str, entry: &str, ids: impl IntoIterator<Item = &'a String>) {
        for id in ids.into_iter().filter(|id| !self.tables.has_ingredient_or_family(id)) {
            self.unknown(file, entry, "ingredient", id);
        }
    }

    fn recipes(&mut self, file: &str, entry: &str, ids: impl IntoIterator<Item = &'a String>) {
        for id in ids.into_iter().filter(|id| self.tables.recipe(id).is_none()) {
            self.unknown(file, entry, "recipe", id);
        }
    }
}
