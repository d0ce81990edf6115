//! The window's size and events, and each frame that is drawn in it.

use crate::{
    input::{Intent, PointerAction, PointerId},
    render::View,
    services::Game,
};
use fyrox::{
    core::algebra::Vector2, engine::GraphicsContext, event::WindowEvent, plugin::PluginContext,
    scene::SceneContainer,
};
use matchy_rules::{Recording, Settings};
use matchy_sprites::plane::Point;

/// Frames between one outline and the next, unless the player does something.
const OUTLINE_PAUSE: u32 = 10;

impl Game {
    /// A game that cannot be seen is not heard.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.services.audio.is_hidden = is_hidden;
    }

    /// A drag does not survive a change of view, because the room moves under the pointer.
    pub fn set_view(&mut self, view: View) {
        if std::mem::replace(&mut self.services.screen.view, view) != view {
            self.services.input.cancel();
        }
    }

    /// Queues a pointer event, at a position in CSS pixels.
    pub fn point(&mut self, id: PointerId, action: PointerAction, css: Point) {
        self.services.input.push(id, action, css);
        self.services.audio.has_been_pressed = self.services.input.has_been_pressed();
    }

    /// Queues what a key, a gamepad or a screen reader asks for.
    pub fn intend(&mut self, intent: Intent) {
        match intent {
            Intent::Back if self.services.travel.is_wait_shown => {
                self.services.travel.is_turning_back = true
            }
            intent => self.services.input.push_intent(intent),
        }
        self.services.audio.has_been_pressed = self.services.input.has_been_pressed();
        self.frames_to_outline = 0;
    }

    fn take_intent(&mut self, intent: Intent, scenes: &SceneContainer) {
        match intent {
            Intent::Record => self.hand_out_recording(scenes),
            intent => self.intend(intent),
        }
    }

    pub(super) fn hand_out_recording(&mut self, scenes: &SceneContainer) {
        if let Some(Ok(text)) = self.recording(scenes).map(Recording::to_text) {
            self.services.host.hand_out_recording(&text);
        }
    }

    pub(crate) fn take_event(&mut self, event: &WindowEvent, scenes: &SceneContainer) {
        self.services.input.push_window_event(event, self.services.screen.view);
        self.services.audio.has_been_pressed = self.services.input.has_been_pressed();
        if let &WindowEvent::Occluded(is_hidden) = event {
            self.set_hidden(is_hidden);
            // A hidden game may get no further update to stop its sounds in.
            for scene in scenes.iter() {
                scene.graph.sound_context.state().pause(is_hidden);
            }
        }
        if let WindowEvent::DroppedFile(file) = event {
            self.services.host.import_file(file);
        }
        if let Some(intent) = self.services.input.intent_of(event) {
            self.take_intent(intent, scenes);
        }
    }

    /// Holds the scene still while the host asks for a pause, and returns whether it does.
    pub(crate) fn follow_pause(&mut self, scenes: &mut SceneContainer) -> bool {
        let is_paused = self.services.host.is_paused();
        if let Ok(scene) = scenes.try_get_mut(self.services.travel.scene)
            && *scene.enabled == is_paused
        {
            scene.enabled.set_value_silent(!is_paused);
            self.services.input.cancel();
        }
        is_paused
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
        if self.measure(context.graphics_context).is_some() {
            self.services.screen.fetch_next_page(context);
        }
        for intent in self.services.host.take_intents() {
            self.take_intent(intent, context.scenes);
        }
        let (settings, services) = (self.services.settings(), &mut self.services);
        if let GraphicsContext::Initialized(graphics) = &*context.graphics_context {
            let (pointer, host) = (&services.input, &mut *services.host);
            let full_screen =
                services.full_screen.update(&graphics.window, settings.full_screen, pointer, host);
            services.adjust(Settings { full_screen, ..settings });
        }
        services.system_reduces_motion = services.host.prefers_reduced_motion();
    }

    pub(crate) fn draw(&mut self, context: PluginContext) {
        let size = self.measure(context.graphics_context);
        let (Some(size), Some(quads)) = (size, self.quads(context.scenes)) else { return };
        let services = &mut self.services;
        services.interface.sweep(&mut services.screen, context.user_interfaces);
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return };
        let (renderer, side) = (&mut graphics.renderer, services.host.longest_texture_side());
        let painted = services.screen.paint(context.user_interfaces, renderer, side, quads);
        if !painted.inspect_err(|fault| services.fail(fault)).unwrap_or(false) {
            return;
        }
        let snapshot =
            services.launch.inspect.then(|| self.full_snapshot(context.scenes)).flatten();
        self.services.host.on_any_frame(size, snapshot);
        self.frames_to_outline = self.frames_to_outline.saturating_sub(1);
        // An outline from before the last key had been answered would take the host's focus back.
        if self.frames_to_outline == 0 && self.services.input.is_idle() {
            self.frames_to_outline = OUTLINE_PAUSE;
            self.outline(context.scenes).iter().for_each(|it| self.services.host.show_outline(it));
        }
    }
}
