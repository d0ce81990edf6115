//! The four buttons.

use super::messages::Request;
use crate::{
    ui::{Role, Sheet},
    words::Phrase,
};
use fyrox::core::color::Color;
use matchy_toast_rules::Care;

pub const BAR: &str = "toast/bar";
const WISHED_FOR: Color = Color::opaque(255, 226, 130);

/// `busy_with` is the care whose button gets the toast up, and `wish` the one that is lit.
pub fn fill_bar(sheet: &mut Sheet, busy_with: Option<Care>, wish: Option<Care>) {
    for care in Care::ALL {
        let (name, is_busy) = (format!("{care:?}"), busy_with == Some(care));
        let button = sheet.button(&name, Some(Request::Press(care)));
        if matches!(care, Care::HeatUp | Care::Nap) {
            sheet.show(button, "Begin", !is_busy);
            sheet.show(button, "End", is_busy);
        } else {
            sheet.let_repeat(button);
        }
        if wish == Some(care) {
            sheet.set_tint(button, WISHED_FOR);
        }
        let label = format!("label-{name}{}", if is_busy { "-end" } else { "" });
        sheet.describe(button, Role::Button, Phrase::new(label.to_lowercase()));
    }
}
