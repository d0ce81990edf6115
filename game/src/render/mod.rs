//! Fitting a scene into the window, and drawing it.

mod atlas_pages;
mod screen;
mod view;

pub use screen::Screen;
pub use view::{Insets, Orientation, View};
