//! What the scripts of a room say to each other. The engine delivers a message, and any that it
//! prompts, within the same update.
//!
//! Only a [`Request`] reaches the rules, and the room decides what goes into the save.

use super::content::Content;
use fyrox::{core::pool::Handle, scene::node::Node, script::ScriptMessagePayload};
use matchy_rules::{
    Ability, Challenge, Colour, Command, Event, Need, Phase, Points, Refusal, Score, Swap, Unlock,
};
use matchy_sprites::plane::Point;
use std::sync::Arc;
use strum_macros::IntoStaticStr;

/// Seconds from a helper's ability to the first pop of the tiles that it strikes.
pub const STRIKE_TIME: f32 = 0.6;
/// How long missing hearts pulse after a refusal, in seconds.
pub const REFUSAL_PULSE: f32 = 1.8;

/// To the room: put this to the rules.
#[derive(Debug, ScriptMessagePayload)]
pub struct Request(pub Command);

/// From the room: something happened, and this is how things now stand.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct Report {
    pub what: Change,
    pub challenge: Arc<Challenge>,
    pub content: Arc<Content>,
}

impl Report {
    pub fn is_players_turn(&self) -> bool {
        self.challenge.phase() == Phase::Deciding
    }

    /// Whether tiles are falling or the cat is playing a trick. What the player asks for meanwhile is kept.
    pub fn will_be_players_turn(&self) -> bool {
        matches!(self.challenge.phase(), Phase::Resolving | Phase::Mischief)
    }

    /// Whether it brings new generators or prices.
    pub fn brings_generators(&self) -> bool {
        matches!(self.what, Change::Began(_) | Change::NewLoadout)
    }
}

/// How a challenge opens.
#[derive(Clone, Debug)]
pub struct Intro {
    pub seed: u64,
    pub guided: bool,
    pub makes_need: bool,
    /// Whether the player has been away for long.
    pub welcomes: bool,
    /// Generators to pick a loadout from, if there is a pick to make.
    pub choices: Vec<String>,
    /// The needs that the player has met.
    pub needs: Vec<Need>,
    pub run: Option<RunProgress>,
    /// A gift that was won just before a reload, and never shown.
    pub unseen_gift: Option<Unlock>,
}

/// Where a run stands as one of its days begins.
#[derive(Clone, Copy, Debug)]
pub struct RunProgress {
    pub days_won: usize,
    pub days: usize,
    pub points: Points,
}

#[derive(Clone, Debug)]
pub enum Change {
    Began(Intro),
    /// The challenge, which has not been played yet, has another loadout.
    NewLoadout,
    /// The care that has just committed won the challenge, and this with it.
    Gifted(Unlock),
    Event(Event),
    Refused(Command, Refusal),
}

/// To the room: the player has picked something that the save keeps.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum Pick {
    GoAgain,
    /// The generator with this id is wanted in the loadout, or no longer is.
    Generator(String),
    Outfit {
        coat: Option<String>,
        accessory: Option<String>,
    },
    /// The level with this id is to be played, or else the cat's own needs.
    Level(Option<String>),
    /// The waiting run of the level with this id is given up, for a new one.
    NewRun(String),
    /// The helper with this id is wanted in the deck, or no longer is.
    Helper(String),
    GiftSeen,
    VictorySeen,
}

/// From the board, as it plays a cascade out. Points are in the flat world.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum BoardCue {
    /// A wave of a cascade began to pop.
    Wave(Wave),
    /// A match cleared, around this point.
    Scored(Score, Point),
    WildcardLeft,
    TilesLanded,
    Shuffling,
    /// A tile popped at this point.
    Cleared(Colour, Point),
}

/// Between the cat and what it deals with.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub enum CatCue {
    /// The cat was picked up or chosen with a tap, or no longer is.
    InHand(bool),
    Handled(Handling),
    /// The cat is pulling this handhold towards a point of the flat world.
    Tugged(Handle<Node>, Point),
    /// A station was tapped: a chosen cat comes to it.
    Summoned(Handle<Node>),
    /// The cat was brought to a station.
    Delivered(Handle<Node>),
    /// The cat began a reaction, at a station or (with no handle) at home. The album keeps it.
    Performing {
        clip: String,
        seconds: f32,
        marker_after: Option<f32>,
        station: Handle<Node>,
    },
    /// The reaction is over, or was cut short.
    Performed,
}

/// From the guide.
#[derive(Clone, Copy, Debug, ScriptMessagePayload)]
pub struct Suggested(pub Option<Suggestion>);

/// The active helper with this id waits for a target, or none does any more.
#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct Aiming(pub Option<(String, Ability)>);

#[derive(Clone, Debug, ScriptMessagePayload)]
pub struct OpenMenu(pub MenuPage);

#[derive(Clone, Debug, PartialEq, IntoStaticStr)]
pub enum MenuPage {
    Levels,
    Collection,
    /// Of the helper with this id.
    Card(String),
    Victory,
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
