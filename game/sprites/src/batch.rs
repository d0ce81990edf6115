//! The widget that draws the whole game.

use crate::{Quad, material, plane::Placement};
use fyrox::{
    core::{
        algebra::Vector2, color::Color, math::Rect, pool::Handle, reflect::prelude::*,
        type_traits::prelude::*, visitor::prelude::*,
    },
    material::{Material, MaterialResource, shader::ShaderError},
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

/// How many atlas pages the shader reads.
const PAGES_IN_A_CALL: usize = 3;

/// Draws quads in one draw call, unless the atlas has more pages than the shader reads.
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
    blank: Material,
    /// One for each group of pages.
    materials: Vec<MaterialResource>,
    quads: Vec<Quad>,
    pages: Vec<TextureResource>,
    view: Placement,
}

define_widget_deref!(SpriteBatch);

impl SpriteBatch {
    pub fn add_to(ui: &mut UserInterface) -> Result<Handle<Self>, ShaderError> {
        let blank = material::from_shader(include_str!("../shaders/batch.shader"))?;
        let context = &mut ui.build_ctx();
        let widget = WidgetBuilder::new()
            .with_width(1.0)
            .with_height(1.0)
            .with_hit_test_visibility(false)
            .build(context);
        Ok(context.add(Self { widget, frame: Frame { blank, ..Frame::default() } }))
    }

    /// Sets what the next UI update draws. `view` takes the flat world to physical pixels.
    pub fn show(&mut self, quads: Vec<Quad>, pages: &[TextureResource], view: Placement) {
        self.frame.quads = quads;
        if self.frame.pages != pages {
            let material = |group: &[TextureResource]| {
                let mut material = self.frame.blank.clone();
                for (slot, page) in group.iter().enumerate() {
                    material.bind(format!("page{slot}").as_str(), page.clone());
                }
                MaterialResource::new_embedded(material)
            };
            self.frame.materials = pages.chunks(PAGES_IN_A_CALL).map(material).collect();
            self.frame.pages = pages.to_vec();
        }
        self.frame.view = view;
        self.invalidate_visual();
    }
}

impl Control for SpriteBatch {
    fn draw(&self, context: &mut DrawingContext) {
        let Frame { materials, quads, view, .. } = &self.frame;
        let everywhere = Rect::new(0.0, 0.0, 32768.0, 32768.0);
        for run in quads.chunk_by(|a, b| a.page / PAGES_IN_A_CALL == b.page / PAGES_IN_A_CALL) {
            let Some(material) = materials.get(run[0].page / PAGES_IN_A_CALL) else { continue };
            for quad in run {
                let to_page = Vector2::new(2.0 * (quad.page % PAGES_IN_A_CALL) as f32, 0.0);
                let first = context.last_vertex_index();
                for (corner, tex_coord) in quad.corners.into_iter().zip(quad.texture_corners) {
                    context.push_vertex_raw(Vertex {
                        pos: view.apply(corner),
                        tex_coord: tex_coord + to_page,
                        color: quad.colour,
                    });
                }
                context.push_triangle(first, first + 1, first + 2);
                context.push_triangle(first, first + 2, first + 3);
            }
            context.commit(
                everywhere,
                Brush::Solid(Color::WHITE),
                CommandTexture::None,
                material,
                None,
            );
        }
    }

    fn handle_routed_message(&mut self, ui: &mut UserInterface, message: &mut UiMessage) {
        self.widget.handle_routed_message(ui, message);
    }
}
