//! Playing one of the cat's clips outside the game, to look at it.

use super::{
    content::Content,
    parts::RoomParts,
    scripts::{CareStation, Cat},
};
use crate::{
    kit::puppet::{Pace, Puppet},
    nodes,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node, transform::Transform},
};
use matchy_sprites::plane;

pub struct Rehearsal {
    pub seconds: f32,
    /// When the clip's completion point comes, if it has one.
    pub marker_after: Option<f32>,
    /// The cat, then the station that has the clip in a pool, if any does.
    pub cast: Vec<Handle<Node>>,
    puppets: Vec<Puppet>,
    /// What was moved to set the scene.
    borrowed: Vec<(Handle<Node>, Transform, bool)>,
}

impl Rehearsal {
    /// The names of all of the cat's clips.
    pub fn clips(graph: &Graph) -> Vec<String> {
        let players = nodes::scripts::<Cat>(graph)
            .filter_map(|(_, cat)| graph.try_get_of_type::<AnimationPlayer>(*cat.animations).ok());
        players.flat_map(|it| it.animations().iter()).map(|clip| clip.name().into()).collect()
    }

    /// Seats the cat where the clip is played, and starts it. `None` if there is no such clip.
    pub fn start(graph: &mut Graph, content: &Content, clip: &str) -> Option<Self> {
        Self::among(graph, &content.parts, clip)
    }

    pub(crate) fn among(graph: &mut Graph, parts: &RoomParts, clip: &str) -> Option<Self> {
        let cat = parts.cat.node;
        let script = nodes::script::<Cat>(graph, cat)?;
        let mut seat = *script.home;
        let mut puppet = Puppet::new(graph, *script.animations, &[]);
        let timing = puppet.play(graph, clip, Pace::Once)?;
        let (seconds, marker_after) = (timing.seconds, timing.marker_after);
        let mut rehearsal = Self {
            seconds,
            marker_after,
            cast: vec![cat],
            puppets: vec![puppet],
            borrowed: vec![],
        };
        let station = parts.stations.iter().find_map(|entry| {
            let station = nodes::script::<CareStation>(graph, entry.node)?;
            let mut pools = station.refusals.iter().chain(station.successes.iter());
            pools.any(|it| &*it.clip == clip).then(|| (entry.node, station.clone()))
        });
        if let Some((node, mut station)) = station {
            rehearsal.borrow(graph, node);
            rehearsal.borrow(graph, *station.bubble);
            station.take_place(graph, node, 1.0);
            plane::set_visible(graph, *station.bubble, false);
            let mut partner = Puppet::new(graph, *station.animations, &[]);
            partner.play(graph, clip, Pace::Fitted(seconds));
            rehearsal.puppets.push(partner);
            rehearsal.cast.push(node);
            seat = *station.anchor;
        }
        rehearsal.borrow(graph, cat);
        nodes::place(graph, cat, plane::world_position(graph, seat));
        rehearsal.puppets.iter_mut().for_each(Puppet::skip_fade);
        Some(rehearsal)
    }

    fn borrow(&mut self, graph: &Graph, handle: Handle<Node>) {
        if let Ok(node) = graph.try_get_node(handle) {
            self.borrowed.push((handle, node.local_transform().clone(), node.visibility()));
        }
    }

    /// Shows the present moment, then moves on by `seconds`.
    pub fn pose(&mut self, graph: &mut Graph, seconds: f32) {
        for puppet in &mut self.puppets {
            puppet.update(graph, seconds);
        }
    }

    /// Puts everything back as it was.
    pub fn finish(mut self, graph: &mut Graph) {
        for puppet in &mut self.puppets {
            puppet.rest();
            puppet.skip_fade();
        }
        self.pose(graph, 0.0);
        for (node, transform, is_visible) in self.borrowed {
            *graph[node].local_transform_mut() = transform;
            plane::set_visible(graph, node, is_visible);
        }
    }
}
