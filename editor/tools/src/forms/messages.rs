//! The names and descriptions of a form's entries, which are messages in a Fluent file.

use std::ops::Range;

/// A message's line, with any indented ones that continue it.
fn find(file: &str, id: &str) -> Option<Range<usize>> {
    let is_start = |line: &str| line.split_once('=').is_some_and(|it| it.0.trim_end() == id);
    let lines = || file.split_inclusive('\n');
    let place = lines().position(is_start)?;
    let more = lines().skip(place + 1).take_while(|line| line.starts_with(' ')).count();
    let length = |count| lines().take(count).map(str::len).sum();
    Some(length(place)..length(place + 1 + more))
}

pub fn words<'a>(file: &'a str, id: &str) -> Option<&'a str> {
    Some(file[find(file, id)?].split_once('=')?.1.trim())
}

/// A new message goes after `neighbour`, or else last.
pub fn set(file: &mut String, id: &str, words: &str, neighbour: &str) {
    if !file.is_empty() && !file.ends_with('\n') {
        file.push('\n');
    }
    let gap = find(file, neighbour).map_or(file.len(), |range| range.end);
    file.replace_range(find(file, id).unwrap_or(gap..gap), &format!("{id} = {words}\n"));
}

pub fn remove(file: &mut String, id: &str) {
    file.replace_range(find(file, id).unwrap_or(0..0), "");
}
