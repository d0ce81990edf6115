//! The menu's small forms.

mod generator_costs;
mod new_room;
mod paint_board;
mod room_order;

pub use generator_costs::generator_costs;
pub use new_room::new_room;
pub use paint_board::paint_board;
pub use room_order::room_order;

use crate::widgets::Widget;
use fyrox::gui::message::UiMessage;
use fyroxed_base::Editor;

pub const ROOM_FOLDER: &str = "data/rooms";

pub enum Progress {
    Open,
    Done,
}

pub trait Dialog {
    fn window(&self) -> Widget;

    /// An error is shown to the artist, and leaves the form open.
    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Result<Progress, String>;
}
