//! Putting phrases into words.

use super::{
    Language, Phrase,
    files::{STRINGS, WordFile, WordFiles},
};
use crate::fault::Fault;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

/// The messages of one file.
struct Messages {
    path: String,
    bundle: FluentBundle<FluentResource>,
}

type Values = [(&'static str, String)];

pub struct Words {
    pub language: Language,
    pub is_translated: bool,
    translated: Vec<Messages>,
    /// By the ids that their keys stand for.
    strings: Vec<(String, String, String)>,
    english: Vec<Messages>,
}

/// Menus and `strings.ron` may have dots where a message's id has hyphens.
pub(super) fn id_of(key: &str) -> String {
    key.replace('.', "-")
}

impl Messages {
    /// Whatever Fluent cannot read is left out. The check reports it.
    fn new(WordFile { path, text }: WordFile, language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code.parse().into_iter().collect());
        // The font has no marks for the direction of writing, and all its languages have the same.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(text).unwrap_or_else(|it| it.0));
        Self { path, bundle }
    }

    fn say(&self, id: &str, values: &Values, faults: &mut Vec<Fault>) -> Option<String> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let (mut variables, mut errors) = (FluentArgs::new(), Vec::new());
        for (name, value) in values {
            let count = value.parse::<u32>().ok().filter(|count| count.to_string() == *value);
            variables.set(*name, count.map_or_else(|| FluentValue::from(value), FluentValue::from));
        }
        let words = self.bundle.format_pattern(pattern, Some(&variables), &mut errors);
        if let Some(error) = errors.first() {
            let names = Vec::from_iter(values.iter().map(|(name, _)| format!("${name}")));
            let cause = format!("{error}. It may use [{}]", names.join(", "));
            faults.push(Fault::new(&self.path, cause).at(id));
        }
        Some(words.into())
    }
}

impl Words {
    pub fn new(files: WordFiles) -> Self {
        let parse = |files: Vec<WordFile>, language| {
            files.into_iter().map(|file| Messages::new(file, language)).collect()
        };
        Self {
            language: files.language,
            is_translated: files.is_translated,
            translated: parse(files.translated, files.language),
            strings: files.strings.0.into_iter().map(|it| (id_of(&it.0), it.0, it.1)).collect(),
            english: parse(files.english, Language::ENGLISH),
        }
    }

    /// What is wrong is added to `faults`, and something is said all the same.
    pub fn say(&self, phrase: &Phrase, faults: &mut Vec<Fault>) -> String {
        match phrase {
            Phrase::Plain(words) => words.clone(),
            Phrase::List(items) => {
                Vec::from_iter(items.iter().map(|item| self.say(item, faults))).join(", ")
            }
            Phrase::Name(kind, id) => {
                self.look_up(&format!("{kind}-{id}"), &[], faults).unwrap_or_else(|| id.clone())
            }
            Phrase::Message(key, values) => {
                let values = values.iter().map(|(name, value)| (*name, self.say(value, faults)));
                let (values, id) = (Vec::from_iter(values), id_of(key));
                self.look_up(&id, &values, faults).unwrap_or_else(|| {
                    faults.push(self.missing(key));
                    id
                })
            }
        }
    }

    fn missing(&self, key: &str) -> Fault {
        let cause = "it is missing. Add it";
        match self.english.last().filter(|_| self.is_translated) {
            Some(file) => Fault::new(&file.path, cause).at(id_of(key)),
            None => Fault::new(STRINGS, cause).at(format!("{key:?}")),
        }
    }

    fn look_up(&self, id: &str, values: &Values, faults: &mut Vec<Fault>) -> Option<String> {
        let in_files = |files: &[Messages], faults: &mut _| {
            files.iter().rev().find_map(|file| file.say(id, values, faults))
        };
        in_files(&self.translated, faults)
            .or_else(|| self.in_strings(id, values, faults))
            .or_else(|| in_files(&self.english, faults))
    }

    fn in_strings(&self, id: &str, values: &Values, faults: &mut Vec<Fault>) -> Option<String> {
        let (_, key, words) = self.strings.iter().find(|it| it.0 == id)?;
        let (mut words, mut blanks) = (words.clone(), Vec::new());
        for (name, value) in values {
            blanks.push(format!("{{{name}}}"));
            words = words.replace(&blanks[blanks.len() - 1], value);
        }
        if words.contains('{') {
            let cause =
                format!("it has a blank that is never filled. It may use [{}]", blanks.join(", "));
            faults.push(Fault::new(STRINGS, cause).at(format!("{key:?}")));
        }
        Some(words)
    }
}
