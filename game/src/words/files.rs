//! Reading the words of one place in one language.

use super::Language;
use crate::{
    assets::{Loader, parse_table},
    fault::Fault,
};
use matchy_rules::table;
use serde::Deserialize;
use std::collections::BTreeMap;

const WORDS: &str = "data/words";
/// A project's own English words, which go before those of data/words.
pub const STRINGS: &str = "data/tables/strings.ron";
/// The file that every place reads beside its own.
const SHARED: &str = "shell";
/// For a project from before there was a folder of words.
const BUILT_IN: [&str; 2] = [
    include_str!("../../../data/words/en/shell.ftl"),
    include_str!("../../../data/words/en/care.ftl"),
];

#[derive(Clone, Debug)]
pub struct WordFile {
    pub path: String,
    pub text: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct Strings(#[serde(deserialize_with = "table::unique_keys")] pub BTreeMap<String, String>);

#[derive(Clone, Debug)]
pub struct WordFiles {
    pub language: Language,
    /// Whether the project has a folder of words. If not, it is in English.
    pub is_translated: bool,
    pub(super) english: Vec<WordFile>,
    /// The same files in the language, unless that is English.
    pub(super) translated: Vec<WordFile>,
    pub(super) strings: Strings,
    /// Files that cannot be read. English stands in for them.
    pub faults: Vec<Fault>,
}

impl Loader {
    /// Whether the project has a folder of words. If not, it offers no choice of language.
    pub(crate) async fn is_translated(&self) -> bool {
        self.read(path(Language::ENGLISH, SHARED).as_ref()).await.is_ok()
    }

    pub(crate) async fn load_words(&self, place: &str, language: Language) -> WordFiles {
        let (mut english, mut translated, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        let is_translated = self.is_translated().await;
        let language = if is_translated { language } else { Language::ENGLISH };
        for (index, name) in [SHARED, place].into_iter().enumerate() {
            let file = self.read_words(path(Language::ENGLISH, name)).await;
            english.push(file.unwrap_or_else(|fault| {
                faults.extend(is_translated.then_some(fault));
                WordFile { path: path(Language::ENGLISH, name), text: BUILT_IN[index].into() }
            }));
            if language != Language::ENGLISH {
                let file = self.read_words(path(language, name)).await;
                translated.extend(file.map_err(|fault| faults.push(fault)));
            }
        }
        let strings = self.read(STRINGS.as_ref()).await.ok().map(|it| parse_table(STRINGS, &it));
        let strings = strings.and_then(|it| it.map_err(|fault| faults.push(fault)).ok());
        let strings = strings.unwrap_or_default();
        WordFiles { language, is_translated, english, translated, strings, faults }
    }

    async fn read_words(&self, path: String) -> Result<WordFile, Fault> {
        let bytes = self.read(path.as_ref()).await?;
        let text = table::text(&bytes)
            .map_err(|error| Fault::new(&path, error.cause).at(format!("line {}", error.line)))?;
        Ok(WordFile { path, text })
    }
}

fn path(language: Language, name: &str) -> String {
    format!("{WORDS}/{}/{name}.ftl", language.code)
}
