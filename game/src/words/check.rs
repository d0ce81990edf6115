//! What a language's files lack, or hold that cannot be read or drawn.

use super::files::{STRINGS, WordFile, WordFiles};
use crate::fault::Fault;
use fluent_bundle::FluentResource;
use std::collections::{BTreeMap, BTreeSet};

/// Each message's id, and all its lines.
fn messages(file: &WordFile) -> Vec<(&str, String)> {
    let mut messages: Vec<(&str, String)> = Vec::new();
    for line in file.text.lines().filter(|line| !line.starts_with('#')) {
        match (line.split_once('=').filter(|_| !line.starts_with(' ')), messages.last_mut()) {
            (Some((id, words)), _) => messages.push((id.trim(), words.into())),
            (None, Some((_, words))) => words.push_str(line),
            (None, None) => {}
        }
    }
    messages
}

fn variables(words: &str) -> BTreeSet<&str> {
    let placeables = words.split('{').skip(1).filter_map(|it| it.trim_start().strip_prefix('$'));
    placeables
        .filter_map(|it| it.split(|c: char| !c.is_alphanumeric() && c != '_').next())
        .collect()
}

fn syntax_faults(file: &WordFile) -> Vec<Fault> {
    let errors = FluentResource::try_new(file.text.clone()).err().map(|it| it.1);
    let line = |place| file.text.bytes().take(place).filter(|&byte| byte == b'\n').count() + 1;
    (errors.unwrap_or_default().iter())
        .map(|error| Fault::new(&file.path, error).at(format!("line {}", line(error.pos.start))))
        .collect()
}

pub fn letter_fault(words: &str, is_drawn: &dyn Fn(char) -> bool) -> Option<String> {
    let letter = words.chars().find(|&it| it != '\n' && !is_drawn(it))?;
    Some(format!("the font has no {letter:?}. Reword it, or use a fuller font"))
}

impl WordFiles {
    /// Of its own language's files. `is_drawn` says whether the font has a letter.
    pub fn check(&self, is_drawn: &dyn Fn(char) -> bool) -> Vec<Fault> {
        let mut faults = self.faults.clone();
        for (key, words) in &self.strings.0 {
            let cause = letter_fault(words, is_drawn);
            faults.extend(cause.map(|cause| Fault::new(STRINGS, cause).at(format!("{key:?}"))));
        }
        for file in self.english.iter().filter(|_| self.is_translated).chain(&self.translated) {
            faults.extend(syntax_faults(file));
            let mut seen = BTreeSet::new();
            for (id, words) in messages(file) {
                let twice = (!seen.insert(id)).then(|| "it is there twice. Delete one".into());
                let cause = twice.or_else(|| letter_fault(&words, is_drawn));
                faults.extend(cause.map(|cause| Fault::new(&file.path, cause).at(id)));
            }
        }
        let name = |file: &WordFile| file.path.rsplit('/').next().map(str::to_owned);
        for file in &self.translated {
            let originals = self.english.iter().filter(|it| name(it) == name(file));
            faults.extend(originals.flat_map(|english| gaps(english, file)));
        }
        faults
    }
}

fn gaps(english: &WordFile, translation: &WordFile) -> Vec<Fault> {
    let translated = BTreeMap::from_iter(messages(translation));
    let gap = |(id, original): (&str, String)| {
        let cause = match translated.get(id) {
            None => format!("it is missing. Translate it from {}", english.path),
            Some(words) => {
                let stray = *variables(words).difference(&variables(&original)).next()?;
                format!("it uses ${stray}, which the English does not. Correct it")
            }
        };
        Some(Fault::new(&translation.path, cause).at(id))
    };
    messages(english).into_iter().filter_map(gap).collect()
}
