//! What any place is built from.

mod anchor;
mod drop_area;
pub mod flight;
mod hang;
mod layout_slot;
mod limb;
mod names;
pub mod particles;
pub mod puppet;
mod scene_check;

pub use anchor::CatAnchor;
pub use drop_area::{DropArea, Shape};
pub use hang::Hang;
pub use layout_slot::{LayoutSlot, ShowRail};
pub use limb::Limb;
pub use names::{ClipName, SoundName};
pub use scene_check::{SceneCheck, Touchable};

use crate::{assets::clips::Clips, render::Orientation};
use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<CatAnchor>("CatAnchor")
        .add::<Clips>("Clips")
        .add::<DropArea>("DropArea")
        .add::<LayoutSlot>("LayoutSlot");
}

pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<Orientation, _>();
    editors.register_inheritable_enum::<Shape, _>();
    editors.register_inheritable_inspectable::<Limb>();
    editors.register_inheritable_vec_collection::<Limb>();
}
