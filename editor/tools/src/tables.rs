//! Changing tables from the editor, while keeping the comments and layout that people gave them.

use matchy_cat::{
    Fault,
    content::{GENERATORS, ROOMS, parse_table},
};
use matchy_rules::{Colours, Generator, table};
use serde::de::DeserializeOwned;
use std::{
    fs,
    ops::Range,
    path::{Path, PathBuf},
};

pub fn read<T: DeserializeOwned>(root: &Path, file: &str) -> Result<T, Fault> {
    parse_table(file, &fs::read(root.join(file)).map_err(|error| Fault::new(file, error))?)
}

pub fn set_costs(root: &Path, id: &str, costs: &Colours) -> Result<(), Fault> {
    let mut generators: Vec<Generator> = read(root, GENERATORS)?;
    let fault = |cause| Fault::new(GENERATORS, cause).at(format!("generator {id:?}"));
    let index = generators
        .iter()
        .position(|generator| generator.id == id)
        .ok_or_else(|| fault("it is no longer there"))?;
    if costs.is_empty() {
        return Err(fault("it must cost at least one colour"));
    }
    generators[index].costs = costs.clone();
    let entries: Vec<_> =
        costs.iter().map(|(colour, amount)| format!("{colour}: {}", amount.0)).collect();
    splice(root, GENERATORS, "costs", ['{', '}'], index, &entries.join(", "), &generators)
}

pub fn set_rooms(root: &Path, rooms: &[PathBuf]) -> Result<(), Fault> {
    if rooms.is_empty() {
        return Err(Fault::new(ROOMS, "the game needs at least one room"));
    }
    let rooms: Vec<String> =
        rooms.iter().map(|room| room.to_string_lossy().replace('\\', "/")).collect();
    let lines: String = rooms.iter().map(|room| format!("\n    {room:?},")).collect();
    splice(root, ROOMS, "", ['[', ']'], 0, &format!("{lines}\n"), &rooms)
}

/// Replaces what is inside one of the pairs of brackets that follow `field`, and writes the file only if it then reads as meant.
fn splice<T: DeserializeOwned + PartialEq>(
    root: &Path,
    file: &str,
    field: &str,
    brackets: [char; 2],
    index: usize,
    inside: &str,
    meant: &T,
) -> Result<(), Fault> {
    let mut text = fs::read_to_string(root.join(file)).map_err(|error| Fault::new(file, error))?;
    let follows_field = |range: &Range<usize>| {
        text[..range.start - 1].trim_end().trim_end_matches(':').trim_end().ends_with(field)
    };
    if let Some(range) = bracketed(&text, brackets).into_iter().filter(follows_field).nth(index) {
        let inside =
            if text.contains("\r\n") { inside.replace('\n', "\r\n") } else { inside.into() };
        text.replace_range(range, &inside);
    }
    if !table::parse::<T>(text.as_bytes()).is_ok_and(|now| now == *meant) {
        return Err(Fault::new(
            file,
            "the editor cannot change it as it is laid out. Edit it by hand",
        ));
    }
    fs::write(root.join(file), text).map_err(|error| Fault::new(file, error))
}

/// The inside of each pair of brackets that is not in a comment or a string.
fn bracketed(text: &str, [open, close]: [char; 2]) -> Vec<Range<usize>> {
    let (mut ranges, mut start, mut skip_to) = (Vec::new(), None, 0);
    for (at, character) in text.char_indices() {
        let hidden = [("//", "\n"), ("/*", "*/"), ("\"", "\"")]
            .into_iter()
            .find(|(opener, _)| text[at..].starts_with(opener));
        if at < skip_to {
            continue;
        } else if let Some((opener, closer)) = hidden {
            let body = at + opener.len();
            skip_to =
                text[body..].find(closer).map_or(text.len(), |length| body + length + closer.len());
        } else if character == open {
            start = Some(at + 1);
        } else if character == close {
            ranges.extend(start.take().map(|start| start..at));
        }
    }
    ranges
}
