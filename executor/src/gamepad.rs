//! Turning gamepads' buttons and sticks into intents. The page's `gamepad.js` has the same layout.

use gilrs::{Axis, Button, EventType, Gilrs};
use matchy_cat::{Direction, Intent};

/// How far a stick must lean to count.
const LEAN: f32 = 0.6;

pub struct Gamepads {
    /// `None` on a system that offers none.
    gilrs: Option<Gilrs>,
    /// Where the left stick leans, across and up.
    stick: [Option<Direction>; 2],
}

impl Gamepads {
    pub fn new() -> Self {
        Self { gilrs: Gilrs::new().ok(), stick: [None; 2] }
    }

    pub fn take_intents(&mut self) -> Vec<Intent> {
        let events = std::iter::from_fn(|| self.gilrs.as_mut()?.next_event());
        let intent = |event: gilrs::Event| match event.event {
            EventType::ButtonPressed(button, _) => of_button(button),
            EventType::AxisChanged(axis, lean, _) => of_stick(&mut self.stick, axis, lean),
            _ => None,
        };
        events.filter_map(intent).collect()
    }
}

fn of_button(button: Button) -> Option<Intent> {
    Some(match button {
        Button::South => Intent::Accept,
        Button::East => Intent::Back,
        Button::LeftTrigger => Intent::FocusPrevious,
        Button::RightTrigger => Intent::FocusNext,
        Button::Start => Intent::OpenSettings,
        Button::DPadUp => Intent::Stick(Direction::Up),
        Button::DPadDown => Intent::Stick(Direction::Down),
        Button::DPadLeft => Intent::Stick(Direction::Left),
        Button::DPadRight => Intent::Stick(Direction::Right),
        _ => return None,
    })
}

fn of_stick(stick: &mut [Option<Direction>; 2], axis: Axis, lean: f32) -> Option<Intent> {
    let (held, ways) = match axis {
        Axis::LeftStickX => (&mut stick[0], [Direction::Left, Direction::Right]),
        Axis::LeftStickY => (&mut stick[1], [Direction::Down, Direction::Up]),
        _ => return None,
    };
    let way = (lean.abs() > LEAN).then(|| ways[usize::from(lean > 0.0)]);
    let is_new = std::mem::replace(held, way) != way;
    way.filter(|_| is_new).map(Intent::Stick)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_counts_once_for_each_lean() {
        let mut stick = [None; 2];
        let leans =
            [0.3, 0.7, 1.0, 0.1, 0.9, -0.9].map(|it| of_stick(&mut stick, Axis::LeftStickY, it));
        let [up, down] = [Direction::Up, Direction::Down].map(|way| Some(Intent::Stick(way)));
        assert_eq!(leans, [None, up.clone(), None, None, up, down]);
    }
}
