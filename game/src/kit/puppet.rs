//! Playing one clip of an animation player at a time, cross-faded from the last.
//!
//! The puppet steps the player itself rather than leaving that to the engine, which would run after
//! the scripts, overwrite their touches, and leave a part where the last clip dropped it.

use crate::{
    audio::{PlaySound, SOUND_SIGNAL},
    motion::ease,
    nodes,
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    generic_animation::value::nlerp,
    graph::SceneGraph,
    scene::{animation::prelude::*, graph::Graph, node::Node},
    script::ScriptMessageSender,
};

/// The name of the signal that marks a reaction's completion point.
pub const COMPLETION_SIGNAL: &str = "complete";
const CROSS_FADE: f32 = 0.12;

#[derive(Clone, Copy, Debug)]
pub enum Pace {
    Looping,
    /// Once, at the speed that it was made for.
    Once,
    /// Once, in this many seconds.
    Fitted(f32),
    /// Once, hurried if it would take longer than this many seconds.
    Within(f32),
}

/// How long a clip that has just been started will take.
#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub seconds: f32,
    pub marker_after: Option<f32>,
}

/// What a clip passed in one update.
#[derive(Clone, Debug, Default)]
pub struct Passed {
    pub marker: bool,
    pub end: bool,
    sounds: Vec<String>,
}

impl Passed {
    pub fn sound_off(self, sender: &ScriptMessageSender) {
        self.sounds.into_iter().for_each(|sound| sender.send_global(PlaySound(sound)));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Puppet {
    player: Handle<Node>,
    parts: Vec<Part>,
    clip: Handle<Animation>,
    clip_name: String,
    /// A second clip that loops beside it, and its name.
    companion: (Handle<Animation>, String),
    clip_age: f32,
}

/// Why a part is held. A rig has hundreds, and a clip moves a few dozen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Use {
    UntilFaded,
    ByClip,
    Always,
}

#[derive(Clone, Debug)]
struct Part {
    node: Handle<Node>,
    using: Use,
    rest: Pose,
    fading: Pose,
    latest: Pose,
}

/// A clip of a player, if it has any length to play.
pub fn find_clip<'a>(
    graph: &'a Graph,
    player: Handle<Node>,
    name: &str,
) -> Option<(Handle<Animation>, &'a Animation)> {
    let player = graph.try_get_of_type::<AnimationPlayer>(player).ok()?;
    player
        .animations()
        .find_by_name_ref(name)
        .filter(|(_, clip)| clip.length().is_finite() && clip.length() > 0.0)
}

/// How far through a clip its marker is. A signal at the very start would never fire.
pub fn marker_share(clip: &Animation) -> Option<f32> {
    let signal =
        clip.signals().iter().find(|signal| signal.enabled && signal.name == COMPLETION_SIGNAL)?;
    Some((signal.time - clip.time_slice().start) / clip.length())
        .filter(|&share| share > 0.0 && share <= 1.0)
}

impl Puppet {
    /// Takes over a player. The pose that its nodes are in now is their rest pose, and `touched`
    /// nodes are reset to it with each update although no clip may move them.
    pub fn new(graph: &mut Graph, player: Handle<Node>, touched: &[Handle<Node>]) -> Self {
        if let Ok(player) = graph.try_get_mut_of_type::<AnimationPlayer>(player) {
            player.set_auto_apply(false);
        }
        let mut puppet = Self { player, ..Self::default() };
        touched.iter().for_each(|&node| puppet.take_up(graph, node, Use::Always));
        puppet
    }

    /// A part that it does not hold is at rest, so this is the moment to note its rest pose.
    fn take_up(&mut self, graph: &Graph, node: Handle<Node>, using: Use) {
        match self.parts.iter_mut().find(|part| part.node == node) {
            Some(part) => part.using = part.using.max(using),
            None => self.parts.extend(Pose::of(graph, node).map(|rest| Part {
                node,
                using,
                rest,
                fading: rest,
                latest: rest,
            })),
        }
    }

    /// Starts a clip. If there is none of that name, it comes to rest and returns `None`.
    pub fn play(&mut self, graph: &mut Graph, name: &str, pace: Pace) -> Option<Timing> {
        self.rest();
        let (handle, clip) = find_clip(graph, self.player, name)?;
        self.clip = handle;
        for binding in clip.track_bindings().values() {
            self.take_up(graph, binding.target(), Use::ByClip);
        }
        self.clip_name = name.into();
        let clip = self.clip_mut(graph, handle)?;
        let seconds = match pace {
            Pace::Fitted(seconds) => seconds,
            Pace::Within(seconds) => seconds.min(clip.length()),
            Pace::Looping | Pace::Once => clip.length(),
        };
        let speed = clip.length() / seconds;
        clip.set_loop(matches!(pace, Pace::Looping)).set_speed(speed).rewind().take_events();
        Some(Timing { seconds, marker_after: marker_share(clip).map(|share| share * seconds) })
    }

