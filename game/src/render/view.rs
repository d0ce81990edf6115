//! Fitting a room into a window.

use fyrox::core::{
    algebra::Vector2, math::Rect, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
};
use matchy_sprites::plane::{Placement, Point};
use strum_macros::{AsRefStr, EnumString, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c301")]
pub enum Orientation {
    #[default]
    Landscape,
    Portrait,
}

impl Orientation {
    /// The part of the scene, centred on its origin, that every window of this shape shows whole.
    pub fn safe_frame(self) -> Vector2<f32> {
        match self {
            Self::Landscape => Vector2::new(640.0, 360.0),
            Self::Portrait => Vector2::new(360.0, 640.0),
        }
    }
}

/// How far in from each edge of a window it is safe to put things, in CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// The safe part of a window, measured in CSS pixels (logical pixels on the desktop). The backdrop
/// carries on beyond it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    corner: Point,
    size: Vector2<f32>,
    pixel_ratio: f32,
}

impl Default for View {
    fn default() -> Self {
        Self::new(Orientation::Landscape.safe_frame(), 1.0)
    }
}

impl View {
    pub fn new(size: Vector2<f32>, pixel_ratio: f32) -> Self {
        Self { corner: Point::zeros(), size: size.map(|side| side.max(1.0)), pixel_ratio }
    }

    #[must_use]
    pub fn within(self, Insets { left, top, right, bottom }: Insets) -> Self {
        let size = self.size - Vector2::new(left + right, top + bottom);
        Self { corner: self.corner + Point::new(left, top), ..Self::new(size, self.pixel_ratio) }
    }

    fn centre(self) -> Point {
        self.corner + self.size / 2.0
    }

    pub fn orientation(self) -> Orientation {
        if self.size.x >= self.size.y { Orientation::Landscape } else { Orientation::Portrait }
    }

    /// CSS pixels for each design pixel.
    fn zoom(self) -> f32 {
        self.size.component_div(&self.orientation().safe_frame()).min()
    }

    /// What keeps a control at its full size in a small window, since a finger does not shrink.
    pub fn finger_zoom(self) -> f32 {
        self.zoom().recip().max(1.0)
    }

    /// [`View::finger_zoom`], but no more than lets a sheet fit that reaches so far from the middle.
    pub(crate) fn sheet_zoom(self, reach: Vector2<f32>) -> f32 {
        self.finger_zoom().min((self.extent() / 2.0).component_div(&reach).min())
    }

    /// Physical pixels for each design pixel.
    pub fn density(self) -> f32 {
        self.zoom() * self.pixel_ratio
    }

    /// How much of the scene shows, in design pixels.
    pub fn extent(self) -> Vector2<f32> {
        self.size / self.zoom()
    }

    pub fn world_to_css(self) -> Placement {
        Placement::scale_and_shift(self.zoom(), self.centre())
    }

    /// A box of the flat world as `[x, y, width, height]` in CSS pixels.
    pub(crate) fn css_rect(self, world: Rect<f32>) -> [f32; 4] {
        let (corner, size) = (self.world_to_css().apply(world.position), world.size * self.zoom());
        [corner.x, corner.y, size.x, size.y]
    }

    pub fn world_to_physical(self) -> Placement {
        Placement::scale_and_shift(self.density(), self.centre() * self.pixel_ratio)
    }

    pub fn css_to_world(self, css: Point) -> Point {
        (css - self.centre()) / self.zoom()
    }

    /// The top left and the bottom right of a whole window of this many physical pixels.
    pub(crate) fn world_span(self, window: Vector2<f32>) -> (Point, Point) {
        (self.css_to_world(Point::zeros()), self.css_to_world(self.physical_to_css(window)))
    }

    pub fn physical_to_css(self, physical: Point) -> Point {
        physical / self.pixel_ratio
    }
}
