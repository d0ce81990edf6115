//! Getting the page's canvas back after its WebGL context has been lost.

use fyrox::{
    core::{reflect::prelude::*, visitor::prelude::*},
    engine::GraphicsContext,
    plugin::{Plugin, PluginContext, error::GameResult},
    window::WindowAttributes,
};

/// The engine forgets its canvas when it is suspended, and would resume on a second one.
#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct SameCanvas(
    #[reflect(hidden)]
    #[visit(skip)]
    pub WindowAttributes,
);

impl Plugin for SameCanvas {
    fn on_graphics_context_destroyed(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Uninitialized(next) = context.graphics_context {
            next.window_attributes = self.0.clone();
        }
        Ok(())
    }
}
