//! Sets the open room's place in the game.

use super::{Dialog, Progress};
use crate::{
    project,
    widgets::{self, Widget},
};
use fyrox::gui::{Orientation, message::UiMessage, window::WindowAlignment};
use fyroxed_base::Editor;
use matchy_cat::content::ROOMS;
use room_tools::tables;
use std::path::PathBuf;

struct RoomOrder {
    window: Widget,
    /// Each button, and the order that it would save.
    choices: Vec<(Widget, Vec<PathBuf>)>,
}

pub fn room_order(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    let room =
        editor.scenes.current_scene_entry_ref().path.clone().ok_or("Open a saved room first.")?;
    let present: Vec<PathBuf> =
        tables::read(project(), ROOMS).map_err(|fault| fault.to_string())?;
    let others: Vec<_> = present.iter().filter(|other| **other != room).cloned().collect();
    let ui = editor.engine.user_interfaces.first_mut();
    let context = &mut ui.build_ctx();
    let mut rows =
        vec![widgets::text(context, &format!("Where does {} come in the game?", room.display()))];
    let mut choices = Vec::new();
    for place in 0..=others.len() + 1 {
        let mut order = others.clone();
        let words = if place > others.len() {
            "Leave it out".into()
        } else {
            order.insert(place, room.clone());
            place.checked_sub(1).map_or("First: the game opens here".into(), |before| {
                format!("After {}", others[before].display())
            })
        };
        let choose = widgets::button(context, if order == present { "As it is" } else { "Choose" });
        let cells = vec![widgets::label(context, &words, 290.0), choose];
        rows.push(widgets::stack(context, Orientation::Horizontal, cells));
        choices.push((choose, order));
    }
    let window =
        widgets::open_window(ui, "Room Order", [440.0, 200.0], rows, WindowAlignment::Center);
    Ok(Box::new(RoomOrder { window, choices }))
}

impl Dialog for RoomOrder {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        _editor: &mut Editor,
    ) -> Result<Progress, String> {
        let Some((_, order)) =
            self.choices.iter().find(|(choose, _)| widgets::is_click_on(message, *choose))
        else {
            return Ok(Progress::Open);
        };
        tables::set_rooms(project(), order).map_err(|fault| fault.to_string())?;
        Ok(Progress::Done)
    }
}
