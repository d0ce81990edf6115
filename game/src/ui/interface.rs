//! The sheets that are up, one to a layer.

use super::{
    Action, Layer, Offer, Sheet, Spot,
    action::Target,
    focus::Focus,
    library::Library,
    open_sheet::{OpenSheet, ShownText},
    sheet::{Button, Widget},
};
use crate::{
    fault::Fault,
    input::Router,
    motion::Motion,
    render::{Screen, View},
    words::Phrase,
};
use fyrox::{
    core::{color::Color, log::Log, math::Rect},
    graph::SceneGraph,
    gui::{UiContainer, UserInterface, text::Text},
};
use matchy_atlas::Atlas;
use matchy_sprites::{Quad, plane::Point};
use std::{any::Any, collections::BTreeMap};

const VEIL: &str = "settings/veil";
/// The ring around what has the focus, and what stands in for it in older art.
const RINGS: [&str; 2] = ["ui/focus", "board/selection"];
const RING_FREE: Color = Color::opaque(255, 213, 66);
const RING_HOLDING: Color = Color::opaque(255, 96, 168);

/// A sheet that a script wants to be up.
pub struct Page<S> {
    /// Its `.ui` file, by its path in data/ui without the extension.
    pub file: &'static str,
    pub spot: Spot,
    /// It is filled in afresh whenever this changes.
    pub contents: S,
}

/// What putting up a sheet needs of the world.
pub struct Stage<'a> {
    pub screen: &'a mut Screen,
    pub interfaces: &'a mut UiContainer,
    pub motion: Motion,
    pub dt: f32,
}

/// What a sheet was filled in for, beside its contents.
#[derive(Clone, Copy, PartialEq)]
struct Stamp {
    file: &'static str,
    view: View,
    edition: u32,
    is_covered: bool,
}

/// A press on a sheet, or beside one, that has not ended yet.
pub(super) struct Press {
    pub layer: Layer,
    pub from: Point,
    pub button: Option<usize>,
    pub is_over: bool,
}

#[derive(Default)]
pub struct Interface {
    pub library: Library,
    sheets: BTreeMap<Layer, (OpenSheet, Stamp, Box<dyn Any>)>,
    /// Layers whose sheets are wanted, and have yet to arrive.
    pub(super) awaited: Vec<Layer>,
    pub(super) is_giving_up: bool,
    /// Widgets that are done with. They are removed when the UI is next at hand.
    litter: Vec<Widget>,
    pub(super) focus: Focus,
    pub(super) press: Option<Press>,
    pub(super) router: Router,
    pub(super) dimness: f32,
    /// Around what has the focus, and whether that holds something.
    pub(super) ring: Option<(Rect<f32>, bool)>,
    /// While the scene is being left by a door, no text may show through the curtain.
    pub is_curtained: bool,
}

impl Interface {
    /// For a new scene.
    pub fn clear(&mut self) {
        Vec::from_iter(self.sheets.keys().copied()).into_iter().for_each(|it| self.take_down(it));
        (self.awaited, self.press, self.router) = (Vec::new(), None, Router::default());
        (self.ring, self.dimness) = (None, 0.0);
    }

    pub fn take_down(&mut self, layer: Layer) {
        self.awaited.retain(|&it| it != layer);
        self.litter.extend(self.sheets.remove(&layer).map(|it| it.0.filled.top));
    }

    /// Call it before each frame is drawn.
    pub fn sweep(&mut self, screen: &mut Screen, interfaces: &mut UiContainer) {
        let Some(ui) = screen.ui(interfaces) else { return };
        for widget in self.litter.drain(..) {
            if ui.is_valid_handle(widget) {
                ui.remove_node(widget);
            }
        }
    }

