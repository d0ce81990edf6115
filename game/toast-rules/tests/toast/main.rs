//! The toast's rules, with the game's own table.

mod bots;
mod care;
mod properties;

use matchy_rules::table;
use matchy_toast_rules::*;
use std::time::Duration;

const TEXT: &str = include_str!("../../../../data/toast/tuning.ron");
const HOUR: u64 = 3600;
const MONTH: u64 = 30 * 24 * HOUR;

#[derive(Clone)]
struct Pet {
    toast: Toast,
    tuning: Tuning,
}

impl Pet {
    fn new() -> Self {
        let tuning = table::parse(TEXT.as_bytes()).unwrap();
        Self { toast: Toast::new(&tuning, MONTH), tuning }
    }

    fn apply(&mut self, command: Command) -> Vec<Event> {
        self.toast.apply(&command, &self.tuning)
    }

    fn give(&mut self, care: Care) -> Vec<Event> {
        self.apply(Command::Give(care))
    }

    fn watch(&mut self, seconds: f32) -> Vec<Event> {
        self.apply(Command::Watch {
            time: Duration::from_millis((seconds * 1000.0) as u64),
            now: self.toast.clock(),
        })
    }

    fn leave_for(&mut self, seconds: u64) {
        self.apply(Command::Away { now: self.toast.clock() + seconds });
    }

    /// Warmth, mood, energy and crustiness.
    fn levels(&self) -> [u8; 4] {
        Stat::ALL.map(|stat| self.toast.points(stat))
    }

    /// Does what it wishes for, with a look every two seconds and half a second to pop it.
    fn tend(&mut self, seconds: u32) -> Vec<Event> {
        let mut events = Vec::new();
        for beat in 0..2 * seconds {
            events.extend(match (self.toast.doing(), self.toast.wish(&self.tuning)) {
                (Doing::Toasting, _) if self.toast.doneness(&self.tuning) != Doneness::Pale => {
                    [self.watch(0.5), self.apply(Command::GetUp)].concat()
                }
                (_, Some(care)) if beat % 4 == 0 => [self.give(care), self.watch(0.5)].concat(),
                _ => self.watch(0.5),
            });
        }
        events
    }
}
