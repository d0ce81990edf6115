//! What is added to the toast's corner.

use super::{Outcome, add_marker};
use fyroxed_base::Editor;
use matchy_cat::scripts::{Anchor, DropArea, ToastStation};
use matchy_sprites::plane::Point;

pub fn add_drop_area(editor: &mut Editor) -> Outcome {
    add_marker::<ToastStation, DropArea>(editor, "DropArea", "drop_area", Point::new(0.0, -42.0))
}

pub fn add_anchor(editor: &mut Editor) -> Outcome {
    add_marker::<ToastStation, Anchor>(editor, "Anchor", "anchor", Point::zeros())
}