    /// Call it on every step that the page is wanted. It fails if its file cannot be loaded.
    pub fn put_up<S: PartialEq + 'static>(
        &mut self,
        layer: Layer,
        page: Page<S>,
        Stage { screen, interfaces, motion, dt }: Stage,
        fill: impl FnOnce(&mut Sheet, &S),
    ) -> Result<(), Fault> {
        let (view, atlas) = (screen.view, screen.atlas.clone());
        let is_covered = self.is_curtained || self.modal().is_some_and(|modal| modal > layer);
        let stamp = Stamp { file: page.file, view, edition: self.library.edition, is_covered };
        let old = self.sheets.get(&layer);
        if old.is_none_or(|old| old.1 != stamp || old.2.downcast_ref() != Some(&page.contents)) {
            // A sheet that only has new contents does not make its entrance again.
            let clock = old.filter(|old| old.1.file == page.file).map_or(0.0, |old| old.0.clock);
            self.take_down(layer);
            self.sweep(screen, interfaces);
            self.library.want(page.file);
            let (Some(found), Some(ui)) = (self.library.get(page.file), screen.ui(interfaces))
            else {
                self.awaited.extend((layer >= Layer::Panel).then_some(layer));
                return Ok(());
            };
            let (source, words) = found?;
            let mut sheet = Sheet::new(source, words, &atlas, ui);
            fill(&mut sheet, &page.contents);
            // All plates are drawn before any text, so a text would show through what covers it.
            let hidden = if layer.is_modal() { vec![sheet.top()] } else { sheet.texts() };
            hidden.into_iter().filter(|_| is_covered).for_each(|it| sheet.set_visible(it, false));
            let filled = sheet.finish();
            filled.faults.iter().for_each(|fault| Log::err(fault.to_string()));
            if layer.is_modal() && !is_covered {
                // A font keeps a texture for every size that it has ever been drawn at.
                let fonts =
                    ui.nodes().iter().filter_map(|node| node.cast::<Text>()).map(Text::font);
                fonts.filter(|font| font.is_ok()).for_each(|font| font.data_ref().atlases.clear());
            }
            let sheet = OpenSheet::new(filled, clock, ui, view);
            self.sheets.insert(layer, (sheet, stamp, Box::new(page.contents)));
        }
        let press = self.press.as_ref().filter(|it| it.layer == layer && it.is_over);
        if let (Some((sheet, ..)), Some(ui)) = (self.sheets.get_mut(&layer), screen.ui(interfaces))
        {
            let pressed = press.and_then(|press| press.button);
            sheet.lay_out(ui, (page.spot, pressed), (view, motion, &atlas), dt);
        }
        Ok(())
    }

    pub fn sheet(&self, layer: Layer) -> Option<&OpenSheet> {
        Some(&self.sheets.get(&layer)?.0)
    }

    /// Shows only the first letters of the text that a layer's sheet types out.
    pub fn type_up_to(&mut self, layer: Layer, letters: u32, ui: &mut UserInterface) {
        self.sheets.get_mut(&layer).into_iter().for_each(|it| it.0.type_up_to(letters, ui));
    }

    /// From back to front, each with its layer and its file.
    pub fn sheets(&self) -> impl DoubleEndedIterator<Item = (Layer, &'static str, &OpenSheet)> {
        self.sheets.iter().map(|(&layer, (sheet, stamp, _))| (layer, stamp.file, sheet))
    }

    /// The front layer that dims the scene, even if its sheet has yet to arrive.
    pub(super) fn modal(&self) -> Option<Layer> {
        self.sheets.keys().chain(&self.awaited).copied().filter(|layer| layer.is_modal()).max()
    }

    pub fn has_modal_sheet(&self) -> bool {
        self.modal().is_some()
    }

    /// Whether Back is for a sheet, and not for leaving the game.
    pub fn has_sheet_to_close(&self) -> bool {
        self.keeps_player_waiting()
            || self.has_modal_sheet()
            || self.sheets().any(|it| it.2.filled.on_back.is_some())
    }

    pub fn keeps_player_waiting(&self) -> bool {
        !self.awaited.is_empty()
    }

    /// Calls off the wait for a sheet.
    pub fn give_up(&mut self) {
        self.is_giving_up = true;
    }

    /// The id of the action that has the focus.
    pub fn focus(&self) -> Option<&str> {
        self.focus.id()
    }

    pub fn focus_in<'a>(&self, offer: &'a Offer) -> Option<&'a Action> {
        offer.actions.get(self.focus.find(offer)?)
    }

    pub fn texts(&self) -> impl Iterator<Item = &ShownText> {
        self.sheets().flat_map(|(_, _, sheet)| &sheet.laid.texts)
    }

    /// All that can be pressed, given what the scene has to offer.
    pub fn offer(&self, scene: impl FnOnce() -> Offer) -> Offer {
        let of = |layer| {
            self.sheets().filter(move |it| it.0 == layer).flat_map(|it| actions(it.0, it.2))
        };
        if self.keeps_player_waiting() {
            return Offer { screen: "waiting".into(), ..Offer::during_break() };
        }
        let modal = self.modal();
        let mut offer = if modal.is_some() { Offer::during_break() } else { scene() };
        let front = modal.unwrap_or(Layer::Panel);
        if let Some((_, file, sheet)) = self.sheets().find(|it| it.0 == front) {
            offer.screen = file.into();
            offer.actions.retain(|action| !sheet.laid.bounds.contains(action.bounds.center()));
            offer.actions.splice(0..0, of(front));
            offer.status.splice(0..0, sheet.filled.label.clone());
        }
        let beside = of(Layer::Bar).chain(of(Layer::Overlay)).filter(|_| modal.is_none());
        offer.actions.extend(beside.map(Action::aside));
        offer
    }

    /// What is drawn over the scene, in the flat world.
    pub fn quads(&self, atlas: &Atlas, view: View) -> Vec<Quad> {
        let of = |is_modal| {
            let sheets = self.sheets().filter(move |it| it.0.is_modal() == is_modal);
            sheets.flat_map(|it| it.2.laid.quads.iter().copied())
        };
        let mut quads = Vec::from_iter(of(false));
        if self.dimness > 0.0 {
            let tint = Color::WHITE.with_new_alpha((255.0 * self.dimness) as u8);
            quads.extend(everywhere(atlas, VEIL, tint, view));
        }
        quads.extend(of(true));
        if let Some((bounds, is_holding)) = self.ring {
            let colour = if is_holding { RING_HOLDING } else { RING_FREE };
            let sprite = RINGS.into_iter().find(|sprite| atlas.sprites.contains_key(*sprite));
            quads.extend(panel(
                atlas,
                sprite.unwrap_or_default(),
                bounds.inflate(4.0, 4.0),
                16.0,
                colour,
            ));
        }
        quads
    }
}

