//! The plugin: it loads a room, feeds it input and draws it.

use crate::{
    Fault, Host, Launch, PointerAction, PointerId, View,
    content::{self, Content, Loader},
    host::NoHost,
    pointer::PointerQueue,
    screen::Screen,
    scripts,
    snapshot::Snapshot,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle, reflect::prelude::*, visitor::prelude::*},
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event::Event,
    event_loop::EventLoop,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    scene::{Scene, SceneContainer},
    window::WindowAttributes,
};
use matchy_sprites::{Picture, plane::Point};
use std::{fmt, sync::Arc};

/// The most game time that one frame may catch up on, so that a hidden tab comes back paused.
const LONGEST_CATCH_UP: f32 = 0.25;

#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct Game {
    #[reflect(hidden)]
    #[visit(skip)]
    pub(crate) services: Services,
    #[reflect(hidden)]
    #[visit(skip)]
    screen: Screen,
    scene: Handle<Scene>,
}

/// What the room's script borrows from the plugin.
pub(crate) struct Services {
    pub host: Box<dyn Host>,
    pub launch: Launch,
    pub pointer: PointerQueue,
    pub view: View,
    pub content: Option<Arc<Content>>,
    failed: bool,
}

impl Services {
    /// Only the first fault is shown: the others tend to follow from it.
    pub fn fail(&mut self, fault: &Fault) {
        if !std::mem::replace(&mut self.failed, true) {
            self.host.show_fault(fault);
        }
    }
}

impl fmt::Debug for Services {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Services").field("launch", &self.launch).finish_non_exhaustive()
    }
}

/// For the editor, which wants only the script and node types.
impl Default for Game {
    fn default() -> Self {
        Self::new(NoHost, Launch::default())
    }
}

impl Game {
    pub fn new(host: impl Host + 'static, launch: Launch) -> Self {
        let services = Services {
            host: Box::new(host),
            launch,
            pointer: PointerQueue::default(),
            view: View::default(),
            content: None,
            failed: false,
        };
        Self { services, screen: Screen::default(), scene: Handle::NONE }
    }

    /// An executor with this game in it, ready to run.
    pub fn into_executor(self, event_loop: EventLoop<()>, window: WindowAttributes) -> Executor {
        let graphics = GraphicsContextParams { window_attributes: window, ..Default::default() };
        let mut executor = Executor::from_params(Some(event_loop), graphics);
        // Otherwise a slow frame becomes one long step, and the game plays differently.
        executor.set_throttle_threshold(f32::MAX);
        executor.add_plugin(self);
        executor
    }

    /// Puts a loaded room into play.
    pub fn open(&mut self, scene: Handle<Scene>, content: Content) {
        (self.scene, self.services.content) = (scene, Some(Arc::new(content)));
    }

    /// A drag does not survive a change of view, because the room moves under the pointer.
    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.services.view, view) != view {
            self.services.pointer.cancel();
        }
    }

    /// Queues a pointer event, at a position in CSS pixels.
    pub fn point(&mut self, id: PointerId, action: PointerAction, css: Point) {
        self.services.pointer.push(id, action, css);
    }

    /// `None` until the room is playable.
    pub fn snapshot(&self, scenes: &SceneContainer) -> Option<Snapshot> {
        Snapshot::take(&scenes.try_get(self.scene).ok()?.graph, self.services.view)
    }

    /// Takes up the window's size, and returns it in physical pixels.
    fn measure(&mut self, graphics: &GraphicsContext) -> Option<(u32, u32)> {
        let GraphicsContext::Initialized(graphics) = graphics else { return None };
        let (size, ratio) = (graphics.window.inner_size(), graphics.window.scale_factor() as f32);
        self.set_view(View::new(
            Vector2::new(size.width as f32, size.height as f32) / ratio,
            ratio,
        ));
        Some(size.into())
    }

    fn fetch_sharper_pages(&mut self, context: &mut PluginContext) {
        let Some(content) = &self.services.content else { return };
        let Some(density) = self.screen.density_to_fetch(self.services.view) else { return };
        let pages = content::load_pages(
            context.resource_manager.resource_io(),
            content.atlas.pages.len(),
            density,
        );
        context.task_pool.spawn_plugin_task(pages, move |pages, game: &mut Self, _| {
            match pages {
                Ok(pages) => game.screen.set_pages(density, pages),
                Err(fault) => game.services.fail(&fault),
            }
            Ok(())
        });
    }
}

impl Plugin for Game {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.serialization_context.node_constructors.add::<Picture>();
        scripts::register(&context.serialization_context.script_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_property_editors(&editors);
    }

    fn init(&mut self, _scene_path: Option<&str>, context: PluginContext) -> GameResult {
        let loader = Loader {
            resources: context.resource_manager.clone(),
            constructors: context.serialization_context.clone(),
            dyn_types: context.dyn_type_constructors.clone(),
        };
        let room = self.services.launch.room.clone().unwrap_or_else(|| content::FIRST_ROOM.into());
        context.task_pool.spawn_plugin_task(
            loader.load_room(room),
            |loaded, game: &mut Self, context| {
                match loaded {
                    Ok((mut scene, content)) => {
                        Screen::take_over(&mut scene);
                        game.open(context.scenes.add(scene), content);
                    }
                    Err(fault) => game.services.fail(&fault),
                }
                Ok(())
            },
        );
        if let Err(fault) = self.screen.attach(context.user_interfaces) {
            self.services.fail(&fault);
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        *context.lag = context.lag.min(LONGEST_CATCH_UP);
        if self.measure(context.graphics_context).is_some() {
            self.fetch_sharper_pages(context);
        }
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, _context: PluginContext) -> GameResult {
        if let Event::WindowEvent { event, .. } = event {
            self.services.pointer.push_window_event(event, self.services.view);
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let size = self.measure(context.graphics_context);
        let (Some(size), Some(content), Ok(scene)) =
            (size, &self.services.content, context.scenes.try_get(self.scene))
        else {
            return Ok(());
        };
        if scripts::Room::playing(&scene.graph).is_some()
            && self.screen.paint(
                context.user_interfaces,
                &scene.graph,
                &content.atlas,
                self.services.view,
            )
        {
            let snapshot =
                self.services.launch.inspect.then(|| self.snapshot(context.scenes)).flatten();
            self.services.host.on_frame(size, snapshot);
        }
        Ok(())
    }
}
