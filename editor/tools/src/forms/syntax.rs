//! Where each value of a RON text is. The `ron` crate gives values but not their places, and an edit
//! that keeps comments needs those. It trusts its text, so have that crate read it first.

use std::ops::Range;

/// The position of a value among the items of each group that it is in.
pub type Route = Vec<usize>;

#[derive(Debug)]
pub struct Value {
    /// Its field's name, or its key in a map.
    pub key: Option<Range<usize>>,
    pub span: Range<usize>,
    /// Where the opening bracket of a group is. A variant's name comes before it.
    pub bracket: Option<usize>,
    pub items: Vec<Value>,
}

impl Value {
    pub fn parse(text: &str) -> Self {
        let mut reader = Reader { text, at: 0 };
        reader.skip_gaps();
        while reader.rest().starts_with("#!") {
            reader.skip_past("]");
            reader.skip_gaps();
        }
        reader.value()
    }

    pub fn at(&self, route: &[usize]) -> Option<&Self> {
        route.iter().try_fold(self, |value, &place| value.items.get(place))
    }

    /// With its key.
    pub fn whole(&self) -> Range<usize> {
        self.key.as_ref().map_or(self.span.start, |key| key.start)..self.span.end
    }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl Reader<'_> {
    fn rest(&self) -> &str {
        &self.text[self.at..]
    }

    fn skip_letter(&mut self) {
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    fn skip_past(&mut self, end: &str) {
        self.at += self.rest().find(end).map_or(self.rest().len(), |at| at + end.len());
    }

    fn take(&mut self, start: &str) -> bool {
        let is_there = self.rest().starts_with(start);
        self.at += if is_there { start.len() } else { 0 };
        is_there
    }

    /// Spaces and comments.
    fn skip_gaps(&mut self) {
        let mut depth = 0;
        while !self.rest().is_empty() {
            if self.take("/*") {
                depth += 1;
            } else if depth > 0 && self.take("*/") {
                depth -= 1;
            } else if depth == 0 && self.take("//") {
                self.skip_past("\n");
            } else if depth > 0 || self.rest().starts_with(char::is_whitespace) {
                self.skip_letter();
            } else {
                break;
            }
        }
    }

    fn skip_word(&mut self) {
        let hashes =
            self.rest().strip_prefix('r').map(|it| it.split_once('"').map_or("?", |it| it.0));
        if let Some(hashes) = hashes.filter(|it| it.bytes().all(|it| it == b'#')).map(str::to_owned)
        {
            self.skip_past("\"");
            self.skip_past(&format!("\"{hashes}"));
        } else if self.take("\"") {
            while !self.rest().is_empty() && !self.take("\"") {
                self.take("\\");
                self.skip_letter();
            }
        } else {
            let is_end = |letter: char| letter.is_whitespace() || "()[]{},:/".contains(letter);
            self.at += self.rest().find(is_end).unwrap_or(self.rest().len());
        }
    }

    fn value(&mut self) -> Value {
        let start = self.at;
        self.skip_word();
        let mut value = Value { key: None, span: start..self.at, bracket: None, items: Vec::new() };
        self.skip_gaps();
        if !self.rest().starts_with(['(', '[', '{']) {
            return value;
        }
        value.bracket = Some(self.at);
        self.skip_letter();
        self.skip_gaps();
        while !self.rest().is_empty() && !self.rest().starts_with([')', ']', '}']) {
            let (before, mut item) = (self.at, self.value());
            self.skip_gaps();
            if self.take(":") {
                self.skip_gaps();
                item = Value { key: Some(item.span), ..self.value() };
                self.skip_gaps();
            }
            value.items.push(item);
            if !self.take(",") && self.at == before {
                self.skip_letter();
            }
            self.skip_gaps();
        }
        self.skip_letter();
        Value { span: start..self.at, ..value }
    }
}
