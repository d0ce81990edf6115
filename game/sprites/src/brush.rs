//! Drawing quads from a UI widget.

use crate::{Quad, material, plane::Placement};
use fyrox::{
    core::{color::Color, math::Rect},
    material::{Material, MaterialResource, shader::ShaderError},
    resource::texture::TextureResource,
};
use fyrox_ui::{
    brush::Brush,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
};

/// The atlas's pages, as materials.
#[derive(Clone, Debug, Default)]
pub struct AtlasBrush {
    blank: Material,
    /// One for each page.
    materials: Vec<MaterialResource>,
    pub(crate) pages: Vec<TextureResource>,
}

impl AtlasBrush {
    pub fn new() -> Result<Self, ShaderError> {
        let blank = material::from_shader(include_str!("../shaders/batch.shader"))?;
        Ok(Self { blank, ..Self::default() })
    }

    pub fn set_pages(&mut self, pages: &[TextureResource]) {
        if self.pages != pages {
            let material = |page: &TextureResource| {
                let mut material = self.blank.clone();
                material.bind("page", page.clone());
                MaterialResource::new_embedded(material)
            };
            self.materials = pages.iter().map(material).collect();
            self.pages = pages.to_vec();
        }
    }

    pub(crate) fn has_page(&self, page: usize) -> bool {
        page < self.pages.len()
    }

    /// One draw call for each run of quads on one page. A quad whose page it lacks is left out.
    pub(crate) fn draw(&self, quads: &[Quad], view: Placement, context: &mut DrawingContext) {
        let everywhere = Rect::new(0.0, 0.0, 32768.0, 32768.0);
        for run in quads.chunk_by(|a, b| a.page == b.page) {
            let Some(material) = self.materials.get(run[0].page) else { continue };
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
                CommandTexture::None,
                material,
                None,
            );
        }
    }
}
