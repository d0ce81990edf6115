//! What is on screen, for a host that lays it out again for a screen reader.

use serde::Serialize;

/// Everything is in the player's language.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outline {
    pub language: &'static str,
    /// Those that are not on a button.
    pub texts: Vec<String>,
    /// In the order that the focus goes through them.
    pub actions: Vec<OutlinedAction>,
    pub focus: Option<String>,
    /// How things stand. Each is to be said when it changes.
    pub status: Vec<String>,
    /// Whether Back would close something.
    pub has_sheet: bool,
    /// Whether play has stopped, for a menu, a win, a door or a wait.
    pub is_break: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct OutlinedAction {
    pub id: String,
    pub label: String,
    /// An ARIA role: `button`, `switch`, `slider` or `application`.
    pub role: &'static str,
    /// From 0 to 100, for a switch or a slider.
    pub value: Option<u8>,
    /// `[x, y, width, height]` in CSS pixels.
    pub rect: [i32; 4],
}
