//! Shows `Picture` nodes in the viewport.

use fyrox::{
    asset::io::FsResourceIo, core::futures::executor::block_on, engine::ApplicationLoopController,
};
use fyroxed_base::{Editor, plugin::EditorPlugin, scene::GameScene};
use matchy_cat::content::{load_atlas, load_pages};
use matchy_sprites::Preview;
use std::{error::Error, sync::Arc};

/// Sharp enough to zoom in on a face.
const DENSITY: u32 = 4;

pub struct PicturePreview(Preview);

impl PicturePreview {
    pub fn load() -> Result<Self, Box<dyn Error>> {
        let atlas = block_on(load_atlas(&FsResourceIo))?;
        let pages = block_on(load_pages(Arc::new(FsResourceIo), atlas.pages.len(), DENSITY))?;
        Ok(Self(Preview::new(atlas, pages).map_err(|error| error.to_string())?))
    }
}

impl EditorPlugin for PicturePreview {
    fn on_post_update(&mut self, editor: &mut Editor, _controller: ApplicationLoopController) {
        if let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>()
        {
            self.0.refresh(&mut editor.engine.scenes[open.scene].graph);
        }
    }
}
