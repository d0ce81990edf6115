//! The commands that change the cup.

use super::Cafe;
use crate::{Event, Refusal};

impl Cafe {
    pub(super) fn add(&mut self, id: &str) -> Result<(), Refusal> {
        let stocked = self.stock().into_iter().find(|it| it.id == id);
        let ingredient = stocked.ok_or_else(|| Refusal::NotInStock(id.into()))?;
        let cup = self.cup();
        if cup.parts().contains(&ingredient) {
            return Err(Refusal::NoChange);
        }
        if !cup.supports(ingredient) {
            return Err(Refusal::Needs(ingredient.needs.clone().unwrap_or_default()));
        }
        self.fill([cup.ids(), vec![id.into()]].concat())
    }

    pub(super) fn remove(&mut self, id: &str) -> Result<(), Refusal> {
        self.fill(self.cup().ids().into_iter().filter(|it| it != id).collect())
    }

    pub(super) fn make(&mut self, id: &str) -> Result<(), Refusal> {
        let known = self.book().into_iter().find(|it| it.id == id);
        let recipe = known.ok_or_else(|| Refusal::NotInBook(id.into()))?;
        let parts =
            recipe.parts_from(&self.stock()).map_err(|it| Refusal::NotInStock(it.clone()))?;
        self.fill(parts.into_iter().map(|it| it.id.clone()).collect())
    }

    pub(super) fn fill(&mut self, ids: Vec<String>) -> Result<(), Refusal> {
        let (before, after) = (self.cup().ids(), self.tables.mix(&ids).ids());
        if before == after {
            return Err(Refusal::NoChange);
        }
        self.scene.as_mut().ok_or(Refusal::NotNow)?.bookmark.cup.fill(after);
        self.announce_change(&before);
        Ok(())
    }

    pub(super) fn undo(&mut self) -> Result<(), Refusal> {
        let before = self.cup().ids();
        if !self.scene.as_mut().is_some_and(|scene| scene.bookmark.cup.undo()) {
            return Err(Refusal::NothingToUndo);
        }
        self.announce_change(&before);
        Ok(())
    }

    fn announce_change(&mut self, before: &[String]) {
        let after = self.cup().ids();
        let only_in = |these: &[String], those: &[String]| {
            these.iter().filter(|id| !those.contains(id)).cloned().collect()
        };
        let (added, removed) = (only_in(&after, before), only_in(before, &after));
        self.events.push(Event::CupChanged { added, removed });
    }
}
