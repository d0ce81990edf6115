//! Offers one generator: what it costs, how much of that is held, and what it gives.

use super::{Meter, prelude::*};
use crate::input::PointerAction::{Move, Press, Release};
use matchy_rules::{Colour, Generator, Interaction};

/// A card that starts its generator when tapped.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9008")]
#[visit(optional)]
pub struct GeneratorCard {
    /// The id of an entry in data/tables/generators.ron. A card in a CardRack ignores it.
    pub generator: InheritableVariable<GeneratorId>,
    /// The picture that can be tapped.
    pub touch_area: Link,
    /// The part that pulses.
    pub body: Link,
    /// The picture that takes the generator's icon.
    pub icon: Link,
    /// A picture that lights up while the generator can be used.
    pub glow: Link,
    /// A picture whose height the costs share. Each child is a cost: an icon, then a row of pips.
    pub costs: Link,
    /// A row of hearts that counts out the reward.
    pub reward: Link,
    /// Optional: a picture that shows if the generator leaves the turn unused.
    pub extra_turn: Link,
    /// Optional: a picture that shows while a sulk has raised the costs.
    pub sulk: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    /// What it offers in this challenge, at the price that it shows.
    offer: Option<Generator>,
    lines: Vec<CostLine>,
    enabled: bool,
    /// Whether its own transaction is under way.
    in_use: bool,
    pressed: bool,
    /// Whether it was tapped too soon, and is to start when the player next has control.
    is_kept: bool,
    light: f32,
    dip: f32,
    shrug: Timer,
}

#[derive(Clone, Debug)]
struct CostLine {
    colour: Colour,
    node: Handle<Node>,
    icon: Handle<Node>,
    pips: Handle<Node>,
    held: f32,
    level: f32,
    shake: Timer,
}

const WIDEST_PIP_STEP: f32 = 12.0;
/// Pips that would be thinner stand in two rows, to be counted at a glance.
const NARROWEST_PIP_STEP: f32 = 7.5;
const TALLEST_LINE: f32 = 22.0;

impl GeneratorCard {
    /// The colours whose costs are shaking because they are missing.
    pub fn shaking(&self) -> Vec<Colour> {
        self.live
            .lines
            .iter()
            .filter(|line| line.shake.is_active())
            .map(|line| line.colour)
            .collect()
    }

    fn dress(&mut self, graph: &mut Graph, generator: &Generator, report: &Report) {
        let looks = &report.content.looks;
        nodes::set_sprite(graph, *self.icon, &generator.icon);
        plane::set_visible(graph, *self.extra_turn, !generator.uses_turn);
        let lines = row::resize(graph, *self.costs, generator.costs.len());
        let step = (nodes::size(graph, *self.costs).y / lines.len() as f32).min(TALLEST_LINE);
        row::spread(graph, &lines, Point::new(0.0, step));
        self.live.lines.clear();
        for (node, (&colour, cost)) in lines.into_iter().zip(&generator.costs) {
            let [icon, pips, ..] = nodes::children(graph, node)[..] else { continue };
            plane::set_scale(graph, node, Vector2::new(1.0, step / TALLEST_LINE));
            nodes::set_sprite(graph, icon, looks.icon(colour));
            let room = nodes::size(graph, pips);
            let rows = if room.x / (cost.0 as f32) < NARROWEST_PIP_STEP { 2 } else { 1 };
            let columns = cost.0.div_ceil(rows) as usize;
            let step = (room.x / columns as f32).min(WIDEST_PIP_STEP);
            for (index, pip) in row::resize(graph, pips, cost.0 as usize).into_iter().enumerate() {
                let filling = row::filling(graph, pip);
                let [row, column] = [index / columns, index % columns].map(|it| it as f32 + 0.5);
                let y = (room.y + 3.0) * (row / rows as f32 - 0.5);
                plane::set_position(graph, pip, Point::new(step * column, y));
                plane::set_scale(graph, pip, Vector2::new(1.0, if rows > 1 { 0.56 } else { 1.0 }));
                for part in [pip, filling] {
                    nodes::edit(graph, part, |picture| picture.size.x = step * 0.88);
                }
                nodes::edit(graph, filling, |picture| *picture.tint = looks.hue(colour));
            }
            self.live.lines.push(CostLine {
                colour,
                node,
                icon,
                pips,
                held: 0.0,
                level: 0.0,
                shake: Timer::default(),
            });
        }
        let hearts = Meter::as_drawn(Meter::hearts(graph, &report.content.parts, generator.reward));
        let hearts = row::measure_out(graph, *self.reward, hearts);
        row::spread(
            graph,
            &hearts,
            Point::new(nodes::size(graph, *self.reward).x / hearts.len() as f32, 0.0),
        );
    }

