//! The real game's frame in place of the scene's own pictures, for a chosen stage of the game.

use crate::{open_room, project};
use fyrox::{
    core::{log::Log, pool::Handle, uuid::Uuid},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::Editor;
use matchy_cat::{Fault, Orientation};
use matchy_sprites::Quad;
use room_tools::{Glimpse, Moment};
use std::{
    collections::HashMap,
    thread::{self, JoinHandle},
};

/// All that a frame depends on.
#[derive(Clone, PartialEq)]
struct Subject {
    scene: Uuid,
    moment: Moment,
    orientation: Orientation,
    edition: u64,
}

#[derive(Default)]
pub struct PlayerView {
    /// `None` shows the scene alone.
    pub moment: Option<Moment>,
    /// Goes up with each change to the scene or the data.
    pub edition: u64,
    job: Option<(Subject, JoinHandle<Result<Glimpse, Fault>>)>,
    /// With no frame if the scene cannot be played.
    last: Option<(Subject, Option<Glimpse>)>,
}

impl PlayerView {
    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// Returns the frame if it is up to date, and otherwise has another made.
    pub fn update(&mut self, editor: &mut Editor, orientation: Orientation) -> Option<&Glimpse> {
        if let Some((subject, job)) = self.job.take_if(|(_, job)| job.is_finished()) {
            let outcome = job.join().unwrap_or_else(|_| Err(Fault::new("the game", "it stopped")));
            match &outcome {
                Ok(_) => Log::info("Stage of the Game: the viewport shows what the player sees."),
                Err(fault) => {
                    Log::warn(format!("Stage of the Game: showing the scene alone. {fault}"))
                }
            }
            self.last = Some((subject, outcome.ok()));
        }
        let moment = self
            .moment
            .clone()
            .filter(|_| open_room::graph(editor).is_some_and(open_room::is_place))?;
        let entry = editor.scenes.current_scene_entry_ref();
        let subject = Subject { scene: entry.id, moment, orientation, edition: self.edition };
        if self.job.is_none() && self.last.as_ref().is_none_or(|(last, _)| *last != subject) {
            let (file, moment) = (open_room::file(editor), subject.moment.clone());
            let bytes = open_room::bytes(editor);
            let job = move || room_tools::glimpse(project(), (&file, bytes), &moment, orientation);
            self.job = Some((subject.clone(), thread::spawn(job)));
        }
        self.last.as_ref().filter(|(last, _)| *last == subject)?.1.as_ref()
    }
}

/// The scene's node for each of the game's that came from it.
pub fn counterparts(game: &Graph, scene: &Graph) -> HashMap<Handle<Node>, Handle<Node>> {
    let by_id: HashMap<_, _> =
        scene.pair_iter().map(|(handle, node)| (node.instance_id(), handle)).collect();
    game.pair_iter()
        .filter_map(|(handle, node)| Some((handle, *by_id.get(&node.instance_id())?)))
        .collect()
}

/// Gives each of the game's quads to a picture that shows in the scene, so that a click still selects
/// it. What the game has added goes to the backdrop.
pub fn lend(glimpse: &Glimpse, scene: &Graph, own: &[Quad]) -> Vec<Quad> {
    let (counterparts, backdrop) =
        (counterparts(&glimpse.graph, scene), own.first().map(|it| it.node));
    let lent = |quad: &Quad| {
        let node =
            counterparts.get(&quad.node).copied().filter(|&it| scene[it].global_visibility());
        Some(Quad { node: node.or(backdrop)?, ..*quad })
    };
    glimpse.quads.iter().filter_map(lent).collect()
}
