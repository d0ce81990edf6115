//! Bakes the drawings and bitmaps of the art folder into atlas pages and their index. [`refresh`] does
//! that, and has the sounds and the story baked, whenever their sources have changed.

mod coat;
mod drawing;
mod files;
mod folder;
mod page;
mod raster;
mod refresh;
mod source;
mod story;
mod watch;

pub use matchy_cafe_rules::BAKED_FOLDER as BAKED_STORY_FOLDER;
pub use refresh::{rebake, refresh, remarks};
pub use watch::watch;

use anyhow::{Context, Result};
use folder::Art;
use matchy_atlas::{
    ART_FOLDER, ATLAS_FOLDER, Atlas, BAKED_FOLDER, DENSITIES, INDEX_FILE, Mistakes, Remark,
    packed_file, page_file,
};
use page::Page;
use std::{fs, path::Path};

const EMPTY: &str = "it bakes empty. Look for shapes that are hidden, clear or off the page";

/// Whether a bake failed only for mistakes in the sources, so that all the others have been baked.
pub fn is_mistake(error: &anyhow::Error) -> bool {
    error.is::<Mistakes>() || error.is::<matchy_cafe_rules::Problem>()
}

/// Bakes the art of the project at `root`. The error names each bad file, and the rest are baked.
pub fn bake(root: &Path) -> Result<Atlas> {
    let (atlas, remarks) = bake_what_is_good(root)?;
    Mistakes::among(remarks)?;
    Ok(atlas)
}

fn bake_what_is_good(root: &Path) -> Result<(Atlas, Vec<Remark>)> {
    fs::read_dir(root.join(ART_FOLDER)).with_context(|| format!("reading {ART_FOLDER}"))?;
    let Art { sprites, mut remarks, .. } = Art::read(root);
    let mut atlas = Atlas::default();
    if sprites.is_empty() && remarks.iter().any(|remark| remark.is_mistake) {
        return Ok((atlas, remarks));
    }
    atlas.add_pages(sprites.iter().map(|(name, it)| (name.as_str(), it.source.size())))?;
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    let index = ron::ser::to_string_pretty(&atlas, style)?;
    let header = "// Written by `cargo xtask art`. Edit the files in data/art instead.";
    let mut files = vec![(INDEX_FILE.to_owned(), format!("{header}\n{index}\n").into_bytes())];
    for (number, &size) in atlas.pages.iter().enumerate() {
        for density in DENSITIES {
            let mut page = Page::new(size, density);
            for (name, region) in atlas.sprites.iter().filter(|(_, region)| region.page == number) {
                let pixels = sprites[name].source.render(density)?;
                let note = Remark::note(&sprites[name].file, EMPTY);
                let is_empty = pixels.pixels().iter().all(|pixel| pixel.alpha() == 0);
                if is_empty && remarks.iter().all(|other| other.file != note.file) {
                    remarks.push(note);
                }
                page.place(&pixels, region)?;
            }
            files.push((page_file(number, density), page.encode()?));
            files.push((packed_file(number, density), page.packed.to_bytes()));
        }
    }
    // The index goes last, so that it never names a page that is not there yet.
    files.rotate_left(1);
    let folder = root.join(ATLAS_FOLDER);
    fs::create_dir_all(&folder).with_context(|| format!("creating {}", folder.display()))?;
    for (name, bytes) in files {
        let path = folder.join(name);
        // A running game may read the page, or an editor bake it too, at any moment.
        let draft = root.join(BAKED_FOLDER).join(format!("page-draft-{}", std::process::id()));
        fs::write(&draft, bytes)
            .and_then(|()| fs::rename(&draft, &path))
            .with_context(|| format!("writing {}", path.display()))?;
    }
    for number in atlas.pages.len().. {
        // Pages of an earlier, larger atlas would be exported for nothing.
        let stale = DENSITIES.map(|it| [page_file(number, it), packed_file(number, it)]).concat();
        if stale.iter().filter(|file| fs::remove_file(folder.join(file)).is_ok()).count() == 0 {
            break;
        }
    }
    Ok((atlas, remarks))
}
