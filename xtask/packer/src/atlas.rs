//! Laying the baked atlas out afresh, so that each bundle has pages of its own.
//!
//! The baker cannot do this, or saving a scene would call for a bake.

use crate::{Files, bundle::Bundle, content::Content, pictures::round_edges};
use anyhow::{Context, Error, Result};
use matchy_atlas::{
    ATLAS_FOLDER, Atlas, DENSITIES, INDEX_FILE, PackedPage, PackedSprite, Region, Texels,
    packed_file,
};
use matchy_rules::table;

/// One page at one density.
pub struct Page {
    pub file: String,
    pub density: u32,
    pub bundle: Bundle,
    pub bytes: Vec<u8>,
}

impl Page {
    pub fn path(&self) -> String {
        path(&self.file)
    }
}

/// Takes the baked pages out of `data` and rewrites its index. The new pages are in the order of
/// their bundles.
pub fn rearrange(data: &mut Files, content: &Content) -> Result<Vec<Page>> {
    let Some(index) = data.get_mut(&path(INDEX_FILE)) else { return Ok(Vec::new()) };
    let baked: Atlas = table::parse(index).with_context(|| path(INDEX_FILE))?;
    let (mut atlas, mut bundles) = (Atlas::default(), Vec::new());
    let names = Vec::from_iter(baked.sprites.keys().map(String::as_str));
    for (bundle, sprites) in content.sort_sprites(&names) {
        let size = |region: Region| (region.width, region.height);
        atlas.add_pages(sprites.into_iter().map(|name| (name, size(baked.sprites[name]))))?;
        bundles.resize(atlas.pages.len(), bundle);
    }
    *index = table::to_text(&atlas)?.into();

    let mut pages = Vec::new();
    for density in DENSITIES {
        let sources = (0..baked.pages.len()).map(|number| take_page(data, number, density));
        let sources = sources.collect::<Result<Vec<_>>>()?;
        for (number, (&size, bundle)) in atlas.pages.iter().zip(&bundles).enumerate() {
            // By name, so that sprites which are alike lie together for Brotli.
            let sprites =
                atlas.sprites.iter().filter(|it| it.1.page == number).map(|(name, to)| {
                    let from = &baked.sprites[name];
                    let mut texels = cut_out(&sources, from).with_context(|| {
                        format!(
                            "{} does not hold the sprite {name:?}",
                            path(&packed_file(from.page, density))
                        )
                    })?;
                    if density == DENSITIES[0] {
                        round_edges(&mut texels);
                    }
                    PackedSprite::new(to, &texels).map_err(Error::msg)
                });
            let bytes = PackedPage::new(size, sprites.collect::<Result<_>>()?).to_bytes();
            pages.push(Page {
                file: packed_file(number, density),
                density,
                bundle: bundle.clone(),
                bytes,
            });
        }
    }
    Ok(pages)
}

fn path(file: &str) -> String {
    format!("{ATLAS_FOLDER}/{file}")
}

fn take_page(data: &mut Files, number: usize, density: u32) -> Result<PackedPage> {
    let path = path(&packed_file(number, density));
    let bytes = data.remove(&path).with_context(|| format!("the site has no {path}"))?;
    PackedPage::read(&bytes, density).map_err(Error::msg).with_context(|| format!("reading {path}"))
}

