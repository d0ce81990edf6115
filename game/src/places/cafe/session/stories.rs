//! Taking up a slot's story and storing it, and waiting for the days that load behind play.

use super::Session;
use crate::{
    fault::Fault,
    places::cafe::{
        messages::Menu,
        saves::{Saves, Story},
        stage::Stage,
    },
    prelude::*,
};
use matchy_cafe_rules::{Prompt, Save};

/// The current slot's, or else a new one.
pub(super) fn current_story(saves: &Saves, seed: u64) -> Story {
    let slot = saves.current();
    let fresh = || Story::beginning_at(Save::new(seed.wrapping_add(slot as u64)), Vec::new());
    saves.slots[slot].clone().unwrap_or_else(fresh)
}

impl Session {
    /// Goes to where the current slot was saved, with everyone in their seat.
    pub fn resume(&mut self) {
        self.story = current_story(&self.saves, self.seed);
        (self.menu, self.station, self.is_skipping) = (None, Handle::NONE, false);
        self.notices.clear();
        // The rules would pass over the scenes that they lack.
        self.is_resumed = !self.lacks_day(self.story.now.day());
        if self.is_resumed {
            let events = self.rules.load(self.story.now.clone());
            self.observed.values().for_each(|command| _ = self.rules.apply(command));
            self.take_note(&events);
        }
        self.stage = Stage::of(&self.present(), self.content.parts.seats.len());
        self.pause = Timer::default();
        self.at_counter = f32::from(self.wants_counter());
        self.start_reading();
    }

    fn lacks_day(&self, day: usize) -> bool {
        self.content.whole_story.is_some() && !self.rules.can_play(day)
    }

    /// Whether the player has read all that has loaded so far.
    pub fn awaits_story(&self) -> bool {
        let is_day_over = matches!(self.rules.prompt(), Prompt::DayEnd(_));
        !self.is_resumed || (is_day_over && self.lacks_day(self.rules.day() + 1))
    }

    /// Carries on in the whole story, once it has arrived.
    pub fn receive_story(&mut self) -> Result<(), Fault> {
        if !self.content.take_whole_story()? {
            return Ok(());
        }
        let save = self.rules.save();
        self.rules = self.content.rules(&self.story.now)?;
        if self.is_resumed {
            self.rules.load(save);
        } else {
            self.resume();
        }
        Ok(())
    }

    pub(super) fn play(&mut self, slot: usize) {
        self.saves.choose(slot);
        self.resume();
        self.keep();
    }

    pub(super) fn replay(&mut self, day: usize) {
        if let Some((slot, story)) = self.saves.free_slot().zip(self.story.rewound_to(day)) {
            self.saves.slots[slot] = Some(story);
            self.play(slot);
        }
    }

    pub(super) fn erase(&mut self, slot: usize) {
        (self.saves.slots[slot], self.is_unsaved) = (None, true);
        if slot == self.saves.current() {
            self.resume();
        }
        self.menu = Some((Menu::Stories, 0));
    }

    /// For replaying. The days after the story have no end, so theirs are not kept.
    pub(super) fn keep_morning(&mut self, day: usize) {
        if day <= self.content.tables.days.len() {
            self.story.mornings.retain(|morning| morning.day() < day);
            self.story.mornings.push(self.rules.save().without_journal());
        }
    }

    pub(super) fn keep(&mut self) {
        if self.is_resumed {
            self.story.now = self.rules.save();
        }
        (self.saves.slots[self.saves.current()], self.is_unsaved) =
            (Some(self.story.clone()), true);
    }
}
