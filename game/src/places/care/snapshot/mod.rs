//! Taking the snapshot of a room.

mod helpers;
mod sheets;

use super::{
    fields::MeterKind,
    messages::Suggestion,
    scripts::{Cat, Effects, Ending, Guide, Meter, Room, Speaker},
};
use crate::{host::snapshot::*, kit::DropArea, nodes, services::Services};
use fyrox::scene::graph::Graph;
use matchy_rules::{Cell, Colour, ColourAmount, Colours, NeedLevel, Willingness};
use matchy_sprites::plane::Point;

fn pair(cell: Cell) -> [usize; 2] {
    [cell.row, cell.column]
}

fn each_colour(amount: impl Fn(Colour) -> ColourAmount) -> Colours {
    Colour::all().map(|colour| (colour, amount(colour))).collect()
}

impl Snapshot {
    pub(crate) fn take(graph: &Graph, services: &Services) -> Option<Self> {
        let (view, settings) = (services.screen.view, services.settings());
        let play = Room::playing(graph)?;
        let (challenge, parts) = (&play.challenge, &play.content.parts);
        let point = |world: Point| -> [f32; 2] { view.world_to_css().apply(world).into() };
        let rect = |world| view.css_rect(world);
        let bounds = |node| rect(nodes::bounds(graph, node));
        let shown = |kind| nodes::script::<Meter>(graph, parts.meter(kind)).map_or(0, Meter::shown);
        let (station, ending) =
            (parts.setup.live_station()?, nodes::script::<Ending>(graph, parts.ending.node)?);
        let save = &services.progress.save;
        let mut needs = save.needs.clone();
        let cat = nodes::script::<Cat>(graph, parts.cat.node)?;
        let (doing, clip) = cat.activity().unwrap_or(("Idling", ""));
        needs.insert(parts.setup.need, challenge.need());
        Some(Self {
            phase: challenge.phase(),
            board: challenge.board().to_rows(),
            bank: each_colour(|colour| challenge.bank().held(colour)),
            bank_cap: each_colour(|colour| challenge.bank().cap(colour)),
            willingness: challenge.willingness(),
            active_need: parts.setup.need,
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
            board_rect: bounds(parts.board.area),
            cat_rect: bounds(parts.cat.area),
            generators: (challenge.generators().zip(&parts.cards))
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
                drop_rect: rect(DropArea::bounds(graph, parts.live_station()?.drop_area)),
                cost: station.cost,
                reduction: station.reduction,
                enabled: challenge.available_station(&station.id).is_ok(),
            },
            mood: challenge.mood(),
            turns_used: challenge.turns_used(),
            seed: play.recording.opening.seed.to_string(),
            room: play.content.room_file.to_string_lossy().into(),
            hint: nodes::script::<Guide>(graph, parts.guide)?.suggestion().map(
                |(suggestion, guided)| match suggestion {
                    Suggestion::Swap(swap) => {
                        Hint::Swap { from: pair(swap.from), to: pair(swap.to), guided }
                    }
                    Suggestion::TapCard(_) => Hint::Generator { guided },
                    Suggestion::Carry { .. } => Hint::Carry { guided },
                },
            ),
            flights: (nodes::script::<Effects>(graph, parts.effects)?.flights(graph))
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
            choices: sheets::choices(services),
            album: save.album.clone(),
            coat: save.coat.clone(),
            accessory: save.accessory.clone(),
            save_warning: services.progress.is_troubled(),
            nodes: graph.node_count(),
            pointer_down: services.input.is_down(),
            helpers: Helpers::take(&save.helpers, &play.content.catalogue),
            score: Score::take(graph, challenge),
            seats: Seat::take(graph, challenge, rect).unwrap_or_default(),
            run: Run::take(&save.helpers, &play.content.catalogue),
            bests: save.helpers.bests.clone(),
            menu: sheets::menu(graph, services),
            cat: Activity { doing, clip: clip.into() },
            settings: Settings {
                music: settings.music,
                effects: settings.effects,
                reduced_motion: services.motion().is_reduced(),
                full_screen: settings.full_screen,
            },
            controls: sheets::controls(graph, &parts.fixtures, services),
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

impl RoomExtras {
    pub(crate) fn take(graph: &Graph, services: &Services) -> Option<Self> {
        let (play, save) = (Room::playing(graph)?, &services.progress.save);
        let (challenge, content) = (&play.challenge, &play.content);
        let day = play.day.as_ref().zip(challenge.tally()).map(|(day, tally)| Day {
            id: day.id.clone(),
            demand: day.demand.to_string(),
            paws: day.paws_for(tally.turns),
            turns_left: day.turns_left(tally.turns),
        });
        let shown = content.parts.badges.iter().filter(|badge| nodes::is_shown(graph, badge.0));
        let rect = |node| services.screen.view.css_rect(nodes::bounds(graph, node));
        Some(Self {
            things: challenge.board().things(),
            moves: challenge.moves().map(|swap| [pair(swap.from), pair(swap.to)]).collect(),
            jar: challenge.jar().map(Into::into),
            badges: shown.map(|&(node, topic)| (format!("{topic:?}"), rect(node))).collect(),
            day,
            paws: save.paws(&content.catalogue, &content.course),
            name: save.household.name.clone(),
            bond: content.course.home.bond(save.affection).map(|bond| bond.id.clone()),
            furniture: save.household.furniture.clone(),
            keepsakes: save.household.keepsakes.clone(),
        })
    }
}