fn cut_out(pages: &[PackedPage], region: &Region) -> Option<Texels> {
    let place = ([region.x, region.y], [region.width, region.height]);
    let mut sprites = pages.get(region.page)?.sprites.iter();
    sprites.find(|it| (it.corner, it.size) == place)?.decode().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{files, with_atlas};
    use matchy_atlas::GUTTER;

    const SPRITES: [(&str, (u32, u32)); 4] =
        [("a/swing", (9, 30)), ("b/lawn", (1020, 5)), ("c/stove", (7, 3)), ("d/pot", (3, 8))];

    fn project() -> Files {
        let data = files(&[
            ("data/tables/rooms.ron", r#"["data/kitchen.rgs", "data/garden.rgs"]"#),
            ("data/tables/places.ron", r#"[(id: "porch", scene: "data/porch.rgs")]"#),
            ("data/kitchen.rgs", r#""c/stove" "d/pot""#),
            ("data/garden.rgs", r#""b/lawn" "d/pot""#),
            ("data/porch.rgs", r#""a/swing" "b/lawn""#),
        ]);
        with_atlas(data, &SPRITES)
    }

    fn rearranged(mut data: Files) -> Result<(Atlas, Vec<Page>)> {
        let content = Content::read(&data)?;
        let pages = rearrange(&mut data, &content)?;
        assert!(!data.keys().any(|path| path.ends_with(".sprites")));
        Ok((table::parse(&data[&path(INDEX_FILE)])?, pages))
    }

    #[test]
    fn each_bundle_has_its_own_page_and_the_first_room_has_the_first() {
        let (atlas, pages) = rearranged(project()).unwrap();
        assert_eq!(SPRITES.map(|(name, _)| atlas.sprites[name].page), [2, 1, 0, 0]);
        let bundles = Vec::from_iter(pages.into_iter().take(3).map(|page| page.bundle));
        assert_eq!(bundles, [Bundle::FirstRoom, Bundle::Care, Bundle::place("porch")]);
    }

    #[test]
    fn a_sprite_keeps_its_texels_but_for_rounded_edges_at_the_low_density() {
        let mut data = project();
        let baked: Atlas = table::parse(&data[&path(INDEX_FILE)]).unwrap();
        let (atlas, pages) = rearranged(data.clone()).unwrap();
        for (density, slack) in DENSITIES.into_iter().zip([7, 0]) {
            let old = [take_page(&mut data, 0, density).unwrap()];
            let new = pages.iter().filter(|page| page.density == density);
            let new = Vec::from_iter(new.map(|it| PackedPage::read(&it.bytes, density).unwrap()));
            for (name, _) in SPRITES {
                let expected = cut_out(&old, &baked.sprites[name]).unwrap().bytes;
                let found = cut_out(&new, &atlas.sprites[name]).unwrap().bytes;
                let most = found.iter().zip(&expected).map(|(a, b)| a.abs_diff(*b)).max();
                assert_eq!(
                    (found.len(), most),
                    (expected.len(), Some(slack)),
                    "{name} at {density}"
                );
            }
        }
    }

    #[test]
    fn a_page_that_does_not_match_its_index_is_named() {
        let mut data = project();
        data.insert(path(&packed_file(0, 2)), PackedPage::new((8, 8), Vec::new()).to_bytes());
        let error = rearranged(data).err().unwrap().to_string();
        assert!(
            error.starts_with("baked/atlas/page-0-2x.sprites does not hold the sprite"),
            "{error}"
        );
    }

    #[test]
    fn sprites_fill_a_page_well_and_no_two_overlap() {
        let names = Vec::from_iter((0..400).map(|number| number.to_string()));
        let sizes = (0..).map(|number: u32| (1 + number * 37 % 97, 1 + number * 53 % 83));
        let mut atlas = Atlas::default();
        atlas.add_pages(names.iter().map(String::as_str).zip(sizes)).unwrap();
        assert_eq!(atlas.pages, [(1024, atlas.pages[0].1)]);
        let mut is_taken = vec![false; 1024 * atlas.pages[0].1 as usize];
        for Region { x, y, width, height, .. } in atlas.sprites.into_values() {
            assert!(x % 2 == 0 && y % 2 == 0 && x + width + GUTTER <= 1024);
            for row in y - GUTTER..y + height + GUTTER {
                for column in x - GUTTER..x + width + GUTTER {
                    assert!(!std::mem::replace(
                        &mut is_taken[(row * 1024 + column) as usize],
                        true
                    ));
                }
            }
        }
        assert!(is_taken.iter().filter(|it| **it).count() > is_taken.len() * 9 / 10);
    }
}
