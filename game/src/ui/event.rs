//! What the interface tells the scripts.

use fyrox::{
    core::{pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
    scene::node::Node,
    script::ScriptMessagePayload,
};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// What the player has done in the interface. A sheet's button may send any other message instead.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum UiEvent {
    /// A button or a switch was pressed.
    Operated(ControlKind),
    /// A slider was moved to this share of its way.
    Slid(ControlKind, f32),
    /// This child of a control was pressed.
    Chose(Handle<Node>),
    /// Something has answered a press, and should be heard to.
    Tapped,
    /// Back was pressed with no sheet to close.
    Back,
    /// The player will not wait for this layer's sheet to arrive.
    GaveUp(Layer),
}

/// Each holds one sheet at a time. They are listed from back to front.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    /// The buttons that are always there.
    Overlay,
    /// A place's own buttons, which stand beside those.
    Bar,
    /// It covers a part of the scene, and the rest can be played.
    Panel,
    Menu,
    Settings,
}

impl Layer {
    /// Whether it dims all that is behind it, and keeps presses from that.
    pub fn is_modal(self) -> bool {
        self >= Self::Menu
    }
}

/// Scenes store this by position: only ever append to it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Visit,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
)]
#[type_uuid(id = "a3c5b0de-1f47-4c1e-8b62-5e9d07a4c310")]
pub enum ControlKind {
    /// Takes a press and does nothing, as the paper of a sheet does.
    #[default]
    Inert,
    Open,
    Close,
    Music,
    Effects,
    /// On for full motion, off for reduced.
    Motion,
    FullScreen,
    StartOver,
    Confirm,
    Decline,
    Export,
    Import,
    OpenAlbum,
    NextPage,
    PreviousPage,
    /// Its children are the things to choose from.
    Choices,
    /// Closes the loadout picker.
    Go,
    OpenLevels,
    /// Like Choices, for the helpers' seats.
    Deck,
}
