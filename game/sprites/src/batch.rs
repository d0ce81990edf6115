//! The widget that draws the whole game.

use crate::{AtlasBrush, Quad, plane::Placement};
use fyrox::{
    core::{
        color::Color, math::Rect, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::shader::ShaderError,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    Control, UiNode, UserInterface,
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext},
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
};

/// Draws quads in one draw call, as long as they are all on one page.
#[derive(Clone, Debug, Reflect, Visit, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "0b9a6c3e-52d4-4f0b-8a37-c1e5d2f74a91")]
#[reflect(derived_type = "UiNode")]
pub struct SpriteBatch {
    widget: Widget,
    #[reflect(hidden)]
    #[visit(skip)]
    frame: Frame,
}

#[derive(Clone, Debug, Default)]
struct Frame {
    brush: AtlasBrush,
    quads: Vec<Quad>,
    view: Placement,
}

define_widget_deref!(SpriteBatch);

impl SpriteBatch {
    pub fn add_to(ui: &mut UserInterface) -> Result<Handle<Self>, ShaderError> {
        let (brush, context) = (AtlasBrush::new()?, &mut ui.build_ctx());
        let widget = WidgetBuilder::new()
            .with_width(1.0)
            .with_height(1.0)
            .with_hit_test_visibility(false)
            .build(context);
        Ok(context.add(Self { widget, frame: Frame { brush, ..Frame::default() } }))
    }

    /// Sets what the next UI update draws. `view` takes the flat world to physical pixels.
    pub fn show(&mut self, quads: Vec<Quad>, pages: &[TextureResource], view: Placement) {
        self.frame.brush.set_pages(pages);
        (self.frame.quads, self.frame.view) = (quads, view);
        self.invalidate_visual();
    }

    pub fn brush(&self) -> &AtlasBrush {
        &self.frame.brush
    }
}

impl Control for SpriteBatch {
    fn draw(&self, context: &mut DrawingContext) {
        self.frame.brush.draw(&self.frame.quads, self.frame.view, context);
        if self.frame.quads.is_empty() {
            // The renderer builds a shader as it is first used. This has the one for text built
            // while the game loads, and not in the middle of play.
            let (speck, clear) = (Rect::new(0.0, 0.0, 1.0, 1.0), Brush::Solid(Color::TRANSPARENT));
            context.push_rect_filled(&speck, None);
            context.commit(speck, clear, CommandTexture::None, &self.widget.material, None);
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
