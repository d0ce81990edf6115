//! Showing pictures through an ordinary camera, for the editor.

use crate::{Picture, Quad, material};
use fyrox::{
    core::{math::TriangleDefinition, pool::Handle, value_as_u8_slice},
    graph::SceneGraph,
    material::{MaterialResource, shader::ShaderError},
    renderer::{self, bundle::RenderContext},
    resource::texture::TextureResource,
    scene::{
        dim2::rectangle::RectangleVertex,
        graph::Graph,
        mesh::{RenderPath, buffer::VertexTrait},
        node::Node,
    },
};
use matchy_atlas::Atlas;

/// Lends pictures the quads that the game would draw. Nothing of it is saved with a scene.
pub struct Preview {
    atlas: Atlas,
    materials: Vec<MaterialResource>,
}

#[derive(Clone, Debug)]
pub(crate) struct PreviewGeometry {
    quads: Vec<Quad>,
    material: MaterialResource,
    order: u64,
}

impl Preview {
    pub fn new(atlas: Atlas, pages: Vec<TextureResource>) -> Result<Self, ShaderError> {
        let blank = material::from_shader(include_str!("../shaders/preview.shader"))?;
        let materials = pages.into_iter().map(|page| {
            let mut material = blank.clone();
            material.bind("page", page);
            MaterialResource::new_embedded(material)
        });
        Ok(Self { atlas, materials: materials.collect() })
    }

    pub fn atlas(&self) -> &Atlas {
        &self.atlas
    }

    pub fn hide(graph: &mut Graph) {
        for picture in graph.linear_iter_mut().filter_map(Node::cast_mut::<Picture>) {
            picture.preview.clear();
        }
    }

    /// Has each picture draw its own of these quads, until the next call.
    pub fn show(&self, graph: &mut Graph, quads: &[Quad]) {
        Self::hide(graph);

        for (order, run) in (0..).zip(quads.chunk_by(|a, b| (a.node, a.page) == (b.node, b.page))) {
            if let Some(material) = self.materials.get(run[0].page)
                && let Ok(picture) = graph.try_get_mut_of_type::<Picture>(run[0].node)
            {
                picture.preview.push(PreviewGeometry {
                    quads: run.to_vec(),
                    material: material.clone(),
                    order,
                });
            }
        }
    }
}

impl PreviewGeometry {
    pub fn render(&self, node: Handle<Node>, context: &mut RenderContext) {
        if renderer::is_shadow_pass(context.render_pass_name) {
            return;
        }
        // The editor picks the nearest triangle, which must be the one that is drawn last.
        let depth = self.order as f32 * -0.001;
        context.storage.push_triangles(
            context.dynamic_surface_cache,
            RectangleVertex::layout(),
            &self.material,
            RenderPath::Forward,
            self.order,
            node,
            &mut |mut vertices, mut triangles| {
                for quad in &self.quads {
                    let first = vertices.vertex_count();
                    for (corner, tex_coord) in quad.corners.into_iter().zip(quad.texture_corners) {
                        let vertex = RectangleVertex {
                            position: (-corner).push(depth),
                            tex_coord,
                            color: quad.colour,
                        };
                        // It fails only for a vertex of another layout than the one given above.
                        vertices.push_vertex_raw(value_as_u8_slice(&vertex)).ok();
                    }
                    triangles.push_triangles_iter_with_offset(
                        first,
                        [[0, 1, 2], [0, 2, 3]].map(TriangleDefinition).into_iter(),
                    );
                }
            },
        );
    }
}
