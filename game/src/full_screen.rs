//! Keeping the window and the full screen setting in step.

use crate::services::Services;
use fyrox::window::{Fullscreen, Window};

#[derive(Debug, Default)]
pub struct FullScreen {
    was_full: bool,
    asked_for: bool,
}

impl FullScreen {
    pub fn update(&mut self, window: &Window, services: &mut Services) {
        let (is_full, mut settings) = (window.fullscreen().is_some(), services.settings());
        if std::mem::replace(&mut self.was_full, is_full) != is_full {
            // Escape, or the window's own button, changes it too.
            (settings.full_screen, self.asked_for) = (is_full, is_full);
            services.adjust(settings);
        } else if settings.full_screen != self.asked_for
            // A browser grants it only just after a tap, so a saved wish waits for the first.
            && services.pointer.has_been_released()
            && services.host.offers_full_screen()
        {
            self.asked_for = settings.full_screen;
            window.set_fullscreen(self.asked_for.then_some(Fullscreen::Borderless(None)));
        }
    }
}
