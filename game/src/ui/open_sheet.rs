//! A sheet that is up: where it is, how it moves, and what it shows.

use super::sheet::{Filled, Widget};
use crate::{
    motion::{Motion, ease, overshoot},
    render::View,
};
use fyrox::{
    core::{algebra::Matrix3, color::Color, math::Rect},
    graph::SceneGraph,
    gui::{UserInterface, brush::Brush, formatted_text::Run, text::Text},
};
use matchy_atlas::Atlas;
use matchy_sprites::{
    Plate, Quad,
    plane::{Placement, Point},
};

const RISE_TIME: f32 = 0.25;
/// In design pixels.
const RISE: f32 = 28.0;
const DIP: f32 = 2.0;
/// Seconds between one prize's springing up and the next one's, and how long each takes.
const STAGGER: f32 = 0.14;
const SPRING_TIME: f32 = 0.4;

/// Where a sheet's middle goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spot {
    /// It rises into the middle of the window, and always fits there.
    Middle,
    /// It fades in on a part of the scene, and takes that part's scale.
    On(Placement),
    /// It stands at the window's left edge and keeps its size for a finger, so it grows to the right.
    Beside(Placement),
}

#[derive(Clone, Debug)]
pub struct ShownText {
    pub words: String,
    /// Like its bounds, in the flat world.
    pub size: f32,
    pub bounds: Rect<f32>,
    /// The button that it is on.
    pub button: Option<usize>,
}

/// A sheet as it lies in the flat world.
#[derive(Default)]
pub struct Laid {
    pub bounds: Rect<f32>,
    pub buttons: Vec<Rect<f32>>,
    pub tracks: Vec<Rect<f32>>,
    pub marks: Vec<Rect<f32>>,
    pub texts: Vec<ShownText>,
    pub quads: Vec<Quad>,
}

pub struct OpenSheet {
    pub filled: Filled,
    pub laid: Laid,
    /// Seconds since it came up, until it has come to rest.
    pub(super) clock: f32,
    /// How each button's author, or its list, has moved it.
    resting: Vec<Matrix3<f32>>,
    /// How far it and its buttons extend from its middle, at its own scale.
    reach: Point,
    laid_for: Option<(Spot, Option<usize>, f32)>,
    letters_typed: Option<u32>,
}

fn transform(ui: &mut UserInterface, widget: Widget, matrix: impl FnOnce(Point) -> Matrix3<f32>) {
    if let Ok(node) = ui.try_get_node_mut(widget) {
        let matrix = matrix(node.actual_local_size() / 2.0);
        if *node.render_transform() != matrix {
            node.set_render_transform(matrix);
        }
    }
}

fn update_layout(ui: &mut UserInterface, view: View) {
    ui.update_layout(ui.screen_size().sup(&(view.extent() * view.density())));
}

fn screen_bounds(ui: &UserInterface, widget: Widget) -> Rect<f32> {
    ui.try_get_node(widget).map(|it| it.screen_bounds()).unwrap_or_default()
}

impl OpenSheet {
    pub(super) fn new(filled: Filled, clock: f32, ui: &mut UserInterface, view: View) -> Self {
        transform(ui, filled.top, |_| Matrix3::identity());
        update_layout(ui, view);
        let widgets = || filled.buttons.iter().map(|button| button.widget);
        let middle = screen_bounds(ui, filled.top).center();
        let boxes = widgets().chain([filled.top]).map(|widget| screen_bounds(ui, widget));
        let corners = boxes.flat_map(|it| [it.position, it.right_bottom_corner()]);
        let reach = corners.fold(Point::zeros(), |most, it| most.sup(&(it - middle).abs()));
        let resting =
            |it| ui.try_get_node(it).map_or(Matrix3::identity(), |it| *it.render_transform());
        let resting = widgets().map(resting).collect();
        Self {
            filled,
            laid: Laid::default(),
            clock,
            resting,
            reach,
            laid_for: None,
            letters_typed: None,
        }
    }

    /// The other letters are clear and not absent, so that no word jumps to the next line as it grows.
    pub(super) fn type_up_to(&mut self, letters: u32, ui: &mut UserInterface) {
        if self.letters_typed.replace(letters) != Some(letters)
            && let Ok(text) = ui.try_get_mut_of_type::<Text>(self.filled.typed)
        {
            let rest = Run::new(letters..u32::MAX).with_brush(Brush::Solid(Color::TRANSPARENT));
            text.formatted_text.get_mut().set_runs(vec![rest].into());
            text.invalidate_visual();
        }
    }

    /// Where two overlap, the smaller one.
    pub(super) fn button_at(&self, world: Point) -> Option<usize> {
        let under = self.laid.buttons.iter().enumerate().filter(|(_, rect)| rect.contains(world));
        under.min_by_key(|(_, rect)| rect.size.product() as u32).map(|(place, _)| place)
    }

