//! What a keyboard, a gamepad and a screen reader can do in a room, and what they are told of it.

use super::Play;
use crate::{
    kit::DropArea,
    places::care::scripts::{Board, Cat, Deck, Ending, prelude::*},
    ui::{Action, Offer, Role},
    words::Phrase,
};
use matchy_rules::{Colour, ColourAmount, Contents, Generator, Ground, Need, Piece, Tile, Toy};

fn colour_name(colour: Colour) -> Phrase {
    Phrase::new(match colour {
        Colour::GreenTuna => "tile-green_tuna",
        Colour::OrangeBowl => "tile-orange_bowl",
        Colour::PurpleFoodBox => "tile-purple_food_box",
        Colour::BlueMilk => "tile-blue_milk",
        Colour::RedFish => "tile-red_fish",
        Colour::YellowCupcake => "tile-yellow_cupcake",
    })
}

fn cell_name(contents: Contents) -> Phrase {
    let piece = match contents.piece {
        None => Phrase::new("tile-hole"),
        Some(Piece::Tile(Tile::Colour(colour))) => colour_name(colour),
        Some(Piece::Tile(Tile::Wild)) => Phrase::new("tile-wild"),
        Some(Piece::Toy(Toy::RowLaser)) => Phrase::new("tile-row_laser"),
        Some(Piece::Toy(Toy::ColumnLaser)) => Phrase::new("tile-column_laser"),
        Some(Piece::Toy(Toy::Catnip)) => Phrase::new("tile-catnip"),
        Some(Piece::Toy(Toy::Feather)) => Phrase::new("tile-feather"),
        Some(Piece::Bell) => Phrase::new("tile-bell"),
        Some(Piece::Parcel { layers, .. }) => {
            Phrase::new("tile-parcel").with_plain("layers", layers)
        }
        Some(_) => Phrase::new("tile-blocker"),
    };
    let others = [
        (contents.has_yarn, "tile-yarn"),
        (contents.ground == Ground::Milk, "tile-milk"),
        (contents.is_marked, "tile-marked"),
    ];
    let others = others.into_iter().filter(|it| it.0).map(|it| Phrase::new(it.1));
    Phrase::List([piece].into_iter().chain(others).collect())
}

fn need_name(kind: &'static str, need: Need) -> Phrase {
    Phrase::name(kind, need.to_string().to_lowercase())
}

impl Play {
    pub fn offer(&self, graph: &Graph) -> Offer {
        let parts = &self.content.parts;
        let mut offer = match self.challenge.phase() {
            Phase::Complete => self.offer_another_go(graph),
            _ => self.offer_play(graph),
        };
        offer.actions.extend(self.seats(graph));
        offer.actions.extend(parts.fixtures.actions(graph));
        let score = self.challenge.tally().map(|tally| tally.points.0);
        offer.status.extend(score.map(|it| Phrase::new("label-score").with_plain("points", it)));
        if let Some((day, tally)) = self.day.as_ref().zip(self.challenge.tally()) {
            let status = Phrase::new("label-paws").with_plain("paws", day.paws_for(tally.turns));
            offer.status.push(status.with_plain("turns", tally.turns));
        }
        if parts.repick.is_some() && nodes::is_shown(graph, parts.repick) {
            let (label, bounds) =
                (Phrase::new("label-loadout"), nodes::bounds(graph, parts.repick));
            offer.actions.push(Action::new("Repick", label, parts.repick, bounds).aside());
        }
        offer
    }

    fn offer_another_go(&self, graph: &Graph) -> Offer {
        let node = self.content.parts.ending.node;
        let ending = nodes::script::<Ending>(graph, node).filter(|it| it.offers_another_go());
        let action = |ending: &Ending| {
            Action::new(
                "Next",
                Phrase::new("label-next"),
                node,
                nodes::bounds(graph, *ending.button),
            )
        };
        let wear = ending.filter(|ending| ending.offers_outfit()).map(|ending| {
            Action::new("Wear", Phrase::new("label-wear"), node, nodes::bounds(graph, *ending.gift))
        });
        let (actions, status) =
            (ending.map(action).into_iter().chain(wear).collect(), vec![Phrase::new("label-won")]);
        Offer { screen: "won".into(), actions, status, takes_back: false, is_break: true }
    }

