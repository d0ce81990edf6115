//! What scripts would add or change at run time: the board's shape, tiles and clutter, and the meters' icons.

use crate::{
    board_brush::painted,
    open_room::{all, get, link},
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use matchy_atlas::Atlas;
use matchy_cat::{
    content::{BoardLooks, Looks},
    scripts::{Board, Grid, Meter, MeterKind},
};
use matchy_rules::{Colour, Piece, Tile};
use matchy_sprites::{Picture, Quad, plane::Placement};

pub fn add(
    quads: &mut Vec<Quad>,
    graph: &Graph,
    atlas: &Atlas,
    looks: &Looks,
    board_looks: &BoardLooks,
) {
    let picture = |node| graph.try_get_of_type::<Picture>(node).ok();
    let quad = |node, sprite: &str, centre, size| {
        Some(Quad::of(node, atlas.window(sprite)?, Placement::of(graph, node), centre, size))
    };
    for board in all::<Board>(graph) {
        let Some((grid, layout)) = painted(graph, board) else { continue };
        let (node, size) = (grid.node, layout.size());
        let cells = || size.cells().filter(|&cell| !layout.contents(cell).is_hole());
        let on = |cell, sprite: &str, size| quad(node, sprite, grid.centre(Grid::spot(cell)), size);
        let mut sample = Vec::new();
        if cells().count() < size.cells().count() && !board_looks.edge.is_empty() {
            replace(quads, link::<Board>(graph, board, "frame"), []);
            for sprite in &board_looks.edge {
                sample.extend(
                    cells().map(|cell| on(cell, sprite, grid.cell_size() * BoardLooks::EDGE_SIZE)),
                );
            }
        }
        // What is left to the deal is faint, once anything has been painted.
        let is_plain = size.cells().all(|cell| layout.contents(cell) == Default::default());
        for cell in cells() {
            let contents = layout.contents(cell);
            let under = picture(node)
                .map(|it| &**it.sprite)
                .into_iter()
                .chain(board_looks.ground(contents));
            sample.extend(under.map(|sprite| on(cell, sprite, grid.cell_size())));
            let dealt =
                Colour::all().nth((cell.column + 2 * cell.row + cell.column * cell.row / 2) % 6);
            let piece = contents.piece.or(dealt.map(|colour| Piece::Tile(Tile::Colour(colour))));
            let alpha = if is_plain || contents.piece.is_some() { 255 } else { 110 };
            for face in piece.iter().flat_map(|&piece| board_looks.faces(piece, looks)) {
                sample.push(on(cell, face.sprite, grid.tile_size() * face.size).map(|mut quad| {
                    quad.texture_corners.rotate_left(usize::from(face.angle != 0.0));
                    Quad { colour: quad.colour.with_new_alpha(alpha), ..quad }
                }));
            }
            let [yarn, _, tantrum] = board_looks.covers(contents);
            let covers = [(yarn, 1.0), (tantrum, 0.5)].into_iter();
            sample.extend(covers.map(|(sprite, size)| on(cell, sprite?, grid.cell_size() * size)));
        }
        replace(quads, node, sample.into_iter().flatten());
    }
    for meter in all::<Meter>(graph) {
        let node = link::<Meter>(graph, meter, "icon");
        if let Some((icon, colour)) = picture(node)
            .zip(get::<Meter, MeterKind>(graph, meter, "shows").and_then(MeterKind::colour))
        {
            replace(quads, node, quad(node, looks.icon(colour), Vector2::zeros(), *icon.size));
        }
    }
}

/// Swaps a visible node's quads for others, at the same place in the drawing order.
fn replace(quads: &mut Vec<Quad>, node: Handle<Node>, others: impl IntoIterator<Item = Quad>) {
    if let Some(start) = quads.iter().position(|quad| quad.node == node) {
        let count = quads[start..].iter().take_while(|quad| quad.node == node).count();
        quads.splice(start..start + count, others);
    }
}