    fn hear(&mut self, graph: &mut Graph, own: Handle<Node>, report: &Report) {
        let challenge = &report.challenge;
        let place = report.content.parts.cards.iter().position(|card| card.node == own);
        let offer = place.and_then(|place| challenge.generators().nth(place));
        plane::set_visible(graph, own, offer.is_some());
        let Some(offer) = offer else { return };
        if self.live.offer.as_ref() != Some(&offer) {
            self.dress(graph, &offer, report);
        }
        let id = self.live.offer.insert(offer.into_owned()).id.clone();
        let sulk = challenge.scheme().and_then(|scheme| scheme.sulk.as_ref());
        plane::set_visible(graph, *self.sulk, sulk == Some(&id));
        match &report.what {
            Change::Refused(Command::UseGenerator(refused), refusal) if *refused == id => {
                match refusal {
                    Refusal::MissingColours(missing) => {
                        for line in self
                            .live
                            .lines
                            .iter_mut()
                            .filter(|line| missing.contains_key(&line.colour))
                        {
                            line.shake = Timer::lasting(0.7);
                        }
                    }
                    Refusal::Busy => self.live.is_kept = true,
                    Refusal::FullyWilling => self.live.shrug = Timer::lasting(0.5),
                    _ => {}
                }
            }
            _ => {}
        }
        self.live.enabled = challenge.available_generator(&id).is_ok();
        self.live.is_kept &= self.live.enabled;
        self.live.in_use = challenge.transaction().is_some_and(
            |transaction| matches!(&transaction.interaction, Interaction::Generator(generator) if generator.id == id),
        );
        for line in &mut self.live.lines {
            line.held = challenge.bank().held(line.colour).0 as f32;
        }
    }
}

impl ScriptTrait for GeneratorCard {
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        listen!(context, Report, Gesture);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let motion = Surroundings::of(&context.plugins).motion;
        let (graph, live, dt) = (&mut context.scene.graph, &mut self.live, context.dt);
        live.shrug.tick(dt);
        glide(&mut live.light, f32::from(live.enabled), 0.25, dt);
        glide(&mut live.dip, f32::from(live.pressed || live.is_kept || live.in_use), 0.1, dt);
        let pulse = live.light * motion.throb(context.elapsed_time);
        plane::set_zoom(graph, *self.body, 1.0 + 0.06 * pulse - 0.05 * live.dip);
        plane::set_angle(graph, *self.body, 0.08 * motion.wobble(live.shrug, 3.0));
        nodes::set_opacity(graph, *self.glow, 0.6 * live.light + 0.4 * pulse);
        nodes::set_opacity(graph, *self.icon, 0.6 + 0.4 * live.light.max(live.dip));
        for line in &mut live.lines {
            line.shake.tick(dt);
            glide(&mut line.level, line.held, 0.3, dt);
            row::fill(graph, line.pips, line.level);
            let height = plane::position(graph, line.node).y;
            let shift = 7.0 * motion.wobble(line.shake, 4.0);
            plane::set_position(graph, line.node, Point::new(shift, height));
            plane::set_zoom(graph, line.icon, 1.0 + 0.4 * motion.beat(line.shake, 1.0));
        }
        Ok(())
    }

    fn on_message(
        &mut self,
        message: &mut dyn ScriptMessagePayload,
        context: &mut ScriptMessageContext,
    ) -> GameResult {
        let graph = &mut context.scene.graph;
        if let Some(report) = message.downcast_ref() {
            self.hear(graph, context.handle, report);
            let is_due = report.is_players_turn() && std::mem::take(&mut self.live.is_kept);
            if let Some(offer) = self.live.offer.as_ref().filter(|_| is_due) {
                context
                    .message_sender
                    .send_global(Request(Command::UseGenerator(offer.id.clone())));
            }
        } else if let Some(gesture) = message.downcast_ref::<Gesture>() {
            let is_over = nodes::covers(graph, *self.touch_area, gesture.at);
            self.live.pressed = is_over && matches!(gesture.action, Press | Move);
            if let Some(offer) =
                self.live.offer.as_ref().filter(|_| is_over && gesture.action == Release)
            {
                context
                    .message_sender
                    .send_global(Request(Command::UseGenerator(offer.id.clone())));
            }
        }
        Ok(())
    }
}
