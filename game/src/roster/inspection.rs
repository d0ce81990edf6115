//! Questions to ask of a scene, each answered with a fault that names the node.

use super::Touchable;
use crate::{
    Fault,
    content::Tables,
    kit::{
        nodes,
        puppet::{COMPLETION_SIGNAL, find_clip, marker_share},
    },
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use matchy_sprites::plane::Placement;
use std::{fmt::Display, path::Path};

pub struct Inspection<'a> {
    pub graph: &'a Graph,
    pub file: &'a Path,
}

fn script_name<S>() -> &'static str {
    std::any::type_name::<S>().rsplit("::").next().unwrap_or_default()
}

impl<'a> Inspection<'a> {
    pub fn fault(&self, node: Handle<Node>, cause: impl Display) -> Fault {
        Fault::new(self.file, cause).at(nodes::path(self.graph, node))
    }

    pub fn only<S: ScriptTrait>(&self) -> Result<(Handle<Node>, &'a S), Fault> {
        self.only_where(&format!("a {} script", script_name::<S>()), |_| true)
    }

    pub fn only_where<S: ScriptTrait>(
        &self,
        what: &str,
        wanted: impl Fn(&S) -> bool,
    ) -> Result<(Handle<Node>, &'a S), Fault> {
        let mut found = nodes::scripts::<S>(self.graph).filter(|(_, script)| wanted(script));
        match (found.next(), found.next()) {
            (Some(only), None) => Ok(only),
            (Some((first, _)), Some((second, _))) => {
                let first = nodes::path(self.graph, first);
                Err(self
                    .fault(second, format!("it has {what}, as {first} does; a room has only one")))
            }
            (None, _) => Err(Fault::new(self.file, format!("no enabled node has {what}"))),
        }
    }

    /// Checks that a field of `owner` points at a node with a script of this type.
    pub fn link_to<S: ScriptTrait>(
        &self,
        owner: Handle<Node>,
        field: &str,
        link: Handle<Node>,
    ) -> Result<Handle<Node>, Fault> {
        nodes::script::<S>(self.graph, link).map(|_| link).ok_or_else(|| {
            self.fault(
                owner,
                format!("its {field} must be a node with a {} script", script_name::<S>()),
            )
        })
    }

    pub fn touchable(
        &self,
        node: Handle<Node>,
        field: &str,
        area: Handle<Node>,
    ) -> Result<Touchable, Fault> {
        if nodes::size(self.graph, area).min() > 0.0 {
            Ok(Touchable { node, area })
        } else {
            Err(self.fault(node, format!("its {field} must be a Picture with a size above zero")))
        }
    }

    pub fn check_pictures(&self, tables: &Tables) -> Result<(), Fault> {
        for (node, _) in self.graph.traverse_iter(self.graph.get_root()) {
            let placement = Placement::in_parent(&self.graph[node]);
            if !(placement.origin().sum() + placement.zoom()).is_finite() {
                return Err(
                    self.fault(node, "its position, rotation and scale must be finite numbers")
                );
            }
            if let Some(picture) =
                nodes::picture(self.graph, node).filter(|picture| !picture.sprite.is_empty())
            {
                tables.check_sprite(&picture.sprite).map_err(|cause| self.fault(node, cause))?;
            }
        }
        Ok(())
    }

    /// The cause of a fault, if the cat cannot play this clip.
    pub fn check_clip(
        &self,
        player: Handle<Node>,
        name: &str,
        needs_marker: bool,
    ) -> Result<(), String> {
        let (_, clip) = find_clip(self.graph, player, name)
            .ok_or_else(|| format!("the cat has no animation {name:?}, or it is empty"))?;
        if needs_marker && marker_share(clip).is_none() {
            return Err(format!(
                "the cat's animation {name:?} needs a signal named {COMPLETION_SIGNAL:?}, after its start"
            ));
        }
        Ok(())
    }
}
