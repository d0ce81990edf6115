//! The engine's event loop, turned by hand.
//!
//! The engine calls a plugin only from a loop of its own, which goes by the clock. This one makes the
//! same calls in the same order, and lets no game time pass while files are loading.

use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, Engine, input::InputState},
    event::Event,
    plugin::{Plugin, PluginContext, error::GameResult},
};
use matchy_cat::Game;
use std::{cell::Cell, thread::sleep, time::Duration};

pub const FRAME: f32 = 1.0 / 60.0;

pub struct EventLoop {
    pub engine: Engine,
    /// Takes the game's place in the engine while the game is being called.
    stand_in: Game,
}

impl EventLoop {
    pub fn start(engine: Engine) -> Self {
        let mut event_loop = Self { engine, stand_in: Game::default() };
        event_loop.call(FRAME, |game, context| game.init(None, context));
        event_loop
    }

    pub fn game(&self) -> &Game {
        self.engine.plugins().iter().find_map(|it| it.cast()).unwrap_or(&self.stand_in)
    }

    pub fn game_mut(&mut self) -> &mut Game {
        self.engine
            .plugins_mut()
            .iter_mut()
            .find_map(|it| it.cast_mut())
            .unwrap_or(&mut self.stand_in)
    }

    pub fn turn(&mut self) {
        self.call(FRAME, |game, context| game.on_os_event(&Event::AboutToWait, context));
        self.update_game(FRAME);
        // No game time passes during a load, or a busy machine would play differently.
        while self.game().is_loading() {
            sleep(Duration::from_millis(1));
            self.update_game(0.0);
        }
        let engine = &mut self.engine;
        for scene in Vec::from_iter(engine.scenes.pair_iter().map(|(scene, _)| scene)) {
            if !engine.has_scripted_scene(scene) {
                engine.register_scripted_scene(scene);
            }
        }
        let controller = ApplicationLoopController::Headless { running: &Cell::new(true) };
        engine.update(FRAME, controller, &mut 0.0, Default::default());
    }

    fn update_game(&mut self, dt: f32) {
        self.call(dt, |game, mut context| game.update(&mut context));
    }

    fn call(&mut self, dt: f32, method: impl FnOnce(&mut Game, PluginContext) -> GameResult) {
        let Self { engine, stand_in: game } = self;
        trade(engine, game);
        let context = PluginContext {
            elapsed_time: engine.elapsed_time(),
            scenes: &mut engine.scenes,
            resource_manager: &engine.resource_manager,
            user_interfaces: &mut engine.user_interfaces,
            graphics_context: &mut engine.graphics_context,
            dt,
            lag: &mut 0.0,
            serialization_context: &engine.serialization_context,
            widget_constructors: &engine.widget_constructors,
            dyn_type_constructors: &engine.dyn_type_constructors,
            performance_statistics: &Default::default(),
            script_processor: &engine.script_processor,
            loop_controller: ApplicationLoopController::Headless { running: &Cell::new(true) },
            task_pool: &mut engine.task_pool,
            input_state: &InputState::default(),
        };
        Log::verify(method(game, context));
        trade(engine, game);
    }
}

fn trade(engine: &mut Engine, game: &mut Game) {
    if let Some(other) = engine.plugins_mut().iter_mut().find_map(|it| it.cast_mut()) {
        std::mem::swap(other, game);
    }
}
