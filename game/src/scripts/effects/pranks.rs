//! What flies for a big match, an extra turn and each of the cat's tricks.

use super::{
    Effects, Schedule,
    flight::{End, Flight},
    meter_end,
    particles::Burst,
};
use crate::scripts::{Board, prelude::*};
use fyrox::core::color::Color;
use matchy_rules::{Prank, Score, TrickKind};

/// Half the width of a multiplier, which is two sprites.
const SIGN_OFFSET: Point = Point::new(11.0, 0.0);

impl Effects {
    /// What a match is worth beyond its tiles follows them to the meter.
    pub(super) fn show_score(&mut self, graph: &Graph, news: &News, score: &Score, at: Point) {
        let (looks, colour) = (&news.content.looks, score.of.colour);
        let extra = score.amount.0.saturating_sub(score.of.cells.len() as u32);
        if extra > 0 {
            let goal = meter_end(graph, news, colour.into(), 0);
            let flight = Flight::new(looks.icon(colour), looks.hue(colour), End::Point(at), goal);
            self.launch(&flight, extra, Schedule::LeaveAfter(0.1));
        }
        if score.multiplier > 1 {
            let digits = score.multiplier.to_string();
            let digits = digits.chars().map(|digit| format!("digits/{digit}"));
            for (index, sprite) in [looks.times.clone()].into_iter().chain(digits).enumerate() {
                let at = at + SIGN_OFFSET * (2.0 * index as f32 - 1.0);
                self.live.particles.burst(Burst::Sign, &sprite, Color::WHITE, at, 1);
            }
        }
        if score.earns_turn {
            self.show_extra_turn(news, End::Point(at));
        }
    }

    /// A turn matters only to the countdown, so that is where an extra one goes.
    pub(super) fn show_extra_turn(&mut self, news: &News, from: End) {
        let (owner, icon) = (news.content.roster.countdown, &news.content.looks.extra_turn);
        if owner.is_some() && news.challenge.scheme().is_some() {
            let flight = Flight::new(icon, Color::WHITE, from, End::Node { owner, port: owner });
            self.launch(&flight, 1, Schedule::LeaveAfter(0.0));
        }
    }

    pub(super) fn show_prank(&mut self, graph: &Graph, news: &News, prank: &Prank) -> Option<()> {
        let (roster, looks) = (&news.content.roster, &news.content.looks);
        let cat = End::Node { owner: roster.cat.node, port: roster.cat.area };
        let icon =
            |kind| Some(news.challenge.setup().mischief.as_ref()?.trick(kind)?.icon.as_str());
        let meter = |colour: matchy_rules::Colour| meter_end(graph, news, colour.into(), 0);
        let mut throw = |sprite, from, to, count| {
            self.launch(
                &Flight::new(sprite, Color::WHITE, from, to),
                count,
                Schedule::LeaveAfter(0.0),
            )
        };
        match prank {
            Prank::Meddled { kind: TrickKind::Shuffle, .. }
            | Prank::Stole(_, matchy_rules::ColourAmount(0)) => {}
            Prank::Meddled { kind, cells, .. } => {
                let grid = nodes::script::<Board>(graph, roster.board.node)?.grid()?;
                let sprite = if *kind == TrickKind::Block { &looks.blocker } else { icon(*kind)? };
                for &cell in cells {
                    throw(sprite, cat, End::Point(grid.world_centre(graph, cell)), 1);
                }
            }
            &Prank::Stole(colour, amount) => {
                throw(looks.icon(colour), meter(colour), cat, amount.0)
            }
            Prank::Sulked(id) => {
                let card = roster.card(id)?;
                throw(
                    icon(TrickKind::Sulk)?,
                    cat,
                    End::Node { owner: card.node, port: card.area },
                    3,
                );
            }
            &Prank::Craved(colour) => throw(icon(TrickKind::Crave)?, cat, meter(colour), 3),
        }
        Some(())
    }
}
