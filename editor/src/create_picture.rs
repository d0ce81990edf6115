//! Puts Picture into the editor's Create menus, which it builds before it knows the game's nodes.

use crate::{additions, report, widgets::Widget};
use fyrox::{
    core::uuid::Uuid,
    gui::{
        menu::{MenuItemContent, MenuItemMessage},
        message::UiMessage,
    },
};
use fyroxed_base::{
    Editor, menu::create_menu_item, plugin::EditorPlugin, world::menu::SceneNodeContextMenu,
};

#[derive(Default)]
pub struct CreatePicture {
    item: Widget,
}

impl EditorPlugin for CreatePicture {
    fn on_start(&mut self, editor: &mut Editor) {
        let engine = &mut editor.engine;
        let ui = engine.user_interfaces.first_mut();
        *editor.scene_node_context_menu.borrow_mut() = SceneNodeContextMenu::new(
            &engine.serialization_context,
            &engine.widget_constructors,
            &mut ui.build_ctx(),
        );
        let item = create_menu_item("Picture", Uuid::new_v4(), Vec::new(), &mut ui.build_ctx());
        self.item = item.to_base();
        for &group in &editor.menu.create_entity_menu.sub_menus.root_items {
            if matches!(&*ui[group].content, Some(MenuItemContent::Text { text, .. }) if text == "2D")
            {
                ui.send(group, MenuItemMessage::AddItem(item));
            }
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if matches!(message.data(), Some(MenuItemMessage::Click))
            && message.destination() == self.item
            && let Err(problem) = additions::add_picture(editor)
        {
            report::warn(editor, "Picture", &problem);
        }
    }
}
