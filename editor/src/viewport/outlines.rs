//! Selecting a drop area or an anchor by its outline, and resizing a drop area by its corners.

use super::{Viewport, gizmos};
use crate::open_room::{self, FieldChange, get};
use fyrox::{
    core::{pool::Handle, type_traits::TypeUuidProvider},
    engine::ApplicationLoopController,
    gui::{
        message::{MouseButton, UiMessage},
        widget::WidgetMessage,
    },
    scene::node::Node,
};
use fyroxed_base::{
    Editor, message::Message, plugin::EditorPlugin, scene::Selection,
    world::selection::GraphSelection,
};
use matchy_cat::scripts::DropArea;
use matchy_sprites::plane::{self, Point};

/// In pixels of the window: how near a click must be, and how far it may slip.
const REACH: f32 = 5.0;
/// The limits of a drop area's Size in the Inspector.
const SIDES: [f32; 2] = [1.0, 640.0];

#[derive(Default)]
pub struct Outlines {
    pressed_at: Point,
    clicked: Option<Handle<Node>>,
    /// While a corner is held.
    resizing: Option<FieldChange<Point>>,
}

/// A point of the window in the flat world, and how long [`REACH`] is there.
fn in_world(editor: &Editor, pointer: Point) -> Option<(Point, f32)> {
    let (open, graph) = open_room::game_scene(editor).zip(open_room::graph(editor))?;
    let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
    let camera = &graph[open.camera_controller.camera];
    let [at, beside] = [pointer, pointer + Point::x() * REACH]
        .map(|it| -camera.make_ray(it - frame.position, frame.size).origin.xy());
    Some((at, (beside - at).norm()))
}

fn distance(point: Point, outline: &[Point]) -> f32 {
    let to_side = |(from, to): (&Point, &Point)| {
        let along = (point - from).dot(&(to - from)) / (to - from).norm_squared().max(1e-6);
        (from.lerp(to, along.clamp(0.0, 1.0)) - point).norm()
    };
    outline.iter().zip(outline.iter().cycle().skip(1)).map(to_side).fold(f32::MAX, f32::min)
}

fn outline_under(editor: &Editor, pointer: Point) -> Option<Handle<Node>> {
    let (at, reach) = in_world(editor, pointer)?;
    let outlines = editor.plugins.get::<Viewport>().outlines.iter();
    let near =
        outlines.map(|(node, points)| (*node, distance(at, points))).filter(|it| it.1 <= reach);
    Some(near.min_by(|a, b| a.1.total_cmp(&b.1))?.0)
}

fn grab_corner(editor: &Editor, pointer: Point) -> Option<FieldChange<Point>> {
    let (&[area], (at, reach)) = (open_room::selected(editor), in_world(editor, pointer)?) else {
        return None;
    };
    let graph = open_room::graph(editor)?;
    let corners = gizmos::corners(graph, area)?;
    corners
        .iter()
        .any(|corner| (corner - at).abs().max() <= gizmos::HANDLE + reach)
        .then_some(())?;
    let size = get::<DropArea, Point>(graph, area, "size")?;
    Some(FieldChange::new::<DropArea>("Resize Drop Area", area, "size", size))
}

/// It grows about its middle, which is where its node is.
fn drag_corner(editor: &mut Editor, area: Handle<Node>, pointer: Point) -> Option<Point> {
    let (at, _) = in_world(editor, pointer)?;
    let graph = open_room::graph_mut(editor)?;
    let size = plane::to_local(graph, area, at)?
        .map(|it| (2.0 * it.abs()).round().clamp(SIDES[0], SIDES[1]));
    open_room::set::<DropArea, _>(graph, area, "size", size)
}

impl EditorPlugin for Outlines {
    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let frame = editor.scene_viewer.frame();
        let mode = editor.scenes.current_scene_entry_ref().current_interaction_mode;
        if message.destination() != frame
            || mode == Some(crate::board_brush::BoardBrush::type_uuid())
        {
            return;
        }
        match (message.data(), &self.resizing) {
            (Some(&WidgetMessage::MouseDown { pos, button: MouseButton::Left }), _) => {
                (self.pressed_at, self.resizing) = (pos, grab_corner(editor, pos));
                if self.resizing.is_some() {
                    editor.engine.user_interfaces.first_mut().capture_mouse(frame);
                    message.destination = Handle::NONE;
                }
            }
            (Some(&WidgetMessage::MouseMove { pos, .. }), Some(change)) => {
                drag_corner(editor, change.node, pos);
            }
            (Some(&WidgetMessage::MouseUp { pos, button: MouseButton::Left }), None) => {
                let is_click = (pos - self.pressed_at).norm() < REACH;
                self.clicked = outline_under(editor, pos).filter(|_| is_click);
            }
            (Some(WidgetMessage::MouseUp { button: MouseButton::Left, .. }), Some(_)) => {
                editor.engine.user_interfaces.first_mut().release_mouse_capture();
                message.destination = Handle::NONE;
                let change = self.resizing.take().zip(open_room::graph_mut(editor));
                let command = change.and_then(|(change, graph)| change.into_command(graph));
                command.into_iter().for_each(|command| editor.message_sender.do_command(command));
            }
            _ => {}
        }
    }

    /// By now the editor has picked whatever picture lies under the outline.
    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        if let Some(node) = self.clicked.take() {
            let selection = Selection::new(GraphSelection::single_or_empty(node));
            editor.scenes.current_scene_entry_mut().selection = selection.clone();
            editor.message_sender.send(Message::SelectionChanged { old_selection: selection });
            editor.message_sender.send(Message::ForceSync);
        }
    }
}
