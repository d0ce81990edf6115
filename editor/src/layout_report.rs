//! For `--inspect`: says where things are on screen, so that a test can find them by name.

use crate::open_room;
use fyrox::{
    core::{log::Log, math::Rect},
    engine::ApplicationLoopController,
    graph::{SceneGraph, SceneGraphNode},
    gui::{
        UiNode, UserInterface, scroll_panel::ScrollPanel, text::Text, text_box::TextBox,
        window::Window,
    },
};
use fyroxed_base::{Editor, plugin::EditorPlugin};
use serde_json::{Value, json};
use std::{fs, path::PathBuf};

pub struct LayoutReport {
    file: PathBuf,
    updates: u64,
}

impl LayoutReport {
    pub fn new(file: PathBuf) -> Self {
        Self { file, updates: 0 }
    }
}

fn first_words(ui: &UserInterface, top: &UiNode) -> Option<String> {
    let own = top.cast::<Text>().map(Text::text).filter(|words| !words.is_empty());
    own.or_else(|| top.children().iter().find_map(|&child| first_words(ui, &ui[child])))
}

/// Each text, field and tooltip that shows within `frame`, with the title of its window.
fn add_widgets(
    ui: &UserInterface,
    node: &UiNode,
    frame: Rect<f32>,
    window: &str,
    found: &mut Vec<Value>,
) {
    if !node.visibility() {
        return;
    }
    let title = node
        .component_ref::<Window>()
        .and_then(|it| first_words(ui, ui.try_get_node(it.title).ok()?));
    let window = title.as_deref().unwrap_or(window);
    let in_sight = *node.screen_bounds().clip_by(frame);
    if let Some(Rect { position, size }) = in_sight {
        let tip =
            node.tooltip().and_then(|tip| first_words(ui, ui.try_get_node(tip.handle()).ok()?));
        let field = node.cast::<TextBox>().map(TextBox::text);
        let centre = position + size / 2.0;
        for (kind, words) in [("Text", node.cast().map(Text::text)), ("Field", field), ("Tip", tip)]
        {
            found.extend(words.filter(|_| size.min() > 4.0).map(|words| {
                json!({"kind": kind, "window": window, "words": words, "at": [centre.x, centre.y]})
            }));
        }
    }
    let scrolls = node.cast::<ScrollPanel>().is_some();
    if let Some(frame) = if scrolls { in_sight } else { Some(frame) } {
        node.children().iter().for_each(|&child| add_widgets(ui, &ui[child], frame, window, found));
    }
}

/// Where the viewport shows each node of the open scene.
fn scene_nodes(editor: &Editor) -> Option<Vec<Value>> {
    let (open, graph) = open_room::game_scene(editor).zip(open_room::graph(editor))?;
    let frame = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first());
    let camera = &graph[open.camera_controller.camera];
    let nodes = graph.linear_iter().filter(|node| node.global_visibility()).filter_map(|node| {
        let at =
            frame.position + camera.project(node.global_position().xy().push(99.0), frame.size)?;
        Some(
            json!({"kind": "Node", "window": "Viewport", "words": node.name(), "at": [at.x, at.y]}),
        )
    });
    Some(nodes.collect())
}

impl EditorPlugin for LayoutReport {
    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        self.updates += 1;
        let ui = editor.engine.user_interfaces.first();
        let mut things = scene_nodes(editor).unwrap_or_default();
        let screen = Rect { position: Default::default(), size: ui.screen_size() };
        add_widgets(ui, &ui[ui.root()], screen, "", &mut things);
        let pointer = ui.cursor_position();
        let report =
            json!({"updates": self.updates, "pointer": [pointer.x, pointer.y], "things": things});
        let draft = self.file.with_added_extension("new");
        Log::verify(
            fs::write(&draft, report.to_string()).and_then(|()| fs::rename(draft, &self.file)),
        );
    }
}
