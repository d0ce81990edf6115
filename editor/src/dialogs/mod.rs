//! The menu's small forms.

mod game_stage;
mod generator_costs;
mod new_room;
mod paint_board;
mod reaction;
mod room_order;
mod sprites;
mod tables;

pub use game_stage::game_stage;
pub use generator_costs::generator_costs;
pub use new_room::new_room;
pub use paint_board::paint_board;
pub use reaction::reaction;
pub use room_order::room_order;
pub use room_tools::ROOM_FOLDER;
pub use sprites::sprites;
pub use tables::tables;

use crate::widgets::Widget;
use fyrox::gui::message::UiMessage;
use fyroxed_base::Editor;
use room_tools::forms::Subject;

pub enum Progress {
    Open,
    /// It is still open, and tables that should be checked have changed.
    Changed(Subject),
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

    /// Called after each command, undo and change of the data.
    fn refresh(&mut self, _editor: &mut Editor) -> Result<Progress, String> {
        Ok(Progress::Open)
    }
}
