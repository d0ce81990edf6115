//! Painting holes, clutter and toys on the board in the viewport. Each stroke is one undo step.

use crate::open_room::{self, FieldChange, all, get, link};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, type_traits::prelude::*, uuid::Uuid},
    engine::Engine,
    graph::SceneGraph,
    gui::{
        BuildContext,
        button::{Button, ButtonBuilder},
        widget::WidgetBuilder,
    },
    scene::{graph::Graph, node::Node},
};
use fyroxed_base::{
    interaction::InteractionMode,
    message::MessageSender,
    scene::{GameScene, Selection, controller::SceneController},
    settings::Settings,
};
use matchy_cat::scripts::{Board, Grid};
use matchy_rules::{BoardSize, Contents, Layout};
use matchy_sprites::Picture;

const FIELD: &str = "layout";

/// A board's cells, and what is painted on them. A layout that cannot be read counts as plain.
pub fn painted(graph: &Graph, board: Handle<Node>) -> Option<(Grid, Layout)> {
    let side = |field| get::<Board, u32>(graph, board, field).map(|side| side as usize);
    let size = BoardSize::new(side("rows")?, side("columns")?).ok()?;
    let cells = link::<Board>(graph, board, "cells");
    let grid = Grid::fitted(cells, size, *graph.try_get_of_type::<Picture>(cells).ok()?.size);
    let layout = Layout::parse(get::<Board, String>(graph, board, FIELD)?.split(','));
    Some((grid, layout.map_or(Layout::plain(size), |layout| layout.resized(size))))
}

#[derive(TypeUuidProvider)]
#[type_uuid(id = "5b0e7c3a-64d1-4f0b-9a57-2f8d1c6e4a01")]
pub struct BoardBrush {
    pub paint: Contents,
    sender: MessageSender,
    /// While the button is down.
    stroke: Option<FieldChange<String>>,
}

impl BoardBrush {
    pub fn new(paint: Contents, sender: MessageSender) -> Self {
        Self { paint, sender, stroke: None }
    }

    /// Paints the cell under the pointer at once, so that the artist sees the stroke grow.
    fn dab(
        &self,
        scene: &GameScene,
        engine: &mut Engine,
        pointer: Vector2<f32>,
        frame: Vector2<f32>,
    ) -> Option<()> {
        let (graph, board) = (&mut engine.scenes[scene.scene].graph, self.stroke.as_ref()?.node);
        let at = -graph[scene.camera_controller.camera].make_ray(pointer, frame).origin.xy();
        let (grid, mut layout) = painted(graph, board)?;
        layout.paint(grid.cell_at(graph, at)?, self.paint);
        let is_plain = layout == Layout::plain(layout.size());
        let text = if is_plain { String::new() } else { layout.to_rows().join(", ") };
        open_room::set::<Board, _>(graph, board, FIELD, text).map(drop)
    }
}

impl InteractionMode for BoardBrush {
    fn on_left_mouse_button_down(
        &mut self,
        _selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        pointer: Vector2<f32>,
        frame: Vector2<f32>,
        _settings: &Settings,
    ) {
        let Some(scene) = controller.downcast_ref::<GameScene>() else { return };
        let graph = &engine.scenes[scene.scene].graph;
        let begin = |&board| {
            Some(FieldChange::new::<Board>(
                "Paint Board",
                board,
                FIELD,
                get::<Board, _>(graph, board, FIELD)?,
            ))
        };
        self.stroke = all::<Board>(graph).first().and_then(begin);
        self.dab(scene, engine, pointer, frame);
    }

    fn on_mouse_move(
        &mut self,
        _offset: Vector2<f32>,
        pointer: Vector2<f32>,
        _selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        frame: Vector2<f32>,
        _settings: &Settings,
    ) {
        if let Some(scene) = controller.downcast_ref::<GameScene>() {
            self.dab(scene, engine, pointer, frame);
        }
    }

    fn on_left_mouse_button_up(
        &mut self,
        _selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        _pointer: Vector2<f32>,
        _frame: Vector2<f32>,
        _settings: &Settings,
    ) {
        if let Some((stroke, scene)) =
            self.stroke.take().zip(controller.downcast_ref::<GameScene>())
            && let Some(command) = stroke.into_command(&mut engine.scenes[scene.scene].graph)
        {
            self.sender.do_command(command);
        }
    }

    fn make_button(&mut self, context: &mut BuildContext, _selected: bool) -> Handle<Button> {
        ButtonBuilder::new(WidgetBuilder::new().with_visibility(false)).build(context)
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}
