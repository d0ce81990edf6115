//! Finding what a place's sheets and words lack before a player does, by filling each sheet in.

use super::{Sheet, Sketches, library::Source, sheet_file::SheetFile};
use crate::{
    assets::{Loader, check_sprite},
    fault::Fault,
    words::{Language, Words, letter_fault},
};
use fyrox::{graph::SceneGraph, gui::UserInterface};
use matchy_atlas::Atlas;
use matchy_sprites::Plate;
use std::collections::BTreeMap;

pub struct SheetCheck<'a> {
    files: BTreeMap<&'static str, SheetFile>,
    languages: Vec<Words>,
    atlas: &'a Atlas,
    ui: UserInterface,
    faults: Vec<Fault>,
}

impl<'a> SheetCheck<'a> {
    /// Reads a place's words in every language, and those of its sheets that are not sketches.
    pub async fn new(
        loader: &Loader,
        place: &str,
        names: &[&'static str],
        sketches: &Sketches,
        atlas: &'a Atlas,
    ) -> Self {
        let (mut files, mut faults, mut languages) = (BTreeMap::new(), Vec::new(), Vec::new());
        for &name in names.iter().filter(|name| !sketches.contains_key(*name)) {
            match loader.load_sheet(name).await {
                Ok(file) => _ = files.insert(name, file),
                Err(fault) => faults.push(fault),
            }
        }
        for language in Language::ALL {
            languages.push(loader.load_words(place, language).await);
            languages.dedup_by_key(|words| words.language);
        }
        faults.extend(files.values().flat_map(|file| sprite_faults(file, atlas)));
        let is_drawn = |letter| is_drawn(&files, letter);
        faults.extend(languages.iter().flat_map(|words| words.check(&is_drawn)));
        let languages = languages.into_iter().map(Words::new).collect();
        Self { files, languages, atlas, ui: UserInterface::default(), faults }
    }

    /// Fills a sheet in once for each language.
    pub fn fill(&mut self, name: &str, fill: impl Fn(&mut Sheet)) {
        let Some(file) = self.files.get(name) else { return };
        for words in &self.languages {
            let mut sheet = Sheet::new(Source::File(file), words, self.atlas, &mut self.ui);
            fill(&mut sheet);
            let filled = sheet.finish();
            if filled.top.is_some() {
                self.ui.remove_node(filled.top);
            }
            self.faults.extend(filled.faults);
            for label in filled.buttons.iter().flat_map(|it| &it.label).chain(&filled.label) {
                words.say(label, &mut self.faults);
            }
        }
    }

    /// Reports each line of a file that has a letter which the sheets cannot draw.
    #[cfg_attr(
        target_arch = "wasm32",
        expect(dead_code, reason = "only the story's check calls it")
    )]
    pub fn check_letters(&mut self, file: &str, text: &str) {
        for (line, number) in text.lines().zip(1..) {
            let cause = letter_fault(line.trim(), &|letter| is_drawn(&self.files, letter));
            self.faults.extend(cause.map(|it| Fault::new(file, it).at(format!("line {number}"))));
        }
    }

    /// Each only once.
    pub fn into_faults(self) -> Vec<Fault> {
        let mut faults = Vec::new();
        for fault in self.faults {
            faults.extend((!faults.contains(&fault)).then_some(fault));
        }
        faults
    }
}

fn is_drawn(files: &BTreeMap<&str, SheetFile>, letter: char) -> bool {
    let mut fonts = files.values().filter_map(|file| Some(file.fonts().next()?.1));
    fonts.all(|font| font.data_ref().inner.as_ref().is_some_and(|it| it.has_glyph(letter)))
}

fn sprite_faults(file: &SheetFile, atlas: &Atlas) -> Vec<Fault> {
    let plates = file.ui.nodes().iter().filter_map(|node| node.cast::<Plate>());
    let fault = |plate: &Plate| {
        let cause = check_sprite(atlas, &plate.sprite).err()?;
        Some(Fault::new(&file.path, cause).at(format!("widget {:?}", plate.name())))
    };
    plates.filter(|plate| !plate.sprite.is_empty()).filter_map(fault).collect()
}
