//! The palette for painting the board.

use super::{Dialog, Progress};
use crate::{
    board_brush::BoardBrush,
    open_room,
    widgets::{self, Widget},
};
use fyrox::{
    core::type_traits::TypeUuidProvider,
    gui::{Orientation, message::UiMessage, text::TextMessage, window::WindowMessage},
};
use fyroxed_base::{Editor, interaction::move_mode::MoveInteractionMode, message::Message};
use matchy_cat::scripts::Board;
use matchy_rules::{Colour, Contents};

/// Each brush's name, and its word in a layout.
const BRUSHES: [(&str, &str); 14] = [
    ("Wipe", "_"),
    ("Hole", "."),
    ("Spilt Milk", "m"),
    ("Yarn", "y"),
    ("Parcel 1", "1"),
    ("Parcel 2", "2"),
    ("Parcel 3", "3"),
    ("Tantrum", "t"),
    ("Bell", "b"),
    ("Wildcard", "*"),
    ("Row Laser", "h"),
    ("Column Laser", "v"),
    ("Catnip", "c"),
    ("Feather", "f"),
];

struct Palette {
    window: Widget,
    status: Widget,
    brushes: Vec<(Widget, String, Contents)>,
}

fn advice(brush: &str) -> String {
    format!(
        "The brush is {brush}. Click or drag on the board. A colour on a parcel is what it holds."
    )
}

fn take_up(editor: &mut Editor, paint: Contents) {
    let modes = &mut editor.scenes.current_scene_entry_mut().interaction_modes;
    match modes.of_type_mut::<BoardBrush>() {
        Some(brush) => brush.paint = paint,
        None => modes.add(BoardBrush::new(paint, editor.message_sender.clone())),
    }
    editor.message_sender.send(Message::SetInteractionMode(BoardBrush::type_uuid()));
}

pub fn paint_board(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    let has_board =
        open_room::graph(editor).is_some_and(|it| !open_room::all::<Board>(it).is_empty());
    has_board.then_some(()).ok_or("Open a room first: a scene with a board in it.")?;
    let ui = editor.engine.user_interfaces.first_mut();
    let context = &mut ui.build_ctx();
    let colours = Colour::all().map(|colour| (colour.to_string(), colour.initial().to_string()));
    let mut brushes = Vec::new();
    for (name, word) in
        BRUSHES.map(|(name, word)| (name.into(), word.into())).into_iter().chain(colours)
    {
        let paint = word.parse::<Contents>().map_err(|error| error.to_string())?;
        brushes.push((widgets::button(context, &name), name, paint));
    }
    let (status, first) = (widgets::text(context, &advice(&brushes[1].1)), brushes[1].2);
    let mut rows = vec![status];
    for pair in brushes.chunks(2) {
        rows.push(widgets::stack(
            context,
            Orientation::Horizontal,
            pair.iter().map(|it| it.0).collect(),
        ));
    }
    let window = widgets::open_at_side(ui, "Paint Board", [250.0, 420.0], rows);
    take_up(editor, first);
    Ok(Box::new(Palette { window, status, brushes }))
}

impl Dialog for Palette {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Result<Progress, String> {
        if let Some((_, name, paint)) =
            self.brushes.iter().find(|it| widgets::is_click_on(message, it.0))
        {
            editor
                .engine
                .user_interfaces
                .first()
                .send(self.status, TextMessage::Text(advice(name)));
            take_up(editor, *paint);
        } else if message.destination() == self.window
            && matches!(message.data(), Some(WindowMessage::Close))
        {
            editor
                .message_sender
                .send(Message::SetInteractionMode(MoveInteractionMode::type_uuid()));
        }
        Ok(Progress::Open)
    }
}