    /// Text is only ever moved, because each new size of it would be rasterised afresh.
    pub(super) fn lay_out(
        &mut self,
        ui: &mut UserInterface,
        (spot, pressed): (Spot, Option<usize>),
        (view, motion, atlas): (View, Motion, &Atlas),
        dt: f32,
    ) {
        let end = RISE_TIME + SPRING_TIME + STAGGER * (self.filled.prizes.len() + 2) as f32;
        self.clock = if motion.is_reduced() { end } else { end.min(self.clock + dt) };
        let (filled, clock) = (&self.filled, self.clock);
        if self.laid_for.replace((spot, pressed, clock)) == Some((spot, pressed, clock)) {
            return;
        }
        let Ok(top) = ui.try_get_node(filled.top) else { return };
        let (position, size) = (top.actual_local_position(), top.actual_local_size());
        let (middle, zoom, opacity) = match spot {
            Spot::Middle => {
                let drop = RISE * (1.0 - overshoot(clock / RISE_TIME));
                (Point::y() * drop, view.sheet_zoom(self.reach), 1.0)
            }
            Spot::On(part) => (part.origin(), part.zoom(), ease(clock / RISE_TIME)),
            Spot::Beside(part) => {
                let (zoom, half) = (view.finger_zoom(), self.reach.y);
                let middle = part.origin() + Point::x() * half * (zoom - 1.0);
                (middle, zoom * part.zoom(), ease(clock / RISE_TIME))
            }
        };
        let corner = view.world_to_physical().apply(middle - size / 2.0 * zoom);
        let shift = corner.map(f32::round) - position;
        transform(ui, filled.top, |_| {
            Matrix3::new_scaling(zoom * view.density()).append_translation(&shift)
        });
        for (place, (button, resting)) in filled.buttons.iter().zip(&self.resting).enumerate() {
            let dips = pressed == Some(place) && button.track.is_none();
            transform(ui, button.widget, |_| {
                resting.append_translation(&(Point::y() * DIP * f32::from(dips)))
            });
        }
        for (place, &prize) in (2..).zip(&filled.prizes) {
            let size = overshoot((clock - STAGGER * place as f32) / SPRING_TIME).max(0.01);
            transform(ui, prize, |middle| {
                Matrix3::new_scaling(size).append_translation(&(middle * (1.0 - size)))
            });
        }
        update_layout(ui, view);
        self.laid = Laid::read(ui, filled, view, atlas, opacity);
    }
}

impl Laid {
    /// Plates are gathered as quads, so that the scene's one draw call has them too.
    fn read(ui: &UserInterface, filled: &Filled, view: View, atlas: &Atlas, opacity: f32) -> Self {
        let origin = view.world_to_physical().origin();
        let to_world = |physical: Point| (physical - origin) / view.density();
        let bounds = |widget| {
            let rect = screen_bounds(ui, widget);
            Rect { position: to_world(rect.position), size: rect.size / view.density() }
        };
        let mut laid = Self {
            bounds: bounds(filled.top),
            buttons: filled.buttons.iter().map(|it| bounds(it.widget)).collect(),
            tracks: filled.buttons.iter().map(|it| bounds(it.track)).collect(),
            marks: filled.marks.iter().map(|it| bounds(it.1)).collect(),
            ..Self::default()
        };
        let mut pending = vec![(filled.top, opacity, None)];
        while let Some((widget, opacity, button)) = pending.pop() {
            let Some(node) = ui.try_get_node(widget).ok().filter(|it| it.visibility()) else {
                continue;
            };
            let opacity = opacity * node.opacity().unwrap_or(1.0).clamp(0.0, 1.0);
            let button = filled.buttons.iter().position(|it| it.widget == widget).or(button);
            let place =
                |at: Point| to_world(node.visual_transform().transform_point(&at.into()).coords);
            for quad in node.cast::<Plate>().into_iter().flat_map(|plate| plate.quads(atlas)) {
                let colour = quad.colour.with_new_alpha((f32::from(quad.colour.a) * opacity) as u8);
                laid.quads.push(Quad { corners: quad.corners.map(place), colour, ..quad });
            }
            if let Some(text) = node.cast::<Text>().filter(|text| !text.text().is_empty()) {
                let size = **text.formatted_text.borrow().font_size() * node.visual_max_scaling();
                let (words, size) = (text.text(), size / view.density());
                laid.texts.push(ShownText { words, size, bounds: bounds(widget), button });
            }
            pending.extend(node.children().iter().rev().map(|&child| (child, opacity, button)));
        }
        laid
    }
}
