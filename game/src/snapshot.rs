//! A read-only picture of a running game, for tests and bug reports.
//!
//! Its field names are a public interface: add fields, never rename them.

use crate::{
    View,
    kit::nodes,
    messages::Suggestion,
    scripts::{Cat, DropArea, Effects, Ending, Guide, Meter, MeterKind, Room},
};
use fyrox::{core::math::Rect, scene::graph::Graph};
use matchy_rules::{
    Cell, Colour, ColourAmount, Colours, Mood, Need, NeedLevel, Phase, TransactionState,
    Willingness,
};
use matchy_sprites::plane::Point;
use serde::Serialize;
use std::collections::BTreeMap;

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
    pub(crate) fn take(graph: &Graph, view: View) -> Option<Self> {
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
        let mut needs = play.progress.save.needs.clone();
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
            reaction: nodes::script::<Cat>(graph, roster.cat.node)?.reaction().map(Into::into),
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
            generators: (roster.setup.generators.iter().zip(&roster.cards))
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
        })
    }
}
