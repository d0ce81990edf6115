//! What the shell asks of a place.

use super::{Arrival, Arrived, Services};
use crate::{assets::Loader, fault::Fault, host::snapshot::Snapshot};
use fyrox::{
    asset::io::ResourceIoFuture, core::visitor::Visit,
    gui::inspector::editors::PropertyEditorDefinitionContainer, plugin::PluginContext,
    scene::graph::Graph, script::constructor::ScriptConstructorContainer,
};
use matchy_atlas::Atlas;
use matchy_rules::Recording;
use std::any::Any;

/// A part of the game with scenes, scripts and rules of its own. Its value holds what lasts from one
/// of its scenes to the next, and what it visits crosses a reload of the code.
pub trait Place: Any + Visit {
    fn register_scripts(&self, scripts: &ScriptConstructorContainer);

    fn register_property_editors(&self, editors: &PropertyEditorDefinitionContainer);

    /// Reads and checks the scene to play next, and all that it needs.
    fn load(
        &self,
        arrival: Arrival,
        loader: Loader,
        services: &Services,
    ) -> ResourceIoFuture<'static, Result<Arrived, Fault>>;

    /// Takes up the [`Arrived::content`] of its own load, as that scene comes into play.
    fn enter(&mut self, content: Box<dyn Any + Send>, arrival: Arrival);

    /// Called on every step, before the scripts.
    fn update(&mut self, services: &mut Services, context: &PluginContext);

    /// Whether it is fetching something behind play.
    fn is_loading(&self) -> bool;

    /// Whether the player has asked for some of that, and cannot go on without it.
    fn keeps_player_waiting(&self) -> bool;

    /// Calls off what the player is waiting for, so that the scene in play can be played again.
    fn turn_back(&mut self, services: &mut Services);

    /// The sprites of the scene in play.
    fn atlas(&self) -> Option<&Atlas>;

    /// Whether its scripts have dressed the scene, so that it can be shown.
    fn is_playable(&self, graph: &Graph) -> bool;

    fn snapshot(&self, graph: &Graph, services: &Services) -> Option<Snapshot>;

    fn recording<'a>(&self, graph: &'a Graph) -> Option<&'a Recording>;
}
