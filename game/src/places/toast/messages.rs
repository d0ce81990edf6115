//! What the scripts of the toast's corner tell each other.

use fyrox::script::ScriptMessagePayload;
use matchy_toast_rules::{Care, Command, Event};

/// To the `ToastCorner` script: something that the player has asked for.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum Request {
    Rules(Command),
    /// A care's button or station. If the toast is there already, it gets up.
    Press(Care),
    /// Opens or shuts the drawer.
    Decorate(bool),
}

/// To everyone: what the rules have made of a request, or of time passing.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct Report(pub Event);

/// To everyone: the cat is looking over the edge of the counter.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct CatPeeked;
