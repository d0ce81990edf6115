//! The window's size and events, and each frame that is drawn in it.

use crate::{
    input::{PointerAction, PointerId},
    render::View,
    services::Game,
};
use fyrox::{
    core::algebra::Vector2,
    engine::GraphicsContext,
    event::{ElementState, KeyEvent, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
    plugin::PluginContext,
    scene::SceneContainer,
};
use matchy_rules::{Recording, Settings};
use matchy_sprites::plane::Point;

const RECORDING_KEY: PhysicalKey = PhysicalKey::Code(KeyCode::F9);

impl Game {
    /// A game that cannot be seen is not heard.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.services.audio.is_hidden = is_hidden;
    }

    /// A drag does not survive a change of view, because the room moves under the pointer.
    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.services.screen.view, view) != view {
            self.services.pointer.cancel();
        }
    }

    /// Queues a pointer event, at a position in CSS pixels.
    pub fn point(&mut self, id: PointerId, action: PointerAction, css: Point) {
        self.services.pointer.push(id, action, css);
        self.services.audio.has_been_pressed = self.services.pointer.has_been_pressed();
    }

    pub(crate) fn take_event(&mut self, event: &WindowEvent, scenes: &SceneContainer) {
        self.services.pointer.push_window_event(event, self.services.screen.view);
        self.services.audio.has_been_pressed = self.services.pointer.has_been_pressed();
        if let &WindowEvent::Occluded(is_hidden) = event {
            self.set_hidden(is_hidden);
            // A hidden game may get no further update to stop its sounds in.
            for scene in scenes.iter() {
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
            && let Some(Ok(text)) = self.recording(scenes).map(Recording::to_text)
        {
            self.services.host.hand_out_recording(&text);
        }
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

    pub(super) fn follow_window(&mut self, context: &PluginContext) {
        if let (Some(_), Some(atlas)) = (self.measure(context.graphics_context), self.place.atlas())
        {
            self.services.screen.fetch_next_page(atlas, context);
        }
        let (settings, services) = (self.services.settings(), &mut self.services);
        if let GraphicsContext::Initialized(graphics) = &*context.graphics_context {
            let (pointer, host) = (&services.pointer, &mut *services.host);
            let full_screen =
                services.full_screen.update(&graphics.window, settings.full_screen, pointer, host);
            services.adjust(Settings { full_screen, ..settings });
        }
        services.system_reduces_motion = services.host.prefers_reduced_motion();
    }

    pub(crate) fn draw(&mut self, context: PluginContext) {
        let size = self.measure(context.graphics_context);
        let graph = self.graph(context.scenes).filter(|graph| self.place.is_playable(graph));
        if let (Some(size), Some(atlas), Some(graph)) = (size, self.place.atlas(), graph)
            && self.services.screen.paint(context.user_interfaces, graph, atlas)
        {
            let snapshot =
                self.services.launch.inspect.then(|| self.snapshot(context.scenes)).flatten();
            self.services.host.on_frame(size, snapshot);
        }
    }
}
