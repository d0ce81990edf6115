//! A table's text, and the changes to it that leave its comments and its layout alone.

use super::syntax::{Route, Value};
use std::ops::Range;

#[derive(Debug)]
pub struct Document {
    pub text: String,
    pub root: Value,
}

impl Document {
    pub fn new(text: String) -> Self {
        Self { root: Value::parse(&text), text }
    }

    pub fn source(&self, value: &Value) -> &str {
        &self.text[value.span.clone()]
    }

    /// Without any quotation marks. It is empty for an item of a list.
    pub fn key(&self, value: &Value) -> &str {
        value.key.clone().map_or("", |key| self.text[key].trim_matches('"'))
    }

    /// A variant's name, a number, or a string without its marks and escapes.
    pub fn word(&self, value: &Value) -> String {
        let word = self.text[value.span.start..value.bracket.unwrap_or(value.span.end)].trim();
        ron::from_str(word).unwrap_or_else(|_| word.into())
    }

    pub fn is_string(&self, value: &Value) -> bool {
        self.source(value).ends_with(['"', '#'])
    }

    pub fn bracket(&self, value: &Value) -> Option<char> {
        self.text[value.bracket?..].chars().next()
    }

    pub fn items(&self, route: &[usize]) -> impl Iterator<Item = (Route, &Value)> + use<'_> {
        let (items, route) = (self.root.at(route).map_or(&[][..], |it| &it.items), route.to_vec());
        items.iter().enumerate().map(move |(place, item)| ([&route, &[place][..]].concat(), item))
    }

    pub fn field(&self, route: &[usize], key: &str) -> Option<Route> {
        self.items(route).find(|(_, item)| self.key(item) == key).map(|it| it.0)
    }

    pub fn word_of(&self, route: &[usize], key: &str) -> Option<String> {
        Some(self.word(self.root.at(&self.field(route, key)?)?))
    }

    /// Every value that is in the same field of the same kind of entry as a new item with this key
    /// would be, if it were put in this group.
    pub fn samples(&self, group: &[usize], key: &str) -> Vec<&Value> {
        let (mut alike, mut own) = (vec![&self.root], &self.root);
        let step = |groups: Vec<_>, key: &str| {
            let items = groups.into_iter().flat_map(|group: &Value| {
                let is_struct = self.bracket(group) == Some('(');
                group.items.iter().map(move |item| (is_struct, item))
            });
            Vec::from_iter(items.filter(|it| !it.0 || self.key(it.1) == key).map(|it| it.1))
        };
        for &place in group {
            let Some(next) = own.items.get(place) else { return Vec::new() };
            (alike, own) = (step(alike, self.key(next)), next);
        }
        step(alike, key)
    }

    pub fn replacing(&self, range: Range<usize>, new: &str) -> String {
        [&self.text[..range.start], new, &self.text[range.end..]].concat()
    }

    /// The spaces before an item, if it is the first thing on its line.
    fn indent(&self, item: &Value) -> Option<&str> {
        let before = self.text[..item.whole().start].rsplit_once('\n')?.1;
        before.trim().is_empty().then_some(before)
    }

    /// Where an item's line ends, if nothing but its comma and a comment follow it there.
    fn line_end(&self, item: &Value) -> Option<usize> {
        let after = self.text[item.span.end..].split_once('\n')?.0;
        let rest = after.trim_start().strip_prefix(',')?.trim();
        (rest.is_empty() || rest.starts_with("//")).then_some(item.span.end + after.len())
    }

    /// Puts an item into a group, after the one at `place` or else last.
    pub fn inserting(&self, group: &Value, place: Option<usize>, item: &str) -> String {
        let Some(before) = place.and_then(|it| group.items.get(it)).or(group.items.last()) else {
            let at = group.bracket.map_or(group.span.end, |bracket| bracket + 1);
            return self.replacing(at..at, item);
        };
        match self.indent(before).zip(self.line_end(before)) {
            Some((indent, at)) => self.replacing(at..at, &format!("\n{indent}{item},")),
            None => self.replacing(before.span.end..before.span.end, &format!(", {item}")),
        }
    }

    /// A comment above the item stays, since it may be about more than that one.
    pub fn removing(&self, item: &Value) -> String {
        let Range { start, end } = item.whole();
        if let Some((indent, end)) = self.indent(item).zip(self.line_end(item)) {
            return self.replacing(start - indent.len()..end + 1, "");
        }
        let (before, after) = (self.text[..start].trim_end_matches(' '), &self.text[end..]);
        match after.trim_start().strip_prefix(',').map(|it| it.trim_start_matches(' ')) {
            Some(rest) if rest.starts_with('\n') => [before, rest].concat(),
            Some(rest) => [&self.text[..start], rest].concat(),
            None => [before.strip_suffix(',').unwrap_or(before), after].concat(),
        }
    }

    /// Items on lines of their own take the comments above them and beside them along.
    pub fn swapping(&self, first: &Value, second: &Value) -> String {
        let block = |item: &Value| {
            let (indent, end) = self.indent(item).zip(self.line_end(item))?;
            let start = item.whole().start - indent.len();
            let above = self.text[..start].split_inclusive('\n').rev();
            let comments = above.take_while(|line| line.trim_start().starts_with("//"));
            Some(start - comments.map(str::len).sum::<usize>()..end)
        };
        let (a, b) = block(first).zip(block(second)).unwrap_or((first.whole(), second.whole()));
        let parts = [0..a.start, b.clone(), a.end..b.start, a, b.end..self.text.len()];
        parts.map(|range| &self.text[range]).concat()
    }
}
