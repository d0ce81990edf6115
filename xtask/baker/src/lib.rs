//! Bakes the SVG and PNG files of the art folder into atlas pages and their index. [`refresh`] does
//! that, and has the sounds and the story baked, whenever their sources have changed.

mod coat;
mod page;
mod refresh;
mod source;
mod story;
mod watch;

pub use matchy_cafe_rules::BAKED_FOLDER as BAKED_STORY_FOLDER;
pub use refresh::{rebake, refresh};
pub use story::is_story_mistake;
pub use watch::watch;

use anyhow::{Context, Result};
use matchy_atlas::{
    ART_FOLDER, ATLAS_FOLDER, Atlas, BAKED_FOLDER, DENSITIES, INDEX_FILE, page_file,
};
use page::Page;
use std::{fs, path::Path};

/// Bakes the art of the project at `root`. Nothing is written unless every source is good.
pub fn bake(root: &Path) -> Result<Atlas> {
    let sources = source::read_all(&root.join(ART_FOLDER))?;
    let mut atlas = Atlas::default();
    atlas.add_pages(sources.iter().map(|(name, source)| (name.as_str(), source.size())))?;
    let style = ron::ser::PrettyConfig::new().depth_limit(2).new_line("\n");
    let index = ron::ser::to_string_pretty(&atlas, style)?;
    let header = "// Written by `cargo xtask art`. Edit the files in data/art instead.";
    let mut files = vec![(INDEX_FILE.to_owned(), format!("{header}\n{index}\n").into_bytes())];
    for (number, &size) in atlas.pages.iter().enumerate() {
        for density in DENSITIES {
            let mut page = Page::new(size, density);
            for (name, region) in atlas.sprites.iter().filter(|(_, region)| region.page == number) {
                page.place(&sources[name].render(density)?, region);
            }
            files.push((page_file(number, density), page.encode()?));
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
        let removed =
            DENSITIES.map(|it| fs::remove_file(folder.join(page_file(number, it))).is_ok());
        if !removed.contains(&true) {
            break;
        }
    }
    Ok(atlas)
}
