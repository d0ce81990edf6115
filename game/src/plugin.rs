//! The engine's side of the game: it hands each frame and event to the shell.

use crate::{
    kit,
    services::{Arrival, Game, for_tools},
    shell::KINDS,
};
use fyrox::{
    core::{log::Log, type_traits::prelude::*},
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event::Event,
    event_loop::EventLoop,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    renderer::QualitySettings,
    window::WindowAttributes,
};
use matchy_sprites::{Picture, Plate};
use std::sync::Arc;

/// An executor to add the [`Game`] to.
pub fn executor(event_loop: EventLoop<()>, window: WindowAttributes) -> Executor {
    let graphics = GraphicsContextParams { window_attributes: window, ..Default::default() };
    let mut executor = Executor::from_params(Some(event_loop), graphics);
    // Otherwise a slow frame becomes one long step, and the game plays differently.
    executor.set_throttle_threshold(f32::MAX);
    // The game reloads whole rooms itself. The engine would swap prefabs under running scripts.
    executor.set_resource_hot_reloading_enabled(false);
    executor
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        let constructors = context.serialization_context;
        // A reload of the code takes the scripts out again, but not the node or the widget.
        if !constructors.node_constructors.map().contains_key(&Picture::type_uuid()) {
            constructors.node_constructors.add::<Picture>();
        }
        if !context.widget_constructors.map().contains_key(&Plate::type_uuid()) {
            context.widget_constructors.add::<Plate>();
        }
        kit::register_scripts(&constructors.script_constructors);
        KINDS.iter().for_each(|kind| (kind.register_scripts)(&constructors.script_constructors));
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        let places = KINDS.iter().filter_map(|kind| kind.register_property_editors);
        let kit: Option<fn(&_)> = for_tools(kit::register_property_editors);
        kit.into_iter().chain(places).for_each(|register| register(&editors));
    }

    fn init(&mut self, _scene_path: Option<&str>, mut context: PluginContext) -> GameResult {
        self.start(Arrival::Launch, &mut context);
        Ok(())
    }

    fn on_loaded(&mut self, mut context: PluginContext) -> GameResult {
        self.restart(&mut context);
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        if !self.follow_pause(context.scenes) {
            self.step(context);
        }
        Ok(())
    }

    /// The 3D renderer draws nothing, and its shadow maps would only take up memory.
    fn on_graphics_context_initialized(&mut self, context: PluginContext) -> GameResult {
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            Log::verify(graphics.renderer.set_quality_settings(&QualitySettings::low()));
        }
        Ok(())
    }

    /// The window goes with it, and so would the release of a finger that is down.
    fn on_graphics_context_destroyed(&mut self, _context: PluginContext) -> GameResult {
        self.services.input.cancel();
        self.services.screen.forget_textures();
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        self.services.has_waited = true;
        if let Event::WindowEvent { event, .. } = event {
            self.take_event(event, context.scenes);
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        self.draw(context);
        Ok(())
    }
}
