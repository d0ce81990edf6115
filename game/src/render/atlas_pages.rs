//! Which atlas page to fetch next: first what is on screen, then the rest of the place's, then
//! sharper copies.

use super::page::Page;
use matchy_atlas::{DENSITIES, PackedPage};
use std::collections::{BTreeMap, BTreeSet};

/// How far a page may be stretched before the next denser one is worth its download.
pub const UNNOTICED_STRETCH: f32 = 1.1;
/// Seconds before a page that the game can do without is asked for again.
const RETRY_PAUSE: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageFile {
    pub page: usize,
    pub density: u32,
}

#[derive(Debug, Default)]
pub struct AtlasPages {
    loaded: BTreeMap<usize, Page>,
    on_screen: BTreeSet<usize>,
    /// Those that the scene may come to show.
    expected: BTreeSet<usize>,
    has_been_shown: bool,
    /// Whether a new scene has yet to say which pages it has on screen.
    is_scene_new: bool,
    awaited: Option<PageFile>,
    failed: Vec<PageFile>,
    /// Seconds since the last failure.
    since_failure: f32,
}

impl AtlasPages {
    /// For a new scene. Pages that it has no use for are let go.
    pub fn expect(&mut self, pages: BTreeSet<usize>) {
        self.loaded.retain(|page, _| pages.contains(page));
        self.on_screen.retain(|page| pages.contains(page));
        (self.expected, self.is_scene_new) = (pages, self.has_been_shown);
    }

    /// What to draw a frame with. The first frame waits until none of its pictures would be missing.
    pub fn for_frame(&mut self, on_screen: BTreeSet<usize>) -> Option<&BTreeMap<usize, Page>> {
        (self.on_screen, self.is_scene_new) = (on_screen, false);
        self.has_been_shown |= self.has_all_on_screen();
        self.has_been_shown.then_some(&self.loaded)
    }

    pub fn has_all_on_screen(&self) -> bool {
        !self.is_scene_new && self.on_screen.iter().all(|page| self.loaded.contains_key(page))
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.since_failure += seconds;
        if self.since_failure > RETRY_PAUSE {
            self.failed.clear();
        }
    }

    fn is_vital(&self, file: PageFile) -> bool {
        file.density == DENSITIES[0] && self.on_screen.contains(&file.page)
    }

    /// One at a time. `screen_density` is the window's.
    pub fn next(&mut self, screen_density: f32) -> Option<PageFile> {
        if self.awaited.is_some() {
            return None;
        }
        let is_sharp = |&density: &u32| density as f32 * UNNOTICED_STRETCH >= screen_density;
        let density = DENSITIES.into_iter().find(is_sharp).or(DENSITIES.last().copied())?;
        let missing = (self.on_screen.iter().chain(&self.expected))
            .filter(|page| !self.loaded.contains_key(page))
            .map(|&page| PageFile { page, density: DENSITIES[0] });
        let blurred = (self.on_screen.iter())
            .filter(|page| self.loaded.get(page).is_some_and(|it| it.best_density() < density))
            .map(|&page| PageFile { page, density });
        let mut wanted = missing.chain(blurred);
        self.awaited = wanted.find(|&file| {
            self.is_vital(file) || (self.has_been_shown && !self.failed.contains(&file))
        });
        self.awaited
    }

    pub fn receive(&mut self, file: PageFile, packed: PackedPage) {
        self.awaited = None;
        if file.density == DENSITIES[0] {
            self.loaded.insert(file.page, Page::new(packed, file.density));
        } else if let Some(page) = self.loaded.get_mut(&file.page) {
            page.add_copy(packed, file.density);
        }
    }

    /// Returns whether the game can go on without it. If not, nothing more is fetched.
    pub fn do_without(&mut self, file: PageFile) -> bool {
        self.failed.push(file);
        self.since_failure = 0.0;
        let can_go_on = !self.is_vital(file);
        self.awaited.take_if(|awaited| can_go_on && *awaited == file);
        can_go_on
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fetch_all(pages: &mut AtlasPages, screen_density: f32) -> Vec<(usize, u32)> {
        let fetch = || {
            let file = pages.next(screen_density)?;
            assert_eq!(pages.next(screen_density), None);
            pages.receive(file, PackedPage::new((1, 1), Vec::new()));
            Some((file.page, file.density))
        };
        std::iter::from_fn(fetch).collect()
    }

    fn of_three_pages() -> AtlasPages {
        let mut pages = AtlasPages::default();
        pages.expect([0, 1, 2].into());
        pages
    }

    #[test]
    fn play_waits_only_for_what_is_on_screen_and_only_that_is_sharpened() {
        let mut pages = of_three_pages();
        assert!(pages.for_frame([0, 1].into()).is_none());
        assert_eq!(fetch_all(&mut pages, 2.1), [(0, 2), (1, 2)]);
        assert!(pages.for_frame([0, 1].into()).is_some());
        assert_eq!(fetch_all(&mut pages, 2.1), [(2, 2)]);
        assert_eq!(fetch_all(&mut pages, 3.0), [(0, 4), (1, 4)]);
    }

    #[test]
    fn another_place_lets_go_of_the_pages_that_it_has_no_use_for() {
        let mut pages = of_three_pages();
        pages.for_frame([].into());
        fetch_all(&mut pages, 1.0);
        pages.expect([0, 4].into());
        assert!(!pages.has_all_on_screen());
        assert_eq!(fetch_all(&mut pages, 1.0), [(4, 2)]);
        let held = pages.for_frame([4].into()).unwrap();
        assert_eq!(Vec::from_iter(held.keys().copied()), [0, 4]);
    }

    #[test]
    fn a_page_that_fails_is_tried_again_after_a_while_or_once_it_is_on_screen() {
        let mut pages = of_three_pages();
        pages.for_frame([0].into());
        fetch_all(&mut pages, 1.0);
        pages.expect([0, 1].into());
        pages.for_frame([0].into());
        let second = pages.next(1.0).unwrap();
        assert!(pages.do_without(second));
        assert_eq!(pages.next(1.0), None);
        pages.pass_time(RETRY_PAUSE + 1.0);
        assert_eq!(pages.next(1.0), Some(second));
        assert!(pages.do_without(second));
        pages.for_frame([0, 1].into());
        assert_eq!(pages.next(1.0), Some(second));
        assert!(!pages.do_without(second));
        assert_eq!(pages.next(1.0), None);
    }
}
