//! Buttons, the settings, and menus that are authored as `.ui` files.

mod control;
mod menu_file;
mod on_screen;
mod settings_panel;
mod sheet;

pub use control::{Control, ControlKind, UiEvent};
pub use menu_file::{MENUS, MenuFile, STRINGS, Strings};
pub use on_screen::OnScreen;
pub use settings_panel::SettingsPanel;
pub use sheet::{Sheet, Shown, Widget};

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts.add::<Control>("Control").add::<SettingsPanel>("SettingsPanel");
}

pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<ControlKind, _>();
}
