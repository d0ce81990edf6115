//! What can be pressed, on a sheet or in the scene.

use super::Layer;
use crate::{input::Direction, words::Phrase};
use fyrox::{
    core::{math::Rect, pool::Handle},
    scene::node::Node,
    script::ScriptMessagePayload,
};

#[derive(Clone, Debug)]
pub struct Action {
    /// What the snapshot calls it.
    pub id: String,
    /// What a screen reader calls it.
    pub label: Phrase,
    pub role: Role,
    /// In the flat world.
    pub bounds: Rect<f32>,
    /// Whether the focus comes to it only when the player moves it there.
    pub is_aside: bool,
    pub(super) target: Target,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Target {
    Node(Handle<Node>),
    Button(Layer, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Button,
    Switch(bool),
    /// At this share of its way.
    Slider(f32),
    /// Its node gets a [`Steer`] for each arrow key.
    Grid(Cursor),
}

/// The cell of a grid that the keys have come to.
#[derive(Clone, Debug, PartialEq)]
pub struct Cursor {
    pub bounds: Rect<f32>,
    pub is_shown: bool,
    pub is_holding: bool,
    /// Where there is no further cell.
    pub edges: Vec<Direction>,
}

#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct Steer(pub Direction);

impl Action {
    /// Pressing it taps `node` in the middle of `bounds`.
    pub fn new(
        id: impl Into<String>,
        label: Phrase,
        node: Handle<Node>,
        bounds: Rect<f32>,
    ) -> Self {
        let target = Target::Node(node);
        Self { id: id.into(), label, role: Role::Button, bounds, is_aside: false, target }
    }

    #[must_use]
    pub fn aside(self) -> Self {
        Self { is_aside: true, ..self }
    }

    #[must_use]
    pub fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

/// All that can be pressed at one moment.
#[derive(Clone, Debug, Default)]
pub struct Offer {
    /// The focus is remembered under this name, and comes back when the screen does.
    pub screen: String,
    /// In the order that the focus goes through them.
    pub actions: Vec<Action>,
    /// How things stand, for a screen reader.
    pub status: Vec<Phrase>,
    /// Whether Back shuts something in the scene, such as a drawer.
    pub takes_back: bool,
    /// Whether play has stopped, so that an interruption would spoil nothing.
    pub is_break: bool,
}

impl Offer {
    /// Nothing to press, while play has stopped.
    pub fn during_break() -> Self {
        Self { is_break: true, ..Self::default() }
    }
}
