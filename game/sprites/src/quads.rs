//! Flattening a scene into textured quads, back to front.

use crate::{
    Picture,
    plane::{self, Placement, Point},
};
use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use matchy_atlas::{Atlas, Window};

/// Keeps a slip in the Inspector from asking for millions of quads.
const MOST_REPEATS: u32 = 128;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quad {
    pub node: Handle<Node>,
    pub page: usize,
    /// Top left, top right, bottom right and bottom left of the sprite, in the flat world.
    pub corners: [Point; 4],
    pub texture_corners: [Vector2<f32>; 4],
    pub colour: Color,
}

impl Quad {
    /// A whole, untinted sprite, centred on a point of `placement`.
    pub fn of(
        node: Handle<Node>,
        window: Window,
        placement: Placement,
        centre: Point,
        size: Vector2<f32>,
    ) -> Self {
        let span = |axis: usize| [-0.5, 0.5].map(|half| centre[axis] + size[axis] * half);
        Self {
            node,
            page: window.page,
            corners: corners(span(0), span(1)).map(|corner| placement.apply(corner)),
            texture_corners: corners(window.u, window.v),
            colour: Color::WHITE,
        }
    }

    /// A sprite that reaches from the origin to `size`, and keeps its corners like a picture. `fill`
    /// is how much of it shows, from the left.
    pub fn panel(
        window: Window,
        size: Vector2<f32>,
        corner: Vector2<f32>,
        colour: Color,
        fill: f32,
    ) -> Vec<Self> {
        let rows = Span::cut(size.y, corner.y, 1, window.v);
        let column = |column: Span| {
            rows.clone().map(move |row| Self {
                node: Handle::NONE,
                page: window.page,
                corners: corners(column.place, row.place),
                texture_corners: corners(column.texture, row.texture),
                colour,
            })
        };
        let columns = Span::cut(size.x, corner.x, 1, window.u);
        columns.filter_map(|it| it.up_to(size.x * fill)).flat_map(column).collect()
    }
}

fn corners(x: [f32; 2], y: [f32; 2]) -> [Vector2<f32>; 4] {
    [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(i, j)| Vector2::new(x[i], y[j]))
}

/// What a node takes from its ancestors.
#[derive(Clone, Copy)]
struct Inherited {
    placement: Placement,
    depth: f32,
    opacity: f32,
}

/// Every visible picture of the scene, in drawing order.
pub fn flatten(graph: &Graph, atlas: &Atlas) -> Vec<Quad> {
    flatten_branches(graph, atlas, &[graph.get_root()])
}

/// [`flatten`], for some nodes and what is below them.
pub fn flatten_branches(graph: &Graph, atlas: &Atlas, tops: &[Handle<Node>]) -> Vec<Quad> {
    let mut found = Vec::new();
    let start = |&top: &Handle<Node>| {
        let parent = graph.try_get_node(top).map_or(Handle::NONE, |node| node.parent());
        let depth =
            plane::ancestry(graph, parent).map(|it| it.local_transform().position().z).sum();
        (top, Inherited { placement: Placement::of(graph, parent), depth, opacity: 1.0 })
    };
    let mut pending: Vec<_> = tops.iter().rev().map(start).collect();
    while let Some((handle, outer)) = pending.pop() {
        let Ok(node) = graph.try_get_node(handle) else { continue };
        let picture = node.cast::<Picture>();
        let opacity =
            outer.opacity * picture.map_or(1.0, |picture| picture.opacity.clamp(0.0, 1.0));
        if !node.visibility() || !node.is_enabled() || opacity == 0.0 {
            continue;
        }
        let own = Inherited {
            placement: outer.placement.then(Placement::in_parent(node)),
            depth: outer.depth + node.local_transform().position().z,
            opacity,
        };
        found.extend(picture.map(|picture| (picture, own)));
        pending.extend(node.children().iter().rev().map(|&child| (child, own)));
    }
    // Rounded, so that float noise cannot outvote tree order. The sort is stable.
    found.sort_by_key(|(_, own)| (-own.depth * 1000.0).round() as i64);
    let mut quads = Vec::new();
    for (picture, own) in found {
        quads.extend(
            atlas.window(&picture.sprite).into_iter().flat_map(|it| quads_of(picture, it, own)),
        );
        quads.extend(
            picture.collage.iter().flat_map(|it| it.iter()).map(|it| pasted(it, picture, own)),
        );
    }
    quads
}

