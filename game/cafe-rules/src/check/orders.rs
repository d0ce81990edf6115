//! Checking that each outcome of each order is written, and can be earned on its day.

use super::{LINE_LIMIT, fits, source::Source};
use crate::{
    Files, Outcome, Problem, Tables,
    drinks::{Order, simplest_drink},
    tables::{ORDERS, line_of},
};

pub(super) fn check(source: &Source, tables: &Tables, files: &Files) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (index, line) in source.0.iter().enumerate() {
        let id = line.body().strip_prefix("@order ");
        let Some(order) = id.and_then(|id| tables.order(id.trim())) else { continue };

        // A knot that no day names is reached from another, perhaps only on the last day.
        let day = tables.days.iter().position(|it| it.scenes.iter().any(|it| it.0 == line.knot));
        let day = day.map_or(tables.days.len(), |index| index + 1);
        let order =
            &Order { special: tables.special_on(&order.visitor, day).cloned(), ..order.clone() };

        let later = source.0.iter().skip(index + 1);
        let later = later.take_while(|it| it.knot == line.knot && !it.body().starts_with("@order"));
        for label in order.outcomes().map(|it| format!("[{}]", it.label())) {
            if !later.clone().any(|it| it.is_choice() && it.body().starts_with(&label)) {
                problems.push(line.problem(format!("this order has no `* {label}`")));
            }
        }
        if let Err(cause) = check_order(order, day, tables) {
            problems.push(Problem::new(ORDERS, line_of(files, ORDERS, &[&order.id]), cause));
        }
    }
    problems
}

fn check_order(order: &Order, day: usize, tables: &Tables) -> Result<(), String> {
    let stock = tables.stock(day);
    for mood in order.by_mood.keys().map(String::as_str).chain([""]) {
        for wish in [&order.asked, order.suiting(mood)] {
            fits(wish.words.chars().count(), LINE_LIMIT)?;
        }
        // Exploring shows whether a special drink can be made in time.
        for outcome in order.outcomes().filter(|it| *it != Outcome::Special) {
            simplest_drink(&tables.recipes, &stock, |it| order.judge(it, mood) == outcome)
                .ok_or_else(|| {
                    format!("no drink on day {day} earns `{}` for `{}`", outcome.label(), order.id)
                })?;
        }
    }
    Ok(())
}
