//! Binding a clip to a rig's nodes, and taking one back from the engine.

use crate::{
    ClipError,
    channel::Target,
    clip::{Clip, Key, Part, Shape, rounded},
};
use fyrox::{
    core::{pool::Handle, reflect::ResolvePath, uuid::Uuid},
    generic_animation::{container::TrackDataContainer, track::TrackBinding},
    graph::SceneGraph,
    scene::{
        animation::prelude::{Animation, AnimationSignal, Track},
        graph::Graph,
        node::Node,
    },
};
use std::collections::{BTreeMap, BTreeSet};

/// The nodes that an animation player's clips may move: its parent, and everything below that.
pub struct Rig<'a> {
    graph: &'a Graph,
    parts: BTreeMap<&'a str, Vec<Handle<Node>>>,
}

impl<'a> Rig<'a> {
    pub fn new(graph: &'a Graph, player: Handle<Node>) -> Self {
        let parent = graph.try_get_node(player).map(|player| player.parent());
        let mut parts = BTreeMap::<_, Vec<_>>::new();
        let top = parent.ok().filter(|parent| parent.is_some()).unwrap_or(graph.get_root());
        for (handle, node) in graph.traverse_iter(top) {
            parts.entry(node.name()).or_default().push(handle);
        }
        Self { graph, parts }
    }

    pub fn part(&self, name: &str) -> Result<Handle<Node>, ClipError> {
        let cause = match self.parts.get(name).map(Vec::as_slice) {
            Some(&[node]) => return Ok(node),
            Some(_) => "several nodes of the rig have that name. Rename all but one",
            None => "the rig has no node of that name",
        };
        Err(ClipError::of_part(name, cause))
    }

    /// Those that a clip can tell apart.
    pub(crate) fn named_parts(&self) -> impl Iterator<Item = (&str, &Node)> {
        let named = self.parts.iter().filter(|(_, nodes)| nodes.len() == 1);
        named.map(|(name, nodes)| (*name, &self.graph[nodes[0]]))
    }

    /// The engine's animation. Whatever the clip leaves out of a track stays as the node stands now.
    pub fn animation(&self, name: &str, clip: &Clip) -> Result<Animation, ClipError> {
        // The editor tells keys apart by id, and random ones are slow to come by on the web.
        let mut count = 0;
        let mut new_id = || {
            count += 1;
            Uuid::from_u128(count)
        };
        let mut animation = Animation::default();
        animation.set_name(name);
        animation.set_time_slice(clip.start..clip.start + clip.seconds);
        animation.set_loop(clip.looped).set_enabled(clip.enabled).set_speed(clip.speed).rewind();
        for (signals, enabled) in [(&clip.signals, true), (&clip.muted_signals, false)] {
            for &(time, ref name) in signals {
                let name = name.clone();
                animation.add_signal(AnimationSignal { id: new_id(), name, time, enabled });
            }
        }
        for (parts, enabled) in [(&clip.parts, true), (&clip.muted_parts, false)] {
            for (name, part) in parts {
                let node = self.part(name)?;
                for target in BTreeSet::from_iter(part.0.keys().map(|channel| channel.target())) {
                    let track = track(&self.graph[node], part, &target, &mut new_id)
                        .map_err(|cause| ClipError::of_part(name, cause))?;
                    animation.add_track_with_binding(TrackBinding { enabled, target: node }, track);
                }
            }
        }
        Ok(animation)
    }

    /// What a file would hold of an animation, or why a file cannot hold it whole.
    pub fn clip(&self, animation: &Animation) -> Result<Clip, ClipError> {
        if animation.root_motion_settings_ref().is_some() {
            return Err(ClipError::new("a file cannot hold root motion. Switch it off"));
        }
        let signals = |enabled| {
            let signals = animation.signals().iter().filter(|signal| signal.enabled == enabled);
            signals.map(|signal| (rounded(signal.time, 3), signal.name.clone())).collect()
        };
        let mut clip = Clip {
            start: rounded(animation.time_slice().start, 3),
            seconds: rounded(animation.length(), 3),
            looped: animation.is_loop(),
            enabled: animation.is_enabled(),
            speed: rounded(animation.speed(), 3),
            signals: signals(true),
            muted_signals: signals(false),
            parts: BTreeMap::new(),
            muted_parts: BTreeMap::new(),
        };
        let (data, mut seen) = (animation.tracks_data().state(), BTreeSet::new());
        let data = data.data_ref().ok_or_else(|| ClipError::new("its tracks did not load"))?;
        for track in data.tracks() {
            // A deleted node leaves its tracks behind.
            let Some(binding) = animation.track_bindings().get(&track.id()) else { continue };
            let Ok(node) = self.graph.try_get_node(binding.target) else { continue };
            let fault = |cause: &str| ClipError::of_part(node.name(), cause);
            if self.part(node.name()).ok() != Some(binding.target) {
                return Err(fault(
                    "it must be below the player's parent, and the only node there of its name",
                ));
            }
            let what = track.value_binding();
            let target = Target::of(what, track.data_container().value_kind())
                .ok_or_else(|| fault(&format!("a file cannot hold its track of {what}")))?;
            if !seen.insert((binding.target, binding.enabled, target.clone())) {
                return Err(fault(&format!("it has two tracks of {what}. Delete one")));
            }
            let parts = if binding.enabled { &mut clip.parts } else { &mut clip.muted_parts };
            let moved = moved_channels(node, track, &target);
            if !moved.0.is_empty() {
                parts.entry(node.name().into()).or_default().0.extend(moved.0);
            }
        }
        // So that nothing is written that would not be read.
        Clip::parse(clip.to_string().as_bytes())
    }
}

fn track(
    node: &Node,
    part: &Part,
    target: &Target,
    new_id: &mut impl FnMut() -> Uuid,
) -> Result<Track, String> {
    if let Target::Field(path, _) = target {
        let mut exists = false;
        node.resolve_path(path, &mut |field| exists = field.is_ok());
        exists.then_some(()).ok_or_else(|| format!("its node has no field {path:?}"))?;
    }
    let ((binding, kind), rest) = (target.in_engine(), target.rest(node).unwrap_or_default());
    let mut curves = TrackDataContainer::new(kind);
    for ((curve, channel), rest) in curves.curves_mut().iter_mut().zip(target.channels()).zip(rest)
    {
        curve.keys = match part.0.get(&channel) {
            Some(keys) => keys.iter().map(|key| key.in_engine(new_id(), target.unit())).collect(),
            None => vec![Key(0.0, rest, Shape::Smooth).in_engine(new_id(), 1.0)],
        };
    }
    Ok(Track::new(curves, binding))
}

/// Leaves out each curve that only holds the node where it stands.
fn moved_channels(node: &Node, track: &Track, target: &Target) -> Part {
    let (rest, unit) = (target.rest(node), target.unit());
    let curves = target.channels().into_iter().zip(track.data_container().curves_ref());
    let moved = curves.enumerate().filter_map(|(axis, (channel, curve))| {
        let mut keys: Vec<_> = curve.keys.iter().map(|key| Key::of(key, unit)).collect();
        // To the engine, a curve with no key is zero.
        keys.extend(keys.is_empty().then_some(Key(0.0, 0.0, Shape::Smooth)));
        let is_at_rest = |key: &Key| rest.is_some_and(|it| key.1 == rounded(it[axis] / unit, 3));
        (!keys.iter().all(is_at_rest)).then_some((channel, keys))
    });
    Part(moved.collect())
}
