//! What the shell asks of a place.

use super::{Arrival, Arrived, Services};
use crate::{
    assets::Loader,
    fault::Fault,
    host::{Launch, snapshot::Details},
    ui::Offer,
};
use fyrox::{
    asset::io::ResourceIoFuture,
    core::{
        futures::future::LocalBoxFuture,
        visitor::{VisitResult, Visitor},
    },
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    scene::graph::Graph,
    script::constructor::ScriptConstructorContainer,
};
use matchy_rules::Recording;
use std::{any::Any, path::PathBuf};

pub type Loading<T> = ResourceIoFuture<'static, T>;

/// Finds what would spoil a scene, given its path and the bytes of its file or of its unsaved state.
pub type Check = fn(Loader, PathBuf, Vec<u8>) -> LocalBoxFuture<'static, Result<Vec<Fault>, Fault>>;

/// Keeps a function that only the editor and other tools call out of the players' download.
pub const fn for_tools<F: Copy>(function: F) -> Option<F> {
    if cfg!(target_arch = "wasm32") { None } else { Some(function) }
}

/// A kind of place. On the web its code comes with its bundle, so until the player goes there the
/// shell calls only the functions whose names start with `register_`.
pub struct Kind {
    /// Its folder in `places`, and its name in the table of places, an address, the save and the
    /// snapshot.
    pub id: &'static str,
    /// The newest format of its part of the save.
    pub save_version: u32,
    pub register_scripts: fn(&ScriptConstructorContainer),
    pub register_property_editors: Option<fn(&PropertyEditorDefinitionContainer)>,
    pub open: fn(&Launch) -> Box<dyn Place>,
    /// For its scene in the table of places. Any scene that is not there is checked as a room.
    pub check: Option<Check>,
}

/// A part of the game with scenes, scripts and rules of its own. Its value holds what lasts from one
/// visit to the next.
pub trait Place: Any {
    /// Reads and checks the scene to play next, and all that it needs. `listed` is its scene in the
    /// table of places.
    fn load(
        &self,
        listed: PathBuf,
        arrival: Arrival,
        loader: Loader,
        services: &Services,
    ) -> Loading<Result<Arrived, Fault>>;

    /// Takes up the [`Arrived::content`] of its own load, as that scene comes into play.
    fn enter(&mut self, content: Box<dyn Any + Send>, arrival: Arrival, services: &mut Services);

    /// Lets go of that content, as the player goes to another place.
    fn leave(&mut self);

    /// Takes up whatever it has been loading behind play.
    fn receive(&mut self, _services: &mut Services) {}

    fn is_loading(&self) -> bool {
        false
    }

    /// Whether play has stopped for something that is still on its way.
    fn keeps_player_waiting(&self) -> bool {
        false
    }

    /// The player will wait no longer. A move to another of its own scenes is called off, so that the
    /// one in play can be played again.
    fn turn_back(&mut self, _services: &mut Services) {}

    /// What can be pressed in its scene, once that is playable.
    fn offer(&self, graph: &Graph, services: &Services) -> Option<Offer>;

    /// Whether its scripts have dressed the scene, so that it can be shown.
    fn is_playable(&self, graph: &Graph) -> bool;

    fn snapshot(&self, graph: &Graph, services: &Services) -> Option<Details>;

    /// Carries what the save does not hold across a reload of the code.
    fn visit(&mut self, _name: &str, _visitor: &mut Visitor) -> VisitResult {
        Ok(())
    }

    fn recording<'a>(&self, _graph: &'a Graph) -> Option<&'a Recording> {
        None
    }
}
