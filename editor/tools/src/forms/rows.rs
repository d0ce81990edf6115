//! An entry as rows of labels, fields, lists and buttons.

use super::{
    Control, Edit, Form, Look, Row, Subject, messages,
    names::names_for,
    syntax::{Route, Value},
    table::Table,
};
use std::path::Path;

struct Layout<'a> {
    root: &'a Path,
    table: &'a Table,
    /// Of the table, among the form's.
    place: usize,
    rows: Vec<Row>,
}

fn control(look: Look, text: impl Into<String>, edit: Edit) -> Control {
    Control { look, text: text.into(), edit: Some(edit) }
}

fn label(text: impl Into<String>) -> Control {
    Control { look: Look::Label, text: text.into(), edit: None }
}

impl Layout<'_> {
    /// For a word, or for the name of a variant that holds more.
    fn word(&self, route: &Route, value: &Value, field: &str) -> Option<Control> {
        let (document, at) = (&self.table.document, (self.place, route.clone()));
        let word = document.word(value);
        let (names, edit) = match &*word {
            _ if document.is_string(value) => (names_for(self.root, field), Edit::Set(at)),
            "" | "Some" => return None,
            "true" | "false" => (vec!["true".into(), "false".into()], Edit::Set(at)),
            _ if word.starts_with(char::is_alphabetic) => {
                (self.table.variants(value), Edit::Switch(at))
            }
            _ => return Some(control(Look::Number, word, Edit::Set(at))),
        };
        let look = if field == "layout" { Look::BoardRow } else { Look::Text };
        Some(control(if names.is_empty() { look } else { Look::List(names) }, word, edit))
    }

    /// Adds a value to the last row, and starts further rows for whatever does not suit one line.
    fn add(&mut self, route: &Route, value: &Value, field: &str, depth: usize) {
        let (table, document) = (self.table, &self.table.document);
        let word = self.word(route, value, field);
        self.push(word);
        let Some(bracket) = document.bracket(value) else { return };
        let is_flat =
            field != "layout" && depth > 0 && value.items.iter().all(|item| item.bracket.is_none());
        let at = (self.place, route.clone());
        let is_tuple = bracket == '(' && value.items.first().is_some_and(|it| it.key.is_none());
        let missing =
            if bracket == '[' || is_tuple { Vec::new() } else { table.missing_keys(value) };
        let adder = match bracket {
            '[' => Some(control(Look::Button, "Add", Edit::AddItem(at))),
            _ if missing.is_empty() => None,
            _ => Some(control(Look::List(missing), "Add...", Edit::AddKey(at))),
        };
        let is_inline = is_flat || is_tuple;
        let (name, head) = (document.word(value), self.rows.len().saturating_sub(1));
        for (route, item) in document.items(route) {
            let (key, at) = (document.key(item), (self.place, route.clone()));
            // A level's days have a form of their own.
            if depth == 0 && key == "days" {
                continue;
            }
            if !is_inline {
                self.rows.push(Row { depth, controls: Vec::new() });
            }
            let line = self.rows.len() - 1;
            self.push((!key.is_empty()).then(|| label(key)));
            let field = [key, &name, field].into_iter().find(|it| !["", "Some"].contains(it));
            self.add(&route, item, field.unwrap_or_default(), depth + 1);
            let can_rise = bracket == '[' && !is_inline && route.last() != Some(&0);
            let controls = &mut self.rows[line].controls;
            controls.extend(can_rise.then(|| control(Look::Button, "Up", Edit::Raise(at.clone()))));
            let can_go = bracket == '[' || (!is_tuple && table.can_go(item));
            controls.extend(can_go.then(|| control(Look::Button, "x", Edit::Remove(at))));
        }
        match depth {
            0 => self.rows.extend(adder.map(|it| Row { depth, controls: vec![it] })),
            _ => self.rows[head].controls.extend(adder),
        }
    }

    fn push(&mut self, control: Option<Control>) {
        if let Some(row) = self.rows.last_mut() {
            row.controls.extend(control);
        }
    }
}

impl Form {
    /// The rows of the chosen entry.
    pub fn rows(&self) -> Vec<Row> {
        let (Some(entry), mut rows) = (self.entry(), Vec::new()) else { return Vec::new() };
        let shown = if self.subject == Subject::StarLevels { 1 } else { entry.parts.len() };
        for (place, route) in entry.parts.iter().enumerate().take(shown) {
            let table = &self.tables[place];
            let mut layout = Layout { root: &self.root, table, place, rows: Vec::new() };
            table.document.root.at(route).into_iter().for_each(|it| layout.add(route, it, "", 0));
            rows.extend(layout.rows);
        }
        for (name, id) in entry.id.iter().flat_map(|id| self.subject.messages(id)) {
            for (place, (language, file)) in self.words.iter().enumerate() {
                let (words, edit) = (messages::words(file, &id), Edit::Say(place, id.clone()));
                let field = control(Look::Sentence, words.unwrap_or_default(), edit);
                rows.push(Row {
                    depth: 0,
                    controls: vec![label(format!("{name} ({language})")), field],
                });
            }
        }
        rows
    }
}
