//! A glass that shows its drink in layers.

use super::prelude::*;
use crate::places::cafe::content::Content;
use matchy_cafe_rules::Kind;

/// The volume that fills it. More than that is squeezed in.
const CAPACITY: f32 = 6.4;
/// In seconds.
const FILLING_TIME: f32 = 0.55;
const WISP_TIME: f32 = 2.2;

/// Draws a drink. Put it on the picture of the glass.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c47e1a20-93b6-4d58-a0f1-7b2c6e5d9054")]
#[visit(optional)]
#[non_exhaustive]
pub struct Cup {
    /// A picture with no sprite, the size of the inside. Its first child is the pattern for each layer.
    pub drink: Link,
    /// Optional: a white picture that rides on the top layer, and takes its colour.
    pub surface: Link,
    /// Optional: a node that rides on the drink. Its first child is the pattern for each garnish.
    pub garnishes: Link,
    /// Optional: a node that rides on a hot drink. Its children rise and fade in turn.
    pub steam: Link,
    #[reflect(hidden)]
    #[visit(skip)]
    live: Live,
}

#[derive(Clone, Debug, Default)]
struct Live {
    wanted: Vec<String>,
    /// From the first poured, each with how much of it is in, from 0 to 1.
    portions: Vec<(String, f32)>,
    is_drawn: bool,
    heat: f32,
    clock: f32,
}

impl Cup {
    /// Has the cup on `node` come to hold these ingredients. A hidden one does so at once.
    pub(crate) fn fill(graph: &mut Graph, node: Handle<Node>, ids: &[String]) {
        let is_hidden = !nodes::is_shown(graph, node);
        let Some(Self { live, .. }) = nodes::script_mut(graph, node) else { return };
        if live.wanted != ids {
            (live.wanted, live.is_drawn) = (ids.to_vec(), false);
            live.portions.retain(|_| !is_hidden);
            for id in ids {
                let is_new = live.portions.iter().all(|it| it.0 != *id);
                live.portions.extend(is_new.then(|| (id.clone(), f32::from(is_hidden))));
            }
        }
    }

    /// The middle of its drink's surface, in the flat world.
    pub(crate) fn surface(graph: &Graph, node: Handle<Node>) -> Point {
        let surface = nodes::script::<Self>(graph, node).map(|cup| *cup.surface);
        plane::world_position(graph, surface.filter(|it| it.is_some()).unwrap_or(node))
    }

    fn draw(&self, graph: &mut Graph, content: &Content) {
        let portions = self.live.portions.iter().filter_map(|(id, share)| {
            Some((content.tables.ingredient(id)?.kind, content.looks.of(id)?, *share))
        });
        let total: f32 = portions.clone().map(|(_, look, share)| look.volume * share).sum();
        let darkness: f32 = portions.clone().map(|(_, look, share)| look.darkens * share).sum();
        let (inside, mut top_colour) = (nodes::size(graph, *self.drink), Color::TRANSPARENT);
        let corner = nodes::picture(graph, *self.drink).map(|it| it.top_left()).unwrap_or_default();
        let mut level = corner + Point::new(inside.x / 2.0, inside.y);
        let layers = row::resize(graph, *self.drink, self.live.portions.len());
        let garnishes = row::resize(graph, *self.garnishes, self.live.portions.len());
        layers.iter().chain(&garnishes).for_each(|&it| nodes::set_opacity(graph, it, 0.0));
        for (place, (kind, look, share)) in portions.enumerate() {
            let depth = inside.y * look.volume * share / total.max(CAPACITY);
            let shade = if darkness > 0.0 { Color::BLACK } else { Color::WHITE };
            let amount = darkness.abs().min(1.0) * f32::from(kind == Kind::Base);
            let colour = look.colour().lerp(shade, amount);
            if let Some(&layer) = layers.get(place).filter(|_| depth > 0.0) {
                // Each reaches a little under the last, or a seam would show between them.
                nodes::edit(graph, layer, |it| {
                    (*it.size, *it.pivot) =
                        (Point::new(inside.x, depth + 0.6), Point::new(0.5, 0.0));
                    (*it.tint, *it.opacity) = (colour, 1.0);
                });
                (level.y, top_colour) = (level.y - depth, colour);
                plane::set_position(graph, layer, level);
            }
            if let Some((&node, sprite)) = garnishes.get(place).zip(look.garnish.as_ref()) {
                nodes::set_sprite(graph, node, sprite);
                nodes::set_opacity(graph, node, share);
                plane::set_scale(graph, node, Vector2::new(1.0, overshoot(share)));
            }
        }
        nodes::edit(graph, *self.surface, |surface| *surface.tint = top_colour);
        let level = Placement::of(graph, *self.drink).apply(level);
        for rider in [*self.surface, *self.garnishes, *self.steam] {
            nodes::place(graph, rider, level);
        }
    }
}

impl ScriptTrait for Cup {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        let Some((session, services)) = lend(&mut context.plugins) else { return Ok(()) };
        let (live, graph, dt) = (&mut self.live, &mut context.scene.graph, context.dt);
        if !nodes::is_shown(graph, context.handle) {
            return Ok(());
        }
        live.portions.retain_mut(|(id, share)| {
            let wanted = f32::from(live.wanted.contains(id));
            live.is_drawn &= *share == wanted;
            glide(share, wanted, FILLING_TIME, dt);
            wanted > 0.0 || *share > 0.0
        });
        let kinds = || {
            live.wanted.iter().filter_map(|id| Some(session.content.tables.ingredient(id)?.kind))
        };
        let is_hot = kinds().any(|it| it == Kind::Base || it == Kind::Texture)
            && kinds().all(|it| it != Kind::Temperature);
        glide(&mut live.heat, f32::from(is_hot), 1.0, dt);
        live.clock += dt * services.motion().amount();
        let wisps = nodes::children(graph, *self.steam);
        for (place, &wisp) in wisps.iter().enumerate() {
            let t = (live.clock / WISP_TIME + (place as f32 + 0.5) / wisps.len() as f32).fract();
            let across = plane::position(graph, wisp).x;
            plane::set_position(graph, wisp, Point::new(across, -14.0 - 22.0 * t));
            nodes::set_opacity(graph, wisp, 0.8 * live.heat * hump(t));
        }
        if !std::mem::replace(&mut live.is_drawn, true) {
            self.draw(graph, &session.content);
        }
        Ok(())
    }
}
