//! Dressing the player's cat in its coat.

use crate::prelude::*;
use fyrox::graph::SceneGraph;
use matchy_atlas::{Atlas, COATS, Window};
use matchy_sprites::Quad;

#[derive(Clone, Debug, Default)]
pub struct Coat {
    worn: Option<String>,
    /// Every picture of the cat, with the sprite that its artist gave it.
    pictures: Vec<(Handle<Node>, String)>,
}

impl Coat {
    pub fn of(graph: &Graph, cat: Handle<Node>) -> Self {
        let sprite = |(node, _)| Some((node, nodes::picture(graph, node)?.sprite.to_string()));
        Self { worn: None, pictures: graph.traverse_iter(cat).filter_map(sprite).collect() }
    }

    /// With `None`, the cat is as it was drawn.
    pub fn wear(&mut self, graph: &mut Graph, atlas: &Atlas, coat: &Option<String>) {
        if self.worn != *coat {
            self.worn.clone_from(coat);
            for (node, own) in &self.pictures {
                let dyed = coat.as_ref().and_then(|coat| atlas.in_coat(coat, own));
                nodes::set_sprite(graph, *node, dyed.unwrap_or(own));
            }
        }
    }
}

/// Puts a coat on a pose that has been flattened already.
pub struct Dye(Vec<(Window, Window)>);

impl Dye {
    pub fn of(atlas: &Atlas, coat: Option<&str>) -> Self {
        let own = atlas.sprites.keys().filter(|it| it.split('/').next() != Some(COATS));
        let pair =
            |own: &String| Some((atlas.window(own)?, atlas.window(atlas.in_coat(coat?, own)?)?));
        Self(own.filter_map(pair).collect())
    }

    pub fn apply(&self, quad: Quad) -> Quad {
        let middle = (quad.texture_corners[0] + quad.texture_corners[2]) / 2.0;
        let is_within = |at: f32, [from, to]: [f32; 2]| (from..to).contains(&at);
        let is_its = |(own, _): &&(Window, Window)| {
            own.page == quad.page && is_within(middle.x, own.u) && is_within(middle.y, own.v)
        };
        let Some((own, dyed)) = self.0.iter().find(is_its) else { return quad };
        let along = |at: f32, from: [f32; 2], to: [f32; 2]| {
            to[0] + (at - from[0]) / (from[1] - from[0]) * (to[1] - to[0])
        };
        let moved = |it: Point| Point::new(along(it.x, own.u, dyed.u), along(it.y, own.v, dyed.v));
        Quad { page: dyed.page, texture_corners: quad.texture_corners.map(moved), ..quad }
    }
}
