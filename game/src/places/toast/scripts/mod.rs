//! The scripts that artists put on the nodes of the toast's corner.

mod cat;
mod corner;
mod drawer;
mod gifts;
mod glimpse;
mod knife;
mod look;
mod meter;
mod pet;
mod prelude;
mod slice;
mod speaker;
mod station;
mod stroke;
mod wish;

pub use cat::PeekingCat;
pub use corner::ToastCorner;
pub use drawer::Drawer;
pub use gifts::Gifts;
pub use glimpse::ToastGlimpse;
pub use knife::JamKnife;
pub(super) use look::spot_of;
pub use look::{Decoration, SliceLook};
pub use meter::{ToastMeter, ToastStat};
pub use pet::PetButter;
pub use slice::Slice;
pub use speaker::ToastSpeaker;
pub use station::{StationKind, ToastStation};
pub use wish::WishBubble;

use fyrox::{
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    script::constructor::ScriptConstructorContainer,
};

pub fn register_scripts(scripts: &ScriptConstructorContainer) {
    scripts
        .add::<Decoration>("Decoration")
        .add::<Drawer>("Drawer")
        .add::<Gifts>("Gifts")
        .add::<JamKnife>("JamKnife")
        .add::<PeekingCat>("PeekingCat")
        .add::<PetButter>("PetButter")
        .add::<Slice>("Slice")
        .add::<SliceLook>("SliceLook")
        .add::<ToastCorner>("ToastCorner")
        .add::<ToastGlimpse>("ToastGlimpse")
        .add::<ToastMeter>("ToastMeter")
        .add::<ToastSpeaker>("ToastSpeaker")
        .add::<ToastStation>("ToastStation")
        .add::<WishBubble>("WishBubble");
}

pub fn register_property_editors(editors: &PropertyEditorDefinitionContainer) {
    editors.register_inheritable_enum::<StationKind, _>();
    editors.register_inheritable_enum::<ToastStat, _>();
}
