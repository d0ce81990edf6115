//! Making words fit their widgets, in any language.

use super::{Sheet, Widget};
use crate::words::Phrase;
use fyrox::{
    graph::SceneGraph,
    gui::{formatted_text::FormattedText, text::Text},
};
use matchy_sprites::plane::Point;

/// In design pixels, which are CSS pixels in the smallest window that is designed for.
const SMALLEST_TEXT: f32 = 11.0;
const LINE_SPACE: f32 = 2.0;

/// The engine sets lines with no room for their descenders.
fn space_lines(text: &mut FormattedText) {
    text.set_line_space(text.line_space().max(LINE_SPACE));
}

/// Whether it is all inside `room`, with no word broken in two.
fn fits(text: &mut FormattedText, room: Point) -> bool {
    let height = text.set_constraint(Point::new(room.x, f32::INFINITY)).measure().y;
    let letters = text.get_raw_text();
    let is_letter = |place: usize| letters.get(place).is_some_and(|it| it.is_alphanumeric());
    let lines = text.get_lines();
    let breaks_a_word =
        lines.iter().any(|it| it.end > 0 && is_letter(it.end - 1) && is_letter(it.end));
    height <= room.y + 1.0 && !breaks_a_word && lines.iter().all(|it| it.width <= room.x + 0.5)
}

impl Sheet<'_> {
    fn is_shown(&self, widget: Widget) -> bool {
        let node = |handle| self.ui.try_get_node(handle).ok();
        std::iter::successors(node(widget), |it| node(it.parent())).all(|it| it.visibility())
    }

    /// Gives a text these words, and the height that they need at its width. Returns that.
    pub fn grow_to_fit(&mut self, widget: Widget, phrase: &Phrase) -> f32 {
        self.set_text(widget, phrase);
        let room = Point::new(self.size(widget).x, f32::INFINITY);
        let height = self.ui.try_get_of_type::<Text>(widget).map_or(0.0, |node| {
            let mut text = node.formatted_text.borrow_mut();
            space_lines(&mut text);
            text.set_constraint(room).measure().y.ceil()
        });
        self.edit_widget(widget, |text| *text.height = height);
        height
    }

    /// The width that a text's words take on one line.
    pub(super) fn width_of(&self, widget: Widget) -> f32 {
        self.ui.try_get_of_type::<Text>(widget).map_or(0.0, |node| {
            node.formatted_text
                .borrow_mut()
                .set_constraint(Point::repeat(f32::INFINITY))
                .measure()
                .x
        })
    }

    /// Shrinks each text that is too long, and reports one that is too long even then.
    pub(super) fn fit_texts(&mut self) {
        for widget in self.texts() {
            let room = self.size(widget).map(|side| if side > 0.0 { side } else { f32::INFINITY });
            let text = self.ui.try_get_of_type::<Text>(widget).ok();
            let Some(node) = text.filter(|_| self.is_shown(widget)) else { continue };
            let (name, mut text) = (node.name().to_owned(), node.formatted_text.borrow_mut());
            space_lines(&mut text);
            let largest = text.font_size().clamp(SMALLEST_TEXT, 200.0) as u32;
            let mut sizes = (SMALLEST_TEXT as u32..=largest).rev();
            let fitted = sizes.any(|size| fits(text.set_font_size((size as f32).into()), room));
            let (words, language) = (text.text(), self.words.language.code);
            drop(text);
            // A project with no folder of words was laid out before anything measured its texts.
            if !fitted && self.words.is_translated {
                self.report(format!(
                    "in the language {language:?}, {words:?} does not fit {name:?} even at \
                     {SMALLEST_TEXT} px. Shorten it, or enlarge the widget"
                ));
            }
        }
    }
}
