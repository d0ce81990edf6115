//! A host that keeps everything in memory.

use matchy_cat::{Fault, Host};
use matchy_rules::Save;
use std::{
    cell::{RefCell, RefMut},
    rc::Rc,
};

#[derive(Default)]
pub struct Contents {
    pub save: Option<String>,
    pub set_aside: Vec<String>,
    pub is_full: bool,
    pub prefers_reduced_motion: bool,
    pub fault: Option<Fault>,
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

    fn prefers_reduced_motion(&self) -> bool {
        self.contents().prefers_reduced_motion
    }

    fn show_fault(&mut self, fault: &Fault) {
        self.contents().fault = Some(fault.clone());
    }
}
