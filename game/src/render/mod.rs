//! Fitting a scene into the window, and drawing it.

mod atlas_pages;
mod covered;
mod page;
mod screen;
mod sprite_cache;
mod textures;
mod view;

pub use screen::Screen;
pub use view::{Insets, Orientation, View};
