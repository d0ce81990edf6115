//! Keeps Ctrl down until the editor has seen the key that was pressed with it.
//!
//! FyroxEd 1.0.1 asks which modifiers are held only at its next update. On a slow frame a quick Ctrl+S is
//! over by then, and counts as a plain S.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    engine::ApplicationLoopController,
    gui::{
        Control, UiNode, UserInterface, define_widget_deref,
        message::{ButtonState, KeyboardModifiers, OsEvent, UiMessage},
        widget::{Widget, WidgetBuilder},
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};

/// Only a widget hears of a key at once.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "5b0e7c3a-64d1-4f0b-9a57-2f8d1c6e4a02")]
#[reflect(derived_type = "UiNode")]
struct Listener {
    widget: Widget,
    at_last_press: Option<KeyboardModifiers>,
}

define_widget_deref!(Listener);

impl Control for Listener {
    fn handle_routed_message(&mut self, _ui: &mut UserInterface, _message: &mut UiMessage) {}

    fn handle_os_event(&mut self, _own: Handle<UiNode>, ui: &mut UserInterface, event: &OsEvent) {
        if let OsEvent::KeyboardInput { state: ButtonState::Pressed, .. } = event {
            self.at_last_press = Some(ui.keyboard_modifiers()).filter(|held| held.control);
        }
    }
}

#[derive(Default)]
pub struct HeldKeys {
    listener: Handle<Listener>,
    /// What is really held, while the editor is told otherwise.
    actual: Option<KeyboardModifiers>,
}

impl EditorPlugin for HeldKeys {
    fn on_start(&mut self, editor: &mut Editor) {
        let context = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let widget = WidgetBuilder::new().with_visibility(false).with_handle_os_events(true);
        self.listener =
            context.add(Listener { widget: widget.build(context), at_last_press: None });
    }

    fn on_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(held) = ui[self.listener].at_last_press.take() {
            self.actual = Some(ui.keyboard_modifiers());
            ui.process_os_event(&OsEvent::KeyboardModifiers(held));
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        if let Some(held) = self.actual.take() {
            editor
                .engine
                .user_interfaces
                .first_mut()
                .process_os_event(&OsEvent::KeyboardModifiers(held));
        }
    }
}
