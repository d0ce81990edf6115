//! Filling in a copy of a `.ui` file. Widgets are found by name, and one that is missing is noted
//! and passed over.

use super::{ControlKind, Role, UiEvent, library::Source};
use crate::{
    fault::Fault,
    words::{Phrase, Words},
};
use fyrox::{
    core::{algebra::Matrix3, color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{Control, UiNode, UserInterface, brush::Brush, text::Text},
    script::{ScriptMessagePayload, ScriptMessageSender},
};
use matchy_atlas::Atlas;
use matchy_sprites::{Plate, Quad, plane::Point};
use std::{fmt::Display, rc::Rc};

/// A text that starts with this is the id of a message.
const KEY_MARK: char = '$';

pub type Widget = Handle<UiNode>;
/// Sends a button's message. A slider's is given the share of its way.
pub(super) type Answer = Rc<dyn Fn(f32, &ScriptMessageSender)>;

pub struct Button {
    pub name: String,
    pub role: Role,
    /// For one that has no words of its own.
    pub label: Option<Phrase>,
    /// Whether a quick second tap is meant, as it is on a page's arrow.
    pub(super) repeats: bool,
    pub(super) widget: Widget,
    pub(super) track: Widget,
    pub(super) answer: Answer,
}

/// A sheet that has been filled in.
#[derive(Default)]
pub struct Filled {
    pub(super) top: Widget,
    pub buttons: Vec<Button>,
    /// Pictures that spring up one after another.
    pub(super) prizes: Vec<Widget>,
    /// Widgets that the snapshot lists: each one's name there, and whether it is chosen.
    pub marks: Vec<(String, Widget, bool)>,
    /// The text that appears letter by letter.
    pub(super) typed: Widget,
    pub(super) on_back: Option<Answer>,
    /// Whether a tap beside it leaves it up.
    pub(super) is_insistent: bool,
    /// What a screen reader calls it, if it has no title.
    pub(super) label: Option<Phrase>,
    pub faults: Vec<Fault>,
}

pub struct Sheet<'a> {
    pub(super) ui: &'a mut UserInterface,
    /// `None` for a sketch, which may lack any widget.
    file: Option<&'a str>,
    pub(super) words: &'a Words,
    pub(super) atlas: &'a Atlas,
    pub(super) filled: Filled,
}

fn answer(message: impl ScriptMessagePayload + Clone) -> Answer {
    Rc::new(move |_, sender| sender.send_global(message.clone()))
}

impl<'a> Sheet<'a> {
    pub(super) fn new(
        source: Source<'a>,
        words: &'a Words,
        atlas: &'a Atlas,
        ui: &'a mut UserInterface,
    ) -> Self {
        let (file, top) = match source {
            Source::Sketch(sketch) => (None, Some(sketch.build(ui))),
            Source::File(file) => {
                let top = file.ui.find_by_name_from_root("Sheet");
                (
                    Some(&*file.path),
                    top.map(|it| file.ui.copy_node_to(it.0, ui, &mut |_, _, _| {}).0),
                )
            }
        };
        let filled = Filled { top: top.unwrap_or_default(), ..Filled::default() };
        let mut sheet = Self { ui, file, words, atlas, filled };
        match sheet.ui.try_get_node_mut(sheet.filled.top) {
            // Presses reach a sheet through the game's own queue, which treats every device alike.
            Ok(top) => *top.hit_test_visibility = false,
            Err(_) => sheet.report("it has no widget named \"Sheet\". Add one around the page"),
        }
        for text in sheet.texts() {
            let words = sheet.ui.try_get_of_type::<Text>(text).map(Text::text).unwrap_or_default();
            if let Some(id) = words.strip_prefix(KEY_MARK) {
                sheet.set_text(text, &Phrase::new(id));
            }
        }
        sheet
    }

    pub(super) fn finish(mut self) -> Filled {
        self.fit_texts();
        self.filled
    }

    pub fn top(&self) -> Widget {
        self.filled.top
    }

    pub(super) fn texts(&self) -> Vec<Widget> {
        let parts = self.ui.is_valid_handle(self.top()).then(|| self.ui.traverse_iter(self.top()));
        parts
            .into_iter()
            .flatten()
            .filter(|it| it.1.cast::<Text>().is_some())
            .map(|it| it.0)
            .collect()
    }

    pub fn report(&mut self, cause: impl Display) {
        self.filled.faults.extend(self.file.map(|file| Fault::new(file, cause)));
    }

    pub fn find(&mut self, within: Widget, name: &str) -> Widget {
        let Ok(outer) = self.ui.try_get_node(within) else { return Handle::NONE };
        let Some((found, _)) = self.ui.find_by_name(within, name) else {
            self.report(format!("{:?} has no widget named {name:?} in it. Add one", outer.name()));
            return Handle::NONE;
        };
        found
    }

