//! A host that keeps everything in memory.

use crate::Project;
use matchy_cat::{
    Fault, Host,
    content::{LEVELS, PROGRESSION},
};
use matchy_rules::{Level, Mood, Need, NeedLevel, Points, Progression, Save};
use std::{
    cell::{RefCell, RefMut},
    collections::BTreeMap,
    rc::Rc,
};

#[derive(Default)]
pub struct Contents {
    pub save: Option<String>,
    /// The other parts of the save, by name.
    pub parts: BTreeMap<String, String>,
    pub languages: Vec<String>,
    pub is_waiting: bool,
    pub set_aside: Vec<String>,
    pub is_full: bool,
    /// Seconds since 1970.
    pub now: u64,
    /// The file that the player will choose to import, and then the one that they have.
    pub on_disk: Option<Vec<u8>>,
    chosen: Option<Vec<u8>>,
    pub warning: Option<String>,
    pub recording: Option<String>,
    pub clipboard: Option<String>,
    pub prefers_reduced_motion: bool,
    pub turns_back: bool,
    pub fault: Option<Fault>,
}

/// The save of a player who has unlocked everything, and whose cat wants one thing.
pub fn veteran(project: &Project, wants: Need) -> Save {
    let progression: Progression = room_tools::tables::read(project.root(), PROGRESSION).unwrap();
    let mut save = Save::new(Mood(70));
    save.unlocks = progression.unlocks.into_iter().map(|unlock| unlock.gift).collect();
    let level = |need| (need, NeedLevel(if need == wants { 90 } else { 0 }));
    save.needs = [Need::Hunger, Need::Thirst, Need::Hygiene, Need::Play].map(level).into();
    (save.affection, save.guidance_seen, save.clock) = (30, true, Some(0));
    save
}

/// A [`veteran`] who has finished every star level, and has these helpers in the deck.
pub fn collector(project: &Project, deck: &[&str]) -> Save {
    let mut save = veteran(project, Need::Hunger);
    for level in room_tools::tables::read::<Vec<Level>>(project.root(), LEVELS).unwrap() {
        save.helpers.owned.extend(level.awards);
        save.helpers.bests.insert(level.id, Points(12_345));
    }
    save.helpers.deck = deck.iter().map(|&id| id.into()).collect();
    save
}

/// Clones share their contents, as two visits share a browser.
#[derive(Clone, Default)]
pub struct Storage(Rc<RefCell<Contents>>);

impl Storage {
    pub fn holding(save: &str) -> Self {
        let storage = Self::default();
        storage.contents().save = Some(save.into());
        storage
    }

    pub fn of(save: &Save) -> Self {
        Self::holding(&save.to_text().unwrap())
    }

    pub fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    /// What it holds, as the game would read it.
    pub fn save(&self) -> Save {
        Save::parse(self.contents().save.as_ref().unwrap().as_bytes()).unwrap()
    }

    fn with_room(&self) -> Result<RefMut<'_, Contents>, String> {
        Some(self.contents()).filter(|contents| !contents.is_full).ok_or_else(|| "full".into())
    }
}

impl Host for Storage {
    fn read_save(&self) -> Result<Option<Vec<u8>>, String> {
        Ok(self.contents().save.clone().map(String::into_bytes))
    }

    fn write_save(&mut self, text: &str) -> Result<(), String> {
        self.with_room()?.save = Some(text.into());
        Ok(())
    }

    fn set_save_aside(&mut self) -> Result<(), String> {
        let mut contents = self.with_room()?;
        let save = contents.save.take();
        contents.set_aside.extend(save);
        Ok(())
    }

    fn read_save_part(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.contents().parts.get(name).cloned().map(String::into_bytes))
    }

    fn write_save_part(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.with_room()?.parts.insert(name.into(), text.into());
        Ok(())
    }

    fn set_save_part_aside(&mut self, name: &str) -> Result<(), String> {
        let mut contents = self.with_room()?;
        let part = contents.parts.remove(name);
        contents.set_aside.extend(part);
        Ok(())
    }

    fn preferred_languages(&self) -> Vec<String> {
        self.contents().languages.clone()
    }

    fn show_waiting(&mut self, is_waiting: bool) {
        self.contents().is_waiting = is_waiting;
    }

    fn prefers_reduced_motion(&self) -> bool {
        self.contents().prefers_reduced_motion
    }

    fn now(&self) -> Option<u64> {
        Some(self.contents().now)
    }

    fn hand_out_recording(&mut self, text: &str) {
        self.contents().recording = Some(text.into());
    }

    fn hand_out_save(&mut self, text: &str) {
        self.contents().on_disk = Some(text.into());
    }

    fn offers_import(&self) -> bool {
        true
    }

    fn ask_for_save(&mut self) {
        let file = self.contents().on_disk.clone();
        self.contents().chosen = file;
    }

    fn take_import(&mut self) -> Option<Vec<u8>> {
        self.contents().chosen.take()
    }

    fn copy_text(&mut self, text: &str) -> bool {
        self.contents().clipboard = Some(text.into());
        true
    }

    fn warn(&mut self, cause: &str) {
        self.contents().warning = Some(cause.into());
    }

    fn take_turning_back(&mut self) -> bool {
        std::mem::take(&mut self.contents().turns_back)
    }

    fn show_fault(&mut self, fault: &Fault) {
        self.contents().fault = Some(fault.clone());
    }
}
