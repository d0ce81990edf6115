//! One table under a form. What may stand where is learnt from the game's own reader, so a form
//! cannot disagree with the game.

use super::{document::Document, syntax::Value};
use matchy_cat::{Fault, content::parse_table};
use ron::{Error, extensions::Extensions};
use serde::de::DeserializeOwned;

/// No field or variant has this name, so the reader answers with those that there are.
const PROBE: &str = "Unknown_";
/// The plainest value of each type.
const BLANKS: [&str; 7] = ["0", "1", "\"\"", "false", "[]", "{}", "()"];

#[derive(Clone, Copy)]
pub struct Format {
    pub file: &'static str,
    read: fn(&str) -> Option<Error>,
    explain: fn(&str, &str) -> Result<(), Fault>,
}

impl Format {
    pub const fn of<T: DeserializeOwned>(file: &'static str) -> Self {
        Self {
            file,
            read: |text| {
                let options =
                    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME);
                options.from_str::<T>(text).err().map(|error| error.code)
            },
            explain: |file, text| parse_table::<T>(file, text.as_bytes()).map(drop),
        }
    }

    pub fn open(self, text: String) -> Result<Table, Fault> {
        (self.explain)(self.file, &text)?;
        Ok(Table { format: self, document: Document::new(text) })
    }
}

pub struct Table {
    pub format: Format,
    pub document: Document,
}

impl Table {
    /// Takes up a new text, unless the game could not read it.
    pub fn become_text(&mut self, text: String) -> Result<(), String> {
        *self = self.format.open(text).map_err(|fault| fault.cause)?;
        Ok(())
    }

    fn accepts(&self, text: &str) -> bool {
        (self.format.read)(text).is_none()
    }

    fn names_in(&self, text: &str) -> Vec<String> {
        match (self.format.read)(text) {
            Some(
                Error::NoSuchEnumVariant { expected, .. }
                | Error::NoSuchStructField { expected, .. },
            ) => expected.iter().map(|&name| name.into()).collect(),
            _ => Vec::new(),
        }
    }

    pub fn variants(&self, value: &Value) -> Vec<String> {
        self.names_in(&self.document.replacing(value.span.clone(), PROBE))
    }

    /// The fields that a struct leaves out, or the variants that a map has no entry for.
    pub fn missing_keys(&self, group: &Value) -> Vec<String> {
        let mut keys = self.names_in(&self.document.inserting(group, None, &format!("{PROBE}: 0")));
        keys.retain(|key| group.items.iter().all(|item| self.document.key(item) != key));
        keys
    }

    pub fn can_go(&self, item: &Value) -> bool {
        self.accepts(&self.document.removing(item))
    }

    /// The text with an item added to a group: one like those elsewhere in the table, or a blank one.
    pub fn adding(&self, route: &[usize], key: &str) -> Option<String> {
        let (document, group) = (&self.document, self.document.root.at(route)?);
        let start = if key.is_empty() { String::new() } else { format!("{key}: ") };
        let with = |value: &str| document.inserting(group, None, &format!("{start}{value}"));
        let samples = group.items.last().filter(|_| key.is_empty()).into_iter();
        let samples = samples.chain(document.samples(route, key)).map(|it| document.source(it));
        let variants = self.names_in(&with(PROBE));
        let values = samples.chain(variants.iter().map(String::as_str)).chain(BLANKS);
        values.map(with).find(|text| self.accepts(text))
    }

    /// The text with a value changed to another variant, which holds what it does elsewhere, or a blank.
    pub fn switching(&self, route: &[usize], variant: &str) -> Option<String> {
        let (document, value) = (&self.document, self.document.root.at(route)?);
        let samples = document.samples(route.split_last()?.1, document.key(value)).into_iter();
        let samples = samples.filter(|it| document.word(it) == variant);
        let with = |new: String| document.replacing(value.span.clone(), &new);
        let inner = self.names_in(&with(format!("{variant}({PROBE})")));
        let blanks = inner.iter().map(String::as_str).chain(BLANKS);
        let values =
            [variant.into()].into_iter().chain(samples.map(|it| document.source(it).into()));
        let values = values.chain(blanks.map(|blank| format!("{variant}({blank})")));
        values.map(with).find(|text| self.accepts(text))
    }
}
