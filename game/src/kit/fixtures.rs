//! The things in any place's scene that can be pressed: its doors and its controls.

use super::{Control, Door};
use crate::{
    prelude::*,
    ui::{Action, ControlKind},
    words::Phrase,
};
use std::cmp::Reverse;

#[derive(Clone, Debug, Default)]
pub struct Fixtures {
    /// From front to back.
    pub controls: Vec<Handle<Node>>,
    doors: Vec<Handle<Node>>,
}

fn at(graph: &Graph, among: &[Handle<Node>], world: Point) -> Option<Handle<Node>> {
    among.iter().copied().find(|&it| nodes::is_shown(graph, it) && nodes::covers(graph, it, world))
}

impl Fixtures {
    pub fn read(graph: &Graph) -> Self {
        let mut controls = Vec::from_iter(nodes::scripts::<Control>(graph).map(|it| it.0));
        // A control covers those further back, and the one that it stands on.
        controls.sort_by_key(|&control| {
            let depth = nodes::world_depth(graph, control);
            ((depth * 1000.0).round() as i64, Reverse(plane::ancestry(graph, control).count()))
        });
        Self { controls, doors: nodes::scripts::<Door>(graph).map(|it| it.0).collect() }
    }

    pub fn control_at(&self, graph: &Graph, world: Point) -> Option<Handle<Node>> {
        at(graph, &self.controls, world)
    }

    pub fn door_at(&self, graph: &Graph, world: Point) -> Option<Handle<Node>> {
        at(graph, &self.doors, world)
    }

    /// The doors, and the controls that are single buttons.
    pub fn actions(&self, graph: &Graph) -> Vec<Action> {
        let action = |&node: &Handle<Node>| {
            let (id, label) = if let Some(door) = nodes::script::<Door>(graph, node) {
                let place = Phrase::name("place", &*door.place);
                (format!("Door:{}", *door.place), Phrase::new("label-door").with("place", place))
            } else {
                let kind = *nodes::script::<Control>(graph, node)?.kind;
                (kind.as_ref().into(), Phrase::new(label_of(kind)?))
            };
            Some(Action::new(id, label, node, nodes::bounds(graph, node)).aside())
        };
        let all = self.doors.iter().chain(&self.controls);
        all.filter(|&&node| nodes::is_shown(graph, node)).filter_map(action).collect()
    }
}

fn label_of(kind: ControlKind) -> Option<&'static str> {
    Some(match kind {
        ControlKind::Open => "settings-title",
        ControlKind::OpenAlbum => "label-album",
        ControlKind::OpenLevels => "label-levels",
        ControlKind::Motion => "settings-motion",
        ControlKind::FullScreen => "settings-full-screen",
        ControlKind::StartOver => "settings-start-over",
        ControlKind::Export => "settings-export",
        ControlKind::Import => "settings-import",
        _ => return None,
    })
}
