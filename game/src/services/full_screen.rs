//! Keeping the window and the full screen setting in step.

use crate::{host::Host, input::InputQueue};
use fyrox::window::{Fullscreen, Window};

#[derive(Debug, Default)]
pub struct FullScreen {
    was_full: bool,
    asked_for: bool,
}

impl FullScreen {
    /// Returns what the setting is to be.
    pub fn update(
        &mut self,
        window: &Window,
        is_wanted: bool,
        pointer: &InputQueue,
        host: &mut dyn Host,
    ) -> bool {
        let hosts = host.is_full_screen();
        let is_full = hosts.unwrap_or_else(|| window.fullscreen().is_some());
        if std::mem::replace(&mut self.was_full, is_full) != is_full {
            // Escape, or the window's own button, changes it too.
            self.asked_for = is_full;
            return is_full;
        }
        if is_wanted != self.asked_for
            // A browser grants it only just after a tap, so a saved wish waits for the first.
            && pointer.has_been_released()
            && host.offers_full_screen()
        {
            self.asked_for = is_wanted;
            match hosts {
                Some(_) => host.set_full_screen(is_wanted),
                None => window.set_fullscreen(is_wanted.then_some(Fullscreen::Borderless(None))),
            }
        }
        is_wanted
    }
}
