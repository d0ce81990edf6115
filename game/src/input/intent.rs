//! What a key, a gamepad or a screen reader asks for.

use fyrox::{
    event::KeyEvent,
    keyboard::{Key, ModifiersState, NamedKey},
};
use matchy_sprites::plane::Point;
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// One step across the flat world.
    pub(crate) fn step(self) -> Point {
        match self {
            Self::Up => -Point::y(),
            Self::Down => Point::y(),
            Self::Left => -Point::x(),
            Self::Right => Point::x(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[non_exhaustive]
pub enum Intent {
    /// An arrow key. It moves within a board or a slider, and otherwise moves the focus.
    Arrow(Direction),
    /// A gamepad's direction. It is an arrow that also leaves a board by its edge.
    Stick(Direction),
    FocusNext,
    FocusPrevious,
    /// Gives the focus to the action with this id, or takes it out of the game.
    Focus(Option<String>),
    /// Presses whatever has the focus.
    Accept,
    /// Closes the top sheet, or lets go of what is held.
    Back,
    OpenSettings,
    /// Hands out a recording of the challenge.
    Record,
}

impl Intent {
    /// Shortcuts are the system's, and only what moves the focus repeats.
    pub(crate) fn of_key(event: &KeyEvent, held: ModifiersState) -> Option<Self> {
        let Key::Named(key) = event.logical_key else { return None };
        if !event.state.is_pressed() || !held.difference(ModifiersState::SHIFT).is_empty() {
            return None;
        }
        Some(match key {
            NamedKey::ArrowUp => Self::Arrow(Direction::Up),
            NamedKey::ArrowDown => Self::Arrow(Direction::Down),
            NamedKey::ArrowLeft => Self::Arrow(Direction::Left),
            NamedKey::ArrowRight => Self::Arrow(Direction::Right),
            NamedKey::Tab if held.shift_key() => Self::FocusPrevious,
            NamedKey::Tab => Self::FocusNext,
            _ if event.repeat => return None,
            NamedKey::Enter | NamedKey::Space => Self::Accept,
            NamedKey::Escape => Self::Back,
            NamedKey::F9 => Self::Record,
            _ => return None,
        })
    }
}
