//! Shows the open room as a player will see it, in either orientation, with its gizmos.

mod camera;
mod gizmos;
mod stand_ins;

pub use camera::RoomCamera;

use crate::{open_room, project};
use fyrox::{
    asset::io::FsResourceIo,
    core::{futures::executor::block_on, log::Log},
    engine::ApplicationLoopController,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::graph::Graph,
};
use fyroxed_base::{
    Editor, message::Message, plugin::EditorPlugin, scene::GameScene, ui_scene::UiScene,
};
use matchy_atlas::ATLAS_FOLDER;
use matchy_cat::{
    Orientation,
    content::{BOARD_LOOKS, BoardLooks, LOOKS, Looks, load_atlas, load_pages},
    scripts::LayoutSlot,
};
use matchy_sprites::{AtlasBrush, Plate, Preview, flatten, plane};
use room_tools::tables;
use std::{
    error::Error,
    sync::{Arc, mpsc::Receiver},
};

/// Sharp enough to zoom in on a face.
const DENSITY: u32 = 4;

struct Art {
    preview: Preview,
    brush: AtlasBrush,
    looks: Looks,
    board_looks: BoardLooks,
}

impl Art {
    fn load() -> Result<Self, Box<dyn Error>> {
        let atlas = block_on(load_atlas(&FsResourceIo))?;
        let pages = block_on(load_pages(Arc::new(FsResourceIo), atlas.pages.len(), DENSITY))?;
        let mut brush = AtlasBrush::new().map_err(|error| error.to_string())?;
        brush.set_pages(&pages);
        let preview = Preview::new(atlas, pages).map_err(|error| error.to_string())?;
        let looks = tables::read(project(), LOOKS)?;
        let is_listed = project().join(BOARD_LOOKS).exists();
        let board_looks = is_listed.then(|| tables::read(project(), BOARD_LOOKS)).transpose()?;
        Ok(Self { preview, brush, looks, board_looks: board_looks.unwrap_or_default() })
    }
}

pub struct Viewport {
    art: Option<Art>,
    changes: Receiver<anyhow::Result<()>>,
    orientation: Orientation,
}

impl Viewport {
    pub fn new() -> Self {
        let changes = matchy_baker::watch(project(), &[ATLAS_FOLDER, LOOKS, BOARD_LOOKS]);
        let art = Art::load().inspect_err(|error| Log::err(error.to_string())).ok();
        Self { art, changes, orientation: Orientation::Landscape }
    }

    pub fn switch_orientation(&mut self) {
        self.orientation = match self.orientation {
            Orientation::Landscape => Orientation::Portrait,
            Orientation::Portrait => Orientation::Landscape,
        };
    }

    fn take_up_changes(&mut self, editor: &Editor) {
        match self.changes.try_iter().last().map(|change| {
            Art::load()
                .and_then(|art| Ok(change.map(|()| art).map_err(|error| format!("{error:#}"))?))
        }) {
            Some(Ok(art)) => {
                Log::info(format!(
                    "The art was reloaded: {} sprites.",
                    art.preview.atlas().sprites.len()
                ));
                self.art = Some(art);
                editor.message_sender.send(Message::ForceSync);
            }
            Some(Err(error)) => Log::err(format!("Keeping the old art. {error}")),
            None => {}
        }
    }
}

/// Moves each group into its slot for an orientation. It is no command, so it dirties nothing.
fn arrange(graph: &mut Graph, orientation: Orientation) {
    for slot in open_room::all::<LayoutSlot>(graph) {
        if open_room::get::<LayoutSlot, _>(graph, slot, "orientation") == Some(orientation) {
            let group = open_room::link::<LayoutSlot>(graph, slot, "group");
            plane::adopt(graph, slot, group);
        }
    }
}

/// The engine renders every open scene with a camera, whichever tab is showing.
fn rest_other_scenes(editor: &mut Editor) {
    let shown = open_room::game_scene(editor).map(|open| open.scene);
    for open in editor.scenes.iter().filter_map(|it| it.controller.downcast_ref::<GameScene>()) {
        let (scene, is_shown) = (&mut editor.engine.scenes[open.scene], shown == Some(open.scene));
        scene.graph[open.camera_controller.camera].set_enabled(is_shown);
        // Without a target it would be drawn over the whole window. The editor gives it one again.
        let target = &mut scene.rendering_options.get_value_mut_silent().render_target;
        if !is_shown && target.is_none() {
            *target = Some(TextureResource::new_render_target(4, 4));
        }
    }
}

impl EditorPlugin for Viewport {
    /// Called before every command and save, which therefore never see the portrait preview.
    fn on_leave_preview_mode(&mut self, editor: &mut Editor) {
        if let Some(graph) =
            open_room::graph_mut(editor).filter(|_| self.orientation == Orientation::Portrait)
        {
            arrange(graph, Orientation::Landscape);
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        self.take_up_changes(editor);
        if let Some(Art { preview, brush, .. }) = &self.art
            && editor.scenes.has_active_scene()
            && let Some(UiScene { ui, .. }) =
                editor.scenes.current_scene_controller_mut().downcast_mut()
        {
            Plate::dress_all(ui, preview.atlas(), brush);
        }
        rest_other_scenes(editor);
        let Some(scene) = open_room::game_scene(editor).map(|open| open.scene) else { return };
        // The engine renders every open scene, and merges their batches with this one's.
        for (_, other) in editor.engine.scenes.pair_iter_mut().filter(|&(other, _)| other != scene)
        {
            Preview::hide(&mut other.graph);
        }
        let scene = &mut editor.engine.scenes[scene];
        arrange(&mut scene.graph, self.orientation);
        if let Some(Art { preview, looks, board_looks, .. }) = &self.art {
            let mut quads = flatten(&scene.graph, preview.atlas());
            stand_ins::add(&mut quads, &scene.graph, preview.atlas(), looks, board_looks);
            preview.show(&mut scene.graph, &quads);
        }
        gizmos::draw(&scene.graph, &mut scene.drawing_context, self.orientation);
    }
}
