//! Finding mistakes in the café's content before a player does.

mod compile;
mod explore;
mod lines;
mod orders;
mod routes;
mod source;
mod variables;

pub use compile::{compile, compile_opening};
pub use explore::{Exploration, Words, explore};
pub use source::includes;

use crate::{Cafe, Files, Problem, Tables};
use source::Source;

/// Three lines of 15 px text on a 360 px phone.
const LINE_LIMIT: usize = 105;
/// Two such lines, on a button.
const ANSWER_LIMIT: usize = 60;

/// Reads every line, solves every order and has the bot play `routes` routes.
///
/// It stops at the first stage that finds anything, since the later ones would only repeat it.
pub fn check(files: &Files, routes: u64) -> Result<(), Vec<Problem>> {
    let (mut cafe, source) = read(files)?;
    let routes = (0..routes).map(|seed| routes::play(&mut cafe, seed).events);
    passed(routes.flat_map(|events| routes::check(&events, &source)).collect())
}

/// All of the check that needs no playing.
fn read(files: &Files) -> Result<(Cafe, Source), Vec<Problem>> {
    let tables = Tables::read(files)?;
    let story = compile(files).map_err(|problem| vec![problem])?;
    let source = Source::read(files);
    passed([lines::check(&source, &tables), orders::check(&source, &tables, files)].concat())?;
    passed(variables::check(&story, &source))?;
    passed(routes::check_knots(&tables, &source, files))?;
    Ok((Cafe::new(tables, &story).map_err(|problem| vec![problem])?, source))
}

fn passed(mut problems: Vec<Problem>) -> Result<(), Vec<Problem>> {
    problems.sort();
    problems.dedup();
    if problems.is_empty() { Ok(()) } else { Err(problems) }
}

fn fits(letters: usize, limit: usize) -> Result<(), String> {
    if letters > limit {
        return Err(format!("this is too long: up to {letters} letters, where {limit} fit"));
    }
    Ok(())
}
