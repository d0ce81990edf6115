//! The rooms' answers to the shell.

use super::{
    Care,
    content::{Content, Destination},
    scripts::{self, Room},
};
use crate::{
    assets::Loader,
    fault::Fault,
    host::snapshot::{Details, Snapshot},
    services::{Arrival, Arrived, CARE, Kind, Loading, Place, Services, for_tools},
    ui::{OVERLAY_SHEET, Offer},
    words::Phrase,
};
use fyrox::{core::visitor::prelude::*, scene::graph::Graph};
use matchy_rules::{NeedLevel, Recording, Save, StartingPoint, table};
use std::{any::Any, path::PathBuf, sync::Arc};

pub const KIND: Kind = Kind {
    id: CARE,
    save_version: Save::VERSION,
    register_scripts: scripts::register,
    register_property_editors: for_tools(scripts::register_property_editors),
    open: |launch| Box::new(Care::new(launch)),
    check: None,
};

impl Place for Care {
    /// Its scenes have a table of their own.
    fn load(
        &self,
        _listed: PathBuf,
        arrival: Arrival,
        loader: Loader,
        services: &Services,
    ) -> Loading<Result<Arrived, Fault>> {
        let (mut room, mut save) =
            (self.room_for(arrival, services), services.progress.save.clone());
        Box::pin(async move {
            if let Destination::Listed(wish @ Some(_)) = &mut room {
                save.follow_rooms(&loader.load_room_ids().await?);
                *wish = save.whereabouts().map(PathBuf::from);
            }
            let (scene, content) = loader.load(room).await?;
            let (file, playlist) = (content.room_file.clone(), content.playlist.clone());
            let (atlas, sprites) = (content.atlas.clone(), content.sprites());
            Ok(Arrived {
                scene,
                file,
                atlas,
                sprites,
                playlist,
                ambience: Vec::new(),
                content: Box::new(content),
            })
        })
    }

    fn enter(&mut self, content: Box<dyn Any + Send>, arrival: Arrival, services: &mut Services) {
        let Ok(mut content) = content.downcast::<Content>() else { return };
        // An artist who plays a room wants its own numbers and its own board.
        if services.launch.room.is_some() {
            Arc::make_mut(&mut content.course).drop_lesson_plans();
        }
        // An artist who has changed the board's size or layout wants to see it.
        let shape =
            |it: &Content| (it.parts.setup.board_size, it.parts.layout.clone(), it.course.clone());
        let has_changed = self.content.as_ref().is_some_and(|old| shape(old) != shape(&content));
        self.bookmark.board.take_if(|_| arrival == Arrival::Reload && has_changed);
        services.interface.library.sketches = (*content.sketches).clone();
        services.interface.library.want(OVERLAY_SHEET);
        self.room = content.room_file.clone();
        self.content = Some(content.into());
    }

    /// The bookmark stays, so a challenge under way is there on return, hearts and all.
    fn leave(&mut self) {
        (self.content, self.has_greeted) = (None, false);
        if self.bookmark.need == Some(NeedLevel::ZERO) {
            let seed = self.bookmark.seed.wrapping_add(1);
            self.bookmark = StartingPoint { seed, ..StartingPoint::default() };
        }
    }

    fn turn_back(&mut self, services: &mut Services) {
        if services.travel.destination().is_some() {
            self.stay_in_this_room(services);
        }
    }

    fn offer(&self, graph: &Graph, services: &Services) -> Option<Offer> {
        let mut offer = Room::playing(graph)?.offer(graph);
        let warning = services.progress.is_troubled().then(|| Phrase::new("label-save-warning"));
        offer.status.extend(warning);
        Some(offer)
    }

    fn is_playable(&self, graph: &Graph) -> bool {
        Room::playing(graph).is_some()
    }

    fn snapshot(&self, graph: &Graph, services: &Services) -> Option<Details> {
        Some(Details::Room(Snapshot::take(graph, services)?.into()))
    }

    /// The bookmark crosses as text, since its type may have changed.
    fn visit(&mut self, name: &str, visitor: &mut Visitor) -> VisitResult {
        let mut region = visitor.enter_region(name)?;
        let mut bookmark = table::to_text(&self.bookmark).unwrap_or_default();
        bookmark.visit("Bookmark", &mut region)?;
        self.bookmark = table::parse(bookmark.as_bytes()).unwrap_or_default();
        self.room.visit("Room", &mut region)
    }

    fn recording<'a>(&self, graph: &'a Graph) -> Option<&'a Recording> {
        Some(&Room::playing(graph)?.recording)
    }
}
