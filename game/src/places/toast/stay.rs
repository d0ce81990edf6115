//! One stay in the toast's corner, and the toast's part of the save.

use super::messages::Request;
use crate::{assets::parse_table, fault::Fault, kit::Touchable, prelude::*, services::Part};
use matchy_toast_rules::{Care, Command, Doing, Doneness, Event, Spot, Toast, Tuning};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, time::Duration};

/// In seconds. A longer gap between two steps was time away, as when the tab is hidden.
const LONGEST_STEP: u64 = 5;
const BETWEEN_SAVES: f32 = 2.0;

/// `None` until the player has met it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kept {
    toast: Option<Toast>,
}

impl Part for Kept {
    const NAME: &'static str = "toast";
    const VERSION: u32 = 1;
}

impl Kept {
    pub fn into_toast(self, tuning: &Tuning, now: u64) -> Toast {
        self.toast.unwrap_or_else(|| Toast::new(tuning, now))
    }
}

pub fn read_tuning(file: &str, bytes: &[u8]) -> Result<Tuning, Fault> {
    let tuning: Tuning = parse_table(file, bytes)?;
    tuning.check().map_err(|(field, cause)| Fault::new(file, cause).at(field))?;
    Ok(tuning)
}

/// What the scene's scripts need to know of each other.
#[derive(Clone, Debug, Default)]
pub struct Parts {
    pub slice: Handle<Node>,
    /// The picture that takes presses for the slice.
    pub slice_area: Handle<Node>,
    pub bread: Handle<Node>,
    /// The sprite of the bread that it began as.
    pub plain_skin: String,
    pub stations: Vec<StationPart>,
    /// By their ids.
    pub decorations: BTreeMap<String, DecorationPart>,
    pub drawer: Handle<Node>,
    /// The pet and the cat, each with its action's id.
    pub company: Vec<(&'static str, Touchable)>,
}

#[derive(Clone, Debug)]
pub struct StationPart {
    pub care: Care,
    pub node: Handle<Node>,
    pub body: Handle<Node>,
    pub drop_area: Handle<Node>,
    pub anchor: Handle<Node>,
    pub pet_anchor: Handle<Node>,
}

#[derive(Clone, Debug)]
pub struct DecorationPart {
    pub node: Handle<Node>,
    pub sprite: String,
    /// Where its artist has put it on the bread.
    pub spot: Spot,
}

impl Parts {
    pub fn station(&self, care: Care) -> Option<&StationPart> {
        self.stations.iter().find(|it| it.care == care)
    }

    pub fn sprite(&self, decoration: &str) -> &str {
        self.decorations.get(decoration).map_or("", |it| &it.sprite)
    }
}

pub struct Stay {
    pub tuning: Tuning,
    pub parts: Parts,
    pub toast: Toast,
    pub is_decorating: bool,
    /// Whether the drawer holds a gift that the player has not looked at.
    pub has_news: bool,
    is_greeted: bool,
    next_save: Timer,
}

impl Stay {
    pub fn new((tuning, parts): (Tuning, Parts), kept: Kept, now: u64) -> Self {
        Self {
            toast: kept.into_toast(&tuning, now),
            tuning,
            parts,
            is_decorating: false,
            has_news: false,
            is_greeted: false,
            next_save: Timer::default(),
        }
    }

    /// The care whose station it is in.
    pub fn busy_with(&self) -> Option<Care> {
        match self.toast.doing() {
            Doing::Toasting => Some(Care::HeatUp),
            Doing::Sleeping => Some(Care::Nap),
            _ => None,
        }
    }

    /// Whether it is in the toaster, and would like to come out.
    pub fn is_done(&self) -> bool {
        self.busy_with() == Some(Care::HeatUp)
            && self.toast.doneness(&self.tuning) != Doneness::Pale
    }

    fn apply(&mut self, command: &Command) -> Vec<Event> {
        let events = self.toast.apply(command, &self.tuning);
        self.has_news |= events.iter().any(|it| matches!(it, Event::Unlocked(_)));
        events
    }

    /// Time stands still while a sheet covers the toast, so that it cannot burn behind one.
    pub fn update(&mut self, now: u64, is_covered: bool, dt: f32) -> Vec<Event> {
        self.next_save.tick(dt);
        let mut events = Vec::new();
        if !self.is_greeted || now > self.toast.clock().saturating_add(LONGEST_STEP) {
            self.apply(&Command::Away { now });
            self.is_greeted = !is_covered;
            events
                .extend(self.is_greeted.then(|| self.apply(&Command::Greet)).into_iter().flatten());
        }
        let time =
            Duration::try_from_secs_f32(if is_covered { 0.0 } else { dt }).unwrap_or_default();
        events.extend(self.apply(&Command::Watch { time, now }));
        if !events.is_empty() {
            self.next_save = Timer::default();
        }
        events
    }

    pub fn obey(&mut self, request: &Request) -> Vec<Event> {
        self.next_save = Timer::default();
        let command = match *request {
            Request::Rules(ref command) => command.clone(),
            Request::Press(care) if self.busy_with() == Some(care) => Command::GetUp,
            Request::Press(care) => Command::Give(care),
            Request::Decorate(false) => {
                self.is_decorating = false;
                return Vec::new();
            }
            Request::Decorate(true) => {
                (self.is_decorating, self.has_news) = (true, false);
                Command::GetUp
            }
        };
        self.is_decorating &= !matches!(command, Command::Give(Care::HeatUp | Care::Nap));
        self.apply(&command)
    }

    /// What to store, if that is due.
    pub fn take_save(&mut self) -> Option<Kept> {
        (!self.next_save.is_active()).then(|| {
            self.next_save = Timer::lasting(BETWEEN_SAVES);
            Kept { toast: Some(self.toast.clone()) }
        })
    }
}

/// The value that the shell holds for the toast. Only the save lasts from one stay to the next.
#[derive(Default)]
pub struct ToastPlace(pub Option<Stay>);
