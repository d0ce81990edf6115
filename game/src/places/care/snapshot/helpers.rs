//! The snapshot's parts about score, star levels and helper cats.

use crate::{
    host::snapshot::{CssRect, Helper, Helpers, Run, Score, Seat},
    nodes,
    places::care::scripts::{Deck, Scoreboard},
};
use fyrox::{core::math::Rect, scene::graph::Graph};
use matchy_rules::{Catalogue, Challenge, Collection};

impl Helpers {
    pub(super) fn take(collection: &Collection, catalogue: &Catalogue) -> Self {
        let entry = |helper: &matchy_rules::Helper| Helper {
            id: helper.id.clone(),
            kind: (&helper.kind).into(),
            combo: helper.trigger().and_then(|trigger| trigger.combo()),
        };
        Self {
            catalogue: catalogue.helpers.helpers.iter().map(entry).collect(),
            owned: collection.owned.clone(),
            deck: collection.deck_in(catalogue),
        }
    }
}

impl Score {
    pub(super) fn take(graph: &Graph, challenge: &Challenge) -> Option<Self> {
        let tally = challenge.tally()?;
        Some(Self {
            points: tally.points,
            shown: nodes::scripts::<Scoreboard>(graph).next()?.1.shown(),
            chain: tally.chain,
            multiplier: f64::from(challenge.multiplier().0) / 100.0,
        })
    }
}

impl Run {
    pub(super) fn take(collection: &Collection, catalogue: &Catalogue) -> Option<Self> {
        let ((level, _), run) = collection.today(catalogue).zip(collection.run())?;
        let days = level.days.len();
        Some(Self { level: level.id.clone(), day: run.day.saturating_add(1).min(days), days })
    }
}

impl Seat {
    pub(super) fn take(
        graph: &Graph,
        challenge: &Challenge,
        to_css: impl Fn(Rect<f32>) -> CssRect,
    ) -> Option<Vec<Self>> {
        let (_, deck) = challenge.tally().and_then(|_| nodes::scripts::<Deck>(graph).next())?;
        let seats = deck.views().iter().zip(challenge.deck()).map(|(view, (helper, seat))| {
            let pips = helper.trigger().map(|it| it.pips(&seat.progress)).unwrap_or_default();
            Self {
                id: view.id.clone(),
                rect: to_css(nodes::bounds(graph, view.node)),
                progress: [pips.iter().filter(|pip| pip.is_met).count(), pips.len()],
                rest: seat.rest,
                fired: view.shows,
                aiming: deck.aiming() == Some(&view.id),
            }
        });
        Some(seats.collect())
    }
}
