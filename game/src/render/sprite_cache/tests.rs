use super::*;
use fyrox::core::pool::Handle;
use matchy_atlas::{Atlas, DENSITIES, PackedPage, PackedSprite};
use matchy_sprites::plane::{Placement, Point};

/// The cache with what it draws from, and a stand-in for the graphics card.
#[derive(Default)]
struct Bench {
    atlas: Atlas,
    pages: BTreeMap<usize, Page>,
    cache: SpriteCache,
    card: Vec<Upload>,
}

impl Bench {
    /// Square sprites, named by their numbers. Red is the number, and green the density.
    fn new(count: u8, side: u32) -> Self {
        let (mut bench, names) =
            (Self::default(), Vec::from_iter((0..count).map(|it| it.to_string())));
        bench.atlas.add_pages(names.iter().map(|it| (it.as_str(), (side, side)))).unwrap();
        for (number, &size) in bench.atlas.pages.iter().enumerate() {
            let [plain, sharp] = DENSITIES.map(|density| {
                let sprites = bench.atlas.sprites.iter().filter(|it| it.1.page == number);
                let pack = |(name, region): (&String, _)| {
                    let texel = [name.parse().unwrap(), density as u8, 0, 200];
                    let texels = Texels::from_fn(side * density, side * density, |_, _| texel);
                    PackedSprite::new(region, &texels).unwrap()
                };
                PackedPage::new(size, sprites.map(pack).collect())
            });
            let page = bench.pages.entry(number).or_insert(Page::new(plain, DENSITIES[0]));
            page.add_copy(sharp, DENSITIES[1]);
        }
        bench.cache.longest_side = 4096;
        bench
    }

    /// Checks that each quad shows the whole of its own sprite, and returns the level of each.
    fn draw(&mut self, sprites: impl Iterator<Item = u8> + Clone, density: f32) -> Vec<f32> {
        let side = self.atlas.sprites["0"].width as f32;
        let quad = |number: u8| {
            let window = self.atlas.window(&number.to_string()).unwrap();
            Quad::of(Handle::NONE, window, Placement::default(), Point::zeros(), [side; 2].into())
        };
        let quads = sprites.clone().map(quad).collect();
        let (quads, uploads) = self.cache.lay_out(quads, &self.pages, density);
        self.card.extend(uploads);
        assert_eq!(quads.len(), sprites.clone().count());
        let level = |(quad, number): (&Quad, u8)| {
            let size = self.cache.texture_sizes().nth(quad.page).unwrap();
            let [from, to] = [0, 2].map(|corner| {
                [0, 1].map(|axis| {
                    (quad.texture_corners[corner][axis] * size[axis] as f32).round() as u32
                })
            });
            let overlaps = |it: &&Upload| {
                let end = [it.corner[0] + it.texels.width, it.corner[1] + it.texels.height];
                it.texture == quad.page
                    && (0..2).all(|axis| it.corner[axis] < to[axis] && from[axis] < end[axis])
            };
            let last = self.card.iter().rfind(overlaps).unwrap();
            assert_eq!((last.corner.map(|it| it + 1), last.texels.bytes[0]), (from, number));
            assert_eq!(last.texels.width, to[0] - from[0] + 2);
            (to[0] - from[0]) as f32 / side
        };
        quads.iter().zip(sprites).map(level).collect()
    }

    fn settle(&mut self, sprites: impl Iterator<Item = u8> + Clone, density: f32) -> Vec<f32> {
        (0..40).map(|_| self.draw(sprites.clone(), density)).last().unwrap()
    }
}

#[test]
fn a_sprite_is_held_as_sharp_as_it_is_shown_and_is_uploaded_once() {
    for (density, level) in [(0.3, 0.5), (0.9, 1.0), (1.0, 2.0), (2.15, 2.0), (3.25, 4.0)] {
        let mut bench = Bench::new(3, 20);
        assert_eq!(bench.settle(0..2, density), [level; 2]);
        assert_eq!((bench.card.len(), bench.cache.textures.len()), (2, 1));
    }
}

#[test]
fn a_new_scene_shows_whole_at_once_and_sharpens_over_a_few_frames() {
    let mut bench = Bench::new(20, 100);
    let first = bench.draw(0..20, 3.0);
    assert!((1..5).contains(&first.iter().filter(|level| **level == 4.0).count()), "{first:?}");
    assert_eq!(bench.settle(0..20, 3.0), [4.0; 20]);
}

#[test]
fn sprites_that_are_no_longer_drawn_make_way_within_the_budget() {
    let mut bench = Bench::new(40, 200);
    for first in (0..40).step_by(8).chain([0]) {
        assert_eq!(bench.settle(first..first + 8, 3.0), [4.0; 8]);
        assert!(!bench.cache.is_over_budget());
    }
}

#[test]
fn a_crowded_frame_gives_up_sharpness_before_memory_and_comes_to_rest() {
    let mut bench = Bench::new(30, 200);
    bench.settle(0..12, 3.0);
    let levels = bench.settle(0..30, 3.0);
    assert!(levels.contains(&2.0) && levels.contains(&4.0) && !bench.cache.is_over_budget());
    let uploads = bench.card.len();
    assert_eq!((bench.settle(0..30, 3.0), bench.card.len()), (levels, uploads));
}

#[test]
fn more_art_than_the_budget_holds_is_still_all_shown() {
    let mut bench = Bench::new(4, matchy_atlas::LONGEST_SIDE);
    assert_eq!(bench.settle(0..4, 3.0), [2.0; 4]);
    assert!(bench.cache.is_over_budget());
}

#[test]
fn no_texture_is_larger_than_the_device_can_hold() {
    for (longest_side, level) in [(2048, 2.0), (4096, 4.0)] {
        let mut bench = Bench::new(1, 600);
        bench.cache.longest_side = longest_side;
        assert_eq!(bench.settle(0..1, 3.0), [level]);
        assert!(bench.cache.texture_sizes().flatten().all(|side| side <= longest_side));
    }
}
