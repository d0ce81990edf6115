//! A read-only picture of a running game, for tests and bug reports.
//!
//! Its field names are a public interface: add fields, never rename them.

mod helpers;

pub use helpers::{Helper, Helpers, Menu, Run, Score, Seat};

use crate::{
    kit::nodes,
    messages::Suggestion,
    scripts::{
        Album, Cat, Control, DropArea, Effects, Ending, Guide, LoadoutPicker, Meter, MeterKind,
        Room, Speaker,
    },
    services::Services,
};
use fyrox::{core::math::Rect, scene::graph::Graph};
use matchy_rules::{
    Cell, Colour, ColourAmount, Colours, Gift, Mood, Need, NeedLevel, Phase, Points, Scheme,
    TransactionState, Volume, Willingness,
};
use matchy_sprites::plane::Point;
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
    /// The overlay's controls that can be pressed now, by kind.
    pub controls: BTreeMap<String, CssRect>,
    pub sounds: Vec<Sound>,
    pub affection: u32,
    pub unlocks: Vec<Gift>,
    pub mischief: Option<Scheme>,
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
    /// `None` until the player has met every need.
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

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row, cell.column]
}

fn each_colour(amount: impl Fn(Colour) -> ColourAmount) -> Colours {
    Colour::all().map(|colour| (colour, amount(colour))).collect()
}

impl Snapshot {
    pub(crate) fn take(graph: &Graph, services: &Services) -> Option<Self> {
        let (view, settings) = (services.view, services.settings());
        let play = Room::playing(graph)?;
        let (challenge, roster) = (&play.challenge, &play.content.roster);
        let point = |world: Point| -> [f32; 2] { view.world_to_css().apply(world).into() };
        let rect = |world: Rect<f32>| {
            let ([x, y], [right, bottom]) =
                (point(world.position), point(world.right_bottom_corner()));
            [x, y, right - x, bottom - y]
        };
        let bounds = |node| rect(nodes::bounds(graph, node));
        let shown =
            |kind| nodes::script::<Meter>(graph, roster.meter(kind)).map_or(0, Meter::shown);
        let (station, ending) =
            (roster.setup.live_station()?, nodes::script::<Ending>(graph, roster.ending.node)?);
        let save = &services.progress.save;
        let mut needs = save.needs.clone();
        let album = nodes::scripts::<Album>(graph).map(|(_, album)| album.on_offer());
        let picker = nodes::scripts::<LoadoutPicker>(graph).map(|(_, picker)| picker.on_offer());
        let choices = album.chain(picker).find(|choices| !choices.is_empty()).unwrap_or_default();
        let cat = nodes::script::<Cat>(graph, roster.cat.node)?;
        let (doing, clip) = cat.activity().unwrap_or(("Idling", ""));
        needs.insert(roster.setup.need, challenge.need());
        Some(Self {
            phase: challenge.phase(),
            board: challenge.board().to_rows(),
            bank: each_colour(|colour| challenge.bank().held(colour)),
            bank_cap: each_colour(|colour| challenge.bank().cap(colour)),
            willingness: challenge.willingness(),
            active_need: roster.setup.need,
            needs,
            shown: Shown {
                bank: each_colour(|colour| ColourAmount(shown(colour.into()))),
                willingness: Willingness(shown(MeterKind::Willingness)),
                need: NeedLevel(shown(MeterKind::Need)),
            },
            interaction: (challenge.transaction()).map(|transaction| Interaction {
                id: transaction.interaction.id().into(),
                state: transaction.state,
            }),
            reaction: cat.reaction().map(Into::into),
            last_swap: play.last_cascade.as_ref().map(|cascade| LastSwap {
                waves: (cascade.waves.iter())
                    .map(|wave| Wave {
                        board: wave.board.to_rows(),
                        cleared: wave.cleared.iter().copied().map(pair).collect(),
                    })
                    .collect(),
            }),
            board_rect: bounds(roster.board.area),
            cat_rect: bounds(roster.cat.area),
            generators: (challenge.generators().zip(&roster.cards))
                .map(|(generator, card)| Generator {
                    id: generator.id.clone(),
                    rect: bounds(card.area),
                    costs: generator.costs.clone(),
                    reward: generator.reward,
                    enabled: challenge.available_generator(&generator.id).is_ok(),
                })
                .collect(),
            station: Station {
                id: station.id.clone(),
                drop_rect: rect(DropArea::bounds(graph, roster.live_station()?.drop_area)),
                cost: station.cost,
                reduction: station.reduction,
                enabled: challenge.available_station(&station.id).is_ok(),
            },
            mood: challenge.mood(),
            turns_used: challenge.turns_used(),
            seed: play.recording.opening.seed.to_string(),
            room: play.content.room_file.to_string_lossy().into(),
            hint: nodes::script::<Guide>(graph, roster.guide)?.suggestion().map(
                |(suggestion, guided)| match suggestion {
                    Suggestion::Swap(swap) => {
                        Hint::Swap { from: pair(swap.from), to: pair(swap.to), guided }
                    }
                    Suggestion::TapCard(_) => Hint::Generator { guided },
                    Suggestion::Carry { .. } => Hint::Carry { guided },
                },
            ),
            flights: (nodes::script::<Effects>(graph, roster.effects)?.flights(graph))
                .map(|(sprite, [from, to, at])| Flight {
                    sprite: sprite.into(),
                    from: point(from),
                    to: point(to),
                    at: point(at),
                })
                .collect(),
            again_rect: ending.offers_another_go().then(|| bounds(*ending.button)),
            affection: save.affection,
            unlocks: save.unlocks.clone(),
            mischief: challenge.scheme().cloned(),
            choices: (choices.iter())
                .map(|it| Choice { id: it.id.clone(), rect: bounds(it.node), chosen: it.is_chosen })
                .collect(),
            album: save.album.clone(),
            coat: save.coat.clone(),
            accessory: save.accessory.clone(),
            save_warning: services.progress.is_troubled(),
            nodes: graph.node_count(),
            pointer_down: services.pointer.is_down(),
            helpers: Helpers::take(&save.helpers, &play.content.catalogue),
            score: Score::take(graph, challenge),
            seats: Seat::take(graph, challenge, rect).unwrap_or_default(),
            run: Run::take(&save.helpers, &play.content.catalogue),
            bests: save.helpers.bests.clone(),
            menu: Menu::take(graph, rect),
            cat: Activity { doing, clip: clip.into() },
            settings: Settings {
                music: settings.music,
                effects: settings.effects,
                reduced_motion: services.verve().is_calm(),
                full_screen: settings.full_screen,
            },
            // Back to front, so that of two with one kind the nearer is kept.
            controls: (roster.controls.iter().rev())
                .filter(|control| nodes::is_shown(graph, control.node))
                .filter_map(|control| {
                    let kind = *nodes::script::<Control>(graph, control.node)?.kind;
                    Some((kind.as_ref().to_owned(), bounds(control.area)))
                })
                .collect(),
            sounds: (nodes::scripts::<Speaker>(graph).flat_map(|(_, speaker)| speaker.voices()))
                .map(|voice| Sound {
                    name: voice.name.clone(),
                    pitch: voice.pitch,
                    gain: voice.gain,
                })
                .collect(),
        })
    }
}
