//! The widget that shows a sprite in a `.ui` file.

use crate::{AtlasBrush, Quad, SpriteName, plane::Placement};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        variable::InheritableVariable, visitor::prelude::*,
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

/// Fills its bounds with a sprite. The engine's Image stores texture coordinates, which every rebake
/// would make stale.
#[derive(Clone, Debug, Default, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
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
    #[reflect(hidden)]
    #[visit(skip)]
    worn: Option<(Look, AtlasBrush)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Look {
    window: Window,
    tint: Color,
    corner: Vector2<f32>,
}

define_widget_deref!(Plate);

impl Plate {
    pub fn build(widget: WidgetBuilder, sprite: &str, context: &mut BuildContext) -> Handle<Self> {
        let (widget, sprite) = (widget.build(context), SpriteName::from(sprite).into());
        context.add(Self { widget, sprite, tint: Color::WHITE.into(), ..Self::default() })
    }

    /// How many pages of the atlas the plates of a UI reach into.
    pub fn pages_in_use(ui: &UserInterface, atlas: &Atlas) -> usize {
        let plates = ui.nodes().iter().filter_map(|node| node.cast::<Self>());
        plates.filter_map(|it| Some(atlas.window(&it.sprite)?.page + 1)).max().unwrap_or(0)
    }

    /// Gives each plate of a UI what to draw with. It has to be called again after any change.
    pub fn dress_all(ui: &mut UserInterface, atlas: &Atlas, brush: &AtlasBrush) {
        for plate in ui.linear_iter_mut().filter_map(|node| node.cast_mut::<Self>()) {
            let window = atlas.window(&plate.sprite).filter(|it| it.page < brush.pages.len());
            let look =
                window.map(|window| Look { window, tint: *plate.tint, corner: *plate.corner });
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
    fn draw(&self, context: &mut DrawingContext) {
        if let Some((Look { window, tint, corner }, brush)) = &self.worn {
            let quads = Quad::panel(*window, self.actual_local_size(), *corner, *tint);
            brush.draw(&quads, Placement::default(), context);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
