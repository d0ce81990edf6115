//! The game as a library that a running program can load again. See `matchy-hot-reload`.
#![cfg(feature = "hot-reload")]
#![expect(unsafe_code, reason = "the loader finds these functions by name")]

use fyrox::plugin::Plugin;

#[unsafe(no_mangle)]
pub fn game_for_editor() -> Box<dyn Plugin> {
    Box::new(matchy_cat::Game::default())
}

#[unsafe(no_mangle)]
pub fn game_for_desktop() -> Box<dyn Plugin> {
    Box::new(executor::game())
}
