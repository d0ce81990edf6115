//! Filling in a copy of a `.ui` file. Widgets are found by name, and one that is missing is noted
//! and passed over.

use super::menu_file::{MenuFile, STRINGS};
use crate::fault::Fault;
use fyrox::{
    core::{color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, text::Text},
};
use matchy_sprites::Plate;
use std::{collections::BTreeMap, fmt::Display};

/// A text that starts with this is the key of a string.
const KEY_MARK: char = '$';

pub type Widget = Handle<UiNode>;

/// `A` is what a button can do.
#[derive(Clone, Debug)]
pub struct Button<A> {
    pub name: String,
    pub widget: Widget,
    pub action: A,
}

/// A page that has been filled in.
#[derive(Clone, Debug)]
pub struct Shown<A> {
    pub top: Widget,
    pub buttons: Vec<Button<A>>,
    /// Pictures that spring up one after another.
    pub prizes: Vec<Widget>,
    pub faults: Vec<Fault>,
}

pub struct Sheet<'a, A> {
    ui: &'a mut UserInterface,
    file: &'a str,
    strings: &'a BTreeMap<String, String>,
    leaf: usize,
    shown: Shown<A>,
}

impl<'a, A> Sheet<'a, A> {
    pub fn new(
        file: &'a MenuFile,
        strings: &'a BTreeMap<String, String>,
        leaf: usize,
        ui: &'a mut UserInterface,
    ) -> Self {
        let shown = Shown { top: Handle::NONE, buttons: vec![], prizes: vec![], faults: vec![] };
        let mut sheet = Self { ui, file: &file.path, strings, leaf, shown };
        match file.ui.find_by_name_from_root("Sheet") {
            Some((top, _)) => {
                sheet.shown.top = file.ui.copy_node_to(top, sheet.ui, &mut |_, _, _| {}).0
            }
            None => sheet.report("it has no widget named \"Sheet\". Add one around the page"),
        }
        // Presses reach a page through the game's own pointer, which treats mouse and finger alike.
        if let Ok(top) = sheet.ui.try_get_node_mut(sheet.shown.top) {
            *top.hit_test_visibility = false;
        }
        sheet.look_up_labels();
        sheet
    }

    fn look_up_labels(&mut self) {
        let key = |(widget, node): (_, &UiNode)| {
            Some((widget, node.cast::<Text>()?.text().strip_prefix(KEY_MARK)?.to_owned()))
        };
        for (widget, key) in Vec::from_iter(self.ui.pair_iter().filter_map(key)) {
            let words = self.words(&key, &[]);
            self.set_text(widget, &words);
        }
    }

    pub fn finish(self) -> Shown<A> {
        self.shown
    }

    pub fn top(&self) -> Widget {
        self.shown.top
    }

    fn report(&mut self, cause: impl Display) {
        self.shown.faults.push(Fault::new(self.file, cause));
    }

    /// A string, with each `{name}` replaced by its value.
    pub fn words(&mut self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut fault =
            |cause: &str| self.shown.faults.push(Fault::new(STRINGS, cause).at(format!("{key:?}")));
        let Some(mut words) = self.strings.get(key).cloned() else {
            fault("it is missing. Add it");
            return key.into();
        };
        for (name, value) in values {
            words = words.replace(&format!("{{{name}}}"), &value.to_string());
        }
        if words.contains('{') {
            let names: Vec<_> = values.iter().map(|(name, _)| format!("{{{name}}}")).collect();
            fault(&format!(
                "it has a blank that is never filled. It may use [{}]",
                names.join(", ")
            ));
        }
        words
    }

    pub fn find(&mut self, within: Widget, name: &str) -> Widget {
        let Ok(outer) = self.ui.try_get_node(within) else { return Handle::NONE };
        let Some((found, _)) = self.ui.find_by_name(within, name) else {
            self.report(format!("{:?} has no widget named {name:?} in it. Add one", outer.name()));
            return Handle::NONE;
        };
        found
    }

    fn edit<W: fyrox::gui::Control>(
        &mut self,
        widget: Widget,
        kind: &str,
        change: impl FnOnce(&mut W),
    ) {
        let Ok(node) = self.ui.try_get_node_mut(widget) else { return };
        let name = node.name().to_owned();
        match node.cast_mut() {
            Some(widget) => change(widget),
            None => self.report(format!("{name:?} must be a {kind}. Replace it with one")),
        }
    }

    fn set_text(&mut self, widget: Widget, words: &str) {
        self.edit(widget, "Text", |text: &mut Text| {
            _ = text.formatted_text.get_mut().set_text(words)
        });
    }

    pub fn write(&mut self, within: Widget, name: &str, words: &str) {
        let widget = self.find(within, name);
        self.set_text(widget, words);
    }

    /// [`Sheet::write`], of a string.
    pub fn say(&mut self, within: Widget, name: &str, key: &str, values: &[(&str, &dyn Display)]) {
        let words = self.words(key, values);
        self.write(within, name, &words);
    }

    pub fn set_sprite(&mut self, plate: Widget, sprite: &str) {
        self.edit(plate, "Plate", |plate: &mut Plate| *plate.sprite = sprite.into());
    }

    pub fn set_tint(&mut self, plate: Widget, tint: Color) {
        self.edit(plate, "Plate", |plate: &mut Plate| *plate.tint = tint);
    }

    pub fn set_visible(&mut self, widget: Widget, is_visible: bool) {
        if let Ok(node) = self.ui.try_get_node_mut(widget) {
            node.set_visibility(is_visible);
        }
    }

    pub fn show(&mut self, within: Widget, name: &str, is_visible: bool) -> Widget {
        let widget = self.find(within, name);
        self.set_visible(widget, is_visible);
        widget
    }

    pub fn on_tap(&mut self, widget: Widget, name: String, action: A) {
        self.shown.buttons.push(Button { name, widget, action });
    }

    /// A button of the page itself, which shows only if it has something to do.
    pub fn button(&mut self, name: &str, action: Option<A>) -> Widget {
        let widget = self.show(self.top(), name, action.is_some());
        action.into_iter().for_each(|action| self.on_tap(widget, name.into(), action));
        widget
    }

    pub fn add_prize(&mut self, widget: Widget) {
        self.shown.prizes.push(widget);
    }

    fn cells(&mut self, within: Widget, name: &str) -> Vec<Widget> {
        let list = self.find(within, name);
        let Ok(list) = self.ui.try_get_node(list) else { return Vec::new() };
        let cells = list.children().to_vec();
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
        let cells = self.cells(within, name);
        let pairs: Vec<_> = cells.iter().copied().zip(items).collect();
        cells[pairs.len()..].iter().for_each(|&cell| self.set_visible(cell, false));
        pairs
    }

    /// [`Sheet::deal`], for the page's main list, which gets arrows if it does not fit. `turn_to`
    /// makes the action that shows another leaf.
    pub fn list<T>(
        &mut self,
        name: &str,
        items: Vec<T>,
        turn_to: fn(usize) -> A,
    ) -> Vec<(Widget, T)> {
        let room = self.cells(self.top(), name).len().max(1);
        let leaves = items.len().div_ceil(room).max(1);
        let leaf = self.leaf % leaves;
        self.button("Next", (leaves > 1).then(|| turn_to(leaf + 1)));
        self.deal(self.top(), name, items.into_iter().skip(leaf * room))
    }
}
