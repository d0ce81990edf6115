//! Sprites for Fyrox scenes, drawn in one batch.
//!
//! A Fyrox camera always runs the deferred 3D pipeline and a tone curve, which is slow and shifts
//! colours. So the game turns its camera off, flattens the scene's [`Picture`] nodes into [`Quad`]s
//! and hands them to one UI widget, the [`SpriteBatch`]. The editor draws the same quads through
//! its own camera, with [`Preview`]. A [`Plate`] shows a sprite among other widgets.

mod batch;
mod brush;
mod material;
mod name;
mod picture;
pub mod plane;
mod plate;
mod preview;
mod quads;

pub use batch::SpriteBatch;
pub use brush::AtlasBrush;
pub use material::page_texture;
pub use name::SpriteName;
pub use picture::Picture;
pub use plate::Plate;
pub use preview::Preview;
pub use quads::{Quad, flatten, flatten_branches};
