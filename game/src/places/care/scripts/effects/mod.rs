//! Launches the five flights that explain the economy, and the sparkle around them.

mod ability_show;
mod helpers;
mod toy_show;
mod toys;
mod tricks;

use super::{Meter, prelude::*};
use crate::kit::{
    flight::{End, FLIGHT_TIME, Flight},
    particles::{Burst, Particles},
};
use ability_show::AbilityShow;
use fyrox::core::color::Color;
use matchy_rules::{Colour, Interaction};
use toy_show::ToyShow;

/// Seconds between the icons of one flock.
const STAGGER: f32 = 0.06;
/// The most icons that stand for one amount.
const LARGEST_FLOCK: u32 = 8;
/// Icons that fly for each heart's worth of willingness, and for a care's relief.
const ICONS_PER_HEART: f32 = 3.0;
const ICONS_PER_CARE: u32 = 4;
const STAR_HUE: Color = Color::opaque(255, 226, 130);

/// Draws what flies. Its pictures are children of this node, so keep it in front and unscaled.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9006")]
#[visit(optional)]
pub struct Effects {
    /// The sprite that scatters where a tile pops or a flight lands.
    pub sparkle: InheritableVariable<SpriteName>,
    /// The sprite that spreads where a tile pops.
    pub ring: InheritableVariable<SpriteName>,
    /// The sprite that shoots from a big match or a cascade.
    pub star: InheritableVariable<SpriteName>,
    /// The sprite that rains when a challenge is won.
    pub confetti: InheritableVariable<SpriteName>,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    report: Option<Report>,
    flights: Vec<Flight>,
    particles: Particles,
    ability_shows: Vec<AbilityShow>,
    toy_shows: Vec<ToyShow>,
    /// The turns that the day just won had to spare.
    spare_turns: u32,
    /// Where the latest points were earned, in the flat world.
    scored_at: Point,
}

/// When a flock flies.
#[derive(Clone, Copy)]
enum Schedule {
    LeaveAfter(f32),
    /// The last icon lands after this many seconds.
    LandAfter(f32),
}

impl Effects {
    /// The sprite, start, end and present place of each flight in the air, in the flat world.
    pub(crate) fn flights<'a>(
        &'a self,
        graph: &'a Graph,
    ) -> impl Iterator<Item = (&'a str, [Point; 3])> {
        self.live
            .flights
            .iter()
            .filter_map(|flight| Some((flight.sprite.as_str(), flight.track(graph)?)))
    }

    fn launch(&mut self, flight: &Flight, count: u32, schedule: Schedule) {
        let count = count.clamp(1, LARGEST_FLOCK);
        let first = match schedule {
            Schedule::LeaveAfter(seconds) => seconds,
            Schedule::LandAfter(seconds) => seconds - FLIGHT_TIME - STAGGER * (count - 1) as f32,
        };
        for index in 0..count {
            let bend = self.live.particles.scatter() * self.live.particles.motion.amount();
            self.live.flights.push(flight.leaving(first.max(0.0) + STAGGER * index as f32, bend));
        }
    }

    /// The price leaves as the reaction starts, and the gain is timed to land on its marker, where
    /// the numbers change.
    fn show_transaction(&mut self, graph: &Graph, report: &Report, marker_after: f32) {
        let (challenge, parts, looks) =
            (&report.challenge, &report.content.parts, &report.content.looks);
        let Some(transaction) = challenge.transaction() else { return };
        let cat = End::Node { owner: parts.cat.node, port: parts.cat.area };
        let hearts = |amount| (Meter::hearts(graph, parts, amount) * ICONS_PER_HEART).ceil() as u32;
        let meter = |kind, amount| meter_end(graph, report, kind, amount);
        let (held, at_marker) = (challenge.willingness(), Schedule::LandAfter(marker_after));
        match &transaction.interaction {
            Interaction::Generator(generator) => {
                for (&colour, cost) in &generator.costs {
                    let flight = Flight::new(
                        looks.icon(colour),
                        looks.hue(colour),
                        meter(colour.into(), 0),
                        cat,
                    );
                    self.launch(&flight, cost.0, Schedule::LeaveAfter(0.0));
                }
                let goal = meter(MeterKind::Willingness, held.plus(generator.reward).0);
                self.launch(
                    &Flight::new(&looks.willingness, Color::WHITE, cat, goal),
                    hearts(generator.reward),
                    at_marker,
                );
            }
            Interaction::Care(station) => {
                let Some(entry) = parts.station(&station.id) else { return };
                let (source, bowl) = (
                    meter(MeterKind::Willingness, held.0),
                    End::Node { owner: entry.node, port: entry.body },
                );
                let payment = Flight::new(&looks.willingness, Color::WHITE, source, bowl);
                self.launch(&payment, hearts(station.cost), Schedule::LeaveAfter(0.0));
                let (icon, goal) = (
                    looks.need_icon(station.need).unwrap_or_default(),
                    meter(MeterKind::Need, challenge.need().0),
                );
                self.launch(&Flight::new(icon, Color::WHITE, cat, goal), ICONS_PER_CARE, at_marker);
            }
        }
    }

    fn show_match(&mut self, graph: &Graph, report: &Report, colour: Colour, at: Point) {
        let (icon, hue) = (report.content.looks.icon(colour), report.content.looks.hue(colour));
        let waiting = self.live.flights.iter().filter(|flight| flight.is_waiting()).count();
        let flight =
            Flight::new(icon, hue, End::Tile(at), meter_end(graph, report, colour.into(), 0));
        self.launch(&flight, 1, Schedule::LeaveAfter((0.03 * waiting as f32).min(0.15)));
        self.live.particles.burst(Burst::Ring, &self.ring, hue, at, 1);
        self.live.particles.burst(Burst::Sparks, &self.sparkle, hue, at, 4);
    }

    fn show_wave(&mut self, wave: Wave) {
        self.live.scored_at = wave.at;
        let (particles, spectacle) = (&mut self.live.particles, wave.spectacle() as u32);
        let star = if self.star.is_empty() { &self.sparkle } else { &self.star };
        particles.burst(Burst::Stars, star, STAR_HUE, wave.at, 4 * spectacle);
        if spectacle >= 2 {
            particles.burst(Burst::Shock, &self.ring, STAR_HUE.with_new_alpha(90), wave.at, 1);
        }
        let confetti = 6 * spectacle.saturating_sub(2);
        particles.burst(Burst::Confetti, &self.confetti, STAR_HUE, wave.at, confetti);
    }

    fn hear(&mut self, graph: &mut Graph, report: &Report) {
        let (looks, live) = (&report.content.looks, &mut self.live);
        match &report.what {
            Change::Rewarded(outlook) => live.spare_turns = outlook.spare_turns(),
            Change::Began(_) => live.flights.drain(..).for_each(|flight| flight.remove(graph)),
            Change::Event(Event::Cancelled(_)) => {
                for flight in live.flights.extract_if(.., |flight| !flight.is_from_tile()) {
                    flight.remove(graph);
                }
            }
            Change::Event(Event::Won) => {
                for part in [&report.content.parts.cat, &report.content.parts.board] {
                    let at = plane::world_position(graph, part.area);
                    for colour in Colour::all() {
                        live.particles.burst(
                            Burst::Confetti,
                            &self.confetti,
                            looks.hue(colour),
                            at,
                            9,
                        );
                    }
                }
            }
            _ => {}
        }
        live.report = Some(report.clone());
        let parts = &report.content.parts;
        match (&report.what, report.challenge.transaction()) {
            (Change::Event(Event::TrickLanded(prank)), _) => {
                _ = self.show_prank(graph, report, prank)
            }
            (Change::Event(Event::ColoursBanked { spilled, .. }), _) => {
                self.show_spill(graph, report, spilled)
            }
            (Change::Event(Event::Won), _) => {
                _ = self.show_finale(graph, report, self.live.spare_turns)
            }
            (Change::Event(Event::ExtraTurn), Some(_)) => self
                .show_extra_turn(report, End::Node { owner: parts.cat.node, port: parts.cat.area }),
            (Change::Event(event), _) => _ = self.show_helping(graph, report, event),
            _ => {}
        }
    }
}

