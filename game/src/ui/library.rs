//! The sheets and the words that have arrived, and fetching those that are wanted.

use super::{
    sheet_file::SheetFile,
    sketch::{Sketch, Sketches},
};
use crate::{
    assets::{Loader, Task},
    fault::Fault,
    words::{Language, WordFiles, Words},
};
use fyrox::{core::log::Log, plugin::PluginContext};
use std::collections::{BTreeMap, BTreeSet};

/// The buttons that every place has.
pub const OVERLAY_SHEET: &str = "overlay";

/// What a sheet is copied from.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    File(&'a SheetFile),
    Sketch(&'a Sketch),
}

/// What one load brings.
#[derive(Debug)]
pub struct Delivery {
    pub(super) sheets: Vec<(&'static str, Result<SheetFile, Fault>)>,
    pub(super) words: Option<WordFiles>,
}

impl Loader {
    /// `words` names a place and a language.
    pub(crate) async fn load_interface(
        &self,
        names: Vec<&'static str>,
        words: Option<(&str, Language)>,
    ) -> Delivery {
        let mut delivery = Delivery { sheets: Vec::new(), words: None };
        if let Some((place, language)) = words {
            delivery.words = Some(self.load_words(place, language).await);
        }
        for name in names {
            delivery.sheets.push((name, self.load_sheet(name).await));
        }
        delivery
    }
}

impl Delivery {
    /// Why one of these sheets could not be loaded.
    pub fn fault_among(&self, names: &[&str]) -> Option<&Fault> {
        let sheets = self.sheets.iter().filter(|(name, _)| names.contains(name));
        sheets.filter_map(|(_, file)| file.as_ref().err()).next()
    }
}

/// A sheet is read when it is first wanted, so that a player pays only for those that they open.
#[derive(Default)]
pub struct Library {
    pub words: Option<Words>,
    /// Counts the arrivals of words, so that what shows them can tell when it is out of date.
    pub edition: u32,
    pub sketches: Sketches,
    sheets: BTreeMap<&'static str, Result<SheetFile, Fault>>,
    wanted: BTreeSet<&'static str>,
    /// The language that was last sent for.
    ordered: Option<Language>,
    task: Option<Task<Box<Delivery>>>,
}

impl Library {
    /// For another place, or for files that have changed.
    pub fn clear(&mut self) {
        *self = Self { edition: self.edition, ..Self::default() };
    }

    pub fn want(&mut self, name: &'static str) {
        if !self.sheets.contains_key(name) && !self.sketches.contains_key(name) {
            self.wanted.insert(name);
        }
    }

    /// `None` until both it and the words have arrived.
    pub(super) fn get(&self, name: &str) -> Option<Result<(Source<'_>, &Words), Fault>> {
        let source = match self.sketches.get(name) {
            Some(sketch) => Ok(Source::Sketch(sketch)),
            None => self.sheets.get(name)?.as_ref().map(Source::File).map_err(Fault::clone),
        };
        let words = self.words.as_ref()?;
        Some(source.map(|source| (source, words)))
    }

    pub fn is_loading(&self) -> bool {
        self.task.is_some()
    }

    /// For a host that loads everything itself, in English. True only once.
    pub fn take_order(&mut self) -> bool {
        self.ordered.replace(Language::ENGLISH).is_none()
    }

    /// Takes up a load that has ended, and starts one for whatever is wanted.
    pub fn update(&mut self, place: &'static str, language: Language, context: &PluginContext) {
        Task::take_result(&mut self.task).into_iter().for_each(|it| self.receive(*it));
        if self.task.is_none() && (self.ordered != Some(language) || !self.wanted.is_empty()) {
            let is_new = self.ordered.replace(language) != Some(language);
            let (loader, names) = (Loader::of(context), self.wanted.iter().copied().collect());
            let words = is_new.then_some((place, language));
            let load = async move { Box::new(loader.load_interface(names, words).await) };
            self.task = Some(Task::start(context, load));
        }
    }

    pub fn receive(&mut self, delivery: Delivery) {
        self.sheets.extend(delivery.sheets);
        self.wanted.retain(|name| !self.sheets.contains_key(name));
        if let Some(files) = delivery.words {
            files.faults.iter().for_each(|fault| Log::err(format!("Playing on without {fault}")));
            (self.words, self.edition) = (Some(Words::new(files)), self.edition + 1);
        }
    }
}
