//! Painting holes, clutter and toys on the board in the viewport. Each stroke is one undo step.

use crate::open_room::{self, all, get, link};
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
    command::{CommandContext, CommandTrait},
    interaction::InteractionMode,
    message::MessageSender,
    scene::{GameScene, Selection, commands::GameSceneContext, controller::SceneController},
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

#[derive(Debug)]
struct Stroke {
    board: Handle<Node>,
    /// What the layout is not: the old one once the stroke has been made, and else the new.
    other: String,
}

impl Stroke {
    fn trade(&mut self, graph: &mut Graph) {
        let other = std::mem::take(&mut self.other);
        self.other =
            open_room::set::<Board, _>(graph, self.board, FIELD, other).unwrap_or_default();
    }
}

impl CommandTrait for Stroke {
    fn name(&mut self, _context: &dyn CommandContext) -> String {
        "Paint Board".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        self.trade(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

#[derive(TypeUuidProvider)]
#[type_uuid(id = "5b0e7c3a-64d1-4f0b-9a57-2f8d1c6e4a01")]
pub struct BoardBrush {
    pub paint: Contents,
    sender: MessageSender,
    /// While the button is down.
    stroke: Option<Stroke>,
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
        let (graph, board) = (&mut engine.scenes[scene.scene].graph, self.stroke.as_ref()?.board);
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
        let begin = |&board| Some(Stroke { board, other: get::<Board, _>(graph, board, FIELD)? });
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

    /// Takes the stroke back, for the command to make it again.
    fn on_left_mouse_button_up(
        &mut self,
        _selection: &Selection,
        controller: &mut dyn SceneController,
        engine: &mut Engine,
        _pointer: Vector2<f32>,
        _frame: Vector2<f32>,
        _settings: &Settings,
    ) {
        if let Some((mut stroke, scene)) =
            self.stroke.take().zip(controller.downcast_ref::<GameScene>())
        {
            let before = stroke.other.clone();
            stroke.trade(&mut engine.scenes[scene.scene].graph);
            if stroke.other != before {
                self.sender.do_command(stroke);
            }
        }
    }

    fn make_button(&mut self, context: &mut BuildContext, _selected: bool) -> Handle<Button> {
        ButtonBuilder::new(WidgetBuilder::new().with_visibility(false)).build(context)
    }

    fn uuid(&self) -> Uuid {
        Self::type_uuid()
    }
}
