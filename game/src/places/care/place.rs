//! The rooms' answers to the shell.

use super::{
    Care,
    content::Content,
    menus::MenuLoader,
    scripts::{self, Room},
};
use crate::{
    assets::Loader,
    fault::Fault,
    host::snapshot::Snapshot,
    services::{Arrival, Arrived, Place, Services},
};
use fyrox::{
    asset::io::ResourceIoFuture, gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::PluginContext, scene::graph::Graph, script::constructor::ScriptConstructorContainer,
};
use matchy_atlas::Atlas;
use matchy_rules::Recording;
use std::any::Any;

impl Place for Care {
    fn register_scripts(&self, constructors: &ScriptConstructorContainer) {
        scripts::register(constructors);
    }

    fn register_property_editors(&self, editors: &PropertyEditorDefinitionContainer) {
        scripts::register_property_editors(editors);
    }

    fn load(
        &self,
        arrival: Arrival,
        loader: Loader,
        services: &Services,
    ) -> ResourceIoFuture<'static, Result<Arrived, Fault>> {
        let room = loader.load(self.room_for(arrival, services));
        Box::pin(async move {
            let (scene, content) = room.await?;
            let (file, playlist) = (content.room_file.clone(), content.playlist.clone());
            Ok(Arrived { scene, file, playlist, content: Box::new(content) })
        })
    }

    fn enter(&mut self, content: Box<dyn Any + Send>, arrival: Arrival) {
        let Ok(content) = content.downcast::<Content>() else { return };
        if arrival == Arrival::Reload {
            self.menus = MenuLoader::default();
            self.bookmark.board.take_if(|board| board.size() != content.parts.setup.board_size);
        }
        self.room = content.room_file.clone();
        self.content = Some(content.into());
    }

    fn update(&mut self, services: &mut Services, context: &PluginContext) {
        self.menus.update(context).unwrap_or_else(|fault| services.fail(&fault));
    }

    fn is_loading(&self) -> bool {
        self.menus.is_loading()
    }

    fn keeps_player_waiting(&self) -> bool {
        self.menus.is_awaited
    }

    fn turn_back(&mut self, services: &mut Services) {
        self.menus.is_given_up |= std::mem::take(&mut self.menus.is_awaited);
        if services.travel.destination().is_some() {
            self.stay_in_this_room(services);
        }
    }

    fn atlas(&self) -> Option<&Atlas> {
        Some(&self.content.as_ref()?.atlas)
    }

    fn is_playable(&self, graph: &Graph) -> bool {
        Room::playing(graph).is_some()
    }

    fn snapshot(&self, graph: &Graph, services: &Services) -> Option<Snapshot> {
        Snapshot::take(graph, services)
    }

    fn recording<'a>(&self, graph: &'a Graph) -> Option<&'a Recording> {
        Some(&Room::playing(graph)?.recording)
    }
}
