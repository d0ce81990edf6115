//! What the café's scripts tell each other.

use fyrox::{core::pool::Handle, scene::node::Node, script::ScriptMessagePayload};
use matchy_cafe_rules::{Command, Event};

/// To the `Cafe` script: something that the player has asked for.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum Request {
    /// Any plain going on: it hurries a visitor, finishes a line or leaves it.
    GoOn,
    Rules(Command),
    /// Takes the cup to a station, and lays out what that offers.
    UseStation(Handle<Node>),
    /// A page of a menu, and which of its leaves.
    Open(Menu, usize),
    Close,
    /// Continues the story in a slot, or begins one there.
    Play(usize),
    Erase(usize),
    /// Copies the morning of a finished day into a free slot, and plays that.
    Replay(usize),
    ChangeSpeed,
    ChangeSize,
    SwitchAuto,
    SwitchSkip,
}

/// To everyone: what the rules have made of a request.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct Report(pub Event);

/// To a station: it is putting something into the cup, for this many seconds.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct Work(pub f32);

/// A sheet that the player opens over the café.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Menu {
    Stories,
    /// Asks whether to erase this slot.
    Erase(usize),
    Replay,
    Journal(Chapter),
    Log,
    Book,
    /// It opens by itself, and is left only for the next day.
    DayEnd,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Neighbours,
    Days,
    Recipes,
    Finds,
    Endings,
}

impl Chapter {
    pub const ALL: [Self; 5] =
        [Self::Neighbours, Self::Days, Self::Recipes, Self::Finds, Self::Endings];
}
