//! Getting the scene's pictures onto the screen.

use crate::{Fault, View};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, visitor::prelude::*},
    graph::SceneGraph,
    gui::{UiContainer, UserInterface},
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::{Scene, camera::Camera, graph::Graph, node::Node},
};
use matchy_atlas::{Atlas, DENSITIES};
use matchy_sprites::{SpriteBatch, flatten};

/// How far a page may be stretched before the next denser one is worth its download.
const UNNOTICED_STRETCH: f32 = 1.1;

/// Only its UI crosses a reload of the code, so that it can be replaced.
#[derive(Debug, Default, Visit)]
pub struct Screen {
    ui: Handle<UserInterface>,
    #[visit(skip)]
    batch: Handle<SpriteBatch>,
    #[visit(skip)]
    pages: Vec<TextureResource>,
    #[visit(skip)]
    density: u32,
    #[visit(skip)]
    requested_density: u32,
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

    /// Stops the engine's 3D renderer from spending time on a scene that the batch draws.
    pub fn take_over(scene: &mut Scene) {
        for camera in scene.graph.linear_iter_mut().filter_map(Node::cast_mut::<Camera>) {
            camera.set_enabled(false);
        }
        // Without a target of its own, even a scene with no camera is copied over the whole window.
        scene.rendering_options.render_target = Some(TextureResource::new_render_target(4, 4));
    }

    pub fn has_pages(&self) -> bool {
        !self.pages.is_empty()
    }

    /// The density that `view` calls for, the first time that it does. Play starts on the lowest,
    /// which is less than half the download.
    pub fn density_to_fetch(&mut self, view: View) -> Option<u32> {
        let needed = if self.has_pages() { view.density() } else { 0.0 };
        let sharp_enough = |&density: &u32| density as f32 * UNNOTICED_STRETCH >= needed;
        let wanted = DENSITIES.into_iter().find(sharp_enough).or(DENSITIES.last().copied())?;
        (wanted > self.requested_density).then(|| {
            self.requested_density = wanted;
            wanted
        })
    }

    /// The art has been baked again.
    pub fn forget_pages(&mut self) {
        *self = Self { ui: self.ui, batch: self.batch, ..Self::default() };
    }

    pub fn set_pages(&mut self, density: u32, pages: Vec<TextureResource>) {
        if density > self.density {
            (self.density, self.pages) = (density, pages);
        }
    }

    /// Prepares the next frame, or returns false while there is nothing to draw it with.
    pub fn paint(
        &self,
        interfaces: &mut UiContainer,
        graph: &Graph,
        atlas: &Atlas,
        view: View,
    ) -> bool {
        let Ok(ui) = interfaces.try_get_mut(self.ui) else { return false };
        let Ok(batch) = ui.try_get_mut(self.batch) else { return false };
        batch.show(flatten(graph, atlas), &self.pages, view.world_to_physical());
        // A UI records its drawing as it updates, and the engine's own update has already passed.
        ui.update(ui.screen_size(), 0.0, &Default::default());
        self.has_pages()
    }
}
