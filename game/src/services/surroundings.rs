//! The little that most scripts need to know of the world outside their scene.

use crate::{motion::Motion, render::View};
use matchy_sprites::plane::Point;

#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings {
    pub view: View,
    pub motion: Motion,
    /// In the flat world. A mouse has a place even while its button is up.
    pub pointer: Option<Point>,
}
