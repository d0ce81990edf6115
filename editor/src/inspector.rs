//! Hides the Inspector's rows that mean nothing in a flat room or a menu, so that the game's own
//! fields are in view.

use fyrox::{
    engine::ApplicationLoopController,
    gui::{
        inspector::{Inspector, InspectorMessage},
        message::UiMessage,
        widget::{Widget, WidgetMessage},
    },
    scene::{base::Base, transform::Transform},
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use std::any::TypeId;

const BASE_ROWS: &[&str] =
    &["name", "local_transform", "visibility", "enabled", "resource", "scripts"];
const TRANSFORM_ROWS: &[&str] = &["local_position", "local_rotation", "local_scale"];
const WIDGET_ROWS: &[&str] = &[
    "name",
    "desired_local_position",
    "width",
    "height",
    "background",
    "foreground",
    "row",
    "column",
    "vertical_alignment",
    "horizontal_alignment",
    "margin",
    "visibility",
];

#[derive(Default)]
pub struct PlainInspector {
    rebuilt: bool,
}

impl EditorPlugin for PlainInspector {
    fn on_ui_message(&mut self, message: &mut UiMessage, _editor: &mut Editor) {
        self.rebuilt |= matches!(message.data(), Some(InspectorMessage::Context(_)));
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        if !std::mem::take(&mut self.rebuilt) {
            return;
        }
        let ui = editor.engine.user_interfaces.first();
        for context in
            ui.nodes().iter().filter_map(|node| node.cast::<Inspector>()).map(Inspector::context)
        {
            let kept = [
                (TypeId::of::<Base>(), BASE_ROWS),
                (TypeId::of::<Transform>(), TRANSFORM_ROWS),
                (TypeId::of::<Widget>(), WIDGET_ROWS),
            ];
            let Some((_, kept)) =
                kept.into_iter().find(|&(kind, _)| kind == context.object_type_id)
            else {
                continue;
            };
            for row in
                context.entries.iter().filter(|row| !kept.contains(&row.property_name.as_str()))
            {
                ui.send(row.property_container, WidgetMessage::Visibility(false));
            }
        }
    }
}