    fn offer_play(&self, graph: &Graph) -> Offer {
        let (parts, challenge) = (&self.content.parts, &self.challenge);
        // Each challenge is a new screen, so that the focus starts on its board.
        let screen = format!("room {}", self.recording.opening.seed);
        let mut offer = Offer { screen, ..Offer::default() };
        self.add_board(graph, &mut offer);
        for (generator, card) in challenge.generators().zip(&parts.cards) {
            let (id, bounds) =
                (format!("Generator:{}", generator.id), nodes::bounds(graph, card.area));
            offer.actions.push(Action::new(
                id,
                self.generator_label(&generator),
                card.node,
                bounds,
            ));
        }
        let (cat, bounds) = (parts.cat.node, nodes::bounds(graph, parts.cat.area));
        offer.actions.push(Action::new("Cat", Phrase::new("label-cat"), cat, bounds));
        if let Some((station, entry)) = parts.setup.live_station().zip(parts.live_station()) {
            let label =
                Phrase::new("label-station").with("station", need_name("station", station.need));
            let (id, bounds) =
                (format!("Station:{}", station.id), DropArea::bounds(graph, entry.drop_area));
            offer.actions.push(Action::new(id, label, entry.node, bounds));
            let status = Phrase::new("label-status").with("need", need_name("need", station.need));
            let status =
                status.with_plain("level", challenge.need().0).with_plain("cost", station.cost.0);
            offer.status.push(status.with_plain("willingness", challenge.willingness().0));
            // The focus goes on to where the cat is to be taken.
            if nodes::script::<Cat>(graph, cat).is_some_and(Cat::is_chosen) {
                offer.screen = "carrying".into();
                offer.actions.iter_mut().rev().skip(1).for_each(|action| action.is_aside = true);
            }
        }
        if self.deck_script(graph).is_some_and(|deck| deck.aiming().is_some()) {
            offer.screen = "aiming".into();
        }
        let turns = challenge.scheme().map(|scheme| scheme.countdown);
        offer.status.extend(turns.map(|it| Phrase::new("label-trick").with_plain("turns", it)));
        offer
    }

    fn add_board(&self, graph: &Graph, offer: &mut Offer) {
        let board = self.content.parts.board;
        let cursor = nodes::script::<Board>(graph, board.node).and_then(|it| it.cursor(graph));
        let Some((cell, cursor)) = cursor else { return };
        if cursor.is_shown {
            let status =
                Phrase::new(if cursor.is_holding { "label-cell-held" } else { "label-cell" });
            let status = status
                .with("tile", cell_name(self.challenge.board().contents(cell)))
                .with_plain("row", cell.row + 1);
            offer.status.push(status.with_plain("column", cell.column + 1));
        }
        let (label, bounds) = (Phrase::new("label-board"), nodes::bounds(graph, board.area));
        offer
            .actions
            .push(Action::new("Board", label, board.node, bounds).with_role(Role::Grid(cursor)));
    }

    fn generator_label(&self, generator: &Generator) -> Phrase {
        let lack = |(&colour, cost): (&Colour, &ColourAmount)| {
            let amount =
                cost.0.checked_sub(self.challenge.bank().held(colour).0).filter(|&it| it > 0)?;
            Some(
                Phrase::new("label-amount")
                    .with("tile", colour_name(colour))
                    .with_plain("amount", amount),
            )
        };
        let lacking = Vec::from_iter(generator.costs.iter().filter_map(lack));
        let id =
            if lacking.is_empty() { "label-generator-ready" } else { "label-generator-lacking" };
        let label = Phrase::new(id).with("generator", Phrase::name("generator", &generator.id));
        label.with("colours", Phrase::List(lacking))
    }

    fn deck_script<'a>(&self, graph: &'a Graph) -> Option<&'a Deck> {
        self.challenge.tally().and_then(|_| nodes::script(graph, self.content.parts.deck))
    }

    fn seats(&self, graph: &Graph) -> Vec<Action> {
        let Some(deck) = self.deck_script(graph) else { return Vec::new() };
        let seats = deck.views().iter().zip(self.challenge.deck());
        let actions = seats.map(|(view, (_, seat))| {
            let name = Phrase::new(format!("helper-{}-name", view.id));
            let resting = Phrase::new("label-helper-resting").with("helper", name.clone());
            let label = if seat.rest > 0 { resting.with_plain("turns", seat.rest) } else { name };
            Action::new(
                format!("Helper:{}", view.id),
                label,
                *deck.seats,
                nodes::bounds(graph, view.node),
            )
        });
        actions.map(Action::aside).collect()
    }
}
