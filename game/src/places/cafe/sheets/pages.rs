//! Setting out things to read on as many leaves as they need.

use super::view::set_icon;
use crate::{
    places::cafe::messages::{Menu, Request},
    prelude::*,
    ui::{Sheet, Widget},
    words::Phrase,
};

/// Under each entry, in design pixels.
const GAP: f32 = 6.0;

pub struct Entry {
    icon: String,
    words: Phrase,
    is_heading: bool,
    hearts: Option<f32>,
}

impl Entry {
    pub fn plain(icon: &str, words: Phrase) -> Self {
        Self { icon: icon.into(), words, is_heading: false, hearts: None }
    }

    pub fn heading(icon: &str, words: Phrase) -> Self {
        Self { is_heading: true, ..Self::plain(icon, words) }
    }

    pub fn with_hearts(self, hearts: f32) -> Self {
        Self { hearts: Some(hearts), ..self }
    }

    /// Returns its height.
    fn fill(&self, sheet: &mut Sheet, cell: Widget) -> f32 {
        set_icon(sheet, cell, &self.icon);
        if !self.is_heading {
            let (words, icon) = (sheet.find(cell, "Words"), sheet.find(cell, "Icon"));
            let least = sheet.size(icon).y * f32::from(!self.icon.is_empty());
            return sheet.grow_to_fit(words, &self.words).max(least);
        }
        sheet.say(cell, "Words", self.words.clone());
        sheet.show(cell, "Hearts", self.hearts.is_some());
        for (heart, place) in sheet.deal(cell, "Hearts", 0..) {
            sheet.fill_icon(heart, row::share(self.hearts.unwrap_or(0.0), place));
        }
        sheet.size(cell).y
    }
}

/// Shows one leaf of the entries, with arrows to the others. Returns whether it is the last.
///
/// A log is counted from its end, so that its first leaf is full of the latest lines.
pub fn set_out(sheet: &mut Sheet, entries: &[Entry], (menu, leaf): (Menu, usize)) -> bool {
    let lists = ["Entries", "Headings"].map(|name| sheet.find(sheet.top(), name));
    let room = sheet.size(lists[0]).y;
    let rulers = lists.map(|list| sheet.repeat(list, 1).first().copied().unwrap_or_default());
    let measure =
        |entry| (entry, Entry::fill(entry, sheet, rulers[usize::from(entry.is_heading)]) + GAP);
    let (mut measured, is_from_end) =
        (Vec::from_iter(entries.iter().map(measure)), menu == Menu::Log);
    if is_from_end {
        measured.reverse();
    }
    let mut leaves = paginate(&measured, room + GAP);
    let (count, leaf) = (leaves.len(), leaf.min(leaves.len() - 1));
    let mut shown = leaves.swap_remove(leaf);
    if is_from_end {
        shown.reverse();
    }

    let mut cells = [false, true].map(|is_heading| {
        let count = shown.iter().filter(|it| it.is_heading == is_heading).count();
        sheet.repeat(lists[usize::from(is_heading)], count)
    });
    let mut top = -room / 2.0;
    for entry in shown {
        let kind = usize::from(entry.is_heading);
        let Some(cell) = cells[kind].pop() else { continue };
        sheet.put(cell, lists[kind], Point::y() * (top + sheet.size(cell).y / 2.0), 1.0);
        top += entry.fill(sheet, cell) + GAP;
    }

    let mut turns = [leaf.checked_sub(1), Some(leaf + 1).filter(|&next| next < count)];
    if is_from_end {
        turns.reverse();
    }
    for (name, to) in ["PreviousPage", "NextPage"].into_iter().zip(turns) {
        sheet.button(name, to.map(|leaf| Request::Open(menu, leaf)));
    }
    let number = if is_from_end { count - leaf } else { leaf + 1 };
    let folio = sheet.say(sheet.top(), "Folio", Phrase::Plain(format!("{number}/{count}")));
    sheet.set_visible(folio, count > 1);
    leaf + 1 == count
}

/// There is always one leaf, and a heading stays with what follows it.
fn paginate<'a>(measured: &[(&'a Entry, f32)], room: f32) -> Vec<Vec<&'a Entry>> {
    let (mut leaves, mut leaf, mut used) = (Vec::new(), Vec::new(), 0.0);
    for (place, &(entry, height)) in measured.iter().enumerate() {
        let sequel = measured.get(place + 1).filter(|_| entry.is_heading).map_or(0.0, |it| it.1);
        if used + height + sequel > room && !leaf.is_empty() {
            leaves.push(std::mem::take(&mut leaf));
            used = 0.0;
        }
        leaf.push(entry);
        used += height;
    }
    leaves.push(leaf);
    leaves
}
