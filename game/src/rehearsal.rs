//! Playing one of the cat's clips outside the game, to look at it.

use crate::{
    content::Content,
    kit::{
        nodes,
        puppet::{Pace, Puppet},
    },
    scripts::{CareStation, Cat},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{animation::AnimationPlayer, graph::Graph, node::Node},
};
use matchy_sprites::plane;

pub struct Rehearsal {
    pub seconds: f32,
    /// When the clip's completion point comes, if it has one.
    pub marker_after: Option<f32>,
    /// The cat, then the station that has the clip in a pool, if any does.
    pub cast: Vec<Handle<Node>>,
    puppets: Vec<Puppet>,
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
        let cat = content.roster.cat.node;
        let script = nodes::script::<Cat>(graph, cat)?;
        let (mut cast, mut players, mut seat) = (vec![cat], vec![*script.animations], *script.home);
        let station = nodes::scripts::<CareStation>(graph).find(|(_, station)| {
            station.refusals.iter().chain(station.successes.iter()).any(|it| &*it.clip == clip)
        });
        if let Some((node, station)) = station {
            cast.push(node);
            players.push(*station.animations);
            seat = *station.anchor;
            plane::set_visible(graph, *station.bubble, false);
        }
        nodes::place(graph, cat, plane::world_position(graph, seat));
        let mut puppets: Vec<_> = players.iter().map(|&it| Puppet::new(graph, it, &[])).collect();
        let timing = puppets[0].play(graph, clip, Pace::Once)?;
        for partner in &mut puppets[1..] {
            partner.play(graph, clip, Pace::Fitted(timing.seconds));
        }
        puppets.iter_mut().for_each(Puppet::skip_fade);
        Some(Self { seconds: timing.seconds, marker_after: timing.marker_after, cast, puppets })
    }

    /// Shows the present moment, then moves on by `seconds`.
    pub fn pose(&mut self, graph: &mut Graph, seconds: f32) {
        for puppet in &mut self.puppets {
            puppet.update(graph, seconds);
        }
    }

    /// Returns every part to its rest pose.
    pub fn finish(mut self, graph: &mut Graph) {
        for puppet in &mut self.puppets {
            puppet.rest();
            puppet.skip_fade();
        }
        self.pose(graph, 0.0);
    }
}
