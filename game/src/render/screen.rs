//! Getting the scene's pictures onto the screen.

use super::{
    View,
    atlas_pages::{AtlasPages, PageFile},
};
use crate::{
    assets::{Task, load_page},
    fault::Fault,
};
use fyrox::{
    core::{algebra::Vector2, log::Log, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{UiContainer, UiNode, UserInterface},
    plugin::PluginContext,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, camera::Camera, graph::Graph, node::Node},
};
use matchy_atlas::Atlas;
use matchy_sprites::{Plate, SpriteBatch, flatten};

/// Only its UI crosses a reload of the code, so that it can be replaced.
#[derive(Debug, Default, Visit)]
pub struct Screen {
    ui: Handle<UserInterface>,
    #[visit(skip)]
    batch: Handle<SpriteBatch>,
    #[visit(skip)]
    pub view: View,
    #[visit(skip)]
    pages: AtlasPages,
    #[visit(skip)]
    page_load: Option<Task<(PageFile, Result<TextureResource, Fault>)>>,
    /// The page of a menu, in front of the batch.
    #[visit(skip)]
    pub sheet: Handle<UiNode>,
}

impl Screen {
    pub fn attach(&mut self, interfaces: &mut UiContainer) -> Result<(), Fault> {
        if interfaces.is_valid_handle(self.ui) {
            interfaces.remove(self.ui);
        }
        let mut ui = UserInterface::new(Vector2::repeat(1.0));
        self.batch =
            SpriteBatch::add_to(&mut ui).map_err(|error| Fault::new("batch.shader", error))?;
        (self.ui, self.sheet) = (interfaces.add(ui), Handle::NONE);
        Ok(())
    }

    /// Its UI, which is made here in an engine that has no window.
    pub fn ui<'a>(&mut self, interfaces: &'a mut UiContainer) -> Option<&'a mut UserInterface> {
        if !interfaces.is_valid_handle(self.ui) {
            self.attach(interfaces).ok()?;
        }
        interfaces.try_get_mut(self.ui).ok()
    }

    pub fn remove_sheet(&mut self, interfaces: &mut UiContainer) {
        let sheet = std::mem::take(&mut self.sheet);
        if let Ok(ui) = interfaces.try_get_mut(self.ui)
            && ui.is_valid_handle(sheet)
        {
            ui.remove_node(sheet);
        }
    }

    pub fn is_loading(&self) -> bool {
        self.page_load.is_some()
    }

    /// For art that may have been baked again.
    pub fn forget_pages(&mut self) {
        (self.pages, self.page_load) = (AtlasPages::default(), None);
    }

    pub fn fetch_next_page(&mut self, atlas: &Atlas, context: &PluginContext) {
        let Some(file) = self.pages.next(atlas.pages.len(), self.view.density()) else { return };
        let page = load_page(context.resource_manager.resource_io(), file.page, file.density);
        self.page_load = Some(Task::start(context, async move { (file, page.await) }));
    }

    /// Takes up a page that has arrived. It fails only for one that the game cannot do without.
    pub fn receive_page(&mut self, dt: f32) -> Result<(), Fault> {
        self.pages.pass_time(dt);
        match Task::take_result(&mut self.page_load) {
            None => {}
            Some((file, Ok(page))) => self.pages.receive(file, page),
            Some((file, Err(fault))) if self.pages.do_without(file) => {
                Log::warn(format!("Playing on without {fault}"))
            }
            Some((_, Err(fault))) => return Err(fault),
        }
        Ok(())
    }

    /// Stops the engine's 3D renderer from spending time on a scene that the batch draws.
    pub fn take_over(scene: &mut Scene) {
        for camera in scene.graph.linear_iter_mut().filter_map(Node::cast_mut::<Camera>) {
            camera.set_enabled(false);
        }
        // Without a target of its own, even a scene with no camera is copied over the whole window.
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(4, 4));
    }

    /// Prepares the next frame, or returns false while there is nothing to draw it with.
    pub fn paint(&mut self, interfaces: &mut UiContainer, graph: &Graph, atlas: &Atlas) -> bool {
        let Ok(ui) = interfaces.try_get_mut(self.ui) else { return false };
        let mut quads = flatten(graph, atlas);
        let in_use = quads.iter().map(|quad| quad.page + 1).max().unwrap_or(0);
        let pages = self.pages.for_frame(in_use.max(Plate::pages_in_use(ui, atlas)));
        let Ok(batch) = ui.try_get_mut(self.batch) else { return false };
        quads.retain(|quad| pages.is_some_and(|pages| quad.page < pages.len()));
        batch.show(quads, pages.unwrap_or_default(), self.view.world_to_physical());
        if self.sheet.is_some() {
            let brush = batch.brush().clone();
            Plate::dress_all(ui, atlas, &brush);
        }
        // A UI records its drawing as it updates, and the engine's own update has already passed.
        ui.update(ui.screen_size(), 0.0, &Default::default());
        pages.is_some()
    }
}
