//! Laying the baked atlas out afresh, so that each bundle has pages of its own.
//!
//! The baker cannot do this, or saving a scene would call for a bake.

use crate::{Files, bundle::Bundle, content::Content, pictures::Picture};
use anyhow::{Context, Result, ensure};
use matchy_atlas::{ATLAS_FOLDER, Atlas, DENSITIES, GUTTER, INDEX_FILE, Region, page_file};
use matchy_rules::table;

/// One page at one density.
pub struct Page {
    pub file: String,
    pub density: u32,
    pub bundle: Bundle,
    /// With no compression.
    pub png: Vec<u8>,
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
        let blank =
            |&(width, height): &(u32, u32)| Picture::blank(width * density, height * density);
        let mut pictures = Vec::from_iter(atlas.pages.iter().map(blank));
        for number in 0..baked.pages.len() {
            let path = path(&page_file(number, density));
            let png = data.remove(&path).with_context(|| format!("the site has no {path}"))?;
            let source = Picture::decode(&png).with_context(|| format!("reading {path}"))?;
            for (name, from) in baked.sprites.iter().filter(|(_, it)| it.page == number) {
                let to = &atlas.sprites[name];
                copy(&source, from, &mut pictures[to.page], to, density)
                    .with_context(|| format!("{path} does not hold the sprite {name:?}"))?;
            }
        }
        for (number, (mut picture, bundle)) in pictures.into_iter().zip(&bundles).enumerate() {
            if density == DENSITIES[0] {
                picture.round_edges();
            }
            let (file, bundle) = (page_file(number, density), bundle.clone());
            pages.push(Page { file, density, bundle, png: picture.encode()? });
        }
    }
    Ok(pages)
}

fn path(file: &str) -> String {
    format!("{ATLAS_FOLDER}/{file}")
}

/// Copies a sprite with its gutter.
fn copy(
    source: &Picture,
    from: &Region,
    page: &mut Picture,
    to: &Region,
    density: u32,
) -> Result<()> {
    ensure!(from.x.min(from.y) >= GUTTER, "it has no gutter");
    let corner = |region: &Region| [region.x, region.y].map(|edge| (edge - GUTTER) * density);
    let size = [from.width, from.height].map(|side| (side + 2 * GUTTER) * density);
    page.copy_from(source, corner(from), corner(to), size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tests::{files, with_atlas};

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
        assert!(!data.keys().any(|path| path.ends_with(".png")));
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
    fn a_sprite_keeps_its_texels_and_its_gutter_but_for_rounded_edges_at_the_low_density() {
        let data = project();
        let baked: Atlas = table::parse(&data[&path(INDEX_FILE)]).unwrap();
        let (atlas, pages) = rearranged(data.clone()).unwrap();
        let cut_out = |png: &[u8], from: &Region, density| {
            let mut sprite = Picture::blank(1024 * density, 40 * density);
            let to = Region { x: GUTTER, y: GUTTER, ..*from };
            copy(&Picture::decode(png).unwrap(), from, &mut sprite, &to, density).unwrap();
            sprite.texels
        };
        for (name, density) in
            SPRITES.iter().flat_map(|it| DENSITIES.map(|density| (it.0, density)))
        {
            let (old, new) = (&baked.sprites[name], &atlas.sprites[name]);
            let page = pages.iter().find(|it| it.file == page_file(new.page, density)).unwrap();
            let expected = cut_out(&data[&path(&page_file(old.page, density))], old, density);
            let (found, slack) =
                (cut_out(&page.png, new, density), if density == DENSITIES[0] { 7 } else { 0 });
            assert!(
                found.iter().zip(&expected).all(|(a, b)| a.abs_diff(*b) <= slack),
                "{name} at {density}"
            );
            assert!(expected.iter().any(|&byte| byte > 0));
        }
    }

    #[test]
    fn a_page_that_does_not_match_its_index_is_named() {
        let mut data = project();
        data.insert(path(&page_file(0, 2)), Picture::blank(8, 8).encode().unwrap());
        let error = rearranged(data).err().unwrap().to_string();
        assert!(error.starts_with("baked/atlas/page-0-2x.png does not hold the sprite"), "{error}");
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
