//! What flies for points, the chain and the helper cats.

use super::{Effects, Schedule, ability_show::AbilityShow};
use crate::{
    kit::{
        flight::{End, Flight},
        particles::Burst,
    },
    places::care::scripts::{Board, Deck, Scoreboard, prelude::*},
};
use fyrox::core::color::Color;
use matchy_rules::{Deed, HelperKind, Points};

const GOLD: Color = Color::opaque(255, 226, 130);
/// From one sign of a number to the next, in design pixels.
const SIGN_STEP: f32 = 14.0;

fn portrait(graph: &Graph, id: &str) -> Option<Handle<Node>> {
    let mut views = nodes::scripts::<Deck>(graph).flat_map(|(_, deck)| deck.views());
    Some(views.find(|view| view.id == id)?.portrait)
}

impl Effects {
    pub(super) fn show_helping(
        &mut self,
        graph: &Graph,
        report: &Report,
        event: &Event,
    ) -> Option<()> {
        let has_score = nodes::scripts::<Scoreboard>(graph).any(|it| nodes::is_shown(graph, it.0));
        match event {
            Event::Scored(_) | Event::ChainBroke if !has_score => {}
            &Event::Scored(points) => self.show_points(report, points),
            Event::Cared { .. } => {
                self.live.scored_at = plane::world_position(graph, report.content.parts.cat.area)
            }
            Event::ChainBroke => {
                let (_, scoreboard) = nodes::scripts::<Scoreboard>(graph).next()?;
                let at = plane::world_position(graph, *scoreboard.multiplier);
                let link = &report.content.looks.helpers.broken_link;
                let cause = match report.challenge.phase() {
                    Phase::Mischief => plane::world_position(graph, report.content.parts.cat.area),
                    _ => self.live.scored_at,
                };
                for at in [at, cause] {
                    self.live.particles.burst(Burst::Spill, link, Color::WHITE, at, 4);
                }
            }
            Event::HelperFired(id) => self.show_boost(graph, report, id)?,
            Event::HelperActed(deed) => self.show_deed(graph, report, deed)?,
            _ => {}
        }
        Some(())
    }

    fn show_points(&mut self, report: &Report, points: Points) {
        let signs = report.content.looks.spell(&format!("+{}", points.0));
        for (place, sprite) in signs.iter().enumerate() {
            let along = place as f32 - (signs.len() as f32 - 1.0) / 2.0;
            let at = self.live.scored_at + Point::x() * SIGN_STEP * along;
            self.live.particles.burst(Burst::Points, sprite, GOLD, at, 1);
        }
    }

    /// Each part of a boost flies to where it counts.
    fn show_boost(&mut self, graph: &Graph, report: &Report, id: &str) -> Option<()> {
        let (looks, countdown) = (&report.content.looks, report.content.parts.countdown);
        let helper = report.content.catalogue.helpers.helper(id)?;
        // A passive helper that takes a bow gives nothing new.
        let (gives, is_given) =
            (helper.gives(), !matches!(helper.kind, HelperKind::Passive { .. }));
        let (_, scoreboard) = nodes::scripts::<Scoreboard>(graph).next()?;
        let from = plane::world_position(graph, portrait(graph, id)?);
        self.live.particles.burst(Burst::Sparks, &self.sparkle, GOLD, from, 8);
        for (sprite, goal, count) in [
            (&looks.helpers.points, *scoreboard.points, gives.points.0.div_ceil(80)),
            (&looks.helpers.link, *scoreboard.multiplier, gives.multiplier.0.div_ceil(20)),
            (&looks.extra_turn, countdown, gives.turns),
        ] {
            if count > 0 && goal.is_some() && nodes::is_shown(graph, goal) && is_given {
                let to = End::Node { owner: goal, port: goal };
                let flight = Flight::new(sprite, GOLD, End::Point(from), to);
                self.launch(&flight, count, Schedule::LeaveAfter(0.15));
            }
        }
        Some(())
    }

    fn show_deed(&mut self, graph: &Graph, report: &Report, deed: &Deed) -> Option<()> {
        let parts = &report.content.parts;
        let grid = nodes::script::<Board>(graph, parts.board.node)?.grid()?;
        let targets = match deed.ability.takes_target() {
            true => deed.cells.iter().map(|&cell| grid.world_centre(graph, cell)).collect(),
            false => vec![plane::world_position(graph, parts.cat.area)],
        };
        self.live.scored_at = *targets.first()?;
        self.live.ability_shows.push(AbilityShow {
            ability: deed.ability,
            sprite: report.content.looks.helpers.ability(deed.ability)?.into(),
            from: plane::world_position(graph, portrait(graph, &deed.helper)?),
            targets,
            clock: 0.0,
            nodes: Vec::new(),
        });
        Some(())
    }
}
