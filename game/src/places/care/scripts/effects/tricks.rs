//! What flies for a big match, an extra turn and each of the cat's tricks.

use super::{Effects, Schedule, meter_end};
use crate::{
    kit::{
        flight::{End, Flight},
        particles::Burst,
    },
    places::care::scripts::{Board, prelude::*},
};
use fyrox::core::color::Color;
use matchy_rules::{Score, TrickKind, TrickOutcome};

/// Half the width of a multiplier, which is two sprites.
const SIGN_OFFSET: Point = Point::new(11.0, 0.0);

impl Effects {
    /// What a match is worth beyond its tiles follows them to the meter.
    pub(super) fn show_score(&mut self, graph: &Graph, report: &Report, score: &Score, at: Point) {
        let (looks, colour) = (&report.content.looks, score.of.colour);
        let extra = score.amount.0.saturating_sub(score.of.cells.len() as u32);
        if extra > 0 {
            let goal = meter_end(graph, report, colour.into(), 0);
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
            self.show_extra_turn(report, End::Point(at));
        }
    }

    /// A turn matters only to the countdown, so that is where an extra one goes.
    pub(super) fn show_extra_turn(&mut self, report: &Report, from: End) {
        let (owner, icon) = (report.content.parts.countdown, &report.content.looks.extra_turn);
        if owner.is_some() && report.challenge.scheme().is_some() {
            let flight = Flight::new(icon, Color::WHITE, from, End::Node { owner, port: owner });
            self.launch(&flight, 1, Schedule::LeaveAfter(0.0));
        }
    }

    pub(super) fn show_prank(
        &mut self,
        graph: &Graph,
        report: &Report,
        prank: &TrickOutcome,
    ) -> Option<()> {
        let (parts, looks) = (&report.content.parts, &report.content.looks);
        let cat = End::Node { owner: parts.cat.node, port: parts.cat.area };
        let icon =
            |kind| Some(report.challenge.setup().mischief.as_ref()?.trick(kind)?.icon.as_str());
        let meter = |colour: matchy_rules::Colour| meter_end(graph, report, colour.into(), 0);
        let mut throw = |sprite, from, to, count| {
            self.launch(
                &Flight::new(sprite, Color::WHITE, from, to),
                count,
                Schedule::LeaveAfter(0.0),
            )
        };
        match prank {
            TrickOutcome::Meddled { kind: TrickKind::Shuffle, .. }
            | TrickOutcome::Stole(_, matchy_rules::ColourAmount(0)) => {}
            TrickOutcome::Meddled { kind, cells, .. } => {
                let grid = nodes::script::<Board>(graph, parts.board.node)?.grid()?;
                let sprite = if *kind == TrickKind::Block { &looks.blocker } else { icon(*kind)? };
                for &cell in cells {
                    throw(sprite, cat, End::Point(grid.world_centre(graph, cell)), 1);
                }
            }
            &TrickOutcome::Stole(colour, amount) => {
                throw(looks.icon(colour), meter(colour), cat, amount.0)
            }
            TrickOutcome::Sulked(id) => {
                let card = parts.card(id)?;
                throw(
                    icon(TrickKind::Sulk)?,
                    cat,
                    End::Node { owner: card.node, port: card.area },
                    3,
                );
            }
            &TrickOutcome::Craved(colour) => throw(icon(TrickKind::Crave)?, cat, meter(colour), 3),
        }
        Some(())
    }
}