fn panel(atlas: &Atlas, sprite: &str, bounds: Rect<f32>, corner: f32, tint: Color) -> Vec<Quad> {
    let quads = atlas.window(sprite).into_iter();
    let quads = quads.flat_map(|it| Quad::panel(it, bounds.size, Point::repeat(corner), tint, 1.0));
    quads.map(|it| Quad { corners: it.corners.map(|at| at + bounds.position), ..it }).collect()
}

/// The middle of a sprite, over the whole window and any notch.
pub fn everywhere(atlas: &Atlas, sprite: &str, tint: Color, view: View) -> Option<Quad> {
    let size = view.extent() * 2.0;
    let mut quad = panel(atlas, sprite, Rect { position: -size / 2.0, size }, 0.0, tint).pop()?;
    quad.texture_corners = [(quad.texture_corners[0] + quad.texture_corners[2]) / 2.0; 4];
    Some(quad)
}

/// A sheet's buttons in reading order, but for those that leave it, which come last.
fn actions(layer: Layer, sheet: &OpenSheet) -> Vec<Action> {
    let buttons = sheet.filled.buttons.iter().zip(&sheet.laid.buttons).enumerate();
    let action = |(place, (button, &bounds)): (usize, (&Button, _))| {
        let (id, label) = match button.name.as_str() {
            "Go" | "Continue" => ("Next", "label-next"),
            "Next" | "NextPage" => ("NextPage", "label-next-page"),
            "PreviousPage" => ("PreviousPage", "label-previous-page"),
            "Back" => ("Back", "label-back"),
            name => (name, "label-close"),
        };
        let texts = sheet.laid.texts.iter().filter(|text| text.button == Some(place));
        let texts = Vec::from_iter(texts.map(|text| Phrase::Plain(text.words.clone())));
        let own = if texts.is_empty() { Phrase::new(label) } else { Phrase::List(texts) };
        let (label, role) = (button.label.clone().unwrap_or(own), button.role.clone());
        let target = Target::Button(layer, place);
        Action { id: id.into(), label, role, bounds, is_aside: false, target }
    };
    let mut actions = Vec::from_iter(buttons.map(action));
    actions.sort_by_key(|action| {
        let middle = action.bounds.center() - sheet.laid.bounds.position;
        (["Back", "Close"].contains(&&*action.id), (middle.y / 20.0) as i32, middle.x as i32)
    });
    actions
}
