//! Makes a room from the template, and opens it.

use super::{Dialog, Progress, ROOM_FOLDER};
use crate::widgets::{self, Widget};
use fyrox::gui::{
    VerticalAlignment,
    message::UiMessage,
    text::TextMessage,
    text_box::{TextBoxBuilder, TextCommitMode},
    widget::WidgetMessage,
    window::WindowAlignment,
};
use fyroxed_base::{Editor, message::Message};
use std::{
    fs::{self, File},
    io::Write,
    path::PathBuf,
};

const TEMPLATE: &str = "data/templates/room.rgs";

struct NewRoom {
    window: Widget,
    field: Widget,
    create: Widget,
    name: String,
}

pub fn new_room(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    let ui = editor.engine.user_interfaces.first_mut();
    let context = &mut ui.build_ctx();
    let field = TextBoxBuilder::new(widgets::spaced().with_height(26.0))
        .with_text_commit_mode(TextCommitMode::Immediate)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base();
    let create = widgets::button(context, "Create");
    let rows = vec![widgets::text(context, "The room's name:"), field, create];
    let window =
        widgets::open_window(ui, "New Room", [320.0, 140.0], rows, WindowAlignment::Center);
    ui.send(field, WidgetMessage::Focus);
    Ok(Box::new(NewRoom { window, field, create, name: String::new() }))
}

/// Names end up in web addresses and on file systems that ignore case, so they are kept plain.
fn file_for(name: &str) -> Result<PathBuf, String> {
    let stem = name.trim().to_lowercase().replace(' ', "_");
    if stem.is_empty()
        || !stem.chars().all(|letter| letter.is_ascii_alphanumeric() || "_-".contains(letter))
    {
        return Err("Use only the letters a to z, digits, spaces, - and _ in a room's name.".into());
    }
    Ok(format!("{ROOM_FOLDER}/{stem}.rgs").into())
}

impl Dialog for NewRoom {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Result<Progress, String> {
        if let Some(TextMessage::Text(name)) = message.data_from(self.field) {
            self.name.clone_from(name);
        }
        if !widgets::is_click_on(message, self.create) {
            return Ok(Progress::Open);
        }
        let file = file_for(&self.name)?;
        let template = fs::read(TEMPLATE).map_err(|error| format!("{TEMPLATE}: {error}"))?;
        File::create_new(&file)
            .and_then(|mut room| room.write_all(&template))
            .map_err(|error| format!("{}: {error}", file.display()))?;
        editor.message_sender.send(Message::LoadScene(file));
        Ok(Progress::Done)
    }
}

#[cfg(test)]
mod tests {
    use super::file_for;

    #[test]
    fn a_name_becomes_a_plain_file_in_the_room_folder() {
        assert_eq!(file_for(" Sun Porch ").unwrap().to_str(), Some("data/rooms/sun_porch.rgs"));
        assert!(["", "../cat", "a/b", "café"].into_iter().all(|name| file_for(name).is_err()));
    }
}