    /// Loops a clip, and leaves it undisturbed if it is playing already.
    pub fn keep_playing(&mut self, graph: &mut Graph, name: &str) {
        if name != self.clip_name && find_clip(graph, self.player, name).is_some() {
            self.play(graph, name, Pace::Looping);
        }
    }

    /// [`Puppet::keep_playing`], with a second clip that moves other nodes. Returns the seconds that
    /// the first lasts.
    pub fn keep_playing_with(
        &mut self,
        graph: &mut Graph,
        name: &str,
        companion: &str,
    ) -> Option<f32> {
        if name != self.clip_name || companion != self.companion.1 {
            self.play(graph, companion, Pace::Looping);
            let (held, second) = (self.parts.clone(), (self.clip, companion.into()));
            self.play(graph, name, Pace::Looping);
            held.iter().for_each(|part| self.take_up(graph, part.node, part.using));
            self.companion = second;
        }
        Some(self.clip_mut(graph, self.clip)?.length())
    }

    /// The name of its clip, or nothing while it rests.
    pub fn playing(&self) -> &str {
        &self.clip_name
    }

    pub fn skip_fade(&mut self) {
        self.clip_age = CROSS_FADE;
    }

    pub fn rest(&mut self) {
        self.clip_name.clear();
        self.companion = Default::default();
        (self.clip, self.clip_age) = (Handle::NONE, 0.0);
        for part in &mut self.parts {
            part.fading = part.latest;
            if part.using == Use::ByClip {
                part.using = Use::UntilFaded;
            }
        }
    }

    pub fn update(&mut self, graph: &mut Graph, dt: f32) -> Passed {
        self.clip_age += dt;
        self.parts.iter().for_each(|part| part.rest.apply(graph, part.node));
        let mut passed = Passed { end: true, ..Passed::default() };
        for handle in [self.companion.0, self.clip] {
            let Some(clip) = self.clip_mut(graph, handle) else { continue };
            clip.tick(dt);
            for event in clip.take_events() {
                passed.marker |= event.name == COMPLETION_SIGNAL;
                passed.sounds.extend(event.name.strip_prefix(SOUND_SIGNAL).map(Into::into));
            }
            passed.end = clip.has_ended();
            clip.pose().clone().apply(graph);
        }
        let faded = ease(self.clip_age / CROSS_FADE);
        for part in &mut self.parts {
            part.latest = Pose::of(graph, part.node).unwrap_or(part.rest);
            if faded < 1.0 {
                part.latest = part.fading.towards(part.latest, faded);
                part.latest.apply(graph, part.node);
            }
        }
        self.parts.retain(|part| faded < 1.0 || part.using > Use::UntilFaded);
        passed
    }

    fn clip_mut<'a>(
        &self,
        graph: &'a mut Graph,
        clip: Handle<Animation>,
    ) -> Option<&'a mut Animation> {
        let player = graph.try_get_mut_of_type::<AnimationPlayer>(self.player).ok()?;
        player.animations_mut().try_get_mut(clip).ok()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Pose {
    position: Vector3<f32>,
    rotation: UnitQuaternion<f32>,
    scale: Vector3<f32>,
    opacity: f32,
}

impl Pose {
    fn of(graph: &Graph, node: Handle<Node>) -> Option<Self> {
        let transform = graph.try_get_node(node).ok()?.local_transform();
        Some(Self {
            position: **transform.position(),
            rotation: **transform.rotation(),
            scale: **transform.scale(),
            opacity: nodes::picture(graph, node).map_or(1.0, |picture| *picture.opacity),
        })
    }

    fn towards(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(&other.position, share),
            rotation: nlerp(self.rotation, &other.rotation, share),
            scale: self.scale.lerp(&other.scale, share),
            opacity: self.opacity + (other.opacity - self.opacity) * share,
        }
    }

    fn apply(self, graph: &mut Graph, node: Handle<Node>) {
        // Touching a transform makes the engine recompute the node's whole branch.
        if Self::of(graph, node).is_some_and(|present| present != self) {
            let transform = graph[node].local_transform_mut();
            transform.set_position(self.position).set_rotation(self.rotation).set_scale(self.scale);
            nodes::set_opacity(graph, node, self.opacity);
        }
    }
}
