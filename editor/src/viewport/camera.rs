//! Suits the editor's camera to flat scenes that are measured in pixels.

use fyrox::{
    core::{algebra::Vector3, uuid::Uuid},
    engine::ApplicationLoopController,
    scene::camera::{OrthographicProjection, Projection},
};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use std::collections::HashMap;

/// Half the viewport's height, in design pixels, when a scene opens.
const OPENING_REACH: f32 = 330.0;
/// How much one notch of the wheel zooms. The editor's own step is one unit, a single pixel here.
const ZOOM_PER_NOTCH: f32 = 1.12;
const LARGEST_WHEEL_STEP: f32 = 8.0;

/// The reach of each open scene's camera at the last update.
#[derive(Default)]
pub struct RoomCamera(HashMap<Uuid, f32>);

impl EditorPlugin for RoomCamera {
    fn on_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        let entry = editor.scenes.current_scene_entry_ref();
        let Some(open) = entry.controller.downcast_ref::<GameScene>() else { return };
        let (graph, rig) = (&mut editor.engine.scenes[open.scene].graph, &open.camera_controller);
        let last = self.0.get(&entry.id).copied();
        let reach = match (graph[rig.camera].projection(), last) {
            (Projection::Orthographic(flat), Some(last))
                if (flat.vertical_size - last).abs() <= LARGEST_WHEEL_STEP =>
            {
                last * ZOOM_PER_NOTCH.powf(flat.vertical_size - last)
            }
            (Projection::Orthographic(flat), _) => flat.vertical_size,
            (Projection::Perspective(_), Some(_)) => return,
            (Projection::Perspective(_), None) => {
                graph[rig.pivot].local_transform_mut().set_position(Vector3::new(0.0, 0.0, -5.0));
                OPENING_REACH
            }
        }
        .clamp(10.0, 4000.0);
        self.0.insert(entry.id, reach);
        let flat = OrthographicProjection { z_near: -0.1, z_far: 32.0, vertical_size: reach };
        rig.set_projection(graph, Projection::Orthographic(flat));
    }
}
