//! The snapshot's parts about score, star levels and helper cats.

use super::CssRect;
use crate::{
    kit::nodes,
    scripts::{Deck, Menus, Scoreboard},
};
use fyrox::{core::math::Rect, scene::graph::Graph};
use matchy_rules::{Catalogue, Challenge, Collection, Points};
use serde::Serialize;
use std::collections::BTreeMap;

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

impl Menu {
    pub(super) fn take(graph: &Graph, to_css: impl Fn(Rect<f32>) -> CssRect) -> Option<Self> {
        let (page, on_screen) = nodes::scripts::<Menus>(graph).next()?.1.on_screen()?;
        let buttons = on_screen.buttons().map(|(button, rect)| (button.name.clone(), to_css(rect)));
        Some(Self { page: page.into(), buttons: buttons.collect(), words: on_screen.words.clone() })
    }
}
