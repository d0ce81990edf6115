//! One queue for the mouse, a finger, the keyboard and a gamepad, which tests can feed too.

use super::{Intent, PointerAction, second_tap::SecondTap};
use crate::render::View;
use fyrox::{
    dpi::PhysicalPosition,
    event::{ElementState, MouseButton, TouchPhase, WindowEvent},
    keyboard::ModifiersState,
};
use matchy_sprites::plane::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerId {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Debug)]
pub enum Input {
    /// At a position in CSS pixels.
    Pointer(PointerAction, Point),
    Intent(Intent),
}

/// Passes on the first pointer to go down, and ignores the others until it is up.
#[derive(Debug, Default)]
pub struct InputQueue {
    events: Vec<Input>,
    /// Whether the next step is left to the scripts, to bring the screen up to date.
    is_paused: bool,
    modifiers: ModifiersState,
    down: Option<PointerId>,
    /// A mouse button's event carries no position.
    cursor: Point,
    /// Where the finger that is down is, or else the mouse.
    place: Option<Point>,
    has_been_pressed: bool,
    has_been_released: bool,
    second_tap: SecondTap,
}

impl InputQueue {
    pub fn push(&mut self, id: PointerId, action: PointerAction, css: Point) {
        let action =
            if css.iter().all(|axis| axis.is_finite()) { action } else { PointerAction::Cancel };
        if action == PointerAction::Press {
            // A second press by the same pointer means that its release was lost.
            if self.down == Some(id) {
                self.cancel();
            }
            self.down.get_or_insert(id);
        }
        if self.down.is_none_or(|down| down == id) {
            let is_gone = action == PointerAction::Cancel
                || (action == PointerAction::Release && id != PointerId::Mouse);
            self.place = (!is_gone).then_some(css);
        }
        if self.down == Some(id) {
            self.has_been_pressed = true;
            self.has_been_released |= action == PointerAction::Release;
            self.events.push(Input::Pointer(action, css));
            if matches!(action, PointerAction::Release | PointerAction::Cancel) {
                self.down = None;
            }
        }
    }

    pub fn push_intent(&mut self, intent: Intent) {
        if !matches!(intent, Intent::Focus(_)) {
            (self.has_been_pressed, self.has_been_released) = (true, true);
        }
        self.events.push(Input::Intent(intent));
    }

    /// What a key of the window asks for.
    pub fn intent_of(&mut self, event: &WindowEvent) -> Option<Intent> {
        match event {
            WindowEvent::ModifiersChanged(held) => self.modifiers = held.state(),
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return Intent::of_key(event, self.modifiers);
            }
            _ => {}
        }
        None
    }

    /// Whether the game has answered all that the player has done.
    pub fn is_idle(&self) -> bool {
        self.events.is_empty() && !self.is_paused
    }

    pub fn cancel(&mut self) {
        if let Some(id) = self.down {
            self.push(id, PointerAction::Cancel, Point::zeros());
        }
    }

    /// In CSS pixels. A mouse has a place even while its button is up.
    pub fn place(&self) -> Option<Point> {
        self.place
    }

    pub fn is_down(&self) -> bool {
        self.down.is_some()
    }

    pub fn has_been_pressed(&self) -> bool {
        self.has_been_pressed
    }

    pub fn has_been_released(&self) -> bool {
        self.has_been_released
    }

    /// The events of one step of `dt` seconds. They end at a release or an intent, so that each tap
    /// and each key meets the screen that the one before has left, however slow the frame.
    pub fn take(&mut self, dt: f32) -> Vec<Input> {
        let is_last = |input: &Input| !matches!(input, Input::Pointer(action, _) if *action != PointerAction::Release);
        let count = match std::mem::take(&mut self.is_paused) {
            true => 0,
            false => self.events.iter().position(is_last).map_or(self.events.len(), |it| it + 1),
        };
        let (mut pointer, mut intent) = (Vec::new(), None);
        for input in self.events.drain(..count) {
            match input {
                Input::Pointer(action, css) => pointer.push((action, css)),
                Input::Intent(_) => intent = Some(input),
            }
        }
        let pointer = self.second_tap.filter(pointer.into_iter(), dt).into_iter();
        pointer.map(|(action, css)| Input::Pointer(action, css)).chain(intent).collect()
    }

    /// For a press that has changed what can be pressed.
    pub fn pause(&mut self) {
        self.is_paused = true;
    }

    /// For a tap that has changed what is under the finger.
    pub fn ignore_second_tap(&mut self) {
        self.pause();
        self.second_tap.expect();
    }

    pub fn push_window_event(&mut self, event: &WindowEvent, view: View) {
        let css =
            |at: &PhysicalPosition<f64>| view.physical_to_css(Point::new(at.x as f32, at.y as f32));
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = css(position);
                self.push(PointerId::Mouse, PointerAction::Move, self.cursor);
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. } => {
                let action = match state {
                    ElementState::Pressed => PointerAction::Press,
                    ElementState::Released => PointerAction::Release,
                };
                self.push(PointerId::Mouse, action, self.cursor);
            }
            WindowEvent::Touch(touch) => {
                let action = match touch.phase {
                    TouchPhase::Started => PointerAction::Press,
                    TouchPhase::Moved => PointerAction::Move,
                    TouchPhase::Ended => PointerAction::Release,
                    TouchPhase::Cancelled => PointerAction::Cancel,
                };
                self.push(PointerId::Finger(touch.id), action, css(&touch.location));
            }
            // A page keeps hold of a mouse that is down, so this is a pen that has been taken away.
            WindowEvent::CursorLeft { .. } if cfg!(target_arch = "wasm32") => {
                self.push(PointerId::Mouse, PointerAction::Cancel, self.cursor)
            }
            WindowEvent::Focused(false) | WindowEvent::Occluded(true) => self.cancel(),
            _ => {}
        }
    }
}