fn meter_end(graph: &Graph, report: &Report, kind: MeterKind, amount: u32) -> End {
    let owner = report.content.parts.meter(kind);
    End::Node {
        owner,
        port: nodes::script::<Meter>(graph, owner).map_or(owner, |meter| meter.port(graph, amount)),
    }
}

impl ScriptTrait for Effects {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, BoardCue, CatCue);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        self.live.particles.motion = Surroundings::of(&context.plugins).motion;
        self.play_toy_shows(&mut context.scene.graph, context.handle, context.dt);
        let (graph, live) = (&mut context.scene.graph, &mut self.live);
        for flight in &mut live.flights {
            flight.update(graph, context.handle, context.dt);
        }
        for flight in live.flights.extract_if(.., |flight| flight.has_landed()) {
            if let End::Node { owner, .. } = flight.to {
                context.message_sender.send_global(Landed(owner));
            }
            live.particles.burst(
                Burst::Sparks,
                &self.sparkle,
                flight.hue,
                flight.to.place(graph),
                2,
            );
            flight.remove(graph);
        }
        for ability_show in &mut live.ability_shows {
            ability_show.update(graph, context.handle, live.particles.motion, context.dt);
        }
        live.ability_shows
            .extract_if(.., |ability_show| ability_show.is_over())
            .for_each(|ability_show| ability_show.remove(graph));
        live.particles.update(graph, context.handle, context.dt);
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut context.scene.graph;
        if let Some(report) = message.downcast_ref() {
            self.hear(graph, report);
        } else if let Some(report) = self.live.report.clone() {
            match message.downcast_ref() {
                Some(&BoardCue::Scored(ref score, at)) => {
                    self.show_score(graph, &report, score, at);
                    self.feed_cards(&report, score, at);
                }
                Some(&BoardCue::Wave(wave)) => self.show_wave(wave),
                Some(&BoardCue::Cleared(colour, at)) => self.show_match(graph, &report, colour, at),
                Some(cue) => self.show_toys(graph, &report, cue),
                None => {}
            }
            if let Some(&CatCue::Performing { marker_after: Some(seconds), .. }) =
                message.downcast_ref()
            {
                self.show_transaction(graph, &report, seconds);
            }
        }
        Ok(())
    }
}
