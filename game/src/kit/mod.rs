//! What any place is built from.

mod anchor;
mod coat;
mod control;
mod door;
mod drop_area;
mod fixtures;
pub mod flight;
mod gauge;
mod hang;
mod layout_slot;
mod limb;
mod names;
pub mod particles;
pub mod puppet;
pub mod reach;
mod save_warning;
mod scene_check;
pub mod settings;
mod table;
pub mod wiring;

pub use anchor::{Anchor, CatAnchor};
pub use coat::{Coat, Dye};
pub use control::Control;
pub use door::{Beckon, Door, DoorShown, PLACES};
pub use drop_area::{DropArea, Shape};
pub use fixtures::Fixtures;
pub use gauge::Gauge;
pub use hang::Hang;
pub use layout_slot::{LayoutSlot, ShowRail, ShowSlack};
pub use limb::Limb;
pub use names::{ClipName, SoundName};
pub use save_warning::SaveWarning;
pub use scene_check::{SceneCheck, Touchable};
pub use settings::{
    LANGUAGES, OfferAlbum, QUESTION, SHARED_SHEETS, SettingsPanel, check_shared_sheets,
};
pub use table::{Observed, Table};

use crate::{assets::clips::Clips, render::Orientation, ui::ControlKind};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Anchor>("Anchor")
        .add::<CatAnchor>("CatAnchor")
        .add::<Clips>("Clips")
        .add::<Control>("Control")
        .add::<Door>("Door")
        .add::<DropArea>("DropArea")
        .add::<LayoutSlot>("LayoutSlot")
        .add::<SaveWarning>("SaveWarning")
        .add::<SettingsPanel>("SettingsPanel")
        .add::<Table>("Table");
}

pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<ControlKind, _>();
    editors.register_inheritable_enum::<Orientation, _>();
    editors.register_inheritable_enum::<Shape, _>();
    editors.register_inheritable_inspectable::<Limb>();
    editors.register_inheritable_vec_collection::<Limb>();
}
