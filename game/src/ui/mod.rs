//! The interface of every place: sheets that are authored as `.ui` files, and the focus that a
//! keyboard, a gamepad or a screen reader moves over them and over the scene.

mod action;
mod check;
mod event;
mod fit;
mod focus;
mod interface;
mod library;
mod lists;
mod open_sheet;
mod routing;
mod sheet;
mod sheet_file;
mod sketch;

pub use action::{Action, Cursor, Offer, Role, Steer};
pub use check::SheetCheck;
pub use event::{ControlKind, Layer, UiEvent};
pub use interface::{Interface, Page, Stage, everywhere};
pub use library::{Delivery, OVERLAY_SHEET};
pub use open_sheet::{ShownText, Spot};
pub use routing::Playfield;
pub use sheet::{Sheet, Widget};
pub use sheet_file::MENUS;
pub use sketch::{Sketch, Sketches};