fn pasted(quad: &Quad, picture: &Picture, own: Inherited) -> Quad {
    let mut colour = quad.colour.as_frgba().component_mul(&picture.tint.as_frgba());
    colour.w *= own.opacity;
    let corners = quad.corners.map(|corner| own.placement.apply(corner));
    Quad { node: picture.handle(), corners, colour: colour.into(), ..*quad }
}

fn quads_of(picture: &Picture, window: Window, own: Inherited) -> impl Iterator<Item = Quad> {
    let columns = Span::cut(picture.size.x, picture.corner.x, picture.repeat.x, window.u);
    let rows = Span::cut(picture.size.y, picture.corner.y, picture.repeat.y, window.v);
    let colour =
        picture.tint.with_new_alpha((f32::from(picture.tint.a) * own.opacity).round() as u8);
    let shown = columns.filter_map(|column| column.up_to(picture.size.x * *picture.fill));
    shown.flat_map(move |column| {
        rows.clone().map(move |row| Quad {
            node: picture.handle(),
            page: window.page,
            corners: corners(column.place, row.place)
                .map(|corner| own.placement.apply(picture.top_left() + corner)),
            texture_corners: corners(column.texture, row.texture),
            colour,
        })
    })
}

/// A stretch of one axis of a picture, and the stretch of texture that it shows.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Span {
    place: [f32; 2],
    texture: [f32; 2],
}

fn mix([start, end]: [f32; 2], share: f32) -> f32 {
    start + (end - start) * share
}

impl Span {
    fn cut(
        length: f32,
        corner: f32,
        repeat: u32,
        texture: [f32; 2],
    ) -> impl Iterator<Item = Self> + Clone {
        let corner = corner.min(length / 2.0);
        let count = if corner > 0.0 { 3 } else { repeat.clamp(1, MOST_REPEATS) };
        (0..count).map(move |index| {
            let shares = [index, index + 1].map(|edge| edge as f32 / count as f32);
            if corner > 0.0 {
                let edges = [0.0, corner, length - corner, length];
                let place = [index, index + 1].map(|edge| edges[edge as usize]);
                // A short middle shows less of the sprite. Squeezed, it would read a blurry mipmap.
                let shown = ((place[1] - place[0]) / corner).min(1.0);
                let shares = [shares[0], mix(shares, shown)];
                Self { place, texture: shares.map(|share| mix(texture, share)) }
            } else {
                Self { place: shares.map(|share| length * share), texture }
            }
        })
    }

    /// The part before `limit`, if there is any.
    fn up_to(self, limit: f32) -> Option<Self> {
        let [start, end] = self.place;
        let kept = end.min(limit);
        (kept > start).then(|| Self {
            place: [start, kept],
            texture: [self.texture[0], mix(self.texture, (kept - start) / (end - start))],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plane;
    use fyrox::scene::base::BaseBuilder;
    use matchy_atlas::Region;

    fn atlas() -> Atlas {
        let region = Region { page: 0, x: 0, y: 0, width: 48, height: 48 };
        Atlas { pages: vec![(64, 64)], sprites: [("panel".to_owned(), region)].into() }
    }

    fn add(graph: &mut Graph, change: impl FnOnce(&mut Picture)) -> Handle<Node> {
        let mut picture = Picture::new(BaseBuilder::new(), "panel", Vector2::new(100.0, 20.0));
        change(&mut picture);
        graph.add_node(Node::new(picture))
    }

    #[test]
    fn corners_keep_their_size_and_fill_crops_rather_than_squeezes() {
        let mut graph = Graph::new();
        add(&mut graph, |picture| {
            *picture.corner = Vector2::new(10.0, 0.0);
            *picture.fill = 0.5;
        });
        let across =
            |quad: &Quad| [quad.corners[0].x, quad.corners[1].x, quad.texture_corners[1].x];
        let quads: Vec<_> = flatten(&graph, &atlas()).iter().map(across).collect();
        assert_eq!(quads, [[-50.0, -40.0, 0.25], [-40.0, 0.0, 0.375]]);
    }

    #[test]
    fn order_is_by_depth_then_tree_and_opacity_is_inherited() {
        let mut graph = Graph::new();
        let [front, parent, child, hidden] = [1.0, 0.5, 0.5, 0.0]
            .map(|opacity| add(&mut graph, |picture| *picture.opacity = opacity));
        plane::set_depth(&mut graph, front, -1.0);
        graph.link_nodes(child, parent);
        graph.link_nodes(hidden, parent);
        let drawn: Vec<_> =
            flatten(&graph, &atlas()).iter().map(|quad| (quad.node, quad.colour.a)).collect();
        assert_eq!(drawn, [(parent, 128), (child, 64), (front, 255)]);
    }
}
