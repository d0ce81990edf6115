//! Filling in the lists of a sheet.

use super::{Sheet, Widget};
use crate::words::Phrase;
use fyrox::{
    core::algebra::Matrix3,
    graph::SceneGraph,
    gui::{HorizontalAlignment, Thickness, VerticalAlignment},
    script::ScriptMessagePayload,
};
use matchy_sprites::plane::{Placement, Point};

/// Between the cells of a grid, in design pixels.
const GAP: f32 = 5.0;

impl Sheet<'_> {
    fn cells(&mut self, list: Widget) -> Vec<Widget> {
        let Ok(list) = self.ui.try_get_node(list) else { return Vec::new() };
        let (name, cells) = (list.name().to_owned(), list.children().to_vec());
        if cells.is_empty() {
            self.report(format!("{name:?} is empty, so it can list nothing. Add a widget to it"));
        }
        cells
    }

    /// Pairs items with the children of a widget, and hides the children that are left over.
    pub fn deal<T>(
        &mut self,
        within: Widget,
        name: &str,
        items: impl IntoIterator<Item = T>,
    ) -> Vec<(Widget, T)> {
        let list = self.find(within, name);
        let cells = self.cells(list);
        let pairs: Vec<_> = cells.iter().copied().zip(items).collect();
        cells[pairs.len()..].iter().for_each(|&cell| self.set_visible(cell, false));
        pairs
    }

    /// [`Sheet::deal`], for one leaf of the sheet's main list, which gets an arrow if it does not
    /// fit. `turn_to` makes the message that shows another leaf.
    pub fn list<T, M: ScriptMessagePayload + Clone>(
        &mut self,
        name: &str,
        items: Vec<T>,
        leaf: usize,
        turn_to: fn(usize) -> M,
    ) -> Vec<(Widget, T)> {
        let list = self.find(self.top(), name);
        let room = self.cells(list).len().max(1);
        let leaves = items.len().div_ceil(room).max(1);
        let leaf = leaf % leaves;
        self.button("Next", (leaves > 1).then(|| turn_to(leaf + 1)));
        self.deal(self.top(), name, items.into_iter().skip(leaf * room))
    }

    /// Makes `count` copies of a widget's first child, which stand in place of its children.
    pub fn repeat(&mut self, list: Widget, count: usize) -> Vec<Widget> {
        let patterns = self.cells(list);
        let copy = |&first: &Widget| {
            let copy = self.ui.copy_node(first);
            self.ui.link_nodes(copy, list, false);
            copy
        };
        let copies = patterns.iter().take(1).cycle().take(count).map(copy).collect();
        patterns.into_iter().for_each(|pattern| self.ui.remove_node(pattern));
        copies
    }

    /// Puts a cell's middle at `offset` from its list's.
    pub fn put(&mut self, cell: Widget, list: Widget, offset: Point, zoom: f32) {
        let corner = self.size(list) / 2.0 + offset - self.size(cell) * zoom / 2.0;
        self.edit_widget(cell, |cell| {
            *cell.margin = Thickness::zero();
            *cell.horizontal_alignment = HorizontalAlignment::Left;
            *cell.vertical_alignment = VerticalAlignment::Top;
            cell.set_render_transform(Matrix3::new_scaling(zoom).append_translation(&corner));
        });
    }

    /// Stands a child of the sheet on a part of the scene, at that part's scale. A sheet that is made
    /// of such children goes on the world's origin, and covers nothing itself.
    pub fn pin(&mut self, child: Widget, on: Placement) {
        self.edit_widget(self.top(), |top| (*top.width, *top.height) = (0.0, 0.0));
        self.put(child, self.top(), on.origin(), on.zoom());
    }

    /// Repeats a list's first child across its width, no further apart than they are wide.
    pub fn row(&mut self, within: Widget, name: &str, count: usize) -> Vec<Widget> {
        let list = self.find(within, name);
        let cells = self.repeat(list, count);
        for (index, &cell) in cells.iter().enumerate() {
            let step = (self.size(list).x / count as f32).min(self.size(cell).x * 1.3);
            let offset = step * (index as f32 - (count as f32 - 1.0) / 2.0);
            self.put(cell, list, Point::x() * offset, 1.0);
        }
        cells
    }

    /// Repeats a list's first child in rows, as large as the list has room for.
    pub fn grid(&mut self, list: Widget, count: usize) -> Vec<Widget> {
        let (cells, room) = (self.repeat(list, count), self.size(list));
        let Some(step) = cells.first().map(|&it| self.size(it).add_scalar(GAP)) else {
            return cells;
        };
        let zoom_with = |columns: usize| {
            let shape = Point::new(columns as f32, count.div_ceil(columns) as f32);
            room.component_div(&step.component_mul(&shape)).min()
        };
        let columns =
            (1..=count).max_by(|&a, &b| zoom_with(a).total_cmp(&zoom_with(b))).unwrap_or(1);
        let (zoom, rows) = (zoom_with(columns), count.div_ceil(columns));
        for (line, cells) in cells.chunks(columns).enumerate() {
            for (column, &cell) in cells.iter().enumerate() {
                let middle = Point::new(cells.len() as f32 - 1.0, rows as f32 - 1.0) / 2.0;
                let spot = Point::new(column as f32, line as f32) - middle;
                self.put(cell, list, spot.component_mul(&step) * zoom, zoom);
            }
        }
        cells
    }

    /// Repeats a list's first child for each phrase, which goes into its text. Cells that do not
    /// fit one row share as many as the list has room for, and one with longer words is wider.
    pub fn flow(&mut self, list: Widget, text: &str, phrases: Vec<Phrase>) -> Vec<Widget> {
        let (cells, room) = (self.repeat(list, phrases.len()), self.size(list));
        let Some(least) = cells.first().map(|&it| self.size(it)) else { return cells };
        let measure = |(&cell, phrase)| {
            let words = self.say(cell, text, phrase);
            (cell, words, (self.width_of(words) + 2.0 * GAP).max(least.x))
        };
        let measured = Vec::from_iter(cells.iter().zip(phrases).map(measure));
        let rows = ((room.y / least.y) as usize).max(1);
        let is_one_row = measured.iter().map(|it| it.2).sum::<f32>() <= room.x;
        let rows = if is_one_row { 1 } else { rows };
        for (line, row) in measured.chunks(cells.len().div_ceil(rows)).enumerate() {
            let needed: f32 = row.iter().map(|it| it.2).sum();
            let spare = ((room.x - needed) / row.len() as f32).min(least.x);
            let mut left = -(needed + spare * row.len() as f32) / 2.0;
            let y = room.y * ((line as f32 + 0.5) / rows as f32 - 0.5);
            for &(cell, words, width) in row {
                let width = width + spare;
                self.edit_widget(cell, |cell| *cell.width = (width - 2.0).floor());
                self.edit_widget(words, |words| *words.width = (width - GAP).floor());
                self.put(cell, list, Point::new(left + width / 2.0, y), 1.0);
                left += width;
            }
        }
        cells
    }

    /// Fills a share of an icon. One with a child has that as its full look.
    pub fn fill_icon(&mut self, icon: Widget, share: f32) {
        let full = self.ui.try_get_node(icon).ok().and_then(|it| it.children().first().copied());
        self.edit_plate(full.unwrap_or(icon), |plate| *plate.fill = share);
    }
}
