//! What the screens and the journal read.

use super::Cafe;
use crate::{
    Acquaintance, Drink, Find, Ingredient, Line, Manner, Prompt, Recipe, Staging, Tables,
    TimeOfDay, memory::Memory,
};

impl Cafe {
    pub fn prompt(&self) -> &Prompt {
        self.scene.as_ref().and_then(|it| it.prompt.as_ref()).unwrap_or(&self.interval)
    }

    pub fn tables(&self) -> &Tables {
        &self.tables
    }

    /// From 1. At the story's end, it is the day after the last.
    pub fn day(&self) -> usize {
        self.progress.day
    }

    pub fn time_of_day(&self) -> TimeOfDay {
        let knot = self.scene.as_ref().map(|it| it.bookmark.knot.as_str());
        self.scenes_left()
            .into_iter()
            .find(|it| Some(it.0) == knot)
            .map_or(TimeOfDay::Night, |it| it.1)
    }

    /// `None` between scenes.
    pub fn staging(&self) -> Option<&Staging> {
        self.scene.as_ref().map(|it| &it.staging)
    }

    /// The id of the ending that this story has come to.
    pub fn ending(&self) -> Option<&str> {
        self.finds().find_map(|it| if let Find::Ending(id) = it { Some(id.as_str()) } else { None })
    }

    /// The ids of the visitors who are in the café.
    pub fn present(&self) -> impl Iterator<Item = &str> {
        let ids = self.memory().present.iter().map(String::as_str);
        ids.filter(|id| self.tables.cast.visitor(id).is_some())
    }

    /// `None` for a visitor who has not been met.
    pub fn acquaintance(&self, visitor: &str) -> Option<&Acquaintance> {
        self.memory().visitors.get(visitor)
    }

    /// The level of closeness, from 0 to 4.
    pub fn hearts(&self, visitor: &str) -> u8 {
        self.memory().hearts(visitor, &self.tables.cast)
    }

    /// [`Cafe::hearts`], and the share of the way to the next one.
    pub fn closeness(&self, visitor: &str) -> f32 {
        let points = self.acquaintance(visitor).map_or(0, |it| it.points);
        let (steps, level) = (self.tables.cast.steps(visitor), usize::from(self.hearts(visitor)));
        let from = level.checked_sub(1).map_or(0, |last| steps[last]);
        let way = steps.get(level).map_or(u32::MAX, |next| next.saturating_sub(from).max(1));
        (level as f32 + points.saturating_sub(from) as f32 / way as f32).min(steps.len() as f32)
    }

    /// The ingredients of what a visitor was last served in this scene.
    pub fn served(&self, visitor: &str) -> &[String] {
        self.scene.as_ref().and_then(|it| it.served.get(visitor)).map_or(&[], Vec::as_slice)
    }

    /// Whether [`Command::Undo`](crate::Command::Undo) has a step to take back.
    pub fn can_undo(&self) -> bool {
        self.scene.as_ref().is_some_and(|it| it.bookmark.cup != Default::default())
    }

    pub fn manner(&self) -> Option<Manner> {
        self.memory().manner()
    }

    /// In the order found. After an edit, an id may no longer be in the tables.
    pub fn finds(&self) -> impl Iterator<Item = &Find> {
        self.memory().finds.iter().map(|(_, find)| find)
    }

    pub fn recap(&self, day: usize) -> &[String] {
        self.memory().recaps.get(&day).map_or(&[], Vec::as_slice)
    }

    /// This scene's lines and answers so far.
    pub fn log(&self) -> &[Line] {
        self.scene.as_ref().map_or(&[], |it| &it.log)
    }

    pub fn cup(&self) -> Drink<'_> {
        self.tables.mix(self.scene.as_ref().map_or(&[][..], |it| it.bookmark.cup.contents()))
    }

    pub fn stock(&self) -> Vec<&Ingredient> {
        self.tables.stock(self.day())
    }

    /// The recipes that the player knows.
    pub fn book(&self) -> Vec<&Recipe> {
        self.memory().book(&self.tables, self.day())
    }

    pub(crate) fn memory(&self) -> &Memory {
        self.scene.as_ref().map_or(&self.progress.memory, |it| &it.memory)
    }
}