    fn edit<W: Control>(&mut self, widget: Widget, kind: &str, change: impl FnOnce(&mut W)) {
        let Ok(node) = self.ui.try_get_node_mut(widget) else { return };
        let name = node.name().to_owned();
        match node.cast_mut() {
            Some(widget) => change(widget),
            None => self.report(format!("{name:?} must be a {kind}. Replace it with one")),
        }
    }

    pub(super) fn edit_widget(&mut self, widget: Widget, change: impl FnOnce(&mut UiNode)) {
        _ = self.ui.try_get_node_mut(widget).map(change);
    }

    pub fn edit_plate(&mut self, plate: Widget, change: impl FnOnce(&mut Plate)) {
        self.edit(plate, "Plate", change);
    }

    pub(super) fn set_text(&mut self, widget: Widget, phrase: &Phrase) {
        let words = self.words.say(phrase, &mut self.filled.faults);
        self.edit(widget, "Text", |text: &mut Text| {
            _ = text.formatted_text.get_mut().set_text(words)
        });
    }

    /// A phrase in the sheet's language, for a text that is not on the sheet.
    pub fn words_for(&mut self, phrase: &Phrase) -> String {
        self.words.say(phrase, &mut self.filled.faults)
    }

    pub fn say(&mut self, within: Widget, name: &str, phrase: Phrase) -> Widget {
        let widget = self.find(within, name);
        self.set_text(widget, &phrase);
        widget
    }

    /// Makes a text the one that `Interface::type_up_to` reveals.
    pub fn type_out(&mut self, text: Widget) {
        self.filled.typed = text;
    }

    /// Multiplies the size that its author gave it.
    pub fn enlarge_text(&mut self, text: Widget, zoom: f32) {
        self.edit(text, "Text", |text: &mut Text| {
            let text = text.formatted_text.get_mut();
            text.set_font_size((**text.font_size() * zoom).round().into());
        });
    }

    pub fn colour_text(&mut self, text: Widget, colour: Color) {
        self.edit_widget(text, |text| *text.foreground = Brush::Solid(colour).into());
    }

    pub fn set_sprite(&mut self, plate: Widget, sprite: &str) {
        self.edit_plate(plate, |plate| *plate.sprite = sprite.into());
    }

    /// Shows a sprite in its own shape, `side` long on its longer side, about the plate's middle.
    pub fn fit_sprite(&mut self, plate: Widget, sprite: &str, side: f32) {
        self.set_sprite(plate, sprite);
        let Some(region) = self.atlas.sprites.get(sprite) else { return };
        let (shape, old) =
            (Point::new(region.width as f32, region.height as f32), self.size(plate));
        let size = (shape * side / shape.max().max(1.0)).map(f32::round);
        self.edit_widget(plate, |plate| {
            (*plate.width, *plate.height) = (size.x, size.y);
            plate.set_render_transform(Matrix3::new_translation(&((old - size) / 2.0)));
        });
    }

    /// Shows quads about a plate's middle, and shrinks and moves them as far as they must to stay inside `frame`, its parent.
    pub fn paste_within(&mut self, plate: Widget, frame: Widget, quads: Option<&[Quad]>) {
        let (Ok(node), Some(quads)) = (self.ui.try_get_node(plate), quads) else { return };
        let (zoom, margin) = (node.render_transform()[0].max(1e-3), node.margin());
        let middle = Point::new(margin.left, margin.top) + self.size(plate) / 2.0;
        let [least, most] = [-middle, self.size(frame) - middle].map(|it| it / zoom);
        let corners = || quads.iter().flat_map(|quad| quad.corners);
        let low = corners().fold(Point::zeros(), |low, it| low.inf(&it));
        let high = corners().fold(Point::zeros(), |high, it| high.sup(&it));
        let shrink =
            (most - least).component_div(&(high - low).sup(&Point::repeat(1.0))).min().min(1.0);
        let shift = (least - low * shrink).sup(&Point::zeros())
            + (most - high * shrink).inf(&Point::zeros());
        let fitted =
            |quad: &Quad| Quad { corners: quad.corners.map(|it| it * shrink + shift), ..*quad };
        self.edit_plate(plate, |plate| plate.collage = Some(quads.iter().map(fitted).collect()));
    }

    /// For a widget that an older project's sheet may lack.
    pub fn has(&self, within: Widget, name: &str) -> bool {
        self.ui.try_get_node(within).is_ok() && self.ui.find_by_name(within, name).is_some()
    }

    /// As its author has set it, which is zero for a widget that takes its size from its contents.
    pub fn size(&self, widget: Widget) -> Point {
        let size = self.ui.try_get_node(widget).map(|it| Point::new(it.width(), it.height()));
        size.unwrap_or_default().map(|side| side.max(0.0))
    }

