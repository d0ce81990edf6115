//! Shows the open room as a player will see it, in either orientation, with its gizmos.

mod art;
mod camera;
mod clip_preview;
mod gizmos;
mod outlines;
mod player_view;
mod stand_ins;

pub use art::Swatches;
pub use camera::RoomCamera;
pub use outlines::Outlines;

use crate::{open_room, project};
use art::Art;
use clip_preview::ClipPreview;
use fyrox::{
    core::log::Log,
    engine::ApplicationLoopController,
    gui::{message::UiMessage, widget::WidgetMessage},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{animation::prelude::Animation, graph::Graph},
};
use fyroxed_base::{
    Editor, message::Message, plugin::EditorPlugin, scene::GameScene, ui_scene::UiScene,
};
use matchy_atlas::{ATLAS_FOLDER, Atlas};
use matchy_cat::{Orientation, scripts::LayoutSlot};
use matchy_sprites::{Plate, Preview, Quad, flatten, plane};
use player_view::PlayerView;
use std::{
    sync::{Arc, mpsc::Receiver},
    time::{Duration, Instant},
};

/// What the viewport and the thumbnails show.
const WATCHED: &[&str] =
    &[ATLAS_FOLDER, "data/tables", "data/prefabs", "data/clips", "data/cafe", "data/ui"];

/// How long the editor stays awake after a change, for the engine to load any prefab again.
const RELOAD_TIME: Duration = Duration::from_secs(2);

pub struct Viewport {
    art: Option<Art>,
    changes: Receiver<anyhow::Result<()>>,
    orientation: Orientation,
    pub player_view: PlayerView,
    /// Goes up once saved art, a table or a prefab has been taken up.
    pub data_edition: u64,
    changed_at: Option<Instant>,
    clip: ClipPreview,
    outlines: gizmos::Outlines,
    /// The scene's own quads at the last update. While they move, something is being dragged.
    last_quads: Vec<Quad>,
    is_pressed: bool,
    is_dragging: bool,
}

impl Viewport {
    pub fn new() -> Self {
        Self {
            changes: matchy_baker::watch(project(), WATCHED),
            art: Art::load().inspect_err(|error| Log::err(error.to_string())).ok(),
            orientation: Orientation::Landscape,
            player_view: PlayerView::default(),
            data_edition: 0,
            changed_at: None,
            clip: ClipPreview::default(),
            outlines: Vec::new(),
            last_quads: Vec::new(),
            is_pressed: false,
            is_dragging: false,
        }
    }

    pub fn atlas(&self) -> Option<&Atlas> {
        Some(self.art.as_ref()?.preview.atlas())
    }

    pub fn swatches(&self) -> Option<Arc<Swatches>> {
        Some(self.art.as_ref()?.swatches.clone())
    }

    /// Plays one of the open scene's clips.
    pub fn play(editor: &mut Editor, clip: Animation) {
        editor.plugins.get_mut::<Self>().clip.start(clip, &mut editor.engine.scenes);
    }

    pub fn switch_orientation(&mut self) {
        self.orientation = match self.orientation {
            Orientation::Landscape => Orientation::Portrait,
            Orientation::Portrait => Orientation::Landscape,
        };
    }

    fn take_up_changes(&mut self, editor: &Editor) {
        if self.changed_at.take_if(|time| time.elapsed() > RELOAD_TIME).is_some() {
            self.data_edition += 1;
            editor.message_sender.send(Message::ForceSync);
        }
        let changes = Vec::from_iter(self.changes.try_iter());
        changes
            .iter()
            .filter_map(|it| it.as_ref().err())
            .for_each(|it| Log::err(format!("{it:#}")));
        if changes.iter().all(Result::is_err) {
            return;
        }
        let outcome = match self.art.as_mut().filter(|art| !art.is_rebaked()) {
            Some(art) => art.read_tables(),
            None => Art::load().map(|art| {
                Log::info(format!(
                    "The art was reloaded: {} sprites.",
                    art.preview.atlas().sprites.len()
                ));
                room_tools::art_notes(project()).into_iter().for_each(Log::warn);
                self.art = Some(art);
            }),
        };
        outcome.unwrap_or_else(|error| Log::err(format!("Keeping the old art. {error}")));
        // The editor itself reloads prefabs only as its window gets the focus.
        editor.engine.resource_manager.state().process_filesystem_events();
        self.changed_at = Some(Instant::now());
        self.player_view.edition += 1;
        editor.message_sender.send(Message::ForceSync);
    }

    /// Shows the clip that is being previewed, or else the player's view, or else the scene itself.
    fn draw(&mut self, editor: &mut Editor) -> Option<()> {
        let selected = open_room::selected(editor).first().copied().unwrap_or_default();
        // The game must not be handed the scene with its groups in the portrait slots.
        if self.player_view.moment.is_some() {
            arrange(open_room::graph_mut(editor)?, Orientation::Landscape);
        }
        let glimpse = self.player_view.update(editor, self.orientation);
        let Art { preview, looks, board_looks, .. } = self.art.as_ref()?;
        let scene = open_room::game_scene(editor)?.scene;
        let posed = self.clip.frame(scene, &mut editor.engine.scenes, preview.atlas());
        let scene = &mut editor.engine.scenes[scene];
        arrange(&mut scene.graph, self.orientation);
        let mut quads = flatten(&scene.graph, preview.atlas());
        stand_ins::add(&mut quads, &scene.graph, preview.atlas(), looks, board_looks);
        self.is_dragging = self.is_pressed && (self.is_dragging || quads != self.last_quads);
        self.last_quads = quads;
        let glimpse = glimpse.filter(|_| !self.is_dragging);
        let lent =
            posed.or(glimpse.map(|it| player_view::lend(it, &scene.graph, &self.last_quads)));
        preview.show(&mut scene.graph, lent.as_ref().unwrap_or(&self.last_quads));
        let (shown, lines) =
            (glimpse.map_or(&scene.graph, |it| &it.graph), &mut scene.drawing_context);
        self.outlines = gizmos::draw(shown, lines, self.orientation);
        if glimpse.is_some() {
            let counterparts = player_view::counterparts(shown, &scene.graph);
            self.outlines
                .retain_mut(|(node, _)| counterparts.get(node).map(|&own| *node = own).is_some());
        }
        gizmos::draw_handles(&scene.graph, lines, selected);
        Some(())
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
    /// Called before every save, which therefore never sees the portrait preview.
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
        self.draw(editor);
    }

    fn on_message(&mut self, message: &Message, _editor: &mut Editor) {
        self.player_view.edition += u64::from(open_room::is_edit(message));
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, _editor: &mut Editor) {
        match message.data() {
            Some(WidgetMessage::MouseDown { .. }) => self.is_pressed = true,
            Some(WidgetMessage::MouseUp { .. }) => self.is_pressed = false,
            _ => {}
        }
    }

    fn on_scene_changed(&mut self, _editor: &mut Editor) {
        self.clip.stop();
    }

    fn is_in_preview_mode(&self, _editor: &Editor) -> bool {
        self.changed_at.is_some() || self.clip.is_playing() || self.player_view.is_busy()
    }
}
