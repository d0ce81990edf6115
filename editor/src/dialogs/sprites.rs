//! Every sprite as a thumbnail, by folder. The asset browser lists no SVG.

use super::{Dialog, Progress};
use crate::{
    additions, open_room,
    viewport::Viewport,
    widgets::{self, Page, Widget},
};
use fyrox::{
    core::{pool::Handle, variable::InheritableVariable},
    graph::SceneGraph,
    gui::{
        Orientation, button::ButtonBuilder, message::UiMessage, utils::make_simple_tooltip,
        wrap_panel::WrapPanelBuilder,
    },
    scene::node::Node,
};
use fyroxed_base::{
    Editor,
    command::{CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use matchy_sprites::{Picture, SpriteName, plane::Point};
use std::collections::BTreeSet;

/// In pixels.
const SIDE: f32 = 48.0;
const WIDTH: f32 = 275.0;
const TOP_FOLDER: &str = "(data/art)";

/// Swaps a picture's sprite and size with these.
#[derive(Debug)]
struct Dress {
    picture: Handle<Node>,
    sprite: InheritableVariable<SpriteName>,
    size: InheritableVariable<Point>,
}

impl CommandTrait for Dress {
    fn name(&mut self, _context: &dyn CommandContext) -> String {
        "Set Sprite".into()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        let graph = &mut context.get_mut::<GameSceneContext>().scene.graph;
        if let Ok(picture) = graph.try_get_mut_of_type::<Picture>(self.picture) {
            std::mem::swap(&mut picture.sprite, &mut self.sprite);
            std::mem::swap(&mut picture.size, &mut self.size);
        }
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

struct Sprites {
    window: Widget,
    page: Page,
    folder: String,
    /// Of the art that the page shows.
    edition: u64,
    folders: (Widget, Vec<String>),
    buttons: Vec<(Widget, String, Point)>,
}

fn folder_of(sprite: &str) -> &str {
    sprite.rsplit_once('/').map_or(TOP_FOLDER, |(folder, _)| folder)
}

pub fn sprites(editor: &mut Editor) -> Result<Box<dyn Dialog>, String> {
    let ui = editor.engine.user_interfaces.first_mut();
    let page = Page::new(&mut ui.build_ctx());
    let window = widgets::open_at_side(ui, "Sprites", [WIDTH, 380.0], vec![page.holder]);
    let (folders, buttons) = Default::default();
    let mut sprites = Sprites { window, page, folder: "room".into(), edition: 0, folders, buttons };
    sprites.show(editor).ok_or("The art did not load. The log says why.")?;
    Ok(Box::new(sprites))
}

impl Sprites {
    fn show(&mut self, editor: &mut Editor) -> Option<()> {
        let viewport = editor.plugins.get::<Viewport>();
        let (atlas, swatches) = viewport.atlas().zip(viewport.swatches())?;
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let folders = BTreeSet::from_iter(atlas.sprites.keys().map(|it| folder_of(it).to_owned()));
        let chosen = folders.iter().position(|it| *it == self.folder).unwrap_or(0);
        let folders = Vec::from_iter(folders);
        self.buttons.clear();
        for (name, region) in atlas.sprites.iter().filter(|it| folder_of(it.0) == folders[chosen]) {
            let (picture, tip) =
                (swatches.build(context, name, SIDE)?, make_simple_tooltip(context, name));
            let frame =
                widgets::spaced().with_width(SIDE + 6.0).with_height(SIDE + 6.0).with_tooltip(tip);
            let button = ButtonBuilder::new(frame).with_content(picture).build(context).to_base();
            self.buttons.push((
                button,
                name.clone(),
                Point::new(region.width as f32, region.height as f32),
            ));
        }
        let grid = widgets::spaced()
            .with_width(WIDTH - 30.0)
            .with_children(self.buttons.iter().map(|it| it.0));
        self.folders = (widgets::list(context, &folders, chosen, WIDTH - 36.0), folders);
        let rows = vec![
            widgets::text(
                context,
                "Click one to give it to the selected Picture, or else to add one.",
            ),
            self.folders.0,
            WrapPanelBuilder::new(grid)
                .with_orientation(Orientation::Horizontal)
                .build(context)
                .to_base(),
        ];
        self.page.replace(ui, rows);
        self.edition = viewport.data_edition;
        Some(())
    }
}

impl Dialog for Sprites {
    fn window(&self) -> Widget {
        self.window
    }

    fn on_ui_message(
        &mut self,
        message: &UiMessage,
        editor: &mut Editor,
    ) -> Result<Progress, String> {
        if let Some((_, place)) = widgets::picked(message).filter(|it| it.0 == self.folders.0) {
            self.folder = self.folders.1[place].clone();
            self.show(editor);
        }
        let Some(&(_, ref name, size)) =
            self.buttons.iter().find(|it| widgets::is_click_on(message, it.0))
        else {
            return Ok(Progress::Open);
        };
        let is_picture = |&node: &Handle<Node>| {
            open_room::graph(editor).is_some_and(|it| it.try_get_of_type::<Picture>(node).is_ok())
        };
        match open_room::selected(editor).iter().copied().find(is_picture) {
            Some(picture) => editor.message_sender.do_command(Dress {
                picture,
                sprite: InheritableVariable::new_modified(name.as_str().into()),
                size: InheritableVariable::new_modified(size),
            }),
            None => additions::add_picture_of(editor, name, size)?,
        }
        Ok(Progress::Open)
    }

    fn refresh(&mut self, editor: &mut Editor) -> Result<Progress, String> {
        if self.edition != editor.plugins.get::<Viewport>().data_edition {
            self.show(editor);
        }
        Ok(Progress::Open)
    }
}
