//! What scripts say to each other. The engine delivers a message, and any that it prompts, within
//! the same update.

use crate::{PointerAction, content::Content, menu::Page, scripts::ControlKind};
use fyrox::{
    core::pool::Handle,
    scene::node::Node,
    script::{ScriptContext, ScriptMessagePayload},
};
use matchy_rules::{
    Ability, Challenge, Colour, Command, Event, Need, Points, Refusal, Save, Score, Settings, Swap,
    Unlock,
};
use matchy_sprites::plane::Point;
use std::sync::Arc;

/// To the room: put this to the rules.
#[derive(Debug, ScriptMessagePayload)]
pub struct Request(pub Command);

/// From the room: something happened, and this is how things now stand.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct News {
    pub what: Happening,
    pub challenge: Arc<Challenge>,
    pub content: Arc<Content>,
}

impl News {
    /// Whether it brings new generators or prices.
    pub fn is_casting(&self) -> bool {
        matches!(self.what, Happening::Began(_) | Happening::Recast)
    }
}

/// How a challenge opens.
#[derive(Clone, Debug)]
pub struct Outset {
    pub seed: u64,
    pub guided: bool,
    pub makes_need: bool,
    /// Whether the player has been away for long.
    pub welcomes: bool,
    /// Generators to pick a loadout from, if there is a pick to make.
    pub choices: Vec<String>,
    /// The needs that the player has met.
    pub needs: Vec<Need>,
    pub run: Option<Itinerary>,
}

/// Where a run stands as one of its days begins.
#[derive(Clone, Copy, Debug)]
pub struct Itinerary {
    pub days_won: usize,
    pub days: usize,
    pub points: Points,
}

/// One cell of the loadout picker or the album.
#[derive(Clone, Debug)]
pub struct Choice {
    pub id: String,
    pub node: Handle<Node>,
    pub is_chosen: bool,
}

#[derive(Clone, Debug)]
pub enum Happening {
    Began(Outset),
    /// The challenge, which has not been played yet, has another loadout.
    Recast,
    /// The care that has just committed won the challenge, and this with it.
    Gifted(Unlock),
    Event(Event),
    Refused(Command, Refusal),
}

/// To the node that a press landed on, until the pointer is up again.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct Gesture {
    pub action: PointerAction,
    /// In the flat world.
    pub at: Point,
    pub pressed_at: Point,
    /// Whether the pointer has strayed too far for this to be a tap.
    pub is_drag: bool,
}

impl Gesture {
    pub fn is_tap(&self) -> bool {
        self.action == PointerAction::Release && !self.is_drag
    }
}

/// Stage directions: what one script does that others play along with. No cue changes a number.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum Cue {
    /// The pointer went down on this node, or on none.
    Pressed(Handle<Node>),
    Released,
    /// A wave of a cascade began to pop.
    Wave(Wave),
    /// A match cleared, around this point of the flat world.
    Scored(Score, Point),
    WildcardLeft,
    TilesLanded,
    Shuffling,
    /// A tile popped at this point of the flat world.
    Cleared(Colour, Point),
    /// The cat was picked up or chosen with a tap, or no longer is.
    CatInHand(bool),
    Handled(Handling),
    /// The cat is pulling this handhold towards a point of the flat world.
    Tugged(Handle<Node>, Point),
    /// A station was tapped: a chosen cat comes to it.
    Summoned(Handle<Node>),
    /// The cat was brought to a station.
    Delivered(Handle<Node>),
    /// The cat began a reaction, at a station or (with no handle) at home.
    Performing {
        clip: String,
        seconds: f32,
        marker_after: Option<f32>,
        station: Handle<Node>,
    },
    /// The reaction is over, or was cut short.
    Performed,
    /// A clip asked for the sound of this name.
    Sound(String),
    /// A flight reached this script's node.
    Struck(Handle<Node>),
    Suggested(Option<Suggestion>),
    GoAgain,
    /// A button of the settings panel was tapped.
    Operated(ControlKind),
    Adjusted(Settings),
    /// This child of a Choices control was tapped.
    Chose(Handle<Node>),
    /// The generator with this id is wanted in the loadout, or no longer is.
    Picked(String),
    Dressed {
        coat: Option<String>,
        accessory: Option<String>,
    },
    /// The player's progress is to be forgotten, for a new game or for an imported one.
    StartOver(Option<Box<Save>>),
    /// The active helper with this id waits for a target, or none does any more.
    Aiming(Option<(String, Ability)>),
    OpenMenu(Page),
    MenuTapped,
    /// The level with this id is to be played, or else the cat's own needs.
    LevelPicked(Option<String>),
    /// The helper with this id is wanted in the deck, or no longer is.
    DeckPicked(String),
    VictorySeen,
}

#[derive(Clone, Copy, Debug)]
pub struct Wave {
    /// How many waves came before it.
    pub depth: usize,
    pub tiles: usize,
    /// The middle of what it clears, in the flat world.
    pub at: Point,
}

impl Wave {
    /// How much of a show it deserves. A plain three is 0.
    pub fn spectacle(self) -> usize {
        (self.depth + self.tiles.saturating_sub(3).min(2)).min(6)
    }

    pub fn is_big(self) -> bool {
        self.tiles > 3 || self.depth >= 2
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handling {
    Lifted,
    PulledFree,
    Bounced,
}

/// What the guidance is pointing at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Suggestion {
    Swap(Swap),
    TapCard(Handle<Node>),
    Carry { station: Handle<Node>, affordable: bool },
}

/// Subscribes a script to what every script hears: news and cues.
pub fn listen(context: &mut ScriptContext) {
    context.message_dispatcher.subscribe_to::<News>(context.handle);
    context.message_dispatcher.subscribe_to::<Cue>(context.handle);
}

/// [`listen`], for a script that can be pressed.
pub fn listen_for_gestures(context: &mut ScriptContext) {
    listen(context);
    context.message_dispatcher.subscribe_to::<Gesture>(context.handle);
}
