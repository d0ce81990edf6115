//! Drawing quads from a UI widget.

use crate::{Quad, material, plane::Placement};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    material::{Material, MaterialResource, shader::ShaderError},
    resource::texture::TextureResource,
};
use fyrox_ui::{
    brush::Brush,
    draw::{CommandTexture, Draw, DrawingContext, Vertex},
};

/// How many atlas pages the shader reads.
const PAGES_IN_A_CALL: usize = 3;

/// The atlas's pages, as materials.
#[derive(Clone, Debug, Default)]
pub struct AtlasBrush {
    blank: Material,
    /// One for each group of pages.
    materials: Vec<MaterialResource>,
    /// Each with its number in the atlas.
    pub(crate) pages: Vec<(usize, TextureResource)>,
}

impl AtlasBrush {
    pub fn new() -> Result<Self, ShaderError> {
        let blank = material::from_shader(include_str!("../shaders/batch.shader"))?;
        Ok(Self { blank, ..Self::default() })
    }

    /// The atlas's first pages.
    pub fn set_pages(&mut self, pages: &[TextureResource]) {
        self.set_numbered_pages(pages.iter().cloned().enumerate().collect());
    }

    /// Any of the atlas's pages, each with its number.
    pub fn set_numbered_pages(&mut self, pages: Vec<(usize, TextureResource)>) {
        if self.pages != pages {
            let material = |group: &[(usize, TextureResource)]| {
                let mut material = self.blank.clone();
                for (slot, (_, page)) in group.iter().enumerate() {
                    material.bind(format!("page{slot}").as_str(), page.clone());
                }
                MaterialResource::new_embedded(material)
            };
            self.materials = pages.chunks(PAGES_IN_A_CALL).map(material).collect();
            self.pages = pages;
        }
    }

    fn slot(&self, page: usize) -> Option<usize> {
        self.pages.iter().position(|it| it.0 == page)
    }

    pub(crate) fn has_page(&self, page: usize) -> bool {
        self.slot(page).is_some()
    }

    /// One draw call, unless it has more pages than the shader reads. A quad whose page it lacks is
    /// left out.
    pub(crate) fn draw(&self, quads: &[Quad], view: Placement, context: &mut DrawingContext) {
        let everywhere = Rect::new(0.0, 0.0, 32768.0, 32768.0);
        let quads = Vec::from_iter(quads.iter().filter_map(|it| Some((self.slot(it.page)?, it))));
        for run in quads.chunk_by(|a, b| a.0 / PAGES_IN_A_CALL == b.0 / PAGES_IN_A_CALL) {
            let material = &self.materials[run[0].0 / PAGES_IN_A_CALL];
            for (slot, quad) in run {
                let to_page = Vector2::new(2.0 * (slot % PAGES_IN_A_CALL) as f32, 0.0);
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
}
