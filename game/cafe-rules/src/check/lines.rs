//! Checking each line as written, whether or not any route reaches it.

use super::{
    ANSWER_LIMIT, LINE_LIMIT, fits,
    source::{Source, SourceLine},
};
use crate::{
    Answer, Kind, Line, Problem, Tables,
    memory::Memory,
    problem::unknown,
    talk::{Direction, NO_DIVISION},
};

/// What is allowed for a variable that is not a drink's name, such as a count.
const VARIABLE_WIDTH: usize = 3;

pub(super) fn check(source: &Source, tables: &Tables) -> Vec<Problem> {
    let drink_width = longest_drink_name(tables);
    let problem =
        |line: &SourceLine| Some(line.problem(check_line(line, tables, drink_width).err()?));
    source.0.iter().filter_map(problem).collect()
}

fn check_line(line: &SourceLine, tables: &Tables, drink_width: usize) -> Result<(), String> {
    let body = line.body();
    check_logic(body, tables)?;
    if let Some(declaration) = body.strip_prefix("VAR ") {
        return check_variable(declaration, tables);
    }
    if body.starts_with("LIST ") {
        return Err("a list is not saved; use true or false, a whole number or a string".into());
    }
    if line.is_logic() {
        return Ok(());
    }
    if !line.is_choice() {
        return check_text(&widest(body, drink_width), tables);
    }
    let answer = body.split_once('[').and_then(|(_, rest)| rest.split_once(']'));
    let Some((answer, after)) = answer else {
        return if body.is_empty() { Ok(()) } else { Err("an answer goes in [brackets]".into()) };
    };
    let (text, tags) = split_tags(&widest(answer, drink_width));
    fits(Answer::parse(&text, &tags, &tables.cast)?.text.chars().count(), ANSWER_LIMIT)?;
    check_text(&widest(after, drink_width), tables)
}

fn check_text(text: &str, tables: &Tables) -> Result<(), String> {
    let (text, tags) = split_tags(text);
    let shown = match text.strip_prefix('@').map(|it| Direction::parse(it, tables)).transpose()? {
        Some(Direction::Note { text, .. } | Direction::Recap(text)) => text,
        Some(_) => return Ok(()),
        None => Line::parse(&text, &tags, &tables.cast)?.text,
    };
    fits(shown.chars().count(), LINE_LIMIT)
}

/// Ink would take a misspelt name in `cup ? "oat"` or `mood_dob == "calm"` as simply false.
fn check_logic(body: &str, tables: &Tables) -> Result<(), String> {
    let pieces: Vec<_> = body.split('"').collect();
    let divides = |code: &&str| code.contains(['/', '%']) || code.contains(" mod ");
    if body.starts_with('~') && pieces.iter().step_by(2).any(divides) {
        return Err(NO_DIVISION.into());
    }
    for pair in pieces.chunks_exact(2) {
        let (before, name) = (pair[0].trim_end(), pair[1]);
        let subject = before.trim_end_matches(['?', '=', '!', ' ']);
        if name.is_empty() || subject.len() == before.len() || body.starts_with("VAR ") {
            continue;
        }
        let variable = subject.rsplit([' ', '{', '(']).next().unwrap_or_default();
        if variable == "cup" && body.contains('{') && !tables.has_ingredient_or_family(name) {
            return Err(unknown("ingredient", name));
        }
        if variable.starts_with("mood_") && !tables.cast.moods.iter().any(|it| it == name) {
            return Err(unknown("mood", name));
        }
    }
    Ok(())
}

fn check_variable(declaration: &str, tables: &Tables) -> Result<(), String> {
    let (name, value) = declaration.split_once('=').unwrap_or_default();
    let (name, value) = (name.trim(), value.trim());
    if !(value.starts_with('"') || value.parse::<bool>().is_ok() || value.parse::<i32>().is_ok()) {
        return Err("only true or false, a whole number or a string is saved".into());
    }
    let is_set_by_rules = Memory::default().for_story(&tables.cast).contains_key(name);
    match name.split_once('_').filter(|_| !is_set_by_rules) {
        Some(("knows", id)) => Err(unknown("topic", id)),
        Some(("hearts" | "mood" | "served" | "special", id)) => Err(unknown("visitor", id)),
        _ => Ok(()),
    }
}

fn split_tags(text: &str) -> (String, Vec<String>) {
    let mut pieces = text.split('#').map(|it| it.trim().to_owned());
    (pieces.next().unwrap_or_default(), pieces.collect())
}

/// The text with each `{...}` replaced by the longest thing that it can print.
fn widest(text: &str, drink_width: usize) -> String {
    let mut text = text.to_owned();
    while let Some((start, after)) = text.split_once('}')
        && let Some((before, inside)) = start.rsplit_once('{')
    {
        let longest = if inside.contains([':', '|']) {
            let options = inside.split_once(':').map_or(inside, |(_, options)| options);
            options.split('|').max_by_key(|it| it.chars().count()).unwrap_or_default().into()
        } else if inside == "drink" || inside.starts_with("served_") {
            "x".repeat(drink_width)
        } else {
            "x".repeat(VARIABLE_WIDTH)
        };
        text = format!("{before}{longest}{after}");
    }
    text
}

fn longest_drink_name(tables: &Tables) -> usize {
    let width = |name: &String| name.chars().count();
    let longest = |kind| {
        let names = tables.ingredients.iter().filter(|it| it.kind == kind).map(|it| &it.name);
        names.map(width).max().unwrap_or(0)
    };
    let recipe = tables.recipes.iter().map(|it| width(&it.name)).max().unwrap_or(0);
    let milk = longest(Kind::Texture) + 1 + longest(Kind::Liquid);
    longest(Kind::Temperature) + 1 + recipe.max(milk).max(longest(Kind::Base))
}
