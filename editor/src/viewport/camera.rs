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
        let stock = OrthographicProjection::default();
        let reach = match (graph[rig.camera].projection(), last) {
            (Projection::Orthographic(flat), Some(last))
                if flat.vertical_size != stock.vertical_size =>
            {
                let change = flat.vertical_size - last;
                let is_wheel = change.abs() <= LARGEST_WHEEL_STEP;
                if is_wheel { last * ZOOM_PER_NOTCH.powf(change) } else { flat.vertical_size }
            }
            // The editor put its own default back, as it does with each change of tab.
            (_, Some(last)) => last,
            (_, None) => {
                graph[rig.pivot].local_transform_mut().set_position(Vector3::new(0.0, 0.0, -5.0));
                OPENING_REACH
            }
        }
        .clamp(10.0, 4000.0);
        self.0.insert(entry.id, reach);
        let flat = OrthographicProjection { vertical_size: reach, ..stock };
        rig.set_projection(graph, Projection::Orthographic(flat));
    }
}
