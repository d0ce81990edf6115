//! Dressing the player's cat in its coat.

use crate::prelude::*;
use fyrox::graph::SceneGraph;
use matchy_atlas::Atlas;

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
