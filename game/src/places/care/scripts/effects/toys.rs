//! What flies for toys, clutter, the jar and a day's finale.

use super::{
    Effects, STAR_HUE, Schedule, meter_end,
    toy_show::{Act, ToyShow},
};
use crate::{
    kit::{
        flight::{End, Flight},
        particles::Burst,
    },
    places::care::{
        scripts::{Board, Jar, PawTrack, prelude::*},
        tables::Occasion,
    },
};
use fyrox::core::color::Color;
use matchy_rules::{Colour, Colours, Score};

/// The most spare turns that are seen to fly.
const FIREWORKS: u32 = 12;
/// Steps from one firework's cell to the next. It is a prime, so that they scatter.
const SCATTER: usize = 17;

fn jar(graph: &Graph, report: &Report) -> Option<End> {
    let (owner, jar) = report.challenge.jar().and(nodes::scripts::<Jar>(graph).next())?;
    Some(End::Node { owner, port: *jar.body })
}

impl Effects {
    pub(super) fn show_toys(&mut self, graph: &Graph, report: &Report, cue: &BoardCue) {
        let (looks, live) = (&report.content.board_looks, &mut self.live);
        match *cue {
            BoardCue::Blast(ref blast) => {
                live.toy_shows.push(ToyShow::new(Act::Blast(blast.clone()), 0.0))
            }
            BoardCue::Happened(Occasion::Pair, at) => {
                live.toy_shows.push(ToyShow::new(Act::WindUp(at), 0.0))
            }
            BoardCue::Happened(Occasion::NewToy, at) => {
                live.particles.burst(Burst::Sparks, &self.sparkle, STAR_HUE, at, 8)
            }
            BoardCue::Happened(occasion @ Occasion::Foil, at) => {
                let countdown = plane::world_position(graph, report.content.parts.countdown);
                for at in [at, countdown] {
                    live.particles.burst(
                        Burst::Stars,
                        &looks.show(occasion).effect,
                        STAR_HUE,
                        at,
                        8,
                    );
                }
            }
            BoardCue::Happened(occasion, at) => live.particles.burst(
                Burst::Spill,
                &looks.show(occasion).effect,
                Color::WHITE,
                at,
                5,
            ),
            BoardCue::Thrown(toy, at) => {
                let (sprite, from) = (&looks.show(toy.into()).sprite, jar(graph, report));
                let flight =
                    Flight::new(sprite, STAR_HUE, from.unwrap_or(End::Point(at)), End::Point(at));
                self.launch(&flight, 1, Schedule::LeaveAfter(0.0));
            }
            _ => {}
        }
    }

    /// What does not fit a meter goes into the jar, or without one falls away.
    pub(super) fn show_spill(&mut self, graph: &Graph, report: &Report, spilled: &Colours) {
        /// More would litter the board below the meter.
        const LARGEST_SPILL: u32 = 3;
        let looks = &report.content.looks;
        for (&colour, amount) in spilled {
            let (from, count) =
                (meter_end(graph, report, colour.into(), 0), amount.0.min(LARGEST_SPILL));
            let icon = looks.icon(colour);
            match jar(graph, report) {
                Some(jar) => self.launch(
                    &Flight::new(icon, looks.hue(colour), from, jar),
                    count,
                    Schedule::LeaveAfter(0.0),
                ),
                None => self.live.particles.burst(
                    Burst::Spill,
                    icon,
                    Color::WHITE,
                    from.place(graph),
                    count,
                ),
            }
        }
    }

    /// A match is seen to feed each card that lacks its colour.
    pub(super) fn feed_cards(&mut self, report: &Report, score: &Score, at: Point) {
        let (challenge, looks) = (&report.challenge, &report.content.looks);
        let colour: Colour = score.of.colour;
        for (generator, card) in challenge.generators().zip(&report.content.parts.cards) {
            if challenge.bank().shortfall(&generator.costs).contains_key(&colour) {
                let card = End::Node { owner: card.node, port: card.area };
                let flight =
                    Flight::new(looks.icon(colour), looks.hue(colour), End::Point(at), card);
                self.launch(&flight, 1, Schedule::LeaveAfter(0.05));
            }
        }
    }

    /// The spare turns leave the track of paws, and burst over the board.
    pub(super) fn show_finale(
        &mut self,
        graph: &Graph,
        report: &Report,
        spare_turns: u32,
    ) -> Option<()> {
        let grid = nodes::script::<Board>(graph, report.content.parts.board.node)?.grid()?;
        let from = plane::world_position(graph, *nodes::scripts::<PawTrack>(graph).next()?.1.body);
        let cells = Vec::from_iter(report.challenge.board().pieces().map(|(cell, _)| cell));
        let count = spare_turns.min(FIREWORKS) as usize;
        for (index, &cell) in cells.iter().cycle().step_by(SCATTER).skip(1).take(count).enumerate()
        {
            let delay = (FINALE_TIME - TOY_FLIGHT_TIME - BLAST_TIME) * index as f32 / count as f32;
            self.live
                .toy_shows
                .push(ToyShow::new(Act::Firework(from, grid.world_centre(graph, cell)), delay));
        }
        Some(())
    }

    pub(super) fn play_toy_shows(&mut self, graph: &mut Graph, own: Handle<Node>, dt: f32) {
        let (live, sparkle) = (&mut self.live, &self.sparkle);
        let Some(report) = &live.report else { return };
        for show in &mut live.toy_shows {
            show.update(graph, own, &report.content.board_looks, live.particles.motion, dt);
            if let Some(at) = show.bursts_at(dt) {
                live.particles.burst(Burst::Sparks, sparkle, STAR_HUE, at, 6);
            }
        }
        live.toy_shows.extract_if(.., |show| show.is_over()).for_each(|show| show.remove(graph));
    }
}
