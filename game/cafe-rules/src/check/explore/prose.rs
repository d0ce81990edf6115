//! The lines of the source that the player can read, and which of them a text on screen came from.

use crate::{
    Line, Outcome, Tables,
    check::source::{Source, SourceLine},
};
use std::collections::{BTreeMap, BTreeSet};

pub(super) struct Prose<'a> {
    /// Each with what it puts before the player.
    pub lines: Vec<(&'a SourceLine, String)>,
    /// The knots that are scenes. Any other is reached from one.
    scenes: BTreeSet<String>,
    /// The lines that could print each text that has been looked up.
    found: BTreeMap<String, Vec<usize>>,
}

impl<'a> Prose<'a> {
    pub fn new(source: &'a Source, tables: &Tables) -> Self {
        Self {
            lines: source.0.iter().filter_map(|it| Some((it, prose(it, tables)?))).collect(),
            scenes: tables.scenes().map(|it| it.1.clone()).collect(),
            found: BTreeMap::new(),
        }
    }

    /// The places in `lines` that a text of this scene may have come from.
    pub fn origins(&mut self, text: &str, scene: &str) -> Vec<usize> {
        let lines = &self.lines;
        let search = || (0..lines.len()).filter(|&it| could_print(&lines[it].1, text)).collect();
        let mut places = self.found.entry(text.into()).or_insert_with(search).clone();
        let knot = |place: &usize| &lines[*place].0.knot;
        let is_its_own = places.iter().any(|it| knot(it) == scene);
        places.retain(|it| knot(it) == scene || !(is_its_own || self.scenes.contains(knot(it))));
        places
    }
}

/// What a line of the source puts before the player, with its `{...}` left in.
fn prose(line: &SourceLine, tables: &Tables) -> Option<String> {
    let body = line.body();
    if line.is_logic() || body.starts_with('@') {
        return None;
    }
    let mut pieces = match line.is_choice() {
        true => body.split_once('[')?.1.split_once(']')?.0.split('#'),
        false => body.split('#'),
    };
    let text = pieces.next()?.trim();
    let tags = Vec::from_iter(pieces.map(|it| it.trim().to_owned()));
    let is_outcome = line.is_choice() && Outcome::ALL.iter().any(|it| it.label() == text);
    let said = Line::parse(text, &tags, &tables.cast).map_or(text.into(), |it| it.text);
    Some(said).filter(|it| !it.is_empty() && !is_outcome)
}

/// Whether a text starts and ends as the pattern does outside its braces.
fn could_print(pattern: &str, text: &str) -> bool {
    let Some(((start, _), (_, end))) = pattern.split_once('{').zip(pattern.rsplit_once('}')) else {
        return pattern == text;
    };
    text.strip_prefix(start.trim_end()).is_some_and(|rest| rest.ends_with(end.trim_start()))
}
