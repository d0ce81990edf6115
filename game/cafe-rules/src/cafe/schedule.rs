//! Which scenes today has, and who comes to them once the story is over.

use super::Cafe;
use crate::{Day, Find, TimeOfDay, talk::Value};

impl Cafe {
    /// `None` at the story's end, until the player opens the café again.
    pub fn today(&self) -> Option<&Day> {
        let is_open = self.progress.stays_open || self.day() <= self.tables.days.len();
        self.tables.day(self.day()).filter(|_| is_open)
    }

    /// Whether the story has every scene of a day. An opening has only the first day's.
    pub fn can_play(&self, day: usize) -> bool {
        self.tables.day(day).is_some_and(|it| it.scenes.iter().all(|it| self.ink.has_knot(&it.0)))
    }

    /// The scene that a special drink opens comes before the day's last, unless that is where it was served.
    pub(super) fn scenes_left(&self) -> Vec<(&str, TimeOfDay)> {
        let Some((last, earlier)) = self.today().and_then(|day| day.scenes.split_last()) else {
            return Vec::new();
        };
        let opened = self.progress.memory.finds.iter().filter_map(|(day, find)| match find {
            Find::Special(id) if *day == self.day() => self.tables.cast.specials.get(id),
            _ => None,
        });
        let opened = opened.map(|special| (special.scene.as_str(), last.1));
        let earlier = earlier.iter().map(|(knot, time)| (knot.as_str(), *time));
        let scenes = earlier.chain(opened).chain([(last.0.as_str(), last.1)]);
        scenes.filter(|(knot, _)| !self.progress.finished.contains(*knot)).collect()
    }

    /// The variables `guest` and `visit`, for a scene after the story. The visitors take turns.
    pub(super) fn guest_of(&self, knot: &str) -> Option<[(String, Value); 2]> {
        let (visitors, table) = (&self.tables.cast.visitors, &self.tables.afterwards);
        let days_since = self.day().checked_sub(self.tables.days.len() + 1)?;
        let scenes = &self.today()?.scenes;
        let place = scenes.iter().position(|it| it.0 == knot)?;
        let turn = (days_since as u64).wrapping_mul(scenes.len() as u64).wrapping_add(place as u64);
        let guest = turn.wrapping_add(self.progress.seed).checked_rem(visitors.len() as u64)?;
        let visit = (turn / visitors.len() as u64).checked_rem(table.visits as u64)?;
        Some([
            ("guest".into(), Value::Text(visitors[guest as usize].id.clone())),
            ("visit".into(), Value::Number(i32::try_from(visit + 1).ok()?)),
        ])
    }
}
