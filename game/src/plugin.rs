//! The plugin: it keeps a room loaded, feeds it input and draws it.

use crate::{
    Fault, Host, Launch, PointerAction, PointerId, View,
    content::{self, Content, Destination, Loader, MenuFiles, Sounds},
    full_screen::FullScreen,
    host::NoHost,
    loading::{Loaded, Loading},
    pages::Pages,
    screen::Screen,
    scripts::{self, Room},
    services::{Arrival, Services},
    snapshot::Snapshot,
};
use fyrox::{
    core::{
        algebra::Vector2, log::Log, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    engine::{GraphicsContext, GraphicsContextParams, executor::Executor},
    event::{ElementState, Event, KeyEvent, WindowEvent},
    event_loop::EventLoop,
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    keyboard::{KeyCode, PhysicalKey},
    plugin::{Plugin, PluginContext, PluginRegistrationContext, error::GameResult},
    renderer::QualitySettings,
    scene::{Scene, SceneContainer},
    window::WindowAttributes,
};
use matchy_rules::Recording;
use matchy_sprites::{Picture, Plate, plane::Point};
use std::sync::Arc;

/// The most game time that one frame may catch up on, so that a hidden tab comes back paused.
const LONGEST_CATCH_UP: f32 = 0.25;
const RECORDING_KEY: PhysicalKey = PhysicalKey::Code(KeyCode::F9);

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

fn loader(context: &PluginContext) -> Loader {
    Loader {
        resources: context.resource_manager.clone(),
        constructors: context.serialization_context.clone(),
        dyn_types: context.dyn_type_constructors.clone(),
    }
}

/// What it visits is what crosses a reload of the code.
#[derive(Debug, Reflect, Visit)]
#[reflect(non_cloneable)]
pub struct Game {
    #[reflect(hidden)]
    pub(crate) services: Services,
    #[reflect(hidden)]
    pub(crate) screen: Screen,
    #[reflect(hidden)]
    #[visit(skip)]
    full_screen: FullScreen,
    #[reflect(hidden)]
    #[visit(skip)]
    loading: Loading,
    /// Whether the event loop has run since the last update. A slow frame has many updates in a row.
    #[reflect(hidden)]
    #[visit(skip)]
    has_waited: bool,
    scene: Handle<Scene>,
}

/// For the editor, which wants only the script and node types.
impl Default for Game {
    fn default() -> Self {
        Self::new(NoHost, Launch::default())
    }
}

impl Game {
    pub fn new(host: impl Host + 'static, launch: Launch) -> Self {
        Self {
            services: Services::new(Box::new(host), launch),
            screen: Screen::default(),
            full_screen: FullScreen::default(),
            loading: Loading::default(),
            has_waited: true,
            scene: Handle::NONE,
        }
    }

    /// Puts a loaded room into play.
    pub fn open(&mut self, scene: Handle<Scene>, content: Content) {
        self.services.pointer.cancel();
        self.services.wanted_room = None;
        (self.scene, self.services.content) = (scene, Some(Arc::new(content)));
    }

    /// The room that it is waiting to be given: the first, or the next.
    pub fn wanted_room(&self) -> Option<Destination> {
        match (&self.services.content, &self.services.wanted_room) {
            (None, _) => Some(self.services.room_for(Arrival::Launch)),
            (_, room) => room.clone().map(Destination::File),
        }
    }

    /// Whether a room, its art, its sounds or the menus are still on their way.
    pub fn is_loading(&self) -> bool {
        self.loading.is_under_way()
    }

    /// Makes decoded sounds available to every room.
    pub fn add_sounds(&mut self, sounds: Sounds) {
        self.services.sounds.extend(sounds);
    }

    /// Whether it is time to load the menus and hand them to [`Game::add_menus`]. True only once.
    pub fn asks_for_menus(&mut self) -> bool {
        self.services.menus.take_order()
    }

    pub fn add_menus(&mut self, menus: Result<MenuFiles, Fault>) {
        self.services.menus.receive(menus).unwrap_or_else(|fault| self.services.fail(&fault));
    }

    /// Takes up whatever another tab has saved.
    pub fn catch_up(&mut self) {
        self.services.progress.catch_up(&*self.services.host);
    }

    /// A game that cannot be seen is not heard.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.services.is_hidden = is_hidden;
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
        Snapshot::take(&scenes.try_get(self.scene).ok()?.graph, &self.services)
    }

    /// The challenge under way, from its start.
    pub fn recording<'a>(&self, scenes: &'a SceneContainer) -> Option<&'a Recording> {
        Some(&Room::playing(&scenes.try_get(self.scene).ok()?.graph)?.recording)
    }

    /// Loads a room behind the one in play, which stays if the new one turns out to be broken.
    fn load(&mut self, arrival: Arrival, context: &mut PluginContext) {
        let room = loader(context).load(self.services.room_for(arrival));
        self.services.loading = true;
        let room = async move { Loaded::Room(arrival, room.await.map(Box::new)) };
        self.loading.start(context.task_pool.inner(), room);
    }

    fn receive(&mut self, loaded: Loaded, context: &mut PluginContext) {
        match loaded {
            Loaded::Room(arrival, room) => {
                self.services.loading = false;
                match room.map(|room| *room) {
                    Ok((scene, content)) => {
                        self.switch_to(scene, content, arrival, context.scenes);
                        self.fetch_sounds(context);
                    }
                    Err(fault) if arrival == Arrival::Reload => {
                        Log::err(format!("Keeping the old values. {fault}"))
                    }
                    Err(fault) => self.services.fail(&fault),
                }
            }
            Loaded::Page(file, Ok(page)) => self.screen.pages.receive(file, page),
            Loaded::Page(file, Err(fault)) if self.screen.pages.do_without(file) => {
                Log::warn(format!("Playing on without {fault}"))
            }
            Loaded::Page(_, Err(fault)) => self.services.fail(&fault),
            Loaded::Sounds(sounds, faults) => {
                self.add_sounds(sounds);
                faults.iter().for_each(|fault| Log::err(format!("Playing on without {fault}")));
            }
            Loaded::Menus(menus) => self.add_menus(menus.map(|menus| *menus)),
        }
    }

    fn switch_to(
        &mut self,
        mut scene: Scene,
        content: Content,
        arrival: Arrival,
        scenes: &mut SceneContainer,
    ) {
        if scenes.is_valid_handle(self.scene) {
            scenes.remove(self.scene);
        }
        if arrival == Arrival::Reload {
            // The art may have been baked again.
            self.screen.pages = Pages::default();
            self.services.host.tell(&format!("Reloaded {}", content.room_file.display()));
        }
        self.services.prepare_for(arrival, &content);
        Screen::take_over(&mut scene);
        self.open(scenes.add(scene), content);
    }

    /// Takes up the window's size, and returns it in physical pixels.
    fn measure(&mut self, graphics: &GraphicsContext) -> Option<(u32, u32)> {
        let GraphicsContext::Initialized(graphics) = graphics else { return None };
        let (size, ratio) = (graphics.window.inner_size(), graphics.window.scale_factor() as f32);
        // A canvas has no size until the page has measured it.
        if size.width == 0 || size.height == 0 {
            return None;
        }
        let css = Vector2::new(size.width as f32, size.height as f32) / ratio;
        self.set_view(View::new(css, ratio).within(self.services.host.insets()));
        Some(size.into())
    }

    fn fetch_next_page(&mut self, context: &mut PluginContext) {
        let Some(content) = &self.services.content else { return };
        let next = self.screen.pages.next(content.atlas.pages.len(), self.services.view.density());
        let Some(file) = next else { return };
        let io = context.resource_manager.resource_io();
        let page = content::load_page(io, file.page, file.density);
        self.loading
            .start(context.task_pool.inner(), async move { Loaded::Page(file, page.await) });
    }

    /// Behind play, since the game says nothing by sound alone.
    fn fetch_sounds(&mut self, context: &mut PluginContext) {
        let Some(content) = &self.services.content else { return };
        let missing = content.playlist.without(&self.services.sounds);
        let sounds = missing.load(context.resource_manager.resource_io());
        self.loading.start(context.task_pool.inner(), async move {
            let (sounds, faults) = sounds.await;
            Loaded::Sounds(sounds, faults)
        });
    }

    fn fetch_menus(&mut self, context: &mut PluginContext) {
        let menus = loader(context).load_menus();
        let menus = async move { Loaded::Menus(menus.await.map(Box::new)) };
        self.loading.start(context.task_pool.inner(), menus);
    }

    fn start(&mut self, arrival: Arrival, context: &mut PluginContext) -> Result<(), Fault> {
        self.load(arrival, context);
        self.screen.attach(context.user_interfaces)
    }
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
        scripts::register(&constructors.script_constructors);
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        scripts::register_property_editors(&editors);
    }

    fn init(&mut self, _scene_path: Option<&str>, mut context: PluginContext) -> GameResult {
        self.start(Arrival::Launch, &mut context)
            .unwrap_or_else(|fault| self.services.fail(&fault));
        Ok(())
    }

    /// The code was reloaded. Scripts keep their run-time state to themselves, so the room starts
    /// afresh from its bookmark. In the editor there is no room in play, and nothing to do.
    fn on_loaded(&mut self, mut context: PluginContext) -> GameResult {
        if context.scenes.is_valid_handle(self.scene) {
            context.scenes.remove(self.scene);
            self.start(Arrival::Reload, &mut context)
                .unwrap_or_else(|fault| self.services.fail(&fault));
        }
        Ok(())
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        *context.lag = context.lag.min(LONGEST_CATCH_UP);
        while let Some(loaded) = self.loading.take_finished() {
            self.receive(loaded, context);
        }
        if !std::mem::take(&mut self.has_waited) {
            return Ok(());
        }
        self.catch_up();
        if let Some(arrival) = self.services.due_arrival() {
            self.load(arrival, context);
        }
        if self.asks_for_menus() {
            self.fetch_menus(context);
        }
        if self.measure(context.graphics_context).is_some() {
            self.fetch_next_page(context);
        }
        if let GraphicsContext::Initialized(graphics) = context.graphics_context {
            self.full_screen.update(&graphics.window, &mut self.services);
        }
        self.services.system_wants_calm = self.services.host.prefers_reduced_motion();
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
        self.services.pointer.cancel();
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, context: PluginContext) -> GameResult {
        self.has_waited = true;
        let Event::WindowEvent { event, .. } = event else { return Ok(()) };
        self.services.pointer.push_window_event(event, self.services.view);
        if let &WindowEvent::Occluded(is_hidden) = event {
            self.set_hidden(is_hidden);
            // A hidden game may get no further update to stop its sounds in.
            for scene in context.scenes.iter() {
                scene.graph.sound_context.state().pause(is_hidden);
            }
        }
        if let WindowEvent::KeyboardInput { event, .. } = event
            && let KeyEvent {
                physical_key: RECORDING_KEY,
                state: ElementState::Pressed,
                repeat: false,
                ..
            } = event
            && let Some(Ok(text)) = self.recording(context.scenes).map(Recording::to_text)
        {
            self.services.host.hand_out_recording(&text);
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
        if Room::playing(&scene.graph).is_some()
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
