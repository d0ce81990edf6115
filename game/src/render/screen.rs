//! Getting the scene's pictures onto the screen.

use super::{
    View,
    atlas_pages::{AtlasPages, PageFile},
    sprite_cache::SpriteCache,
    textures::Textures,
};
use crate::{
    assets::{Task, load_packed_page},
    fault::Fault,
};
use fyrox::{
    core::{algebra::Vector2, log::Log, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{UiContainer, UserInterface},
    plugin::PluginContext,
    renderer::Renderer,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, camera::Camera, graph::Graph, node::Node},
};
use matchy_atlas::{ATLAS_FOLDER, Atlas, PackedPage};
use matchy_sprites::{Picture, Quad, SpriteBatch};
use std::{mem::take, rc::Rc};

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
    page_load: Option<Task<(PageFile, Result<PackedPage, Fault>)>>,
    #[visit(skip)]
    cache: SpriteCache,
    #[visit(skip)]
    textures: Textures,
    /// Whether the next frame starts the cache afresh.
    #[visit(skip)]
    is_cache_stale: bool,
    /// The sprites of the scene in play.
    #[visit(skip)]
    pub atlas: Rc<Atlas>,
}

impl Screen {
    pub fn attach(&mut self, interfaces: &mut UiContainer) -> Result<(), Fault> {
        if interfaces.is_valid_handle(self.ui) {
            interfaces.remove(self.ui);
        }
        let mut ui = UserInterface::new(Vector2::repeat(1.0));
        self.batch =
            SpriteBatch::add_to(&mut ui).map_err(|error| Fault::new("batch.shader", error))?;
        self.ui = interfaces.add(ui);
        Ok(())
    }

    /// Its UI, which is made here in an engine that has no window.
    pub fn ui<'a>(&mut self, interfaces: &'a mut UiContainer) -> Option<&'a mut UserInterface> {
        if !interfaces.is_valid_handle(self.ui) {
            self.attach(interfaces).ok()?;
        }
        interfaces.try_get_mut(self.ui).ok()
    }

    /// For a new scene, which may come to show its pictures' sprites and these others.
    pub fn expect(&mut self, atlas: Atlas, graph: &Graph, others: &[String]) {
        let pictures = graph.linear_iter().filter_map(|node| node.cast::<Picture>());
        let sprites = pictures.map(|it| &**it.sprite).chain(others.iter().map(String::as_str));
        self.pages.expect(sprites.filter_map(|it| Some(atlas.sprites.get(it)?.page)).collect());
        self.atlas = atlas.into();
        self.is_cache_stale |= self.cache.is_over_budget();
    }

    /// Whether the pictures of the last frame could all be drawn.
    pub fn is_ready(&self) -> bool {
        self.pages.has_all_on_screen()
    }

    pub fn is_loading(&self) -> bool {
        self.page_load.is_some()
    }

    /// For art that may have been baked again.
    pub fn forget_pages(&mut self) {
        (self.pages, self.page_load) = (AtlasPages::default(), None);
        self.is_cache_stale = true;
    }

    /// The sprites are uploaded again as they are drawn.
    pub fn forget_textures(&mut self) {
        (self.cache, self.textures) = Default::default();
    }

    pub fn fetch_next_page(&mut self, context: &PluginContext) {
        let Some(file) = self.pages.next(self.view.density()) else { return };
        let page =
            load_packed_page(context.resource_manager.resource_io(), file.page, file.density);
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
    /// `longest_side` is that of the largest texture that the device can hold.
    pub fn paint(
        &mut self,
        interfaces: &mut UiContainer,
        renderer: &mut Renderer,
        longest_side: u32,
        mut quads: Vec<Quad>,
    ) -> Result<bool, Fault> {
        if take(&mut self.is_cache_stale) || !self.cache.suits(self.view.density()) {
            self.forget_textures();
        }
        let Ok(ui) = interfaces.try_get_mut(self.ui) else { return Ok(false) };
        let (from, to) = self.view.world_span(ui.screen_size());
        quads.retain(|quad| {
            let is_in = |axis: usize| {
                quad.corners.iter().any(|it| it[axis] > from[axis])
                    && quad.corners.iter().any(|it| it[axis] < to[axis])
            };
            is_in(0) && is_in(1)
        });
        let runs = quads.chunk_by(|a, b| a.page == b.page);
        let pages = self.pages.for_frame(runs.map(|run| run[0].page).collect());
        let (Ok(batch), is_drawn) = (ui.try_get_mut(self.batch), pages.is_some()) else {
            return Ok(false);
        };
        self.cache.longest_side = longest_side;
        let laid_out = pages.map(|pages| self.cache.lay_out(quads, pages, self.view.density()));
        let (quads, uploads) = laid_out.unwrap_or_default();
        let textures = self.textures.update(renderer, self.cache.texture_sizes(), &uploads);
        let textures = textures.map_err(|error| Fault::new(ATLAS_FOLDER, error))?;
        batch.show(quads, &textures, self.view.world_to_physical());
        // A UI records its drawing as it updates, and the engine's own update has already passed.
        ui.update(ui.screen_size(), 0.0, &Default::default());
        Ok(is_drawn)
    }
}
