//! Pictures of prefabs and rooms in the asset browser, which cannot draw them itself.

use crate::{project, viewport::Viewport, widgets::Widget};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{color::Color, futures::executor::block_on, uuid::Uuid},
    engine::ApplicationLoopController,
    gui::message::UiMessage,
    resource::{
        model::Model,
        texture::{TextureKind, TexturePixelKind, TextureResource, TextureResourceExtension},
    },
};
use fyroxed_base::{
    Editor,
    asset::item::{AssetItem, AssetItemMessage},
    plugin::EditorPlugin,
};
use matchy_atlas::{Atlas, extension};
use matchy_sprites::{Quad, flatten};
use room_tools::Painter;
use std::{collections::HashMap, path::Path};

/// In pixels.
const SIDE: u32 = 96;
/// So that a large folder does not freeze the editor.
const MOST_IN_AN_UPDATE: usize = 4;

#[derive(Default)]
pub struct Thumbnails {
    /// What each item of the browser has been given. A folder, for one, is given nothing.
    given: HashMap<Widget, Option<TextureResource>>,
    painter: Option<Painter>,
    /// Of the data that these were made from.
    edition: u64,
    is_behind: bool,
}

fn quads_of(file: &Path, atlas: &Atlas, editor: &Editor) -> Option<Vec<Quad>> {
    (extension(file) == "rgs").then_some(())?;
    let prefab = block_on(editor.engine.resource_manager.request::<Model>(file)).ok()?;
    Some(flatten(&prefab.data_ref().get_scene().graph, atlas))
}

impl Thumbnails {
    fn draw(&mut self, file: &Path, atlas: &Atlas, editor: &Editor) -> Option<TextureResource> {
        let quads = quads_of(file, atlas, editor)?;
        if self.painter.is_none() {
            self.painter = Painter::new(project(), atlas).ok();
        }
        let picture = self.painter.as_ref()?.thumbnail(&quads, SIDE)?;
        let (kind, pixels) =
            (TextureKind::Rectangle { width: SIDE, height: SIDE }, picture.into_raw());
        TextureResource::from_bytes(
            Uuid::new_v4(),
            kind,
            TexturePixelKind::RGB8,
            pixels,
            ResourceKind::Embedded,
        )
    }
}

impl EditorPlugin for Thumbnails {
    /// The browser's own picture may come after this one's.
    fn on_ui_message(&mut self, message: &mut UiMessage, _editor: &mut Editor) {
        if let Some(AssetItemMessage::Icon { texture, .. }) = message.data()
            && self.given.get(&message.destination()) != Some(texture)
        {
            self.given.remove(&message.destination());
        }
    }

    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        let (viewport, ui) =
            (editor.plugins.get::<Viewport>(), editor.engine.user_interfaces.first());
        let Some(atlas) = viewport.atlas() else { return };
        if self.edition != viewport.data_edition {
            *self = Self { edition: viewport.data_edition, ..Self::default() };
        }
        self.given.retain(|&item, _| ui.nodes().is_valid_handle(item));
        let items = ui
            .nodes()
            .pair_iter()
            .filter_map(|(item, node)| Some((item, node.cast::<AssetItem>()?)));
        let bare = Vec::from_iter(items.filter(|(item, _)| !self.given.contains_key(item)));
        self.is_behind = !bare.is_empty();
        for (item, asset) in bare.into_iter().take(MOST_IN_AN_UPDATE) {
            let texture = self.draw(&asset.path, atlas, editor);
            self.given.insert(item, texture.clone());
            if texture.is_some() {
                ui.send(
                    item,
                    AssetItemMessage::Icon { texture, flip_y: false, color: Color::WHITE },
                );
            }
        }
    }

    fn is_in_preview_mode(&self, _editor: &Editor) -> bool {
        self.is_behind
    }
}
