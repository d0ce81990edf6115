//! What the scripts of a room say to each other. The engine delivers a message, and any that it
//! prompts, within the same update.
//!
//! Only a [`Request`] reaches the rules, and the room decides what goes into the save.

use super::{content::Content, tables::Occasion};
use fyrox::{core::pool::Handle, scene::node::Node, script::ScriptMessagePayload};
use matchy_rules::{
    Ability, Challenge, Colour, Command, DayPlan, Event, Need, Outing, Phase, Points, Refusal,
    Score, Stage, Swap, Toy, Unlock, Winnings,
};
use matchy_sprites::plane::Point;
use std::sync::Arc;
use strum_macros::IntoStaticStr;

/// Seconds from a helper's ability to the first pop of the tiles that it strikes.
pub const STRIKE_TIME: f32 = 0.6;
/// Seconds that a pair of toys winds up, that a toy flies to its target, and that it takes to strike.
pub const WIND_UP_TIME: f32 = 0.45;
pub const TOY_FLIGHT_TIME: f32 = 0.45;
pub const BLAST_TIME: f32 = 0.25;
/// Seconds that a day's spare turns take to go off.
pub const FINALE_TIME: f32 = 1.7;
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
    /// The sprite of what the cat has brought for a player who was away.
    pub keepsake: Option<String>,
    /// Whether the player has only now come to the game, or to the cat's rooms.
    pub is_arrival: bool,
    pub wins: u32,
    pub stage: Stage,
    pub day: Option<DayPlan>,
}

/// What a win has brought, and what comes after it.
#[derive(Clone, Debug)]
pub struct Outlook {
    pub winnings: Winnings,
    pub next_need: Need,
    /// How many clips the album has gained in this challenge.
    pub finds: usize,
}

impl Outlook {
    pub fn spare_turns(&self) -> u32 {
        self.winnings.day.as_ref().map_or(0, |day| day.spare_turns)
    }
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
    Began(Box<Intro>),
    /// The challenge, which has not been played yet, has another loadout.
    NewLoadout,
    /// The care that has just committed won the challenge.
    Rewarded(Box<Outlook>),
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
    Outing(Outing),
    /// The piece with this id is wanted at an anchor, or else nothing is.
    Furniture {
        anchor: String,
        piece: Option<String>,
    },
    Name(String),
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
    Blast(ToyBlast),
    Happened(Occasion, Point),
    /// The jar throws a toy at this point.
    Thrown(Toy, Point),
}

impl BoardCue {
    pub fn occasion(&self) -> Option<Occasion> {
        match *self {
            Self::Blast(ToyBlast { toy, .. }) => Some(toy.into()),
            Self::Happened(occasion, _) => Some(occasion),
            Self::Thrown(..) => Some(Occasion::Jar),
            Self::Wave(Wave { depth: 3, .. }) => Some(Occasion::LongCascade),
            _ => None,
        }
    }
}

/// A toy sets out from one point, and goes off at another, or at the same.
#[derive(Clone, Debug)]
pub struct ToyBlast {
    pub toy: Toy,
    pub from: Point,
    pub at: Point,
    /// The first and the last cell that it reaches.
    pub ends: [Point; 2],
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
