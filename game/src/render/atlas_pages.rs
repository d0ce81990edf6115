//! Which atlas page to fetch next: first what is on screen, then the rest, then sharper copies.

use fyrox::resource::texture::TextureResource;
use matchy_atlas::DENSITIES;

/// How far a page may be stretched before the next denser one is worth its download.
const UNNOTICED_STRETCH: f32 = 1.1;
/// Seconds before a page that the game can do without is asked for again.
const RETRY_PAUSE: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PageFile {
    pub page: usize,
    pub density: u32,
}

#[derive(Debug, Default)]
pub struct AtlasPages {
    /// The atlas's first pages, with no gap.
    textures: Vec<TextureResource>,
    densities: Vec<u32>,
    /// How many pages the pictures on screen reach into.
    in_use: usize,
    has_been_shown: bool,
    awaited: Option<PageFile>,
    failed: Vec<PageFile>,
    /// Seconds since the last failure.
    since_failure: f32,
}

impl AtlasPages {
    /// What to draw a frame with. The first frame waits until none of its pictures would be missing.
    pub fn for_frame(&mut self, in_use: usize) -> Option<&[TextureResource]> {
        self.in_use = in_use;
        self.has_been_shown |= self.textures.len() >= in_use.max(1);
        self.has_been_shown.then_some(&self.textures)
    }

    pub fn pass_time(&mut self, seconds: f32) {
        self.since_failure += seconds;
        if self.since_failure > RETRY_PAUSE {
            self.failed.clear();
        }
    }

    fn is_vital(&self, file: PageFile) -> bool {
        file.density == DENSITIES[0] && file.page < self.in_use.max(1)
    }

    /// One at a time. `count` is the atlas's, and `screen_density` the window's.
    pub fn next(&mut self, count: usize, screen_density: f32) -> Option<PageFile> {
        if self.awaited.is_some() {
            return None;
        }
        let is_sharp = |&density: &u32| density as f32 * UNNOTICED_STRETCH >= screen_density;
        let density = DENSITIES.into_iter().find(is_sharp).or(DENSITIES.last().copied())?;
        let missing = PageFile { page: self.textures.len(), density: DENSITIES[0] };
        let blurred = (0..self.in_use.min(self.textures.len()))
            .filter(|&page| self.densities[page] < density)
            .map(|page| PageFile { page, density });
        let mut wanted = (missing.page < count).then_some(missing).into_iter().chain(blurred);
        self.awaited = wanted.find(|&file| {
            self.is_vital(file) || (self.has_been_shown && !self.failed.contains(&file))
        });
        self.awaited
    }

    pub fn receive(&mut self, file: PageFile, texture: TextureResource) {
        self.awaited = None;
        if file.page == self.textures.len() {
            self.textures.push(texture);
            self.densities.push(file.density);
        } else {
            (self.textures[file.page], self.densities[file.page]) = (texture, file.density);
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
    use fyrox::resource::texture::TextureResourceExtension;

    fn fetch_all(pages: &mut AtlasPages, screen_density: f32) -> Vec<(usize, u32)> {
        let fetch = || {
            let file = pages.next(3, screen_density)?;
            assert_eq!(pages.next(3, screen_density), None);
            pages.receive(file, TextureResource::new_render_target(1, 1));
            Some((file.page, file.density))
        };
        std::iter::from_fn(fetch).collect()
    }

    #[test]
    fn play_waits_only_for_what_is_on_screen_and_only_that_is_sharpened() {
        let mut pages = AtlasPages::default();
        assert_eq!(fetch_all(&mut pages, 3.0), [(0, 2)]);
        assert!(pages.for_frame(2).is_none());
        assert_eq!(fetch_all(&mut pages, 3.0), [(1, 2)]);
        assert!(pages.for_frame(2).is_some());
        assert_eq!(fetch_all(&mut pages, 2.1), [(2, 2)]);
        assert_eq!(fetch_all(&mut pages, 3.0), [(0, 4), (1, 4)]);
    }

    #[test]
    fn a_page_that_fails_is_tried_again_after_a_while_or_once_it_is_on_screen() {
        let mut pages = AtlasPages::default();
        fetch_all(&mut pages, 1.0);
        pages.for_frame(1);
        let second = pages.next(3, 1.0).unwrap();
        assert!(pages.do_without(second));
        assert_eq!(pages.next(3, 1.0), None);
        pages.pass_time(RETRY_PAUSE + 1.0);
        assert_eq!(pages.next(3, 1.0), Some(second));
        assert!(pages.do_without(second));
        pages.for_frame(2);
        assert_eq!(pages.next(3, 1.0), Some(second));
        assert!(!pages.do_without(second));
        assert_eq!(pages.next(3, 1.0), None);
    }
}
