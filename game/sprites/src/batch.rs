//! The widget that draws the whole game.

use crate::{Quad, material, plane::Placement};
use fyrox::{
    core::{
        color::Color, math::Rect, pool::Handle, reflect::prelude::*, type_traits::prelude::*,
        visitor::prelude::*,
    },
    material::{MaterialResource, shader::ShaderError},
    resource::texture::TextureResource,
};
use fyrox_ui::{
    Control, UiNode, UserInterface,
    brush::Brush,
    define_widget_deref,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
    message::UiMessage,
    widget::{Widget, WidgetBuilder},
};

/// Draws quads with one draw call for each run of them on the same atlas page.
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
    shader: MaterialResource,
    quads: Vec<Quad>,
    pages: Vec<TextureResource>,
    view: Placement,
}

define_widget_deref!(SpriteBatch);

impl SpriteBatch {
    pub fn add_to(ui: &mut UserInterface) -> Result<Handle<Self>, ShaderError> {
        let shader = MaterialResource::new_embedded(material::from_shader(include_str!(
            "../shaders/batch.shader"
        ))?);
        let context = &mut ui.build_ctx();
        let widget = WidgetBuilder::new()
            .with_width(1.0)
            .with_height(1.0)
            .with_hit_test_visibility(false)
            .build(context);
        Ok(context.add(Self { widget, frame: Frame { shader, ..Frame::default() } }))
    }

    /// Sets what the next UI update draws. `view` takes the flat world to physical pixels.
    pub fn show(&mut self, quads: Vec<Quad>, pages: &[TextureResource], view: Placement) {
        self.frame.quads = quads;
        self.frame.pages = pages.to_vec();
        self.frame.view = view;
        self.invalidate_visual();
    }
}

impl Control for SpriteBatch {
    fn draw(&self, context: &mut DrawingContext) {
        let Frame { shader, quads, pages, view } = &self.frame;
        let everywhere = Rect::new(0.0, 0.0, 32768.0, 32768.0);
        for run in quads.chunk_by(|a, b| a.page == b.page) {
            let Some(page) = pages.get(run[0].page) else { continue };
            for quad in run {
                let first = context.last_vertex_index();
                for (corner, tex_coord) in quad.corners.into_iter().zip(quad.texture_corners) {
                    context.push_vertex_raw(Vertex {
                        pos: view.apply(corner),
                        tex_coord,
                        color: quad.colour,
                    });
                }
                context.push_triangle(first, first + 1, first + 2);
                context.push_triangle(first, first + 2, first + 3);
            }
            context.commit(
                everywhere,
                Brush::Solid(Color::WHITE),
                CommandTexture::Texture(page.clone()),
                shader,
                None,
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
