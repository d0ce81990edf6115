//! A read-only picture of a running game, for tests and bug reports.
//!
//! Its field names are a public interface: add fields, never rename them.

use matchy_rules::{
    Colours, Gift, MischiefState, Mood, Need, NeedLevel, Phase, Points, TransactionState, Volume,
    Willingness,
};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

/// `[x, y, width, height]` in CSS pixels.
pub type CssRect = [f32; 4];

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub phase: Phase,
    pub board: Vec<String>,
    pub bank: Colours,
    pub bank_cap: Colours,
    pub willingness: Willingness,
    pub active_need: Need,
    pub needs: BTreeMap<Need, NeedLevel>,
    pub shown: Shown,
    pub interaction: Option<Interaction>,
    pub reaction: Option<String>,
    pub last_swap: Option<LastSwap>,
    pub board_rect: CssRect,
    pub cat_rect: CssRect,
    pub generators: Vec<Generator>,
    pub station: Station,
    pub mood: Mood,
    pub turns_used: u32,
    /// As text, because JavaScript's numbers cannot hold every seed.
    pub seed: String,
    pub room: String,
    pub hint: Option<Hint>,
    pub flights: Vec<Flight>,
    /// The button that starts another challenge, once it is offered.
    pub again_rect: Option<CssRect>,
    pub cat: Activity,
    pub settings: Settings,
    /// The controls that show, by kind. They take no press while the player waits for a sheet.
    pub controls: BTreeMap<String, CssRect>,
    pub sounds: Vec<Sound>,
    pub affection: u32,
    pub unlocks: Vec<Gift>,
    pub mischief: Option<MischiefState>,
    /// What the loadout picker or the album's open page shows.
    pub choices: Vec<Choice>,
    /// The clips that have been found.
    pub album: BTreeSet<String>,
    pub coat: Option<String>,
    pub accessory: Option<String>,
    /// Whether the warning that progress is not being saved shows.
    pub save_warning: bool,
    /// How many nodes the scene has.
    pub nodes: u32,
    /// Whether a press is being followed.
    pub pointer_down: bool,
    pub helpers: Helpers,
    /// `None` until the player has a helper or a score.
    pub score: Option<Score>,
    pub seats: Vec<Seat>,
    pub run: Option<Run>,
    /// By level.
    pub bests: BTreeMap<String, Points>,
    pub menu: Option<Menu>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Choice {
    pub id: String,
    pub rect: CssRect,
    pub chosen: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Activity {
    pub doing: &'static str,
    pub clip: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub music: Volume,
    pub effects: Volume,
    /// As it applies, whether chosen by the player or by the system.
    pub reduced_motion: bool,
    pub full_screen: bool,
}

/// A sound that is playing. A pitch of 2 is an octave up.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Sound {
    pub name: String,
    pub pitch: f32,
    pub gain: f32,
}

/// Read from the meter nodes, not from the rules.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Shown {
    pub bank: Colours,
    pub willingness: Willingness,
    pub need: NeedLevel,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Interaction {
    pub id: String,
    pub state: TransactionState,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LastSwap {
    pub waves: Vec<Wave>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Wave {
    pub board: Vec<String>,
    pub cleared: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Generator {
    pub id: String,
    pub rect: CssRect,
    pub costs: Colours,
    pub reward: Willingness,
    pub enabled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Station {
    pub id: String,
    pub drop_rect: CssRect,
    pub cost: Willingness,
    pub reduction: NeedLevel,
    pub enabled: bool,
}

/// What the guidance is pointing at. `guided` is false for the quiet hint, which has no hand.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind")]
pub enum Hint {
    Swap { from: [usize; 2], to: [usize; 2], guided: bool },
    Generator { guided: bool },
    Carry { guided: bool },
}

/// An icon in the air. Points are `[x, y]` in CSS pixels.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Flight {
    pub sprite: String,
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub at: [f32; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Helpers {
    pub catalogue: Vec<Helper>,
    pub owned: Vec<String>,
    pub deck: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Helper {
    pub id: String,
    pub kind: &'static str,
    pub combo: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Score {
    /// Of this challenge.
    pub points: Points,
    /// As the scoreboard shows it, with the earlier days of a run.
    pub shown: Points,
    pub chain: u32,
    pub multiplier: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Run {
    pub level: String,
    /// From 1.
    pub day: usize,
    pub days: usize,
}

/// A helper in play.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Seat {
    pub id: String,
    pub rect: CssRect,
    /// The matches of its combo that have been made, and how many it takes.
    pub progress: [usize; 2],
    pub rest: u32,
    /// How often it has been seen to perform since it sat down.
    pub fired: u32,
    pub aiming: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Menu {
    pub page: &'static str,
    pub buttons: BTreeMap<String, CssRect>,
    pub words: Vec<String>,
}

/// The snapshot of any place.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct FullSnapshot {
    pub place: &'static str,
    pub language: &'static str,
    /// All that can be pressed now, in the order that the focus goes through them.
    pub actions: Vec<Action>,
    pub focus: Option<String>,
    /// The board's cell that the keys have come to, while the board has the focus.
    pub cursor: Option<CssRect>,
    pub texts: Vec<Text>,
    #[serde(flatten)]
    pub details: Details,
    /// `None` outside the cat's rooms.
    #[serde(flatten)]
    pub extras: Option<RoomExtras>,
}

/// What the cat's rooms have beside their [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct RoomExtras {
    /// Ground, covers, toys, bells and parcels, each as `ROW.COLUMN.WORD`.
    pub things: Vec<String>,
    /// Every swap that would be made, as two cells.
    pub moves: Vec<[[usize; 2]; 2]>,
    /// What it holds, and what fills it. `None` without toys.
    pub jar: Option<[u32; 2]>,
    /// Those that can be tapped for a note, by what they are about.
    pub badges: BTreeMap<String, CssRect>,
    pub day: Option<Day>,
    /// Of all days together.
    pub paws: u32,
    pub name: String,
    pub bond: Option<String>,
    /// The id of each piece by its anchor's.
    pub furniture: BTreeMap<String, String>,
    pub keepsakes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Day {
    pub id: String,
    pub demand: String,
    /// What it would earn if it were won now.
    pub paws: u32,
    /// Before one of those is lost.
    pub turns_left: Option<u32>,
}

/// What only the open place knows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Details {
    Room(Box<Snapshot>),
    /// An object with the `phase`, and a field that is named after the place.
    Elsewhere(serde_json::Value),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Action {
    pub id: String,
    pub rect: CssRect,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Text {
    pub text: String,
    pub rect: CssRect,
    /// Of its font, in CSS pixels.
    pub size: f32,
}

impl Details {
    /// `None` outside the cat's rooms.
    pub fn into_room(self) -> Option<Snapshot> {
        match self {
            Self::Room(room) => Some(*room),
            Self::Elsewhere(_) => None,
        }
    }
}
