//! The page that is up: where it is, how it moves, and what a point of it means.

use super::sheet::{Button, Shown};
use crate::{prelude::*, render::View};
use fyrox::{
    core::{algebra::Matrix3, math::Rect},
    graph::SceneGraph,
    gui::{UiNode, UserInterface, text::Text},
};

const RISE_TIME: f32 = 0.25;
/// In design pixels.
const RISE: f32 = 28.0;
const DIP: f32 = 2.0;
/// Seconds between one prize's springing up and the next one's.
const STAGGER: f32 = 0.14;

#[derive(Clone, Debug)]
pub struct OnScreen<A> {
    shown: Shown<A>,
    clock: f32,
    /// The sheet, then each button, in the flat world. Empty until they have been laid out.
    bounds: Vec<Rect<f32>>,
    /// Every text that shows.
    pub words: Vec<String>,
    pub pressed: Option<usize>,
}

fn transform(
    ui: &mut UserInterface,
    widget: Handle<UiNode>,
    matrix: impl FnOnce(Point) -> Matrix3<f32>,
) {
    if let Ok(node) = ui.try_get_node_mut(widget) {
        let matrix = matrix(node.actual_local_size() / 2.0);
        if *node.render_transform() != matrix {
            node.set_render_transform(matrix);
        }
    }
}

impl<A> OnScreen<A> {
    /// A page that only has new contents does not make its entrance again.
    pub fn new(shown: Shown<A>, is_entering: bool, ui: &mut UserInterface, view: View) -> Self {
        let texts = || ui.nodes().iter().filter_map(|node| node.cast::<Text>());
        // A font keeps a texture for every size that it has ever been drawn at.
        texts().filter(|it| it.font().is_ok()).for_each(|it| it.font().data_ref().atlases.clear());
        let screen = ui.screen_size().sup(&(view.extent() * view.density()));
        ui.update_layout(screen);
        let texts = ui.nodes().iter().filter_map(|node| node.cast::<Text>());
        let words = texts.filter(|text| text.is_globally_visible()).map(Text::text).collect();
        Self {
            shown,
            clock: if is_entering { 0.0 } else { f32::MAX },
            words,
            bounds: Vec::new(),
            pressed: None,
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = (&Button<A>, Rect<f32>)> {
        self.shown.buttons.iter().zip(self.bounds.iter().skip(1).copied())
    }

    /// Where two overlap, the smaller one.
    pub fn button_at(&self, world: Point) -> Option<usize> {
        let under = self.buttons().enumerate().filter(|(_, (_, rect))| rect.contains(world));
        under.min_by_key(|(_, (_, rect))| rect.size.product() as u32).map(|(place, _)| place)
    }

    pub fn forget_bounds(&mut self) {
        self.bounds.clear();
    }

    pub fn is_outside(&self, world: Point) -> bool {
        self.bounds.first().is_some_and(|sheet| !sheet.contains(world))
    }

    /// Text is only ever moved, because each new size of it would be rasterised afresh.
    pub fn update(&mut self, ui: &mut UserInterface, view: View, motion: Motion, dt: f32) {
        self.clock += dt;
        let (shown, clock) = (&self.shown, if motion.is_reduced() { f32::MAX } else { self.clock });
        let Ok(top) = ui.try_get_node(shown.top) else { return };
        let (position, size) = (top.actual_local_position(), top.actual_local_size());
        let (zoom, to_screen) = (view.sheet_zoom(size / 2.0), view.world_to_physical());
        let drop = Point::y() * RISE * (1.0 - overshoot(clock / RISE_TIME));
        let corner = to_screen.apply(drop - size / 2.0 * zoom).map(f32::round) - position;
        transform(ui, shown.top, |_| {
            Matrix3::new_scaling(zoom * view.density()).append_translation(&corner)
        });
        for (place, button) in shown.buttons.iter().enumerate() {
            let dip = Point::y() * DIP * f32::from(self.pressed == Some(place));
            transform(ui, button.widget, |_| Matrix3::new_translation(&dip));
        }
        for (place, &prize) in (2..).zip(&shown.prizes) {
            let size = overshoot((clock - STAGGER * place as f32) / 0.4).max(0.01);
            transform(ui, prize, |middle| {
                Matrix3::new_scaling(size).append_translation(&(middle * (1.0 - size)))
            });
        }
        ui.update_layout(ui.screen_size());
        let in_world = |widget| {
            let rect = ui.try_get_node(widget).map(|it| it.screen_bounds()).unwrap_or_default();
            Rect {
                position: to_screen.undo(rect.position).unwrap_or_default(),
                size: rect.size / view.density(),
            }
        };
        let widgets = [shown.top].into_iter().chain(shown.buttons.iter().map(|it| it.widget));
        self.bounds = widgets.map(in_world).collect();
    }
}
