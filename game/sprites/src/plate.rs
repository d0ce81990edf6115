//! The widget that shows a sprite in a `.ui` file.

use crate::{AtlasBrush, Quad, SpriteName, plane::Placement};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, pool::Handle, reflect::prelude::*,
        type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*,
    },
    graph::{
        SceneGraph,
        constructor::{ConstructorProvider, GraphNodeConstructor},
    },
};
use fyrox_ui::{
    BuildContext, Control, UiNode, UserInterface, define_widget_deref,
    draw::DrawingContext,
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
};
use matchy_atlas::{Atlas, Window};
use std::sync::Arc;

/// Fills its bounds with a sprite. The engine's Image stores texture coordinates, which every rebake
/// would make stale.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0b9a6c3e-52d4-4f0b-8a37-c1e5d2f74a92")]
#[reflect(derived_type = "UiNode")]
#[visit(optional)]
pub struct Plate {
    widget: Widget,
    /// The art to show, from data/art.
    pub sprite: InheritableVariable<SpriteName>,
    /// Multiplies the sprite's colours.
    pub tint: InheritableVariable<Color>,
    /// For panels: the sprite's outer thirds keep this size, and only its middle stretches.
    pub corner: InheritableVariable<Vector2<f32>>,
    /// How much of it shows, from the left.
    #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
    pub fill: InheritableVariable<f32>,
    /// Quads around its middle that it shows as well, such as a frozen pose of a rig.
    #[reflect(hidden)]
    #[visit(skip)]
    pub collage: Option<Arc<[Quad]>>,
    #[reflect(hidden)]
    #[visit(skip)]
    worn: Option<(Look, AtlasBrush)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Look {
    window: Window,
    tint: Color,
    corner: Vector2<f32>,
    fill: f32,
}

impl Look {
    fn quads(self, size: Vector2<f32>) -> Vec<Quad> {
        Quad::panel(self.window, size, self.corner, self.tint, self.fill)
    }
}

impl Default for Plate {
    fn default() -> Self {
        Self {
            widget: Widget::default(),
            sprite: Default::default(),
            tint: Default::default(),
            corner: Default::default(),
            fill: 1.0.into(),
            collage: None,
            worn: None,
        }
    }
}

define_widget_deref!(Plate);

impl Plate {
    pub fn build(widget: WidgetBuilder, sprite: &str, context: &mut BuildContext) -> Handle<Self> {
        let (widget, sprite) = (widget.build(context), SpriteName::from(sprite).into());
        context.add(Self { widget, sprite, tint: Color::WHITE.into(), ..Self::default() })
    }

    fn look(&self, atlas: &Atlas) -> Option<Look> {
        let window = atlas.window(&self.sprite)?;
        Some(Look { window, tint: *self.tint, corner: *self.corner, fill: *self.fill })
    }

    /// What it shows, from its own top left corner, for a caller that draws many plates at once.
    pub fn quads(&self, atlas: &Atlas) -> Vec<Quad> {
        let size = self.actual_local_size();
        let pasted = |quad: &Quad| Quad {
            corners: quad.corners.map(|corner| corner + size / 2.0),
            colour: quad.colour.as_frgba().component_mul(&self.tint.as_frgba()).into(),
            ..*quad
        };
        let mut quads = self.look(atlas).map(|look| look.quads(size)).unwrap_or_default();
        quads.extend(self.collage.iter().flat_map(|collage| collage.iter()).map(pasted));
        quads
    }

    /// How many pages of the atlas the plates of a UI reach into.
    pub fn pages_in_use(ui: &UserInterface, atlas: &Atlas) -> usize {
        let plates = ui.nodes().iter().filter_map(|node| node.cast::<Self>());
        plates.filter_map(|it| Some(atlas.window(&it.sprite)?.page + 1)).max().unwrap_or(0)
    }

    /// Gives each plate of a UI what to draw with. It has to be called again after any change.
    pub fn dress_all(ui: &mut UserInterface, atlas: &Atlas, brush: &AtlasBrush) {
        for plate in ui.linear_iter_mut().filter_map(|node| node.cast_mut::<Self>()) {
            let look = plate.look(atlas).filter(|look| brush.has_page(look.window.page));
            let worn = plate.worn.as_ref().map(|(look, brush)| (*look, &brush.pages));
            if worn != look.map(|look| (look, &brush.pages)) {
                plate.worn = look.map(|look| (look, brush.clone()));
                plate.invalidate_visual();
            }
        }
    }
}

impl ConstructorProvider<UiNode, UserInterface> for Plate {
    fn constructor() -> GraphNodeConstructor<UiNode, UserInterface> {
        GraphNodeConstructor::new::<Self>()
            .with_variant("Plate", |ui| {
                let widget =
                    WidgetBuilder::new().with_name("Plate").with_width(28.0).with_height(26.0);
                Self::build(widget, "ui/heart", &mut ui.build_ctx()).to_base().into()
            })
            .with_group("Visual")
    }
}

impl Control for Plate {
    /// A child may be larger than its plate, as a knob is than its track.
    fn arrange_override(&self, ui: &UserInterface, size: Vector2<f32>) -> Vector2<f32> {
        for &child in self.children() {
            let room = ui.try_get_node(child).map(|it| (it.width(), it.height()));
            let (width, height) = room.unwrap_or_default();
            ui.arrange_node(child, &Rect::new(0.0, 0.0, size.x.max(width), size.y.max(height)));
        }
        size
    }

    fn draw(&self, context: &mut DrawingContext) {
        if let Some((look, brush)) = &self.worn {
            brush.draw(&look.quads(self.actual_local_size()), Placement::default(), context);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
