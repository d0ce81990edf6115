//! Questions to ask of a scene. Each wrong answer is noted as a fault that names the node and says
//! what to do about it.

use super::puppet::{COMPLETION_SIGNAL, find_clip, marker_share};
use crate::{assets::check_sprite, fault::Fault, nodes};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use matchy_atlas::Atlas;
use matchy_sprites::plane::Placement;
use std::{cell::RefCell, fmt::Display, path::Path};

/// A script's node, and the picture that takes presses for it.
#[derive(Clone, Copy, Debug)]
pub struct Touchable {
    pub node: Handle<Node>,
    pub area: Handle<Node>,
}

pub struct SceneCheck<'a> {
    pub graph: &'a Graph,
    pub(super) file: &'a Path,
    faults: RefCell<Vec<Fault>>,
}

fn script_name<S>() -> &'static str {
    std::any::type_name::<S>().rsplit("::").next().unwrap_or_default()
}

impl<'a> SceneCheck<'a> {
    pub fn new(graph: &'a Graph, file: &'a Path) -> Self {
        Self { graph, file, faults: RefCell::default() }
    }

    pub fn into_faults(self) -> Vec<Fault> {
        self.faults.into_inner()
    }

    pub fn note(&self, fault: Fault) {
        self.faults.borrow_mut().push(fault);
    }

    /// Notes a fault of a node, or (with no handle) of the whole room.
    pub fn report(&self, node: Handle<Node>, cause: impl Display) {
        let place = node.is_some().then(|| nodes::path(self.graph, node));
        self.note(Fault { node, place, ..Fault::new(self.file, cause) });
    }

    pub fn only<S: ScriptTrait>(&self) -> Option<(Handle<Node>, &'a S)> {
        self.only_where(&format!("a {} script", script_name::<S>()), |_| true)
    }

    pub fn only_where<S: ScriptTrait>(
        &self,
        what: &str,
        wanted: impl Fn(&S) -> bool,
    ) -> Option<(Handle<Node>, &'a S)> {
        let mut found = nodes::scripts::<S>(self.graph).filter(|(_, script)| wanted(script));
        let Some(first) = found.next() else {
            self.report(Handle::NONE, format!("no enabled node has {what}. Add one"));
            return None;
        };
        for (extra, _) in found {
            let first = nodes::path(self.graph, first.0);
            self.report(
                extra,
                format!(
                    "it has {what}, as {first} does, but a room has only one. Delete or change one"
                ),
            );
        }
        Some(first)
    }

    /// Checks that a field of `owner` points at a node with a script of this type.
    pub fn link_to<S: ScriptTrait>(
        &self,
        owner: Handle<Node>,
        field: &str,
        link: Handle<Node>,
    ) -> Handle<Node> {
        if nodes::script::<S>(self.graph, link).is_none() {
            self.report_link(
                owner,
                field,
                link,
                &format!("a node with a {} script", script_name::<S>()),
            );
        }
        link
    }

    pub fn touchable(&self, node: Handle<Node>, field: &str, area: Handle<Node>) -> Touchable {
        if !nodes::size(self.graph, area).iter().all(|&side| side > 0.0) {
            self.report_link(node, field, area, "a Picture with a size above zero");
        }
        Touchable { node, area }
    }

    fn report_link(&self, owner: Handle<Node>, field: &str, link: Handle<Node>, wanted: &str) {
        let problem = match self.graph.try_get_node(link) {
            Ok(node) => format!("is {:?}", node.name()),
            Err(_) if link.is_none() => "is not set".into(),
            Err(_) => "points at a deleted node".into(),
        };
        self.report(owner, format!("its {field} {problem}. In the Inspector, pick {wanted}"));
    }

    pub fn check_sprite(&self, node: Handle<Node>, sprite: &str, atlas: &Atlas) {
        if let (false, Err(cause)) = (sprite.is_empty(), check_sprite(atlas, sprite)) {
            self.report(node, cause);
        }
    }

    pub fn check_pictures(&self, atlas: &Atlas) {
        for (handle, node) in self.graph.pair_iter() {
            let placement = Placement::in_parent(node);
            if !(placement.origin().sum() + placement.zoom()).is_finite() {
                self.report(
                    handle,
                    "its position, rotation and scale must be finite numbers. Type them in again",
                );
            }
            if let Some(picture) = nodes::picture(self.graph, handle) {
                self.check_sprite(handle, &picture.sprite, atlas);
            }
        }
    }

    /// Checks that the animation player of `owner` has each of these clips.
    pub fn check_clips(
        &self,
        owner: Handle<Node>,
        player: Handle<Node>,
        clips: impl IntoIterator<Item = String>,
    ) {
        for clip in clips.into_iter().filter(|it| find_clip(self.graph, player, it).is_none()) {
            self.report(owner, format!("its Animations have no clip {clip:?}. Add one"));
        }
    }

    /// The cause of a fault, if the cat cannot play this clip.
    pub fn clip_problem(
        &self,
        player: Handle<Node>,
        name: &str,
        needs_marker: bool,
    ) -> Option<String> {
        let Some((_, clip)) = find_clip(self.graph, player, name) else {
            return Some(format!(
                "the cat has no animation {name:?}, or it is empty. Pick one that it has"
            ));
        };
        (needs_marker && marker_share(clip).is_none()).then(|| {
            format!("the cat's animation {name:?} needs a signal named {COMPLETION_SIGNAL:?}, after its start. Add one in the animation editor")
        })
    }
}