    pub fn set_tint(&mut self, plate: Widget, tint: Color) {
        self.edit_plate(plate, |plate| *plate.tint = tint);
    }

    pub fn set_opacity(&mut self, widget: Widget, opacity: f32) {
        self.edit_widget(widget, |widget| *widget.opacity = Some(opacity));
    }

    pub fn set_visible(&mut self, widget: Widget, is_visible: bool) {
        self.edit_widget(widget, |widget| _ = widget.set_visibility(is_visible));
    }

    pub fn show(&mut self, within: Widget, name: &str, is_visible: bool) -> Widget {
        let widget = self.find(within, name);
        self.set_visible(widget, is_visible);
        widget
    }

    fn add_button(&mut self, widget: Widget, name: String, answer: Answer) -> Option<&mut Button> {
        widget.is_some().then_some(())?;
        let (role, label, track) = (Role::Button, None, Handle::NONE);
        let repeats = ["Next", "NextPage", "PreviousPage"].contains(&&*name);
        Some(self.filled.buttons.push_mut(Button {
            name,
            role,
            label,
            repeats,
            widget,
            track,
            answer,
        }))
    }

    /// Makes a widget a button that sends `message` to every script.
    pub fn on_tap(
        &mut self,
        widget: Widget,
        name: String,
        message: impl ScriptMessagePayload + Clone,
    ) {
        self.add_button(widget, name, answer(message));
    }

    /// A button of the sheet itself, which shows only if it has something to do.
    pub fn button(
        &mut self,
        name: &str,
        message: Option<impl ScriptMessagePayload + Clone>,
    ) -> Widget {
        let widget = self.show(self.top(), name, message.is_some());
        message.into_iter().for_each(|message| self.on_tap(widget, name.into(), message));
        widget
    }

    /// A button that is named after what it does.
    pub fn control(&mut self, kind: ControlKind, is_offered: bool) -> Widget {
        self.button(kind.as_ref(), is_offered.then_some(UiEvent::Operated(kind)))
    }

    /// Tells a screen reader of a button.
    pub fn describe(&mut self, widget: Widget, role: Role, label: Phrase) {
        if let Some(button) = self.filled.buttons.iter_mut().find(|it| it.widget == widget) {
            (button.role, button.label) = (role, Some(label));
        }
    }

    /// Lets a button be tapped several times in quick succession.
    pub fn let_repeat(&mut self, widget: Widget) {
        let buttons = self.filled.buttons.iter_mut();
        buttons.filter(|it| it.widget == widget).for_each(|it| it.repeats = true);
    }

    pub fn switch(&mut self, kind: ControlKind, is_on: Option<bool>, label: Phrase) {
        let widget = self.control(kind, is_on.is_some());
        self.describe(widget, Role::Switch(is_on == Some(true)), label);
        self.move_knob(widget, f32::from(is_on == Some(true)));
    }

    pub fn slider(&mut self, kind: ControlKind, share: f32, label: Phrase) {
        let widget = self.find(self.top(), kind.as_ref());
        let track = self.move_knob(widget, share);
        self.show(self.top(), &format!("{}Off", kind.as_ref()), share == 0.0);
        let answer: Answer = Rc::new(move |to, sender| sender.send_global(UiEvent::Slid(kind, to)));
        if let Some(button) = self.add_button(widget, kind.as_ref().into(), answer) {
            (button.role, button.label, button.track) = (Role::Slider(share), Some(label), track);
        }
    }

    /// The knob is authored in the middle of its track, and stays within its round ends.
    fn move_knob(&mut self, control: Widget, share: f32) -> Widget {
        let [track, full, knob] = ["Track", "Full", "Knob"].map(|name| self.find(control, name));
        let size = self.size(track);
        let shift = Point::x() * (share - 0.5) * (size.x - size.y);
        self.edit_widget(knob, |knob| knob.set_render_transform(Matrix3::new_translation(&shift)));
        self.edit_plate(full, |full| *full.fill = 0.5 + shift.x / size.x.max(1.0));
        track
    }

    /// What Escape and Back send, and a tap beside a sheet that dims the scene.
    pub fn on_back(&mut self, message: impl ScriptMessagePayload + Clone) {
        self.filled.on_back = Some(answer(message));
    }

    /// Keeps a stray tap beside the sheet from closing it.
    pub fn insist(&mut self) {
        self.filled.is_insistent = true;
    }

    /// Names a sheet that has no title, for a screen reader.
    pub fn label(&mut self, label: Phrase) {
        self.filled.label = Some(label);
    }

    pub fn mark(&mut self, widget: Widget, name: String, is_chosen: bool) {
        self.filled.marks.push((name, widget, is_chosen));
    }

    pub fn add_prize(&mut self, widget: Widget) {
        self.filled.prizes.push(widget);
    }
}
