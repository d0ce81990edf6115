//! Going through the art folder, so that each file is either used or named with the reason.

use crate::{
    coat,
    drawing::Drawing,
    files::{files, read_within_limit},
    raster,
    source::{Source, Sprite},
};
use anyhow::{Result, bail};
use matchy_atlas::{ART_FOLDER, Atlas, COATS, Remark, extension};
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};
use unicode_normalization::UnicodeNormalization;

#[derive(Default)]
pub struct Art {
    pub sprites: BTreeMap<String, Sprite>,
    pub remarks: Vec<Remark>,
    /// What the drawings link. Such a file need not make a sprite of its own.
    links: Vec<PathBuf>,
}

/// Of a file that is given from the project's root. macOS stores an accent apart from its letter, and a keyboard types the two as one.
fn sprite_name(file: &Path) -> String {
    let within = file.strip_prefix(ART_FOLDER).unwrap_or(file).with_extension("");
    within.to_string_lossy().replace('\\', "/").nfc().collect()
}

impl Art {
    pub fn read(root: &Path) -> Self {
        let (mut art, mut files) = (Self::default(), files(root, &[ART_FOLDER]));
        files.retain(|file| !matchy_synth::is_source(file));
        // Drawings come first, for their links, and palettes last, for the drawings.
        files.sort_by_key(|file| match &*extension(file) {
            "svg" => 0,
            "png" => 1,
            "ron" => 3,
            _ => 2,
        });
        for file in files {
            let outcome = art.add_file(root, &file);
            let is_link = root.join(&file).canonicalize().is_ok_and(|it| art.links.contains(&it));
            let mistake = outcome.err().filter(|_| !is_link);
            art.remarks.extend(mistake.map(|cause| Remark::mistake(&file, cause)));
        }
        art
    }

    fn add_file(&mut self, root: &Path, file: &Path) -> Result<()> {
        let (path, kind) = (root.join(file), extension(file));
        if kind == "svg" {
            let drawing = Drawing::read(&read_within_limit(&path)?, path.parent().unwrap_or(root))?;
            self.take_note_of(&drawing, root, file);
            self.add(sprite_name(file), file, Source::of_drawing(drawing))
        } else if raster::EXTENSIONS.contains(&&*kind) {
            self.add(sprite_name(file), file, Source::of_bitmap(&read_within_limit(&path)?)?)
        } else if kind == "ron" && file.parent() == Some(&Path::new(ART_FOLDER).join(COATS)) {
            let dyed = coat::dye(root, file, &self.sprites)?;
            let coat = sprite_name(file);
            dyed.into_iter().try_for_each(|it| self.add(format!("{coat}/{}", it.0), file, it.1))
        } else {
            let cause = "it is not used. A picture must be an SVG, PNG, JPEG, WebP, GIF or BMP, \
                         and a sound a WAV or an Ogg Vorbis file";
            self.remarks.push(Remark::note(file, cause));
            Ok(())
        }
    }

    fn take_note_of(&mut self, drawing: &Drawing, root: &Path, file: &Path) {
        self.remarks.extend(drawing.gaps.iter().map(|gap| Remark::mistake(file, gap)));
        let folder = root.join(ART_FOLDER).canonicalize().unwrap_or_default();
        for link in drawing.links.iter().filter(|link| !link.starts_with(&folder)) {
            let cause = format!(
                "it links {}, which is outside {ART_FOLDER}, so others may not have it. Embed it",
                link.display()
            );
            self.remarks.push(Remark::note(file, cause));
        }
        self.links.extend(drawing.links.iter().cloned());
    }

    fn add(&mut self, name: String, file: &Path, source: Source) -> Result<()> {
        if let Some(first) = self.sprites.get(&name) {
            let cause =
                format!("{} is the sprite {name:?} already. Rename one", first.file.display());
            // A photo is often kept beside the drawing that was made from it.
            if ["svg", "png"].contains(&&*extension(file)) {
                bail!(cause);
            }
            self.remarks.push(Remark::note(file, cause));
            return Ok(());
        }
        Atlas::default().add_pages([(name.as_str(), source.size())])?;
        self.sprites.insert(name, Sprite { file: file.into(), source });
        Ok(())
    }
}
